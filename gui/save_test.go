package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kaiseki/gui/internal/tab"
)

func TestSaveAsGivesEveryNameAnExtension(t *testing.T) {
	u := newUser(t)
	u.paste(plainRoll)
	for typed, want := range map[string]string{
		"12.25 test": "12.25 test.txt", "第1.5回": "第1.5回.txt", "Mr.Kato": "Mr.Kato.txt", "end.": "end.txt",
		"table.xlsx": "table.xlsx.txt", "ROLL.TXT": "ROLL.TXT",
	} {
		folder := t.TempDir()
		u.chosen = filepath.Join(folder, typed)
		u.menu("Save as…")
		u.sees("Saved " + filepath.Join(folder, want))
		if got := u.read(filepath.Join(folder, want)); got != plainRoll {
			t.Errorf("%s holds %q", want, got)
		}
	}
}

// named stands for a tab that proposes a name.
type named struct {
	tab.Tab
	name string
}

func (n named) FileName() (name, extension string) { return n.name, "" }

func TestNameIsProposedFromTheWork(t *testing.T) {
	u := newUser(t)
	u.paste(plainRoll)
	propose := func(name string) string {
		_, name, extension := u.w.proposeName(&page{Tab: named{u.w.page().Tab, name}})
		return name + extension
	}
	for name, want := range map[string]string{
		"":                       "Dice Columbus' Egg 2026-03-04.txt",
		"12/25\n例会: 決勝?":         "12／25 例会： 決勝？.txt",
		"../x":                   "／x.txt",
		strings.Repeat("長", 500): strings.Repeat("長", 31) + "…" + strings.Repeat("長", 16) + ".txt",
	} {
		if got := propose(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	u.open("12.25 test", plainRoll)
	u.until("the file", func() bool { return u.w.session().Path() != "" })
	if got := propose("other"); got != "12.25 test.txt" {
		t.Errorf("for an opened file, got %q", got)
	}
}

func TestTableIsSavedForExcelAndOpensAgain(t *testing.T) {
	u := newUser(t)
	u.menu("Kirby Bowl")
	for _, name := range []string{"表.csv", "表.TSV"} {
		text := u.saveBy("Save as…", name)
		u.menu("Save") // the mark must not pass for another program's change, nor double
		data, err := os.ReadFile(u.chosen)
		u.must(err)
		if strings.LastIndex(string(data), byteOrderMark) != 0 {
			t.Errorf("%s starts %.30q", name, data)
		}
		u.menu("Clear")
		u.menu("Open…")
		u.press("Import")
		u.until("the table", func() bool { return u.w.session().Path() == u.chosen })
		u.has(text)
	}
}

func TestExportDoesNotProposeTheTablesOwnFile(t *testing.T) {
	u := newUser(t)
	u.open("shots.csv", "power,positive,negative\n8,95,87\n")
	u.press("Import")
	u.w.system.askSave = func(_, _, name string) (string, error) { return filepath.Join(t.TempDir(), name), nil }
	u.press("Export CSV…")
	u.sees("shots (export).csv")
}

func TestSaveAsAsksBeforeItReplacesSeveralGames(t *testing.T) {
	const games = "game: oq\na2-a1\n\ngame: oq\nd2=O\n"
	u := newUser(t)
	u.menu("OQ")
	u.chosen = u.write("games.txt", games)
	u.menu("Save as…")
	u.sees("games.txt holds several games")
	if got := u.read(u.chosen); got != games || u.w.session().Path() != "" {
		t.Errorf("the file holds %q, and the tab is tied to %q", got, u.w.session().Path())
	}
}

func TestSaveLeavesTheWindowFreeAndQuitWaitsForIt(t *testing.T) {
	u := newUser(t)
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	slowDisk := make(chan struct{})
	u.w.store.Run("slow", func() error {
		<-slowDisk
		return nil
	})
	u.types("6=6")
	u.w.save()
	u.types(",4=4")
	u.w.quit()
	if got := u.read(path); got != plainRoll {
		t.Errorf("before the autosave knew of it, the file held %q", got)
	}
	closed := false
	u.w.SetOnClosed(func() {
		u.w.closed()
		closed = true
	})
	close(slowDisk)
	u.until("the window to close", func() bool { return closed })
	u.start()
	if got := u.read(path); got != "001234466679 *+- : 6=6\n" {
		t.Errorf("the file holds %q", got)
	}
}

func TestWorkThatStoppedTheLastStartIsSetAsideAndOffered(t *testing.T) {
	u := newUser(t)
	u.paste(plainRoll)
	u.close()
	u.must(os.WriteFile(filepath.Join(u.folder, "dice.restoring"), nil, 0o600))
	u.start()
	u.sees("Kaiseki stopped last time while it was restoring this tab")
	if u.w.page().Text() == plainRoll {
		t.Error("the work was restored")
	}
	u.chosen = filepath.Join(t.TempDir(), "work.json")
	u.press("Save it as a file…")
	u.sees("Saved")
	if got := u.read(u.chosen); !strings.Contains(got, "001234466679") {
		t.Errorf("the file holds %s", got)
	}

	u.paste(plainRoll)
	u.close()
	u.must(os.WriteFile(filepath.Join(u.folder, "dice.restoring"), nil, 0o600))
	u.start()
	u.press("Try it again")
	u.has(plainRoll)
	u.restart()
	u.has(plainRoll)
}

func TestStatusFollowsTheLanguageDuringASearch(t *testing.T) {
	u := newUser(t)
	u.paste("d2=O d3=R a2-a1")
	u.menu("Solve")
	u.sees("Stop (Esc)")
	u.menu("日本語")
	u.until("the clock", func() bool { return strings.HasPrefix(u.w.page().status.Text, "探索中… ") })
}
