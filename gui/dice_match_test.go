package gui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
)

// countsLeftovers types a round of Dice: each player's number, and Enter.
func (u *user) countsLeftovers(counts ...string) {
	for _, count := range counts {
		u.types(count)
		u.keys(fyne.KeyReturn)
	}
}

func TestDiceMatchByCountsWithADispute(t *testing.T) {
	u := newUser(t)
	u.press("Table play")
	u.fill("Player 1", "North")
	u.keys(fyne.KeyReturn, fyne.KeyReturn)
	u.countsLeftovers("2", "12")
	u.sees("Round 1: North (2 left over)")
	u.countsLeftovers("0", "1")
	u.sees("Round 2: North (Perfect)")

	u.types("t9-5=4,3*4=12,1+2=3,77")
	u.keys(fyne.KeyReturn)
	u.sees("Round 2: Player 2 (1 left over)", "said 0", "North: 2 left over", "Best: Perfect",
		"Missed trick: a prefix on both terms of a difference (9−5=4 → 79−75=4)")

	u.countsLeftovers("3", "3", "1", "4")
	u.restart()
	u.sees("Round 3: North, Player 2", "Winner: North")
	record := u.saveBy("Save as…", "game.txt")
	u.types("5")
	u.has(record)
	u.types("n")
	u.seesNo("Winner")
	u.open("game.txt", record)
	u.sees("Winner: North")
	u.has(record)
}

func TestDiceHistoryStands(t *testing.T) {
	u := newUser(t)
	u.open("match.txt", "round: 1\nplayer: A | 0\nplayer: B | 1\nplayer: C | 2\n")
	u.sees("Round 1: A (Perfect)")
	isRemove := func(b *parts.Button) bool { return b.Icon != nil && b.Icon.Name() == theme.CancelIcon().Name() }
	find(u, "the button that removes A", isRemove).OnTapped()
	u.press("Roll for all and start")
	u.press("Next round")
	u.sees("Round 1: A (Perfect)", "Round 2: no winner")
	u.countsLeftovers("4", "3")
	u.sees("Round 3: C (3 left over)")

	u.press("House rules…")
	u.tick("A 6 may be turned into a 9, and back")
	if text := u.w.page().Text(); !strings.Contains(text, "left 3\nrules: ") {
		t.Errorf("the rules have changed for a finished round:\n%s", text)
	}
}

func TestUnfinishedDiceTableIsNotLostWithItsRound(t *testing.T) {
	u := newUser(t)
	u.press("Table play")
	u.types("t30*7")
	u.press("Back to the scores")
	u.press("Next round")
	u.sees("The table of Player 1 is not complete", "30*7")
}

func TestDiceTimerPausesAndIsSet(t *testing.T) {
	u := newUser(t)
	u.press("Table play")
	u.choose("3:00")
	u.types(" ")
	u.now = u.now.Add(75 * time.Second)
	u.sees("1:45")
	u.types(" ")
	u.now = u.now.Add(time.Hour)
	u.restart()
	u.sees("Paused", "1:45")
	u.types(" ")
	u.now = u.now.Add(time.Minute)
	u.restart()
	u.sees("0:45")
	u.now = u.now.Add(time.Minute)
	u.sees("Time is up")
}

func TestWhatIsWrittenInADiceFileSurvivesEditsAndSave(t *testing.T) {
	files := [][]string{
		{"rules: turn-six", "001234466679 *+- : 6=6"},
		{"round: 1", "player: A | 1", "player: B | 001234466679 *+-", "round: 2", "player: A |", "player: B |"},
	}
	edits := []string{"4=4", "3", " ", "t", ","}
	marks := []string{"# ", "＃", "※", "// "}
	rng := rand.New(rand.NewPCG(1, 2))
	u := newUser(t)
	for trial := range 6 {
		var lines, notes []string
		note := func(mark string) string {
			notes = append(notes, fmt.Sprintf("%s日曜の例会: %d=%d", mark, trial, len(notes)))
			return notes[len(notes)-1]
		}
		for _, line := range files[trial%len(files)] {
			lines = append(lines, note(marks[rng.IntN(len(marks))]), line+" "+note("#"))
		}
		path := u.open("notes.txt", strings.Join(append(lines, note("#")), "\n"))
		u.until("the file", func() bool { return u.w.session().Path() == path })
		u.types("1")
		for range 4 {
			u.types(edits[rng.IntN(len(edits))])
			u.keys(fyne.KeyReturn)
		}
		u.menu("Save")
		saved := u.read(path)
		if at := slices.IndexFunc(notes, func(note string) bool { return !strings.Contains(saved, note) }); at >= 0 {
			t.Fatalf("%q is gone from\n%s", notes[at], saved)
		}
		if saved != u.w.page().Text() {
			t.Fatalf("the edits were not saved:\n%s", saved)
		}
	}
}

func BenchmarkKeyInALongDiceMatch(b *testing.B) {
	const round = "round:\nplayer: 東 | 001234466679 *+- : 30*7=210\nplayer: 西 | 001234466679 *+- : 6=6\n"
	u := newUser(b)
	u.open("long.txt", strings.Repeat(round, 2000)+"round:\nplayer: 東 |\nplayer: 西 |\n")
	u.sees("Round 2,000: 東")
	for digit := 0; b.Loop(); digit++ {
		u.types(fmt.Sprint(2 + digit%8))
	}
}

func TestAnyDicePlayersNameSurvivesSaveAndOpen(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"東\r\n", "1 2 3 4", "# a3= b2 | c1:"} {
		u.press("Table play")
		u.fill("Player 1", name)
		want := u.w.page().Text()
		saved := u.saveBy("Save as…", "match.txt")
		u.press("Analyse")
		u.open("match.txt", saved)
		u.sees("Round 1: being played")
		u.has(want)
	}
}
