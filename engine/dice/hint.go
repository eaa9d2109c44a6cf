package dice

import (
	"context"
	"slices"

	"kaiseki/engine/dice/internal/search"
	"kaiseki/engine/game"
)

// hintWork bounds the search for a smallest change, to about half a second.
const hintWork = 20_000_000

// A Hint is a change that improves a table.
type Hint struct {
	// Moves counts the pieces that are put down, shifted or taken back. Lines
	// that are not true equations are mended, or given up at no cost. It is 0
	// when no improvement was found; Table then holds the true equations given.
	Moves  int
	Table  Table // after the change
	Unused int   // its score
	Trick  Trick // the trick that the change is, if any

	// Proven says that no change of fewer moves improves the table or, when
	// Moves is 0, that no table is better.
	Proven bool
}

// Improve is FindHint with a limit of work steps.
//
// Deprecated: Use FindHint.
func Improve(ctx context.Context, t Table, work int64) (Hint, error) {
	return FindHint(ctx, t, game.Limits{Work: work})
}

// FindHint finds the smallest change that leaves fewer pieces over, and prefers a
// trick to others of its size. If the smallest is too far to find within limits.Work
// steps (0 for the default), it rebuilds as few equations as it can instead.
//
// The table has passed Check. An error means that it did not, which is a fault
// in this package.
func FindHint(ctx context.Context, t Table, limits game.Limits) (Hint, error) {
	limits = limits.Or(game.Limits{Work: hintWork})
	valid := trueLines(t)
	before := Check(valid).Unused
	pieces := search.PiecesOf(t.Roll.Pieces())

	hint, ok := smallestTrick(valid)
	if !ok {
		solver := newSolver(ctx, t.Roll, 0)
		lines, moves, ok := solver.Edit(pieces, valid.Equations).Rebuild()
		if !ok {
			return Hint{Table: valid, Unused: before, Proven: !solver.Stopped()}, nil
		}
		hint = Hint{Moves: moves, Table: Table{t.Roll, lines}}
	}

	solver := newSolver(ctx, t.Roll, limits.Work)
	editor := solver.Edit(pieces, t.Equations)
	for moves := 1; moves < hint.Moves && !solver.Stopped(); moves++ {
		if lines, ok := editor.Within(moves); ok {
			hint = Hint{Moves: moves, Table: Table{t.Roll, lines}}
		}
	}
	hint.Proven = !solver.Stopped()
	hint.Unused = len(hint.Table.Tray())
	if err := verify(hint.Table, min(hint.Unused, before-1)); err != nil {
		return Hint{}, err
	}
	return hint, nil
}

// trueLines is the table without its empty and faulty lines.
func trueLines(t Table) Table {
	lines := slices.Clone(t.Equations)
	for _, fault := range Check(t).Faults {
		lines[fault.Equation] = ""
	}
	return Table{t.Roll, slices.DeleteFunc(lines, func(line string) bool { return line == "" })}
}

// smallestTrick finds the trick that a valid table allows with the fewest pieces.
func smallestTrick(t Table) (best Hint, ok bool) {
	lines := append(slices.Clone(t.Equations), "")
	for i, line := range lines {
		for _, digit := range "1234567890" {
			for _, r := range rewrites(line, string(digit)) {
				moves := len(r.line) - len(line)
				if ok && moves >= best.Moves {
					continue
				}
				after := Table{t.Roll, slices.Clone(lines[:max(i+1, len(t.Equations))])}
				after.Equations[i] = r.line
				if Check(after).Valid() {
					best, ok = Hint{Moves: moves, Table: after, Trick: r.trick}, true
				}
			}
		}
	}
	return best, ok
}
