package gui

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/xuri/excelize/v2"

	"kaiseki/gui/internal/parts"
)

func kirbyUser(t *testing.T) *user {
	u := newUser(t)
	u.menu("Kirby Bowl")
	return u
}

func (u *user) enters(cells ...string) {
	for _, cell := range cells {
		u.types(cell)
		u.keys(fyne.KeyReturn)
	}
}

func (u *user) opensCase(name string) {
	u.t.Helper()
	u.press("Samples…")
	find(u, name, func(b *parts.Button) bool { return strings.HasPrefix(b.Text, name) }).Tapped(nil)
}

func TestKirbyTableIsRefittedAsItIsTyped(t *testing.T) {
	u := kirbyUser(t)
	u.sees("| Synthetic |", "Only a loss of 12 per frame explains all 8 shots.", "2,653–2,664")
	u.menu("Clear")
	u.sees("No evidence yet")
	u.seesNo("Synthetic")
	u.enters("1", "50", "46")
	u.sees("values of r explain every shot", "Next, count a new shot both ways")
	u.enters("44", "363", "335", "50", "-4", "x")
	u.sees("| r = 12 |", "4,345–4,355", `Row 3 is left out: "-4" is negative`, "| ! | -4 | ! | x | ! left out")

	u.click(u.spot("-4"))
	u.press("Delete row")
	u.click(u.spot("363"))
	u.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.types("792066")
	u.sees("| 4,354 |")
	u.restart()
	u.sees("| 4,354 |")
	u.has("power,positive,negative,distance\n1,50,46,\n44,363,335,792066\n")
	u.menu("Undo")
	u.sees("4,345–4,355")
}

func TestKirbyCasesAreSolved(t *testing.T) {
	u := kirbyUser(t)
	u.opensCase("The false witness")
	u.sees("Recount row 5 (power 38): all the others fit r = 12.", "← recount", "2,653–2,664",
		"The r and V0 that fit: row")
	u.opensCase("The mirror trick")
	u.sees("columns look swapped")
	u.press("Exchange + and −")
	u.sees("| r = 12 |")
	u.opensCase("The slow clock")
	u.press("Search for a shared offset")
	u.sees("| r = 12 |", "exceed the truth by 29–31 frames")
	u.tick("Search for it")
	u.fill("0", "30")
	u.sees("805–806")
	u.opensCase("Scraps")
	u.sees("5,017–5,020")
	u.opensCase("Too little")
	u.sees("r = 10–13")
	u.opensCase("An open-and-shut")
	u.choose("V0 is linear in power")
	u.sees("V0 against power", "cuts 55 candidates for V0 to 17")
	u.seesNo("2,653–2,664")
	u.click(u.spot("21"))
	u.types("22")
	u.sees("Nothing fits", "V0 is linear in power: ruled out.")
}

func TestKirbyModelsAreCompared(t *testing.T) {
	u := kirbyUser(t)
	u.press("Suspects")
	u.sees("1 of 4 models left", "Symmetric: ruled out", "can never fix its r")
	u.fill("such as", "v * 0.5")
	u.sees(`character 5: "0.5" cannot be used`)
	u.fill("such as", "v>0 ? max(0,v-r+2) : min(0,v+r-1)")
	u.seesNo("models left")
	u.keys(fyne.KeyEscape)
	u.sees("Stopped")
	u.menu("Solve")
	u.sees("2 of 5 models left", "Your formula: fits, with r = 14")
}

func TestKirbyShotIsReplayed(t *testing.T) {
	u := kirbyUser(t)
	u.press("Replay row")
	u.sees("Stops after 222 frames", "Opposite way: 205 frames", "It ends on the line")
	size := u.board().Size()
	u.click(fyne.NewPos(size.Width/2, 50))
	u.sees("| 135 |", "to the side of its line")
	u.choose("Burning")
	u.sees("Still rolling at frame 600")
	if text := u.w.page().Text(); !strings.HasPrefix(text, "frame,vx,vy,x,y,screen_x,screen_y,drift\n"+
		"0,-1876,1876,0,0,0,0,0\n1,-1875,1876,") {
		t.Errorf("the text starts %.120q", text)
	}
	u.restart()
	u.menu("日本語")
	u.menu("English")
	u.fill("1–32767", "40000")
	u.sees("V0 must be a whole number from 1 to 32,767")
}

func TestKirbyFilesFindTheTab(t *testing.T) {
	u := newUser(t)
	const text = "# 3 月\nメモ;負方向;正方向;パワー\n怪しい;335;363;'=A1 # twice\n"
	path := u.open("記録 1.csv", text)
	u.press("Import")
	u.sees("| r = 12 |", "怪しい", "| =A1 |")
	u.menu("Save")
	u.sees("Saved")
	if !strings.HasSuffix(u.read(path), strings.ReplaceAll(text, ";", ",")) {
		t.Errorf("saved %q", u.read(path))
	}
	u.chosen = filepath.Join(t.TempDir(), "fits.csv")
	u.press("Export CSV…")
	u.sees("Saved " + u.chosen)
	if !strings.HasSuffix(u.read(u.chosen), "\n怪しい,335,363,'=A1,twice,12,0,4345,4355,11\n") {
		t.Errorf("exported %q", u.read(u.chosen))
	}

	u.menu("Dictionary")
	u.paste("4\t68\t62\n63\t419\t386\n")
	u.sees("805–806")
	u.keys(fyne.KeyDown, fyne.KeyRight)
	u.paste("363\t335\n222\t205\n")
	u.has("power\tpositive\tnegative\n4\t68\t62\n63\t363\t335\n\t222\t205\n")
	u.paste("power,right,left\n1,68,62\n")
	u.sees(`it is unclear what the column "right" holds`)
	u.keys(fyne.KeyEscape)

	book := excelize.NewFile()
	err := book.SetSheetRow("Sheet1", "A1", &[]any{21, 169, 156})
	data, _ := book.WriteToBuffer()
	u.menu("Dictionary")
	u.open("book.xlsx", data.String())
	u.press("Import")
	u.sees("2,017–2,028")
	if err != nil || u.w.session().Path() != "" {
		t.Errorf("Save would write over %q (%v)", u.w.session().Path(), err)
	}
}

