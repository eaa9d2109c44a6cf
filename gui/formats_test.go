package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

// The files in testdata were written by a release, and never change.

func autosaveOfVersion1(t *testing.T) (folder string) {
	folder = t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1/autosave")); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestVersion1AutosaveOpensWhole(t *testing.T) {
	u := userOf(t, autosaveOfVersion1(t))
	u.sees("Move 1 of 2", "140 points", "Proven", "ねこ✓", "holds the pins")
	u.sees("Pasted text + seen.txt [1 added, 1 banned], 5 words")
	// The stage was typed with its rack after its rules, and keeps that order.
	typed := strings.NewReplacer("rack: まこ\n", "", "goal: fill\n", "", "board:", "rack: まこ\ngoal: fill\nboard:")
	u.has(typed.Replace(u.read("testdata/v1/stage.txt")))
	if s := u.w.settings; s.Shade != "dark" || s.TextScale != 1.25 || s.Language != "en" {
		t.Errorf("settings: %+v", s)
	}
	u.menu("Dictionary")
	u.lists("ねこ", "ねこま", "ねる")
	u.pickRow(2)
	u.sees("ねる  ＋added", "寝る")

	u.menu("Second Best")
	u.sees("Black: call or accept 4?", "Next mistake")
	u.has(strings.Replace(u.read("testdata/v1/record.txt"), " 6\n", " 6 4\n", 1))
	u.press("Play")
	u.sees("Engine: strong")
	u.press("Puzzle")
	u.sees("to win in 3")

	u.menu("Dice Columbus' Egg")
	u.has(u.read("testdata/v1/match.txt"))
	u.now = u.now.Add(30 * time.Second)
	u.sees("1:30")
	u.press("Puzzles")
	u.sees("Puzzle for 2026-03-04")
	u.press("Analyse")
	u.sees("1 left over", "Best: Perfect", "Show the change")
	for u.w.session().CanUndo() {
		u.menu("Undo")
	}
	u.has("012234556789 *+- : 7*8=56, 2=2\n")
}

func TestVersion1AutosaveOfTheOtherGamesOpensWhole(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1/games")); err != nil {
		t.Fatal(err)
	}
	u := userOf(t, folder)
	u.menu("Tokyo Doves")
	u.sees("read yE1 as YE1", "N1E1")
	u.menu("Undo")
	u.has(u.read("testdata/v1/doves.txt"))
	u.menu("OQ")
	u.sees("Second flips b3")
	u.has(u.read("testdata/v1/oq.txt"))
	u.types("o")
	u.types("c2=")
	u.sees("First flips c2") // it is still following a real game
	u.menu("Formula Mahjong")
	u.sees("House rules: Club")
	u.has(u.read("testdata/v1/mahjong.txt"))
}

func TestVersion1FilesOpenWhole(t *testing.T) {
	u := newUser(t)
	for name, shown := range map[string]string{
		"match.txt": "Round 1: 東 (10 left over)", "stage.txt": "Goal: fill every cell", "record.txt": "| 2!* |",
		"doves.txt": "!bN1E1", "oq.txt": "a3=W*", "mahjong.txt": "+10 | 10 | 東", "kirby.csv": "5,017",
	} {
		text := u.read("testdata/v1/" + name)
		u.chosen = filepath.Join("testdata/v1", name)
		u.menu("Open…")
		if name == "kirby.csv" {
			u.press("Import")
		}
		u.sees(shown)
		u.has(text)
	}
}

// Release 1.1 added the library, progress and optional fields to format 1.
func TestFolderOfRelease11OpensWhole(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1/release-1.1")); err != nil {
		t.Fatal(err)
	}
	u := userOf(t, folder)
	u.sees("3 of 3", "日曜の例会", "大きなマス", "Black has won", "3 mistakes")
	u.types("日曜")
	u.press("Reopen")
	u.sees("Round 1: 北 (2 left over)", "Paused", "1:45")
	u.press("House rules…")
	u.sees("012345 456789")
	u.keys(fyne.KeyEscape)

	u.menu("Mojipittan")
	u.has("name: 大きなマス\nrack: んしき\nqueue: 1\ngoal: fill\nboard:\nかAA.\nあAA.\nplay:\n1 2 ん\n")
	u.menu("Dictionary")
	u.sees("Standard [DS: 0 added, 1 banned]")
	u.menu("Second Best")
	u.sees("Mistake 1 of 2", "In my puzzles")
	u.menu("Formula Mahjong")
	u.sees("Round 1. 115 tiles left to draw.", "| You | 0 | 0 | 1 | 1 | 2 | 2 | 3 | 4 | 5 | 5 | 5 | 6 | 10 |")
	u.menu("Kirby Bowl")
	u.sees("| 6,2 |", "These pass through it")

	u.now = u.now.AddDate(0, 0, 1)
	u.menu("Home")
	u.sees("1 day so far")
	u.press("Moji")
	u.press("Next puzzle")
	u.sees("Another try, level 1", "moji-1-000001")
}

func TestSavedAnswerIsRefereedAgain(t *testing.T) {
	folder := autosaveOfVersion1(t)
	path := filepath.Join(folder, "dice.json")
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.ReplaceAll(string(data), `"tables":[["`, `"tables":[["1`)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	u := userOf(t, folder)
	u.menu("Dice Columbus' Egg")
	u.sees("The saved work was damaged, and has been set aside")
	u.seesNo("Proven")
}
