package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/puzzle"
)

func userAtTheRack(t *testing.T) *user {
	u := newUser(t)
	u.menu("Formula Mahjong")
	u.menu("Clear")
	u.sees("0 of 14 tiles")
	return u
}

func TestMahjongHandIsScoredAsItIsEntered(t *testing.T) {
	u := userAtTheRack(t)
	u.types("618*357=22062")
	u.sees("too few tiles: 13")
	u.clickText("6")
	u.sees("Equation", "220,626", "22万626", "Not yet")
	u.seesNo("Best possible")
	u.choose("Dealer's discards: 6")
	u.sees("Yes, on your turn")

	u.drag(u.spot("8"), u.spot("6"))
	u.sees("861*357=220626", "At position 8, the two sides of this = are not equal", "Not yet")
	u.press("Show the best possible")
	u.sees("Best possible")
	u.press("Lay it so")
	u.sees("Every side comes to")
	u.keys(fyne.KeyBackspace)
	u.types("7")
	u.seesNo("Best possible")
}

func TestMahjongFaultsPointAtTheirTile(t *testing.T) {
	u := userAtTheRack(t)
	for hand, message := range map[string]string{
		"123456789012/0": "At position 13, this divides by zero",
		"9999999^888888": "At position 8, the value here is over the cap",
		"1+2+3+4+5+6789": "At position 10, there are 5 of the tile +",
		"123x?":          `"?" is not a tile`,
	} {
		u.fill("9532", hand)
		u.sees(message, "▲", hand)
	}
}

func TestMahjongSheetKeepsAGame(t *testing.T) {
	u := userAtTheRack(t)
	u.press("Sheet")
	u.choose("2 players")
	u.fill("Name of player 1", "=東")
	u.keys(fyne.KeyReturn)
	u.tick("Declared")
	u.choose("1 lap left")
	u.choose("Calls 2/3")
	for _, hand := range []string{"99999988888877", "12345678901234", "11111122222233", "11111222222333"} {
		u.types(hand)
		u.keys(fyne.KeyReturn)
	}
	u.keys(fyne.KeyDown)
	u.sees("the table has 11 of the tile 1", "Round 2. Dealer: Player 2")
	u.fill("9532", "44444555556666")
	u.sees("| 1 | +10 | 15 | Player 2 |")

	u.paste("9532-9522=√100\n3.141592653589")
	u.paste("12345678901234; 98765432109876")
	u.restart()
	u.sees("Winner: Player 2.", "| 25 |", "| 35 |")
	saved := u.saveBy("Save", "game.txt")
	const firstSeat = "laps played: 1\nseat: 1\n  hand: 99999988888877\n  calls: 2\n  declared: yes\n"
	if !strings.Contains(saved, "name 1: =東\n") || !strings.Contains(saved, firstSeat) {
		t.Errorf("saved %q", saved)
	}
	u.paste("12345678901234; 98765432109876")
	u.sees("every round of the sheet has hands already")
	u.has(saved)
	u.press("New game")
	u.open("game.txt", saved)
	u.sees("Winner: Player 2")
	u.has(saved)
}

func TestEscStopsASlowMahjongScore(t *testing.T) {
	u := userAtTheRack(t)
	u.paste("game: mahjong\nrules: n_limit=99\nhand: √n.1-5-n^n^4*n")
	u.sees("Scoring…", "Esc stops it")
	u.keys(fyne.KeyEscape)
	u.sees("Not scored", "Scoring was stopped")
	u.w.page().Solve()
	u.sees("Scoring…")
	u.keys(fyne.KeyEscape)
	u.paste("game: mahjong\nhand: 618*357=220626")
	u.sees("220,626")
	u.seesNo("Scoring")
}

func TestMahjongHouseRulesAreSavedByName(t *testing.T) {
	u := userAtTheRack(t)
	u.types("-1+23456789012")
	u.sees("cannot be a sign")
	u.press("House rules…")
	u.tick("A leading − is allowed")
	u.fill("A name for", "Club")
	u.press("Save under this name")
	u.choose("The usual rules")
	u.restart()
	u.sees("cannot be a sign")
	u.press("House rules…")
	u.choose("Club")
	u.press("Close")
	u.sees("23,456,789,011", "House rules: Club")
	u.has("game: mahjong\nrules: leading_minus\nhand: -1+23456789012\n")
}

func TestMahjongAdviceDoesNotAskForTilesThatItHas(t *testing.T) {
	u := userAtTheRack(t)
	u.press("Advice")
	u.types("99999999999123")
	u.sees("Not a legal hand")
	u.seesNo("Enter 13 to 15 tiles")
}

