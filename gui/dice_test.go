package gui

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

const rollEntry = "12 digits"

func TestRollAndSeeTheProvenBest(t *testing.T) {
	u := newUser(t)
	u.press("Roll")
	if text := u.w.page().Text(); !regexp.MustCompile(`^\d{12} [-+*/]{3}\n$`).MatchString(text) {
		t.Fatalf("rolled %q", text)
	}
	u.seesNo("Best:")
	u.press("Show the best")
	u.sees("Best:", "Proven: no table leaves fewer")

	u.fill(rollEntry, "001234466679*+-")
	u.seesNo("Best:")
	u.press("Show the best")
	u.sees("Best: Perfect")
	u.press("More solutions")
	u.idle()
	if got := strings.Count(u.screen(), "| Lay |"); got != 6 {
		t.Errorf("%d solutions are shown", got)
	}
	u.press("Lay")
	u.seesNo("left over")
}

func TestLayByClickDragAndKey(t *testing.T) {
	u := newUser(t)
	u.menu("Clear")
	u.menu("Clear")
	u.sees("No roll yet")
	u.types("001234466679*+-")
	u.has("001234466679 *+-\n")
	for _, piece := range []string{"1", "+", "2", "=", "4"} {
		u.click(u.spot(piece))
	}
	u.sees("The sides differ: 3 and 4", "18 left over")
	u.keys(fyne.KeyBackspace)
	u.types("3")
	u.sees("13 left over")
	u.drag(u.spot("6"), u.spot("Lay a new equation here"))
	u.types("=65")
	u.sees("There is no 5 left to lay")
	u.has("001234466679 *+- : 1+2=3, 6=6\n")
	u.click(u.spot("3"))
	u.has("001234466679 *+- : 1+2=, 6=6\n")
}

func TestShortRollLeavesTheTable(t *testing.T) {
	u := newUser(t)
	before := u.w.page().Text()
	u.fill(rollEntry, "12345 +-*")
	u.sees("the roll needs 12 digits, and has 5", "12345 +-*")
	u.has(before)
}

func TestHintNamesTheTrick(t *testing.T) {
	u := newUser(t)
	u.paste("112233445779 -**: 9-5=4, 1*2=2*1, 3=3")
	u.press("Hint")
	u.sees("The smallest change that helps moves 2 pieces", "Trick: a prefix on both terms of a difference")
	u.press("Show the change")
	u.press("Lay")
	u.has("112233445779 **- : 79-75=4, 1*2=2*1, 3=3\n")
}

func TestTodaysPuzzleIsTheSameForEveryone(t *testing.T) {
	puzzleOf := func(days int) (*user, string) {
		u := newUser(t)
		u.now = u.now.AddDate(0, 0, days)
		u.press("Today's puzzle")
		u.sees("Puzzle for " + u.now.Format(time.DateOnly))
		return u, u.w.page().Text()
	}
	_, first := puzzleOf(0)
	_, tomorrow := puzzleOf(1)
	u, second := puzzleOf(0)
	if first != second || first == tomorrow {
		t.Fatalf("today %q and %q, tomorrow %q", first, second, tomorrow)
	}
	u.seesNo("Solved!")
	u.press("Show the best")
	u.press("Lay")
	u.sees("Solved!")
}

func TestTablePlayToThreeRounds(t *testing.T) {
	u := newUser(t)
	u.press("Table play")
	u.fill("Player 1", "North")
	u.press("Roll for all and start")
	u.now = u.now.Add(75 * time.Second)
	u.sees("0:45")
	u.restart()
	u.sees("0:45")
	u.now = u.now.Add(time.Minute)
	u.sees("Time is up")

	for _, rival := range []string{"6=6", "30*7=210", ""} {
		u.seesNo("Winner")
		u.press("1")
		u.paste("001234466679 *+- : 30*7=210")
		u.press("2")
		u.paste("001234466679 *+- : " + rival)
		u.press("Score this round")
	}
	u.sees("Round 1: North (10 left over)", "Round 2: North, Player 2", "Winner: North")

	record := u.saveBy("Save as…", "game.txt")
	u.press("New game")
	u.seesNo("Winner")
	u.open("game.txt", record)
	u.sees("Winner: North")
	u.has(record)
}

func TestDiceHouseRules(t *testing.T) {
	u := newUser(t)
	u.paste("112234466679 //- : 1/2=2/4")
	u.sees("11 left over")
	u.press("House rules…")
	u.tick("Every division must come out whole")
	u.keys(fyne.KeyEscape)
	u.sees("1÷2 does not come out whole", "18 left over")
}
