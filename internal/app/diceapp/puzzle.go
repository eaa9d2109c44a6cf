package diceapp

import (
	"context"
	"slices"
	"strings"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// Puzzles are the game's puzzles and lesson. A puzzle's Position and Solution are tables
// under the standard rules, and its Goal is the trick that solves it, if one does.
var Puzzles = puzzle.Game{Name: "dice", Generate: generate, Lesson: lesson}

func generate(_ context.Context, seed uint64, level int) (puzzle.Puzzle, error) {
	made, err := dice.NewPuzzle(seed, "", dice.RatedLevels()[level-1])
	return AsPuzzle(made), err
}

// AsPuzzle gives a puzzle of the engine the form that all games share.
func AsPuzzle(p dice.Puzzle) puzzle.Puzzle {
	return puzzle.Puzzle{
		Position: p.Table.String(), Goal: string(p.Trick), Solution: p.Solution.String(),
		Difficulty: float64(p.Difficulty),
	}
}

// StandardTable reads a puzzle's Position or Solution, or an attempt. A faulty one has no roll.
func StandardTable(text string) dice.Table {
	table, _ := dice.ParseTable(text, dice.StandardRules())
	return table
}

// PuzzleTask says what a puzzle asks.
func PuzzleTask(l i18n.Lang, p puzzle.Puzzle) string {
	switch {
	case p.Goal != "":
		return l.T("dice-puzzle.task-trick")
	case len(StandardTable(p.Position).Equations) == 0:
		return l.T("dice-puzzle.task-roll")
	}
	return l.T("dice-puzzle.task-table")
}

// CheckAttempt accepts any perfect with the puzzle's dice. An attempt is wrong only once
// every piece is laid, since the way to a true table leads through false ones.
func CheckAttempt(l i18n.Lang, p puzzle.Puzzle, attempt string) puzzle.Verdict {
	set, table := dice.Puzzle{Table: StandardTable(p.Position)}, StandardTable(attempt)
	switch {
	case table.Roll != set.Table.Roll:
		return puzzle.Verdict{Text: l.T("dice-puzzle.other-dice")}
	case set.SolvedBy(table) && attempt == p.Solution:
		return puzzle.Verdict{Outcome: puzzle.Solved, Text: Trick(l, dice.Trick(p.Goal))}
	case set.SolvedBy(table):
		return puzzle.Verdict{Outcome: puzzle.Solved}
	case table.Tray() == "":
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: FaultInEquation(l, table, dice.Check(table).Faults[0])}
	}
	return puzzle.Verdict{}
}

// PuzzleHint is about the first equation of the puzzle's solution that the attempt lacks.
func PuzzleHint(l i18n.Lang, p puzzle.Puzzle, attempt string, grade puzzle.Grade) string {
	start, solution := StandardTable(p.Position).Equations, StandardTable(p.Solution).Equations
	before := firstMissing(start, solution)
	after := firstMissing(solution, slices.Concat(start, StandardTable(attempt).Equations))
	if after == "" {
		after = firstMissing(solution, start)
	}
	switch {
	case grade == puzzle.Idea && p.Goal != "":
		return Trick(l, dice.Trick(p.Goal))
	case before == "":
		return hintAtNewEquation(l, after, grade)
	}
	return hintAtChange(l, before, after, grade)
}

func hintAtNewEquation(l i18n.Lang, line string, grade puzzle.Grade) string {
	switch grade {
	case puzzle.Idea:
		firstSide, _, _ := strings.Cut(line, "=")
		operator := strings.Trim(firstSide, "0123456789")
		value := line[strings.LastIndex(line, "=")+1:]
		return l.T("dice-puzzle.idea-new", i18n.Signs(operator), value)
	case puzzle.Piece:
		pieces := slices.Sorted(strings.SplitSeq(line, ""))
		return l.T("dice-puzzle.piece-new", i18n.Signs(strings.Join(pieces, " ")))
	}
	return l.T("dice-puzzle.move-new", i18n.Signs(line))
}

func hintAtChange(l i18n.Lang, before, after string, grade puzzle.Grade) string {
	shifted := shiftedPiece(before, after)
	before, after = i18n.Signs(before), i18n.Signs(after)
	switch {
	case grade == puzzle.Idea && shifted == "":
		return l.T("dice-puzzle.idea-insert")
	case grade == puzzle.Idea:
		return l.T("dice-puzzle.idea-shift")
	case grade == puzzle.Piece && shifted == "":
		return l.T("dice-puzzle.piece-insert", before)
	case grade == puzzle.Piece:
		return l.T("dice-puzzle.piece-shift", before, i18n.Signs(shifted))
	}
	return l.T("dice-puzzle.move-change", before, after)
}

// firstMissing is the first of the lines that is not among the others, or "".
func firstMissing(lines, others []string) string {
	for _, line := range lines {
		if !slices.Contains(others, line) {
			return line
		}
	}
	return ""
}

// shiftedPiece is the one piece that must move for a line to grow into another, or "".
func shiftedPiece(before, after string) string {
	if isSubsequence(before, after) {
		return ""
	}
	for at := range len(before) {
		if isSubsequence(before[:at]+before[at+1:], after) {
			return before[at : at+1]
		}
	}
	return ""
}

func isSubsequence(part, whole string) bool {
	for _, piece := range whole {
		part = strings.TrimPrefix(part, string(piece))
	}
	return part == ""
}