func TestMahjongAdviceAndPractice(t *testing.T) {
	u := userAtTheRack(t)
	u.paste("game: mahjong\nrules: size=3\nhand: 129\nseen: 999999998")
	u.press("Advice")
	u.sees("the list is whole", "at their best: Plain, 921", "Draw or call 9 (1 unseen")
	u.types("5")
	u.sees("Which tile to discard", "Discard 1", "Plain, 952")
	u.fill("Discards", "99?")
	u.sees(`Tiles in sight: character 3: "?" is not a tile`)

	u.press("Puzzle")
	u.press("Practice with a full hand")
	u.press("Show the best possible")
	u.sees("Proven")
	u.press("Check")
	u.sees("1295")
}

func TestMahjongSaveKeepsWhatWasWritten(t *testing.T) {
	u := newUser(t)
	const head = "# 日曜の例会\ngame: mahjong\nplayers: 2\nfirst dealer: 1\n\n# 雨\nround: 1\nseat: 1\n"
	path := u.open("club.txt", head+"  hand: 東: 9532-9522=√101 # 要確認\nseat: 3\n  hand: 1\n")
	u.sees("These lines do not count: 11 (hand: 1)")
	u.keys(fyne.KeyBackspace)
	u.types("0")
	u.restart()
	u.menu("Save")
	u.sees("Saved")
	if got := u.read(path); got != head+"  hand: 東: 9532-9522=√100 # 要確認\nseat: 3\n  hand: 1\n" {
		t.Errorf("saved %q", got)
	}
}

func TestMahjongResultStaysInView(t *testing.T) {
	u := userAtTheRack(t)
	u.press("Sheet")
	u.choose("3 players")
	for _, hand := range []string{"618*357=220625", "7654321*76n+43", "99999988888877"} {
		u.types(hand)
		u.keys(fyne.KeyReturn)
	}
	u.sees("Round 1. Dealer: Player 1", "Next round", "220,626 ≠ 220,625", "7654321×(769+43)  (n = 9)")
	screen := u.screen()
	if strings.Index(screen, "| 1 | +10 | 10 | Player 3 |") > strings.Index(screen, "| 2 | +5 | 5 | Player 2 |") {
		t.Errorf("the players are not in rank order: %s", screen)
	}
	u.menu("Copy")
	copied := u.w.app.Clipboard().Content()
	if !strings.Contains(copied, "1. Player 3, 10 points") {
		t.Errorf("copied %q", copied)
	}
	saved := u.w.page().Text()
	u.paste(copied)
	u.has(saved)

	u.sees("These lines do not count: 1 (result: Total)")

	u.keys(fyne.KeyReturn)
	u.types("12")
	u.sees("Round 2. Dealer: Player 2", "2 of 14 tiles")
	u.menu("Library")
	u.sees("Round 2: being played")
}

func TestMahjongGameAgainstTheComputer(t *testing.T) {
	u := userAtTheRack(t)
	u.paste("game: mahjong\nrules: size=4\nround: 1\nseat: 1\nhand: 1234")
	u.press("Play")
	u.choose("1 computer")
	u.press("New game")
	u.sees("already has hands")
	u.press("Start")
	u.sees("Round 1. 135 tiles left to draw.", "Your turn")
	u.keys(fyne.KeyReturn)
	u.sees("Call it?")
	u.restart()
	u.sees("Call it?")
	u.types(" ")
	u.choose("I do not call")
	shows := func(text string) bool { return strings.Contains(u.screen(), text) }
	for !shows("Next round") {
		u.until("the user's turn", func() bool { return shows("(Enter)") || shows("Show it as it is") })
		if shows("Show it as it is") {
			u.press("Show it as it is")
		} else {
			u.keys(fyne.KeyReturn)
		}
	}
	u.sees("final tiles")
	if _, name, _ := u.w.proposeName(u.w.page()); name != "Formula Mahjong 2026-03-04" {
		t.Errorf("the proposed name is %q", name)
	}
	u.press("Sheet")
	u.sees("| 1 | +", "| You |", "| Computer 1 |")
	u.menu("Undo")
	u.sees("and show them")
}

func TestMahjongLessonAndPuzzle(t *testing.T) {
	u := userAtTheRack(t)
	u.types("1+2")
	u.w.page().Tab.(tab.Game).Card().Trainer.Learn()
	u.sees("Lesson: step 1 of 6")
	u.types("97")
	u.keys(fyne.KeyReturn)
	u.sees("Plain, 9,725. These tiles can do better.")
	u.keys(fyne.KeyHome)
	u.types("9752")
	u.keys(fyne.KeyReturn)
	u.sees("Solved!")
	u.keys(fyne.KeyReturn)
	u.sees("Make 20.")

	u.paste(puzzle.ID{Game: "mahjong", Level: 2, Seed: 2}.Code())
	u.sees("Find an equation that uses all 6 tiles.")
	u.keys(fyne.KeyReturn)
	u.press("Hint 1/3")
	u.sees("□")
	u.restart()
	u.types("9*6=54")
	u.keys(fyne.KeyReturn)
	u.sees("Solved! Equation, 54.", "with hints 1")
	u.press("Check")
	u.sees("1+2")
}
