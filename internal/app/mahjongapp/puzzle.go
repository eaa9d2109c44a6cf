package mahjongapp

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// Puzzles is the game's puzzles and its lesson. A puzzle's Position is its tiles, and its
// Solution is their best order. All are under the usual rules, but with fewer tiles.
var Puzzles = puzzle.Game{Name: "mahjong", Generate: generate, Lesson: lesson()}

// The Goal of a puzzle is one of these.
const (
	equationGoal = "equation"
	beatGoal     = "beat " // followed by the order of the same tiles that is to be beaten
	bestGoal     = "best"  // in the lesson
)

// PuzzleRules are those that a puzzle is played under.
func PuzzleRules(p puzzle.Puzzle) mahjong.Rules {
	return mahjong.Rules{Size: max(len(mahjong.Hand(p.Position)), 1)}
}

// scoreOf gives class None, with a fault, to tiles that the set cannot supply.
func scoreOf(order string) mahjong.Score {
	score, err := mahjong.ScoreHand(context.Background(), mahjong.Hand(order), mahjong.Rules{})
	if err != nil {
		return mahjong.Score{Fault: &mahjong.Error{Cause: mahjong.OtherTiles, Index: -1}}
	}
	return score
}

// Target is the score that a puzzle asks the player to beat, if it asks that.
func Target(p puzzle.Puzzle) (mahjong.Score, bool) {
	rival, found := strings.CutPrefix(p.Goal, beatGoal)
	if !found {
		return mahjong.Score{}, false
	}
	return scoreOf(rival), true
}

// PuzzleTask says what a puzzle asks.
func PuzzleTask(l i18n.Lang, p puzzle.Puzzle) string {
	if target, found := Target(p); found {
		return l.T("mahjong-puzzle.beat", PuzzleRules(p).Size, Value(target.Value))
	}
	return l.T("mahjong-puzzle.equation", PuzzleRules(p).Size)
}

// CheckPuzzle has the referee judge an order of a puzzle's tiles. Any that reaches the goal is right.
func CheckPuzzle(l i18n.Lang, p puzzle.Puzzle, attempt string) puzzle.Verdict {
	hand, err := mahjong.ParseHand(attempt)
	rules := PuzzleRules(p)
	if err != nil || !slices.Equal(hand.Tiles(rules).Sorted(), mahjong.Hand(p.Position).Sorted()) {
		return puzzle.Verdict{Outcome: puzzle.Unfinished, Text: l.T("mahjong-puzzle.all-tiles")}
	}
	score := scoreOf(hand.String())
	outcome := Outcome(l, mahjong.Verdict{Score: score, Sides: mahjong.Sides(hand, score, rules)})
	target, beats := Target(p)
	best := scoreOf(p.Solution)
	switch {
	case score.Class == mahjong.None:
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: outcome}
	case beats && score.Compare(target) <= 0:
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: l.T("mahjong-puzzle.too-low", Value(score.Value))}
	case score.Compare(best) >= 0:
		return puzzle.Verdict{Outcome: puzzle.Solved, Text: l.T("mahjong-puzzle.best", outcome)}
	case p.Goal == bestGoal:
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: l.T("mahjong-puzzle.not-best", outcome)}
	}
	return puzzle.Verdict{Outcome: puzzle.Solved, Text: l.T("mahjong-puzzle.good", outcome, Value(best.Value))}
}

var digitRun = regexp.MustCompile(`[0-9]+`)

// PuzzleHint gives the shape of the best order, then the first tile of its shortest number, and
// then the whole of it.
func PuzzleHint(l i18n.Lang, p puzzle.Puzzle, grade puzzle.Grade) string {
	formula := Reading(mahjong.Hand(p.Solution), scoreOf(p.Solution))
	numbers := digitRun.FindAllStringIndex(formula, -1)
	if grade >= puzzle.Move || numbers == nil {
		return l.T("mahjong-puzzle.hint-answer", formula)
	}
	hide := func(text string) string {
		return digitRun.ReplaceAllStringFunc(text, func(digits string) string { return strings.Repeat("□", len(digits)) })
	}
	if grade == puzzle.Idea {
		return l.T("mahjong-puzzle.hint-shape", hide(formula))
	}
	at := slices.MinFunc(numbers, func(a, b []int) int { return (a[1] - a[0]) - (b[1] - b[0]) })[0]
	return l.T("mahjong-puzzle.hint-tile", hide(formula[:at])+formula[at:at+1]+hide(formula[at+1:]))
}

func lesson() []puzzle.Step {
	step := func(rule, task, tiles, goal, solution string) puzzle.Step {
		p := puzzle.Puzzle{ID: puzzle.ID{Game: "mahjong"}, Position: tiles, Goal: goal, Solution: solution}
		check := func(l i18n.Lang, attempt string) puzzle.Verdict { return CheckPuzzle(l, p, attempt) }
		return puzzle.Step{Rule: rule, Task: task, Puzzle: p, Check: check}
	}
	return []puzzle.Step{
		step("mahjong-lesson.plain", "mahjong-lesson.plain-task", "2579", bestGoal, "9752"),
		step("mahjong-lesson.brackets", "mahjong-lesson.brackets-task", "234+*", bestGoal, "2+3*4"),
		step("mahjong-lesson.wild", "mahjong-lesson.wild-task", "5Tn", bestGoal, "n5T"),
		step("mahjong-lesson.cap", "mahjong-lesson.cap-task", "9^89", bestGoal, "98^9"),
		step("mahjong-lesson.equation", "mahjong-lesson.equation-task", "1234*=", equationGoal, "3*4=12"),
		step("mahjong-lesson.beautiful", "mahjong-lesson.beautiful-task", "3.141592655398", bestGoal, "3.141592653589"),
	}
}
