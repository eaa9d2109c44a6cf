package mojiapp

import (
	"strings"
	"testing"

	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

func TestPuzzlesCanBeSolvedWithEverydayWordsAndGetHarder(t *testing.T) {
	const seeds = 4
	last := 0.0
	for level := 1; level <= puzzle.Levels; level++ {
		mean := 0.0
		for seed := range uint64(seeds) {
			p, err := generate(t.Context(), seed, level)
			if err != nil {
				t.Fatal(err)
			}
			stage, _ := mojipittan.ReadDocument(strings.NewReader(p.Position))
			game, err := mojipittan.Replay(stage.Stage, everydayWords(), Solution(p))
			targets := Targets(p)
			if err != nil || !game.Cleared() || game.Score() != targets[2] || targets[0] >= targets[1] ||
				targets[1] >= targets[2] || targets[0] <= 0 {
				t.Errorf("%+v gives %d, %v", p, game.Score(), err)
			}
			verdict := CheckPuzzle(i18n.English, p, p.Position+"play:\n"+p.Solution)
			if verdict.Outcome != puzzle.Solved || !strings.Contains(verdict.Text, "★★★") {
				t.Errorf("%+v is judged %+v", p, verdict)
			}
			mean += p.Difficulty / seeds
		}
		if mean < last+2 {
			t.Errorf("level %d has a difficulty of %.1f, after %.1f", level, mean, last)
		}
		last = mean
	}
}

func TestACodeKeepsItsPuzzle(t *testing.T) {
	p, err := Puzzles.Make(t.Context(), puzzle.ID{Game: "moji", Level: 2})
	if err != nil || p.Position != "rack: いいぎどは\ngoal: fill\nboard:\n##..\nどそく.\n##.#\n" || p.Goal != "100 210 320" {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestAnyPlayIsJudgedByItsScore(t *testing.T) {
	p := lesson[3].Puzzle
	p.Goal = "150 220 260"
	for play, want := range map[string]puzzle.Verdict{
		"1 1 た":        {},
		"1 1 た\n1 3 ご": {Outcome: puzzle.Solved, Text: "★☆☆ 200 points. The next star takes 220."},
		"1 1 ご\n1 3 た": {Outcome: puzzle.Wrong, Text: "Cleared, but 100 points are short of 150. Try another order."},
	} {
		if got := CheckPuzzle(i18n.English, p, p.Position+"play:\n"+play); got != want {
			t.Errorf("%q is judged %+v", play, got)
		}
	}
	astray := []mojipittan.Move{{Letter: 'た'}}
	if got := PuzzleHint(i18n.English, p, astray, puzzle.Move); got != "Take back 1 move. Play ご at row 1, column 3." {
		t.Errorf("the hint is %q", got)
	}
}

func TestLessonTakesItsSolutionsAndAnswersWrongTries(t *testing.T) {
	wrong := []string{"", "2 2 ぬ", "1 3 ぎ", "1 1 た\n1 3 ご"} // in the first, the referee refuses the other letters
	for i, step := range lesson {
		check := func(play string) puzzle.Outcome {
			return step.Check(i18n.Japanese, step.Puzzle.Position+"play:\n"+play).Outcome
		}
		if check(step.Puzzle.Solution) != puzzle.Solved || check("") != puzzle.Unfinished {
			t.Errorf("step %d does not take its solution alone", i+1)
		}
		if wrong[i] != "" && check(wrong[i]) != puzzle.Wrong {
			t.Errorf("step %d takes %q", i+1, wrong[i])
		}
	}
}
