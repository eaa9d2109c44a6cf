package dice

import (
	"context"
	"slices"

	"kaiseki/engine/game"
)

// reviewWork bounds each search for a small change. A larger change is found in any case.
const reviewWork = 1_000_000

// A Review says how much better a table could have been.
type Review struct {
	Best   Table // reached from the table by small changes, so that it is easy to compare
	Unused int   // its score
	Proven bool  // no table leaves fewer

	// Missed are the tricks that the table allowed as it lay, one after another.
	Missed []TrickUse
}

// A TrickUse is an equation before and after a trick. Before is "" for a new equation.
type TrickUse struct {
	Trick         Trick
	Before, After string
}

// ReviewTable improves a table until it is the best for its roll, or ctx ends.
//
// The best table has passed Check. An error means that it did not, which is a fault
// in this package.
func ReviewTable(ctx context.Context, t Table) (Review, error) {
	review := Review{Best: trueLines(t)}
	if len(review.Best.Equations) == 0 {
		best, err := Solve(ctx, t.Roll, Options{})
		if err != nil {
			return Review{}, err
		}
		return Review{Best: best.Tables[0], Unused: best.Unused, Proven: best.Proven}, nil
	}
	review.useTricks()
	for {
		hint, err := FindHint(ctx, review.Best, game.Limits{Work: reviewWork})
		if err != nil {
			return Review{}, err
		}
		review.Best, review.Unused = hint.Table, hint.Unused
		if hint.Moves == 0 || hint.Unused == 0 {
			review.Proven = hint.Proven || hint.Unused == 0
			return review, nil
		}
	}
}

func (r *Review) useTricks() {
	for {
		hint, ok := smallestTrick(r.Best)
		if !ok {
			return
		}
		lines, changed := append(slices.Clone(r.Best.Equations), ""), 0
		for lines[changed] == hint.Table.Equations[changed] {
			changed++
		}
		use := TrickUse{hint.Trick, lines[changed], hint.Table.Equations[changed]}
		r.Best = hint.Table

		// One trick with two pairs is one use.
		last := len(r.Missed) - 1
		if last >= 0 && r.Missed[last].Trick == use.Trick && r.Missed[last].After == use.Before {
			r.Missed[last].After = use.After
		} else {
			r.Missed = append(r.Missed, use)
		}
	}
}
