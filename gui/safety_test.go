package gui

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/base/textfile"
)

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	const firsts, seconds, hand = "001234466679 *+- : 6=6\n", "001234466679 *+- : 4=4\n", "99999988888877\n"
	first := userWithCats(t)
	first.w.store.Flush()
	second := userOf(t, first.folder)
	second.paste(seconds)
	second.paste(hand)
	second.menu("Dictionary")
	second.addWord("いぬ")
	first.paste(firsts)
	first.menu("Dictionary")
	first.addWord("さる")
	second.close()

	for range 2 {
		first.restart()
		first.menu("Formula Mahjong")
		first.has(hand) // which only the second window changed
		first.menu("Dictionary")
		first.sees("[2 added, 0 banned]")
	}
	first.menu("Dice Columbus' Egg")
	first.has(firsts)
	first.menu("Undo")
	first.has(seconds)
	if left, _ := filepath.Glob(filepath.Join(first.folder, "windows", "*")); left != nil {
		t.Errorf("%v is left", left)
	}
}

func TestSaveAsksBeforeItReplacesAnothersChange(t *testing.T) {
	const theirs = "# changed in an editor\n" + plainRoll
	u := newUser(t)
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	u.restart()
	u.types("6=6")
	u.menu("Save")
	u.sees("Saved")

	u.must(os.WriteFile(path, []byte(theirs), 0o600))
	u.menu("Save")
	u.sees("roll.txt may have been changed by another program")
	if got := u.read(path); got != theirs {
		t.Errorf("before the answer the file holds %q", got)
	}
	u.press("Replace it")
	if data, _ := os.ReadFile(path); string(data) != textfile.Stamp+"001234466679 *+- : 6=6\n" {
		t.Errorf("after it the file holds %q", data)
	}
}

func TestSaveCutShortDoesNotPassForAnothersChange(t *testing.T) {
	u := newUser(t)
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	u.types("6=6")

	// This leaves what a crash would, just after the file was written.
	u.must(os.Chmod(path, 0o400))
	u.menu("Save")
	u.must(os.Chmod(path, 0o600))
	if got := u.read(path); got != plainRoll {
		t.Fatalf("the read-only file holds %q", got)
	}
	u.must(os.WriteFile(path, []byte(textfile.Stamp+"001234466679 *+- : 6=6\n"), 0o600))

	u.restart()
	u.types(",4=4")
	u.menu("Save")
	if got := u.read(path); !strings.Contains(got, "6=6, 4=4") {
		t.Errorf("the file holds %q", got)
	}
}

func TestEveryTabOpensWhatItSavedButNoNewerFormat(t *testing.T) {
	u := userWithCats(t)
	for _, p := range u.w.pages[1:] { // all but the home page
		u.w.turnTo(p)
		text := u.saveBy("Save as…", "work.txt")
		saved := u.chosen
		u.open("newer.txt", "# kaiseki format 2\n"+text)
		u.sees("newer.txt: this file was saved by a newer Kaiseki")
		u.w.turnTo(u.w.pageNamed("dice"))
		u.chosen = saved
		u.w.settings.Recent = nil
		u.menu("Open…")
		if name := p.Session().Name; name == "kirby" || name == "dict" {
			u.press("Import")
		}
		u.until("it to open", func() bool { return u.w.settings.Recent != nil })
		u.idle()
		if u.w.page() != p {
			t.Fatalf("what %s saved went to %s", p.Session().Name, u.w.session().Name)
		}
		u.has(text)
	}
}

func TestQuitWaitsForWorkThatCouldNotBeSaved(t *testing.T) {
	u := newUser(t)
	obstacle := filepath.Join(u.folder, "dice.json")
	u.w.store.Flush()
	u.must(os.RemoveAll(obstacle))
	u.must(os.Mkdir(obstacle, 0o700))
	u.paste(plainRoll)
	u.sees("could not be saved for next time")
	u.menu("Quit")
	u.sees("Quit anyway")
	u.press("Cancel")

	u.must(os.Remove(obstacle))
	u.menu("Quit")
	u.start()
	u.has(plainRoll)
}

func TestPanicEndsOnlyItsJobAndIsLogged(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(cache, "kaiseki.log")
	job.LogTo(path)
	defer log.SetOutput(os.Stderr)
	tab.Run(u.w.session(), tab.Search[int]{Work: func(context.Context, func(int)) (int, error) { panic("out of dice") }})
	u.sees("A fault in Kaiseki ended this job: out of dice", path)
	if got := u.read(path); !strings.Contains(got, "safety_test.go") {
		t.Errorf("the log holds %q", got)
	}
	u.paste(plainRoll)
	u.sees("18 left over")
}

func (u *user) addWord(word string) {
	u.t.Helper()
	u.fill(queryEntry, word)
	u.press("Add…")
	u.press("Keep this word")
	u.sees("＋added")
}

func TestFailedSaveClearsTheStatusLine(t *testing.T) {
	u := newUser(t)
	path := u.open("roll.txt", plainRoll)
	u.sees("18 left over")
	u.menu("Save")
	u.sees("Saved")
	u.must(os.RemoveAll(filepath.Dir(path)))
	u.menu("Save")
	u.sees("there is no such file or folder")
	u.seesNo("Saved")
}
