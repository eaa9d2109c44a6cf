package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
)

func TestSolvingPartwayKeepsTheCopiedMovesAndUndoBringsThePlanBack(t *testing.T) {
	u := userWithCats(t)
	const poorPlan = catStage + "play:\n1 2 ま\n1 3 こ\n"
	u.open("plan.txt", poorPlan+"// plan: at move 1\n")
	u.sees("Move 1 of 2    +20, total 20", "| 40 points")
	u.seesNo("Your play", "Your best")
	u.press("Solve from here")
	u.idle()
	u.sees("Move 1 of 2", "Proven: from these moves")
	u.menu("Undo")

	u.keys(fyne.KeyHome)
	u.solve("140 points")
	u.menu("Undo")
	u.has(poorPlan)
}

func TestSavingHalfwayKeepsThePlace(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.keys(fyne.KeyRight)
	saved := u.saveBy("Save as…", "halfway.txt")

	u = userWithCats(t)
	u.open("halfway.txt", saved)
	u.sees("Move 1 of 2    +20, total 20", "| 140 points")
	u.press("Play")
	u.has(catStage)
}

func TestProofIsBoundToItsPlay(t *testing.T) {
	for name, change := range map[string]*strings.Replacer{
		"a move removed": strings.NewReplacer(`1 3 ま\n`, ""),
		"a worse play":   strings.NewReplacer(`1 2 こ\n1 3 ま`, `1 2 ま\n1 3 こ`),
		"with no seal":   strings.NewReplacer(`1 2 こ\n1 3 ま`, `1 2 ま\n1 3 こ`, `"seal"`, `"unknown"`),
	} {
		t.Run(name, func(t *testing.T) {
			u := userWithCats(t)
			u.solve("Proven")
			u.close()
			paths, _ := filepath.Glob(filepath.Join(u.folder, "best", "*.json"))
			for _, path := range paths {
				if err := os.WriteFile(path, []byte(change.Replace(u.read(path))), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			u.start()
			u.sees("The best play kept so far, not proven")
		})
	}
}

func TestMyBestIsKeptApartFromTheSolvers(t *testing.T) {
	u := userWithCats(t)
	u.paste("1 2 ま\n1 3 こ")
	u.solve("140 points")
	u.press("Play")
	u.menu("Clear")
	u.restart()
	u.sees("Your best: 40 points", "The solver's best: 140 points")
	u.press("Load my best")
	u.has(catStage + "play:\n1 2 ま\n1 3 こ\n")
}

func TestTheScoreShownTellsWhichWordsCounted(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.keys(fyne.KeyEnd)
	u.press(report)
	u.types("30")
	u.keys(fyne.KeyReturn, fyne.KeyReturn)
	u.sees("No set of words gives that")
	u.choose("in all (expected: 140)")
	u.fill("Points", "６０")
	u.sees("Only one set of words gives 40 points")
	u.press("Correct the list and go on")
	u.idle()
	u.sees("| 60 points", "ねこま✓")
}

func TestALateReportStartsWithTheListedWordsAlone(t *testing.T) {
	u := userWithCats(t)
	u.paste("rack: こ\ngoal: fill\nboard:\nあいうね.えおか\nplay:\n1 5 こ\n")
	u.keys(fyne.KeyRight)
	u.press(report)
	u.seesNo("うねこ")
	u.types("120")
	u.sees("うねこ")
	u.seesNo("あいうねこえおか")
	u.press("Show all 18 other runs of letters")
	u.sees("あいうねこえおか")
}

func TestWordsToTestStartFromThePlansWords(t *testing.T) {
	u := userWithCats(t)
	u.press("Words to test")
	u.sees("Would end the plan: 140 points", "100 points at stake")
	u.press("Ban it") // the first row, ねこ
	u.sees("× banned")
	u.press("Solve again")
	u.idle()
	u.has(catStage + "play:\n1 2 ま\n1 3 こ\n")
}

func TestDrawLargeCellsAnOrderedRackAndMoreRows(t *testing.T) {
	u := userWithCats(t)
	u.press("+Row")
	u.press("Large")
	u.click(fyne.NewPos(u.spot("3").X, u.spot("1").Y).SubtractXY(u.spot("ね").Y-u.spot("1").Y, 0))
	u.choose("The first letter only")
	u.press("+Col")
	if got := u.w.page().Text(); !strings.Contains(got, "queue: 1\n") || !strings.HasSuffix(got, "..AA\nね.AA\n") {
		t.Errorf("the stage is %q", got)
	}
}

func TestMojipittanLessonAndPuzzleLeaveMyStageAlone(t *testing.T) {
	u := userWithCats(t)
	u.w.page().Tab.(tab.Game).Card().Trainer.Learn()
	u.sees("Loading the word list", "Lesson: step 1 of 4", "Your play: 0 points")
	u.types("nu")
	u.sees("ぬ makes no word there")
	u.types("ko")
	u.sees("✓ Solved! 20 points, for ねこ.")
	u.keys(fyne.KeyReturn)
	u.restart() // the cursor is not saved, and the first square of this step is a wall
	u.sees("Your play: 0 points")
	u.types("nu")
	u.sees("That works across alone")

	u.paste("moji-2-000002")
	u.sees("★ 100 points, ★★ 210, ★★★ 320")
	u.press("Show the answer")
	u.sees("Your play: 400 points")
	u.press("Play")
	u.has(catStage)
}

func TestDoubtfulWordsLowerTheScoreToExpect(t *testing.T) {
	u := newUser(t)
	u.paste("rack: さ\ngoal: fill\nboard:\nな.\n") // the standard list is far from sure of なさ (NASA)
	u.solve("Expect ", "20 points if the game counts every word", "1 risky move")
	u.seesNo("Proven")
	u.press("Check words…")
	u.sees("% likely to count")
	u.press("It counts")
	u.press("Close")
	u.sees("| 20 points")
	u.seesNo("risky")
}

func TestSolveWaitsForTheWordList(t *testing.T) {
	u := userWithCats(t)
	u.restart()
	u.menu("Solve")
	u.sees("Solving starts when the word list has loaded", "140 points")
}

func TestEscapeCallsOffASolveThatWaits(t *testing.T) {
	u := userWithCats(t)
	u.restart()
	u.menu("Solve")
	u.keys(fyne.KeyEscape)
	u.seesNo("Solving starts")
	u.sees("cats.txt, 5 words")
	u.idle()
	u.seesNo("140 points")
}
