package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/puzzle"
)

const (
	recordHead  = "game: secondbest\n"
	noCallHead  = recordHead + "rules: no-call\n"
	positionBox = "-/-/-"
)

func userAtSecondBest(t *testing.T) *user {
	u := newUser(t)
	u.menu("Second Best")
	u.menu("Clear")
	u.sees("Black loses in 42", "Proven. Black to move")
	return u
}

// space is twice as far from the middle as its number.
func (u *user) space(number string) fyne.Position {
	size, at := u.board().Size(), u.spot(number)
	return fyne.NewPos(2*at.X-size.Width/2, 2*at.Y-size.Height/2)
}

// clickText clicks the last text that reads so in any picture.
func (u *user) clickText(text string) {
	u.t.Helper()
	var click func()
	u.walk(func(o fyne.CanvasObject) {
		if b, ok := o.(*parts.Board); ok {
			for _, part := range test.WidgetRenderer(b).Objects() {
				if textOf(part) == text {
					click = func() { b.Tapped(&fyne.PointEvent{Position: part.Position().AddXY(2, 2)}) }
				}
			}
		}
	})
	if click == nil {
		u.t.Fatalf("no picture has %q: %s", text, u.screen())
	}
	click()
}

func TestOfferThenCallOrAccept(t *testing.T) {
	u := userAtSecondBest(t)
	u.sees("★Loss 42")
	u.click(u.space("3"))
	u.sees("White: call or accept 3?", "Accept (Win 42)", "Second best! (Win 42)")
	u.press("Second best! (Win 42)")
	u.sees("3 is barred")
	u.click(u.space("3"))
	u.sees("barred")
	u.has(recordHead + "3!\n")
	u.types("45!6")
	u.click(u.space("1"))
	u.click(u.space("2")) // which accepts the last
	u.restart()
	u.sees("Black: call or accept 2?")
	u.has(recordHead + "3! 4 5! 6 1 2\n")
}

func TestVariationsAndComments(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 2 6")
	u.keys(fyne.KeyLeft, fyne.KeyLeft)
	u.types("3")
	u.fill("Comment", "or this")
	u.has(recordHead + "1 5 2 (3 {or this}) 6\n")
	u.press("Main line")
	u.has(recordHead + "1 5 3 {or this} (2 6)\n")
	u.w.Canvas().Unfocus()
	u.keys(fyne.KeyDown, fyne.KeyEnd)
	u.sees("b/b/-/-/w/w/-/- b")
	u.press("Delete")
	u.has(recordHead + "1 5 3 {or this} (2)\n")
	u.clickText("3*")
	u.sees("b/-/b/-/w/-/-/- w")
}

func TestBestLinePlaysOutToItsDistance(t *testing.T) {
	u := userAtSecondBest(t)
	u.clickText("…")
	u.sees("White has won")
	stand := 0
	for action := range strings.FieldsSeq(strings.TrimPrefix(u.w.page().Text(), recordHead)) {
		if !strings.HasSuffix(action, "!") {
			stand++
		}
	}
	if stand != 42 {
		t.Errorf("%d moves stand in %q", stand, u.w.page().Text())
	}
	u.tick("Review")
	u.sees("Mistakes: Black 0, White 0")
}

func TestMoveAStoneByDragOrClick(t *testing.T) {
	u := userAtSecondBest(t)
	const full = "wb/bw/wb/bw/wb/bw/wb/bw b"
	u.paste(full)
	u.drag(u.space("1"), u.space("3"))
	u.has(recordHead + "start: " + full + "\n")
	u.sees("opposite")
	u.drag(u.space("1"), u.space("5"))
	u.click(u.space("2"))
	u.click(u.space("3"))
	u.types("!21")
	u.has(recordHead + "start: " + full + "\n1-5 2-3! 2-1\n")
}

func TestReviewFindsAMissedCall(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 1 5 1")
	u.sees("Black has won")
	u.tick("Review")
	u.keys(fyne.KeyLeft)
	u.press("Next mistake")
	u.sees("bb/-/-/-/ww/-/-/- b", "accepting 1", "a loss in 1", "calling 1") // the position before it
	u.press("Better move")
	u.has(recordHead + "1 5 1 5 1 (1!)\n")
	u.sees("| 1? |", "| 5?? |", "| 1(?) |", "Mistakes: Black 1, White 2")
}

