package gui

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/puzzle"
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
	u.sees("7 more digits to enter", "12345 +-*")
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

func TestTableNeedsNoRollFirst(t *testing.T) {
	u := newUser(t)
	u.menu("Clear")
	u.menu("Clear")
	u.types("30*7=210")
	u.keys(fyne.KeyReturn)
	u.types("6=6=6+4-4")
	u.sees("1 more digit to enter")
	u.types(",9")
	u.sees("1 left over")
	u.has("001234466679 *+- : 30*7=210, 6=6=6+4-4\n")
}

func TestDicePuzzleHintsAndAnyPerfect(t *testing.T) {
	u := newUser(t)
	free := u.w.page().Text()
	u.paste(puzzle.ID{Game: "dice", Level: 2, Seed: 7}.Code())
	u.sees("Level 2", "3 left over")
	u.seesNo("Show the best")
	u.press("Hint 1/3")
	u.sees("its pieces keep their order")
	u.press("Hint 2/3")
	u.sees("The equation to change is 4×9=36")
	u.keys(fyne.KeyUp, fyne.KeyUp, fyne.KeyEnd)
	u.types("239")
	u.sees("× Not yet. 4×9=36239: The sides differ")
	u.fill(rollEntry, "936=39*24, 8=6+2=5+3")
	u.sees("Solved!")
	u.press("Analyse")
	u.has(free)
}

func TestDiceLesson(t *testing.T) {
	u := newUser(t)
	u.w.page().Tab.(tab.Game).Card().Trainer.Learn()
	u.sees("Lesson: step 1 of 5")
	u.types("1+2=3")
	u.sees("Solved!")
	u.keys(fyne.KeyReturn)
	u.types("20")
	u.sees("The sides differ: 14 and 20")
	u.keys(fyne.KeyBackspace, fyne.KeyBackspace)
	u.types("14")
	u.sees("Solved!")
}

func TestRollWithOwnFacesAndTheirOdds(t *testing.T) {
	u := newUser(t)
	u.press("House rules…")
	u.sees("our assumption", "one throw in 548")
	u.fill("A word for each kind", "0x")
	u.sees("character 2: write each kind of die as one word")
	u.fill("A word for each kind", "0 *")
	u.seesNo("548")
	u.press("Work out the odds")
	u.sees("12 of [0], 3 of [×]", "100.0% of throws have no perfect")
	u.keys(fyne.KeyEscape)
	u.restart()
	u.press("Roll")
	u.has("000000000000 ***\n")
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
