package kirby

import (
	"slices"
	"strings"
	"testing"
)

// The figures marked as measured were taken in an emulator by the author of
// github.com/ocramz/snes-playground, and are published in its docs/physics.md.

func played(t fataler, s Stroke) Trajectory {
	trajectory, err := s.Play()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return trajectory
}

func grounder(power, side int, presses ...Press) Stroke {
	return Stroke{Power: power, Side: side, Top: NoSpin, Presses: presses}
}

func fullFly(side, top int, presses ...Press) Stroke {
	return Stroke{Power: MaxFlyPower, Fly: true, Side: side, Top: top, Presses: presses}
}

func TestMeasuredVelocities(t *testing.T) {
	landing := played(t, fullFly(6, 6)).Landings[0]
	for _, c := range []struct {
		name   string
		stroke Stroke
		frame  int
		want   [3]int
	}{
		{"a grounder's launch", grounder(4356, 6), 0, [3]int{4354, 0, 0}},
		{"a left curve's first frame", grounder(4356, 2), 1, [3]int{4342, 118, 0}},
		{"a left curve's second frame", grounder(4356, 2), 2, [3]int{4326, 236, 0}},
		{"a right curve's first frame", grounder(4356, 10), 1, [3]int{4342, -119, 0}},
		{"a fly shot's launch", fullFly(6, 6), 0, [3]int{2217, 0, 3843}},
		{"its first frame", fullFly(6, 6), 1, [3]int{2208, 0, 3779}},
		{"its landing", fullFly(6, 6), landing, [3]int{1346, 0, 2470}},
		{"top spin", fullFly(6, 0), landing, [3]int{3408, 0, 2470}},
		{"back spin", fullFly(6, 11), landing, [3]int{-853, 0, 2470}},
		{"side spin", fullFly(2, 6), landing, [3]int{1346, 692, 2470}},
		{"A before landing", fullFly(6, 6, Press{landing - 9, ButtonA}), landing, [3]int{1551, 0, 2846}},
		{"Y before landing", fullFly(6, 6, Press{landing - 9, ButtonY}), landing, [3]int{1214, 0, 2228}},
	} {
		if f := played(t, c.stroke).Path[c.frame]; [3]int{f.VX, f.VY, f.VZ} != c.want {
			t.Errorf("%s: got %+v, measured %v", c.name, f, c.want)
		}
	}
	if frames := len(played(t, grounder(4356, 6)).Path) - 1; frames != 363 {
		t.Errorf("the measured grounder rolls for %d frames", frames)
	}
}

func TestMeasuredDrop(t *testing.T) {
	b := ball{Frame: Frame{Z: HeightStep, VX: 1024}, airborne: true}
	var gaps []int
	for last := 0; b.airborne; {
		b.step()
		if b.landed && last == 0 && (b.VX != 892 || b.VZ != 1058) {
			t.Errorf("it leaves its first landing as %+v", b.Frame)
		}
		if b.landed {
			gaps, last = append(gaps, b.frame-last), b.frame
		}
	}
	if !slices.Equal(gaps[1:], []int{35, 22, 13}) || b.VZ != 0 {
		t.Errorf("it lands after %v frames", gaps)
	}
}

// changes lists vx's change in each of some frames.
func changes(path Path, first, last int) (all []int) {
	for i := first; i <= last; i++ {
		all = append(all, path[i].VX-path[i-1].VX)
	}
	return all
}

func TestMeasuredRamp(t *testing.T) {
	still := grounder(0, 6)
	still.Slope = Slope{Rises: "+x", Foot: -Square, Cells: 1}
	path := played(t, still).Path
	if got := changes(path, 1, 4); !slices.Equal(got, []int{-43, -34, -34, -34}) {
		t.Errorf("a still ball gains %v", got)
	}
	// From the middle of the cell it is 44 frames to the flat, where it loses 13 again.
	if got := changes(path, 44, 45); !slices.Equal(got, []int{-34, 13}) {
		t.Errorf("at the foot it gains %v", got)
	}
	if vx, _ := Ramp.roll("", -1000, 0); vx != -991 {
		t.Errorf("friction alone leaves %d", vx)
	}
}

func TestMeasuredPressesWhileRolling(t *testing.T) {
	for button, want := range map[Button][]int{
		ButtonA: {-12, 0, 0, 0, -12, -12},
		ButtonY: {-12, -29, -29, -29, 0, -12},
	} {
		if got := changes(played(t, grounder(4356, 6, Press{50, button})).Path, 50, 55); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", button, got, want)
		}
	}
}

func TestAPressLastsFifteenFramesInTheAir(t *testing.T) {
	landing := played(t, fullFly(6, 6)).Landings[0]
	for early, want := range map[int]int{16: 1346, 15: 1551, 1: 1551, 0: 1346} {
		if got := played(t, fullFly(6, 6, Press{landing - early, ButtonA})).Path[landing].VX; got != want {
			t.Errorf("A %d frames early gives vx %d, want %d", early, got, want)
		}
	}
}

func TestAPathEndsWhereTheModelDoes(t *testing.T) {
	for want, s := range map[Ending]Stroke{
		AtRest: grounder(2500, 6), AtCrest: grounder(4356, 6), LandsOnRamp: fullFly(6, 6),
	} {
		s.Aim, s.Slope = 270, Slope{Rises: "-y", Foot: 5 * Square, Cells: 1}
		if got := played(t, s); got.Ending != want || (want == AtRest) != (got.Last().Z == 0) {
			t.Errorf("got %s at %+v, want %s", got.Ending, got.Last(), want)
		}
	}
	if _, err := (Stroke{Slope: Slope{Rises: "+x", Foot: -Cell, Cells: 1}}).Play(); causeOf(err) != BadSlope {
		t.Errorf("a ball above the ramp gives %v", err)
	}
}

func TestPlusYGoesUpAndRight(t *testing.T) {
	for frame, want := range map[Frame][2]int{{Y: Square}: {16, -8}, {X: Square}: {16, 8}, {Z: 16 * PixelUp}: {0, -16}} {
		if x, y := frame.Screen(); [2]int{x, y} != want {
			t.Errorf("%+v is at %d, %d", frame, x, y)
		}
	}
}

func TestALogFromARampIsNotFlat(t *testing.T) {
	for i, uphill := range Uphills() {
		s := grounder(1500, 6)
		s.Aim, s.Slope = 90*i+20, Slope{Rises: uphill, Foot: Square, Cells: 2}
		log, err := ReadLog(strings.NewReader(played(t, s).CSV()), 0)
		if err != nil {
			t.Fatal(err)
		}
		r := log.Rolls()[0]
		if r.Surface != Ramp || r.Agree != r.Steps || len(r.Stretches) != 3 || r.Stretches[1].Rises != uphill {
			t.Errorf("%s: got %+v", uphill, r)
		}
	}
	log, _ := ReadLog(strings.NewReader("1000\n949\n898\n847\n"), 0)
	if r := log.Rolls()[0]; r.Surface != Ramp || r.R != -1 {
		t.Errorf("a climb gives %+v", r)
	}
}

func TestHeadingNearIsHeadingOf(t *testing.T) {
	for vx := -40; vx <= 40; vx++ {
		for vy := -4000; vy <= 4000; vy += 1 + abs(vy)/9 {
			want := headingOf(vx, vy)
			for _, off := range []int{0, 2, 357, 179, 180} {
				if got := headingNear((want+off)%360, vx, vy); got != want {
					t.Fatalf("%d, %d heads for %d, want %d", vx, vy, got, want)
				}
			}
		}
	}
}