func TestFaultyRecordKeepsItsLegalStart(t *testing.T) {
	u := userAtSecondBest(t)
	const faulty = "1 1 1\n2 1 3 4\n"
	path := u.open("game.txt", faulty)
	u.sees(`game.txt: line 2: move 5: 1 is illegal`, "The legal part of the record is shown")
	if saved := u.saveBy("Save", "other.txt"); saved != recordHead+"1 1 1 2\n" || u.read(path) != faulty {
		t.Errorf("saved %q; the opened file holds %q", saved, u.read(path))
	}
	for _, impossible := range []string{"bwbw/-/-/-/-/-/-/- b", "b/b/b/-/-/-/-/- w", "b/-/-/-/-/-/-/- b"} {
		u.paste(impossible)
		u.sees("Pasted text: ")
		u.has(recordHead + "1 1 1 2\n")
	}
}

func TestEditorSaysWhyAPositionIsIllegal(t *testing.T) {
	u := userAtSecondBest(t)
	u.press("Set up")
	u.click(u.space("1"))
	u.click(u.space("1"))
	u.sees("Not a legal position", "Black has 2 on the board and White 0")
	u.press("Add a white stone")
	u.click(u.space("4"))
	u.sees("Proven. White to move")
	u.press("Analyse this position")
	u.has(recordHead + "start: bb/-/-/w/-/-/-/- w\n")
	u.fill(positionBox, "bwbw/-/-/-/-/-/-/- b")
	u.sees("Not a legal position", "bwbw/")
}

func TestEngineRepliesAndCalls(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 1 5")
	u.press("Play")
	u.press("Play from this position")
	u.choose("Engine: full strength")
	u.seesNo("wins in", "Win ", "Loss ")
	u.types("1")
	u.sees("1 is barred")
	u.types("5")
	u.sees("Black: call or accept")
	u.menu("Undo")
	u.has(recordHead + "1 5 1 5 1!\n")
}

func TestThirdRepetitionEndsAGame(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste(noCallHead + "start: wb/bw/wb/bw/wb/bw/wb/bw b\n1-5 2-6 5-1 6-2 1-5 2-6 5-1")
	u.press("Play")
	u.choose("Another person")
	u.types("62")
	u.sees("Draw", "three times")
	record := u.w.page().Text()
	u.press("Analyse")
	u.types("15")
	u.has(record)
	u.seesNo("Win ", "Loss ")
}

func TestWithoutTheCall(t *testing.T) {
	u := userAtSecondBest(t)
	u.press("House rules…")
	u.tick("Without the call")
	u.press("Close")
	u.sees("Black wins in 15")
	u.types("12")
	u.seesNo("call or accept")
	u.has(noCallHead + "1 2\n")
}

func TestPuzzleHasOneAnswerAndRefutesTheOthers(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste(puzzle.ID{Game: "secondbest", Level: 2, Seed: 2026}.Code())
	u.sees("to win in 3")
	start := u.w.page().Text()
	u.types("1")
	u.sees("× Not 1", "Preview 1", "Try again")
	u.has(start)
	u.keys(fyne.KeyRight)
	u.sees("Preview 2")
	u.keys(fyne.KeyReturn)
	u.seesNo("Preview")
	u.types("5")
	u.sees("Right so far")
	u.press("Show the answer")
	u.board().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	u.sees("has won", "This is one answer")
}

func TestFigures(t *testing.T) {
	u := userAtSecondBest(t)
	u.press("Figures")
	u.sees("133,645,905 positions, or 8,363,027", "| 4 | 1,932 |")
	find(u, "the pages", func(*container.AppTabs) bool { return true }).SelectIndex(1)
	u.sees("2,451,008 wins, 1,141,067 losses and 164,279 draws")
}

func TestRuleThatCutsTheRecordLeavesItsFile(t *testing.T) {
	u := userAtSecondBest(t)
	const game = recordHead + "1 5 2! 3 2\n"
	path := u.open("game.txt", game)
	u.sees("b/w/b/-/w")
	u.press("House rules…")
	u.tick("Without the call")
	u.sees("move 3: there is no call", "The legal part")
	if saved := u.saveBy("Save", "other.txt"); saved != noCallHead+"1 5\n" || u.read(path) != game {
		t.Errorf("saved %q; the opened file holds %q", saved, u.read(path))
	}
}

func TestLookingAtOtherModesKeepsTheGame(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("Game: Second Best!\nmoves: 1 5 2")
	u.press("Puzzle")
	u.sees("to win in")
	u.press("Set up")
	u.press("Puzzle")
	u.press("Analyse")
	u.has(recordHead + "1 5 2\n")
	u.paste("b/-/-/-/-/-/-/- w # a remark\n5 2")
	u.has(recordHead + "start: b/-/-/-/-/-/-/- w\n{a remark} 5 2\n")
}

