package kirby

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func run(t fataler, l Launch) Path {
	path, err := l.Run()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return path
}

func TestSurfacesLoseWhatIsPublished(t *testing.T) {
	for surface, want := range map[Surface][4]int{
		Flat: {12, 13, 8, 9}, Ramp: {8, 9, 5, 6}, Brake: {29, 30, 21, 22}, Burning: {0, 1, 0, 1},
	} {
		for i, heading := range []int{0, 180, 45, 225} {
			if p := run(t, Launch{4354, heading, surface, 1}); abs(p[0].VX-p[1].VX) != want[i] {
				t.Errorf("%s at %d° goes from %v to %v", surface.Name(), heading, p[0], p[1])
			}
		}
	}
}

func TestAShotOnAnAxisIsTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v0, r := rapid.IntRange(1, 9000).Draw(t, "v0"), rapid.IntRange(3, 255).Draw(t, "r")
		quarter := rapid.IntRange(0, 3).Draw(t, "quarter")
		path := run(t, Launch{Speed: v0, Heading: 90 * quarter, Surface: Surface(r << 8)})
		frames, distance, _ := Model{}.roll(r, Direction(quarter/2).sign()*v0, nil)
		if end := path[len(path)-1]; len(path)-1 != frames || end.X+end.Y != distance || end.Drift != 0 || !path.Stops() {
			t.Fatalf("%d frames to %v, want %d to %d", len(path)-1, end, frames, distance)
		}
	})
}

func TestOnlyALopsidedDiagonalDrifts(t *testing.T) {
	for heading, sign := range map[int]int{45: 0, 225: 0, 135: -1, 315: 1} {
		path := run(t, Launch{4354, heading, Burning, 300})
		if drift := path[300].Drift; min(max(drift, -1), 1) != sign || path.Stops() {
			t.Errorf("at %d° the drift is %d", heading, drift)
		}
	}
	if x, y := (Frame{X: Square}).Screen(); x != 16 || y != 8 {
		t.Errorf("a square along +x is %d, %d", x, y)
	}
}

func TestALogGivesBackItsShot(t *testing.T) {
	forms := []func(frame int, x, y uint16) string{
		func(f int, x, y uint16) string { return fmt.Sprintf("%d,%d,%d", f, x, y) },
		func(f int, x, y uint16) string { return fmt.Sprintf("%d\t%04X\t%04X", f, x, y) },
		func(_ int, x, y uint16) string { return fmt.Sprintf("%d %d", int16(x), int16(y)) },
		func(f int, x, y uint16) string { return fmt.Sprintf("Frame %d: vy=0x%x, vx=0x%x", f, y, x) },
		func(f int, x, y uint16) string { return fmt.Sprintf("[%d] 7ED9D4: $%04X 7ED9D6: $%04X", f, x, y) },
		func(f int, x, y uint16) string { return fmt.Sprintf("f=%d 7ED9D6=%d 7ED9D8=%d", f, x, y) },
	}
	rapid.Check(t, func(t *rapid.T) {
		launch := Launch{rapid.IntRange(2000, 4000).Draw(t, "v0"), rapid.IntRange(0, 359).Draw(t, "heading"),
			rapid.SampledFrom(Surfaces()[:3]).Draw(t, "surface"), 0}
		path, form := run(t, launch), rapid.IntRange(0, len(forms)).Draw(t, "form")
		text := path.CSV()
		if form < len(forms) {
			text = "Kirby log\n" + forms[form](99, 0, 0) + "\n"
			for i, f := range path {
				text += forms[form](100+i, uint16(f.VX), uint16(f.VY)) + "\r\n"
			}
		}
		log, err := ReadLog(strings.NewReader(text), 0)
		rolls := log.Rolls()
		if err != nil || len(rolls) != 1 {
			t.Fatalf("%v, %v", rolls, err)
		}
		if r := rolls[0]; abs(r.Speed-launch.Speed) > 1 || r.Heading != launch.Heading || r.Surface != launch.Surface ||
			r.Agree != r.Steps || r.Frames != len(path)-1 || r.FromRest != (form < len(forms)) {
			t.Fatalf("got %+v", r)
		}
	})
}

func TestLogsAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]string{
		"4354\n4342\n4330":                   "4354 12",
		"61182\n61195\n61208":                "4354 12",
		"EEFE\nEF0B\nEF18":                   "4354 12",
		"1 4354\n3 4330\n5 4306":             "4354 12",
		"40001 4354\n40002 4342\n40003 4330": "4354 12",
		"速度,フレーム\n４３５４,７\n４３４２,８\n４３４２,８":           "4354 12",
		"frame;vy\n1;\"-4,354\"\n2;−4341":           "4354 12",
		"frame,vx (hex)\n1,1102\n2,1096":            "4354 108",
		"frame,vx,vy\n1,4354,0,\n2,4342,0 # remark": "4354 12",
		"```\nframe,vx\n1.0,4354.0\n2.0,4 342\n```": "4354 12",
		"frame,vx\n#N/A,4354":                       string(BadFrame),
		"0100\n0094":                                string(UnclearBase),
		"61182 4354\n61183 4354":                    string(LogNeedsHeader),
		"1 2 3 4":                                   string(LogNeedsHeader),
		"frame,vx\n1,70000":                         string(BadSpeed),
		"frame,vx\n1,12\n2,oops":                    string(BadSpeed),
		"frame,vx\n1,4354\n2,bad\n3,4330\n4,4318":   string(UnclearBase),
		"frame,vx\n2,12\n1,0":                       string(BadFrame),
		"frame,vx,vy\n1,12":                         string(MissingCell),
		"frame,vx\n1,12\nvx,frame\n0,2":             string(LateHeader),
		"# nothing":                                 string(NoSpeeds),
	} {
		log, err := ReadLog(strings.NewReader(text), 0)
		got := string(causeOf(err))
		if err == nil {
			got = fmt.Sprint(log.Rolls()[0].Speed, log.Rolls()[0].R)
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func FuzzLog(f *testing.F) {
	for _, text := range []string{"frame,vx,vy\n1,1102,0\n2,10F6,0", "1 vx=12 vy=-3", "1 5\n2 4"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		log, _ := ReadLog(strings.NewReader(text), 0)
		for _, roll := range log.Rolls() {
			if roll.Frames < 1 || roll.Speed < 1 || roll.Agree > roll.Steps {
				t.Errorf("got %+v", roll)
			}
		}
	})
}
