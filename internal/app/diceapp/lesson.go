package diceapp

import (
	"slices"
	"strings"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

var lesson = []puzzle.Step{
	lessonStep("dice-lesson.equation", "dice-lesson.equation-task", "001234466679 *+-", "3*7=21",
		hasEquation(func(line string) bool { return strings.ContainsAny(line, "+-*/") })),
	lessonStep("dice-lesson.order", "dice-lesson.order-task", "001223445679 *+- : 2+3*4=", "2+3*4=14",
		hasEquation(func(line string) bool { return strings.HasPrefix(line, "2+3*4") })),
	lessonStep("dice-lesson.zero", "dice-lesson.zero-task", "001234466679 *+- : 3*7=21", "30*7=210",
		hasEquation(func(line string) bool { return strings.Contains(line, "*") && strings.Count(line, "0") == 2 })),
	lessonStep("dice-lesson.chain", "dice-lesson.chain-task", "001234466679 *+- : 30*7=210, 6=6+4-4",
		"30*7=210, 6=6=6+4-4", leavesAtMost(1)),
	lessonStep("dice-lesson.pair", "dice-lesson.pair-task", "112233445779 *+- : 3*4=12, 1+2=3, 9-5=4",
		"3*4=12, 1+2=3, 79-75=4", leavesAtMost(0)),
}

func hasEquation(wanted func(line string) bool) func(dice.Table) bool {
	return func(t dice.Table) bool { return slices.ContainsFunc(t.Equations, wanted) }
}

func leavesAtMost(pieces int) func(dice.Table) bool {
	return func(t dice.Table) bool { return len(t.Tray()) <= pieces }
}

// lessonStep is solved by any valid table of the position's dice that meets the goal.
func lessonStep(rule, task, position, equations string, goal func(dice.Table) bool) puzzle.Step {
	roll, _, _ := strings.Cut(position, " : ")
	check := func(l i18n.Lang, attempt string) puzzle.Verdict {
		table := StandardTable(attempt)
		if table.Roll.String() != roll {
			return puzzle.Verdict{Text: l.T("dice-puzzle.other-dice")}
		}
		faults := dice.Check(table).Faults
		for _, fault := range faults {
			if !IsUnfinished(table, fault) {
				return puzzle.Verdict{Outcome: puzzle.Wrong, Text: FaultInEquation(l, table, fault)}
			}
		}
		switch {
		case len(faults) > 0 || len(table.Equations) == 0 || attempt == position:
			return puzzle.Verdict{}
		case goal(table):
			return puzzle.Verdict{Outcome: puzzle.Solved}
		}
		return puzzle.Verdict{Text: l.T("dice-lesson.not-yet")}
	}
	set := puzzle.Puzzle{ID: puzzle.ID{Game: "dice"}, Position: position, Solution: roll + " : " + equations}
	return puzzle.Step{Rule: rule, Task: task, Puzzle: set, Check: check}
}
