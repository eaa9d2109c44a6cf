package gui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/puzzle"
)

func TestFirstStartShowsTheGamesAndALaterOneWhereIWas(t *testing.T) {
	u := newUser(t)
	u.close()
	u.folder = t.TempDir()
	u.start()
	u.sees("Today's puzzle", "Solve one to start a streak", "Recent work", "Learn", "Puzzles", "Play", "Analyse")
	for _, p := range u.w.pages {
		if _, isGame := p.Tab.(tab.Game); isGame == (p.Tab == u.w.home || p.Session().Name == "dict") {
			t.Errorf("%s has a card: %v", p.Session().Name, isGame)
		}
	}
	u.menu("Save") // there is nothing to save here
	u.menu("Export as PNG…")
	u.menu("Library")
	u.sees("All games")
	u.restart()
	u.sees("All games")
}

func TestEveryLessonAndDailyPuzzleCanBeShownToItsEnd(t *testing.T) {
	u := newUser(t)
	for _, p := range u.w.pages {
		game, isGame := p.Tab.(tab.Game)
		if !isGame {
			continue
		}
		u.w.turnTo(p)
		trainer := game.Card().Trainer
		trainer.Learn()
		steps := 1
		for u.sees("Lesson: step 1 of"); strings.Contains(u.screen(), "Next step"); steps++ {
			u.press("Show the answer")
			u.keys(fyne.KeyReturn)
		}
		if steps < 3 || steps > 6 {
			t.Errorf("the lesson of %s has %d steps", p.Session().Name, steps)
		}
		if trainer.HasPuzzles() {
			u.paste(puzzle.Daily(p.Session().Name, u.now).Code())
			u.sees("Today's puzzle, level 3")
			for _, hint := range []string{"Hint 1/3", "Hint 2/3", "Hint 3/3"} {
				u.press(hint)
			}
			u.press("Show the answer")
			u.sees("missed 1")
		}
	}
}

func TestSolvedPuzzleIsRememberedAndAMissedOneComesBack(t *testing.T) {
	u := newUser(t)
	u.paste("moji-1-000001")
	u.sees("★ 60 points", "Your play: 0 points")
	u.press("Show the answer")
	u.now = u.now.AddDate(0, 0, 1)
	u.menu("Home")
	u.press("Moji")
	u.sees("Today's puzzle, level 3", "Your play: 0 points")
	u.solveMojiPuzzle()
	u.sees("✓ Solved! ★★★", "Today's puzzle ✓")

	u.restart()
	u.menu("Home")
	u.sees("Moji ✓", "1 day so far")
	u.press("Moji ✓")
	u.sees("✓ Solved!")
	u.press("Next puzzle")
	u.sees("Another try, level 1", "moji-1-000001")
}

// solveMojiPuzzle plays the solution with the keys, from the top left of the board.
func (u *user) solveMojiPuzzle() {
	p, err := mojiapp.Puzzles.Make(u.t.Context(), puzzle.Daily("moji", u.now))
	u.must(err)
	for _, move := range mojiapp.Solution(p) {
		u.keys(slices.Repeat([]fyne.KeyName{fyne.KeyUp, fyne.KeyLeft}, 5)...)
		u.keys(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, move.Row)...)
		u.keys(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, move.Col)...)
		u.types(string(move.Letter))
	}
}

func TestMistypedCodeSaysSo(t *testing.T) {
	u := newUser(t)
	u.paste("moji-1-000007")
	u.sees("this puzzle code has a wrong character")
}

func TestLibraryKeepsWhatNewWorkReplaced(t *testing.T) {
	u := userWithCats(t)
	const cleared = "name: ねこの道\n" + catStage + "play:\n1 2 こ\n1 3 ま\n"
	u.paste(cleared)
	u.sees("Your best: 140 points")
	u.now = u.now.AddDate(0, 0, 1)
	u.paste("name: さくら\n" + wideStage)
	u.sees("Goal: none")
	u.restart()

	u.menu("Library")
	u.sees("All games")
	u.sees("3 of 3", "さくら", "✓ ねこの道")
	u.types("ネコ")
	u.sees("1 of 3", "Your best: 140 points", "✓ Cleared")
	u.fill("Give it a name", "ねこ、初クリア")
	u.press("Delete")
	u.sees("0 of 2")
	u.press("Undo the deletion")
	u.sees("✓ ねこ、初クリア")
	u.chosen = filepath.Join(t.TempDir(), "out.txt")
	u.press("Export…")
	u.sees("Saved " + u.chosen)
	if _, name, _ := u.w.proposeName(u.w.page()); name != "ねこ、初クリア" {
		t.Errorf("the proposed name is %q", name)
	}
	if got := u.read(u.chosen); got != cleared {
		t.Errorf("exported %q", got)
	}
	u.press("Reopen")
	u.sees("Goal: fill every cell (cleared)")
	u.has(cleared)
}

func TestLibraryReviewsSeveralGamesInOneGo(t *testing.T) {
	u := newUser(t)
	u.paste("game: secondbest\n1 3 3! 2 7 4 4 5\n")
	u.paste("game: secondbest\n1 2 3\n")
	u.menu("Library")
	u.sees("All games")
	u.press("Review 2 games")
	u.until("both reviews", func() bool { return !strings.Contains(u.screen(), "Review") })
	u.restart()
	u.sees("2 of 2", " mistake")
	u.seesNo("Review")
}

func TestQuestionMarkGivesAHintInEveryGame(t *testing.T) {
	u := newUser(t)
	for _, game := range []string{"dice", "moji", "doves", "mahjong"} {
		u.paste(puzzle.ID{Game: game, Level: 1, Seed: 1}.Code())
		u.sees("Level 1", "Hint 1/3", "? gives a hint")
		u.types("?")
		u.sees("Hint 2/3")
	}
}

func TestLibraryLeavesOutSamplesAndNamesAGameByItsFile(t *testing.T) {
	u := newUser(t)
	for _, game := range []struct{ name, mode, loaded string }{
		{"moji", "Draw", "Standard, "}, {"mahjong", "Check", "Plain"},
	} {
		u.paste(puzzle.ID{Game: game.name, Level: 1, Seed: 1}.Code())
		u.sees("Level 1")
		u.press(game.mode)
		u.sees(game.loaded)
	}
	u.open("final.txt", "game: secondbest\n1 2 3\n")
	u.until("the file", func() bool { return u.w.session().Path() != "" })
	u.menu("Library")
	u.sees("1 of 1", "final.txt", "3 moves so far")
}
