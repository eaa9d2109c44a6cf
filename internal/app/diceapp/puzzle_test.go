package diceapp

import (
	"strings"
	"testing"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// Share codes last only as long as a seed keeps its puzzle.
func TestSeedsKeepTheirPuzzlesAndHints(t *testing.T) {
	for i, want := range []string{
		"000223447888 *+/ : 84/3=20+8=4*7=28\n" +
			"Trick: zeros on both terms of a quotient (54÷6 → 540÷60)\n" +
			"The equation to change is 84÷3=20+8=4×7=28.\nChange 84÷3=20+8=4×7=28 into 840÷30=20+8=4×7=28.",
		"223334566899 *++ : 4*9=36, 6+2=5+3=8\n" +
			"All three dice go into one equation, and its pieces keep their order.\n" +
			"The equation to change is 4×9=36.\nChange 4×9=36 into 24×39=936.",
		"133345567789 ++- : 3+3=6, 15-7=5+3=8\n" +
			"All three dice go into one equation, but one of its pieces must change its place.\n" +
			"In 3+3=6, move the piece 6.\nChange 3+3=6 into 34+63=97.",
		"011223566889 /// : 16/2=8\n" +
			"Look for an equation with ÷ that comes to 5.\n" +
			"One equation is made of ÷ 0 3 5 6 =\nLay 30÷6=5.",
		"012333456679 ++/\n" +
			"Look for an equation with ÷ that comes to 26.\n" +
			"One equation is made of ÷ 0 1 2 3 5 6 =\nLay 130÷5=26.",
	} {
		p, err := Puzzles.Generate(t.Context(), 7, i+1)
		got := p.Position
		for grade := puzzle.Idea; grade <= puzzle.Move; grade++ {
			got += "\n" + PuzzleHint(i18n.English, p, p.Position, grade)
		}
		if err != nil || got != want {
			t.Errorf("level %d: got %q, want %q (%v)", i+1, got, want, err)
		}
	}
}

func TestAttemptsAreJudged(t *testing.T) {
	const roll = "112233445779 *+- : "
	p := puzzle.Puzzle{Position: roll + "3*4=12, 1+2=3, 9-5=4", Solution: roll + "3*4=12, 1+2=3, 79-75=4"}
	for attempt, want := range map[string]puzzle.Outcome{
		p.Position:                      puzzle.Unfinished,
		roll + "3*4=12, 1+2=3, 79-5=4":  puzzle.Unfinished,
		"66*6+2-397=1, 4=4, 0=0":        puzzle.Unfinished,
		roll + "3*4=12, 1+2=3, 97-57=4": puzzle.Wrong,
		p.Solution:                      puzzle.Solved,
		roll + "71+2=73, 9-5=4, 12=4*3": puzzle.Solved,
	} {
		if got := CheckAttempt(i18n.English, p, attempt); got.Outcome != want {
			t.Errorf("%s: got %+v, want %v", attempt, got, want)
		}
	}
}

func TestHintGoesOnToTheNextEquation(t *testing.T) {
	const roll = "112233445779 *+-"
	p := puzzle.Puzzle{Position: roll, Solution: roll + " : 3*4=12, 1+2=3, 79-75=4"}
	if got := PuzzleHint(i18n.English, p, roll+" : 3*4=12", puzzle.Move); !strings.Contains(got, "1+2=3") {
		t.Errorf("got %q", got)
	}
}

func TestLessonTakesItsSolutionsAndAnswersWrongTries(t *testing.T) {
	for i, c := range []struct{ wrong, answer string }{
		{"1+2=4", "The sides differ: 3 and 4"},
		{"2+3*4=20", "The sides differ: 14 and 20"},
		{"3*0=0", "may not multiply or divide with 0"},
		{"30*7=210, 6=6+4-4=9", "The sides differ: 6 and 9"},
		{"3*4=12, 1+2=3, 97-57=4", "The sides differ: 40 and 4"},
	} {
		step := lesson[i]
		if got := step.Check(i18n.English, step.Puzzle.Position); got != (puzzle.Verdict{}) {
			t.Errorf("step %d starts as %+v", i+1, got)
		}
		if got := step.Check(i18n.English, step.Puzzle.Solution); got.Outcome != puzzle.Solved {
			t.Errorf("step %d refuses its solution: %+v", i+1, got)
		}
		got := step.Check(i18n.English, StandardTable(step.Puzzle.Position).Roll.String()+" : "+c.wrong)
		if got.Outcome != puzzle.Wrong || !strings.Contains(got.Text, c.answer) {
			t.Errorf("step %d answers %s with %+v", i+1, c.wrong, got)
		}
	}
}
