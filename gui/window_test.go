package gui

import (
	"cmp"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"kaiseki/internal/app/i18n"
)

const plainRoll = "001234466679 *+-\n"

func TestUndoCoversOpenAndClearAcrossARestart(t *testing.T) {
	u := newUser(t)
	sample := u.w.page().Text()
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	u.menu("Clear")
	u.restart()
	u.sees("No roll yet")
	u.menu("Undo")
	u.has(plainRoll)
	u.menu("Undo")
	u.has(sample)

	// The sample was never that file's, so Save asks for a name.
	if saved := u.saveBy("Save", "other.txt"); saved != sample || u.read(path) != plainRoll {
		t.Errorf("saved %q; the opened file holds %q", saved, u.read(path))
	}
	u.menu("Redo")
	u.types("6=6")
	u.menu("Save")
	if got := u.read(path); got != "001234466679 *+- : 6=6\n" {
		t.Errorf("the opened file holds %q", got)
	}
}

func TestPasteDropAndRecentFindTheTab(t *testing.T) {
	u := newUser(t)
	u.paste(catStage)
	u.has(catStage)
	u.paste("□□ね\n■□□\n")
	u.has("rack: まこ\ngoal: fill\nboard:\n..ね\n#..\n")

	path := u.write("出目 1.txt", plainRoll)
	u.w.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	u.sees("18 left over")
	u.menu("Mojipittan")
	u.restart()
	u.menu(path)
	u.sees("18 left over")
	u.menu("Copy")
	if got := u.w.app.Clipboard().Content(); got != plainRoll {
		t.Errorf("copied %q", got)
	}
}

func TestSaveNeverReplacesAFileUnasked(t *testing.T) {
	u := newUser(t)
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	u.types("6=6")
	u.chosen = strings.TrimSuffix(path, ".txt")
	u.menu("Save as…")
	u.sees("exists already")
	if got := u.read(path); got != plainRoll {
		t.Errorf("the file holds %q", got)
	}
}

func TestEveryTabExportsAPicture(t *testing.T) {
	u := userWithCats(t)
	for _, p := range u.w.pages[1:] { // all but the home page
		u.w.turnTo(p)
		picture, err := png.Decode(strings.NewReader(u.saveBy("Export as PNG…", "board.png")))
		if err != nil {
			t.Fatal(err)
		}
		colours := map[any]bool{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				colours[picture.At(x, y)] = true
			}
		}
		if len(colours) < 20 { // text alone has more, at its edges
			t.Errorf("the picture of %s has %d colours", p.Session().Name, len(colours))
		}
	}
}

func TestEveryViewFitsAndIsTranslated(t *testing.T) {
	raw := regexp.MustCompile(`%!|\| [a-z-]+\.[a-z-]+ \|`)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		u := newUser(t)
		u.menu(u.w.T("language.is-" + string(lang)))
		for _, p := range u.w.pages {
			u.w.turnTo(p)
			views := append([]func(){func() {}}, u.modes()...)
			for _, show := range views {
				show()
				u.until("a first answer", func() bool {
					s := p.Session()
					return (!s.Busy() || s.Status.Done > 0) && !strings.Contains(u.screen(), lang.T("board.preparing"))
				})
				if found := raw.FindString(u.screen()); found != "" {
					t.Errorf("%s in %s shows %q", p.Session().Name, lang, found)
				}
				for _, pane := range []fyne.CanvasObject{p.input, cmp.Or(p.panes.Answers, p.panes.Input)} {
					if corner := u.w.app.Driver().AbsolutePositionForObject(pane).Add(pane.Size()); corner.X > 1024 || corner.Y > 700 {
						t.Errorf("%s in %s reaches %v: %.400s", p.Session().Name, lang, corner, u.screen())
					}
				}
			}
			p.Session().Stop()
			u.menu(lang.T("menu.rules"))
			u.sees(lang.T("tab."+p.Session().Name), lang.T("action.close"))
			u.keys(fyne.KeyEscape)
		}
	}
}

func TestSettingsLast(t *testing.T) {
	u := newUser(t)
	before := u.board().MinSize()
	u.menu("Dark")
	u.menu("200%")
	u.menu("日本語")
	u.restart()
	u.sees("答えを見る")
	if after := u.board().MinSize(); after.Width != 2*before.Width || u.w.settings.Shade != "dark" {
		t.Errorf("the board went from %v to %v; settings %+v", before, after, u.w.settings)
	}
}

func TestKeysDoNotReachTheTabBehindADialog(t *testing.T) {
	u := newUser(t)
	u.paste(plainRoll)
	u.w.Ask("Title", "Question")
	u.w.Canvas().Unfocus() // as a click on its blank area does
	u.types("6=6")
	u.has(plainRoll)
}