func TestEngineOffersItsWinFromTheMiddleOfARecord(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 2 5 8 3")
	u.keys(fyne.KeyLeft)
	u.press("Play")
	u.press("Play from this position")
	u.sees("Black: call or accept 5?")
	u.keys(fyne.KeyLeft)
	u.sees("Black to move")
}

func TestBothMistakesOfAnActionAreMarked(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 3 3! 2 7 4 4 5 8 6! 4 1 5 6! 2")
	u.tick("Review")
	u.sees("Mistakes: Black 4, White 3", "| 6!??(??) |")
}

func TestLearningFromMyMistakes(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 1 5 1")
	u.tick("Review")
	u.press("Learn from my mistakes")
	u.press("White (2)")
	u.sees("Mistake 1 of 2", "White chose 5", "bb/-/-/-/w/-/-/- w")
	u.seesNo("Win ", "Loss ")
	u.types("5")
	u.sees("× Not 5: it leads to a loss in", "Punished by:")
	u.press("Try again")
	u.press("Add to my puzzles")
	u.restart()
	u.types("???")
	u.sees("The answer is 1.")
	u.types("1")
	u.sees("✓ Right! 1")
	u.keys(fyne.KeyReturn)
	u.sees("Mistake 2 of 2", "White: call or accept 1?")
	u.types("!")
	u.sees("You found 1 of 2 at the first try")
	u.press("Back to the review")
	u.has(recordHead + "1 5 1 5 1\n")

	u.press("Puzzle")
	u.sees("From your own game", "bb/-/-/-/w/-/-/- w")
	u.types("1")
	u.sees("Solved!")
}

func TestRetryNeverRefusesAMoveThatKeepsTheWin(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 3 3! 2 7 4 4 5 8 6! 4 1 5 6! 2") // Black's 4 at move 5 wins, but slowly
	u.tick("Review")
	u.press("Learn from my mistakes")
	u.press("Black (3)")
	u.sees("At move 7, Black chose 5")
	u.types("4") // it wins in 21, where 1 wins in 9
	u.sees("✓ Right!")
}

func TestThreatKeyAndExplanation(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 2 1 2 5 3 5")
	u.sees("Black threatens several wins (1 and 5)")
	u.types("x")
	u.sees("Threat: Black would win at once with 1 and 5.")
	u.types("x")
	u.seesNo("Threat: ")
}

func TestPointingAtALinePreviewsIt(t *testing.T) {
	u := userAtSecondBest(t)
	var rows desktop.Hoverable
	u.walk(func(o fyne.CanvasObject) { // the lines are the only rows that are eight high
		if h, ok := o.(desktop.Hoverable); ok && o.Size().Height >= 8*28 && o.Size().Width > 200 {
			rows = h
		}
	})
	rows.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(125, 10)}})
	u.sees("Preview 2", "1 is as good as any move")
	rows.MouseOut()
	u.seesNo("Preview")
	u.has(recordHead)
}

func TestOpeningGuideLeavesTheGame(t *testing.T) {
	u := userAtSecondBest(t)
	u.paste("1 5 2")
	u.press("Opening guide")
	u.sees("8 of 8 replies win", "= 2 3 4 5 6 7 8")
	u.types("1")
	u.sees("White wins in 41", "= 8")
	u.press("Close the guide")
	u.has(recordHead + "1 5 2\n")
}

func TestPlayStartsAnewAndHasHintTakeBackAndResign(t *testing.T) {
	u := newUser(t)
	u.menu("Second Best")
	u.press("Play")
	u.has(recordHead)
	u.press("Hint")
	u.sees("The move is a quiet one")
	u.types("1")
	u.until("the engine's reply", func() bool { return u.w.page().Text() != recordHead })
	u.press("Take back")
	u.has(recordHead)
	u.w.session().Stop()
	u.seesNo("Go on analysing")
	top := u.spot("1")
	u.types("v")
	if u.spot("5").Subtract(top).Y > 20 {
		t.Errorf("5 is at %v, and 1 was at %v", u.spot("5"), top)
	}
	u.press("Resign")
	u.sees("White has won", "resigned")
	u.types("1")
	u.has(recordHead + "{Black resigns}\n")
}

func TestSecondBestLessonIsPlayedOnTheBoard(t *testing.T) {
	u := userAtSecondBest(t)
	u.w.page().Tab.(tab.Game).Card().Trainer.Learn()
	u.types("2")
	u.sees("two black stones already")
	for _, solution := range []string{"1", "3", "!", "5", "51"} {
		u.types(solution)
		u.sees("Solved!")
		u.keys(fyne.KeyReturn)
	}
	u.sees("to win in")
}