func TestKirbyLogIsRead(t *testing.T) {
	u := newUser(t)
	log := "0000\n"
	for v := -400; v < 0; v += 9 {
		log += fmt.Sprintf("%04X\n", uint16(v))
	}
	u.paste(log + "0000\n")
	u.sees("V0 = 400, r = 8", "9 toward −x", `"Ramp"`)
	u.restart()
	u.sees("V0 = 400, r = 8")
	u.has(log + "0000\n")
	u.paste("vx\n0100\n0094\n")
	u.sees("could be decimal or hex")
	u.choose("hex")
	u.sees("V0 = 256, r = 108")
}

func TestKirbyPictures(t *testing.T) {
	u := kirbyUser(t)
	for _, mode := range []string{"Shot", "Replay", "Log"} {
		u.press(mode)
		u.idle()
		picture, err := png.DecodeConfig(strings.NewReader(u.saveBy("Export as PNG…", "kirby.png")))
		if err != nil || picture.Width != 1760 {
			t.Errorf("%s: %+v, %v", mode, picture, err)
		}
	}
}

func TestKirbyVersion1OpensWhole(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1/kirby")); err != nil {
		t.Fatal(err)
	}
	u := userOf(t, folder)
	u.menu("Kirby Bowl")
	u.sees("V0 = 4,354, r = 12", "shot.txt")
	u.press("Replay")
	u.sees("Stops after 151 frames")
	u.press("Evidence")
	u.sees("| r = 12 |", "V0 rises with power", "4,345–4,355")
	u.has("# March\n# kaiseki formula: v-r\n# kaiseki offset: 30\n# kaiseki law: rising\n" +
		"power;positive;negative;note\n4;98;92;first # sure\n# again\n44;393;365;\n# end\n")
}

func TestKirbyPreviewIsCorrectedAndItsAssumptionsAreSaved(t *testing.T) {
	u := kirbyUser(t)
	path := u.open("a.csv", "power,right,negative\n4,98,92\n44,393,365\n平均,245.5,228.5\n")
	u.sees(`the column "right"`)
	find(u, "the + column", func(s *parts.Select[int]) bool { return s.Value < 0 }).SetSelectedIndex(2)
	u.sees(`line 4: "平均,245.5,228.5" sums up other rows`)
	u.press("Import")
	u.sees("a total, no shot")
	u.fill("0", "30")
	u.menu("Save")
	u.sees("Saved")
	u.menu("Clear")
	u.open("b.csv", u.read(path))
	u.press("Import")
	u.sees("| r = 12 |", "4,345–4,355")
}

func TestKirbyShotIsPlannedByAClick(t *testing.T) {
	u := kirbyUser(t)
	u.press("Shot")
	u.fill("3000", "4356")
	u.sees("Rests at (24.17, 0.00)", "It takes 363 frames")
	middle := fyne.NewPos(u.board().Size().Width/2, u.board().Size().Height/2)
	u.drag(middle, middle.AddXY(60, -30))
	u.sees("| 90 |", "Rests at (0.00, ")
	u.click(middle.AddXY(-90, 0))
	u.sees("These stop there", "Rests at (-")
	u.fill("7,-3", "6,2")
	u.tick("Use my table as the meter")
	u.sees("8 steps were measured", "A linear law fits", "which leaves a spread of", "Neighbouring steps")
	u.press("Pass")
	u.sees("These pass through it")
	u.restart()
	u.sees("| 6,2 |", "These pass through it")
	u.press("Chart…")
	u.sees("Distance against power: Grounder", "| 63 | 32.")
}

func TestKirbyViewClosesInOnATypedTarget(t *testing.T) {
	u := kirbyUser(t)
	u.press("Shot")
	size := u.board().Size()
	u.click(fyne.NewPos(size.Width-5, size.Height-5))
	u.idle()
	u.fill("7,-3", "2,2")
	u.sees("Rests at (", "These stop there")
	u.click(fyne.NewPos(size.Width*0.7, size.Height/2))
	u.sees("| 1,1 |")
}

func TestKirbyLessonIsFinished(t *testing.T) {
	u := kirbyUser(t)
	before := u.w.page().Text()
	u.press("Samples…")
	u.press("Learn to count")
	u.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	u.sees("still moving in frame 2.")
	u.types("300")
	u.keys(fyne.KeyReturn)
	u.sees("still moving in frame 300")
	for i, answer := range []string{"363", "335", "12", "4350"} {
		if i > 0 {
			u.press("Next step")
		}
		u.fill("Your answer", answer)
		u.press("Check")
		u.sees("✓")
	}
	u.press("Evidence")
	u.has(before)
}
