package mojiapp

import (
	"context"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
)

// A Question is all that a best play depends on.
type Question struct {
	Stage mojipittan.Stage
	Words *dict.Dictionary
	Made  []mojipittan.Move // the moves that every play starts with
	Pins  []mojipittan.Word
	// Reorder, if not empty, is a play whose best order is asked for.
	Reorder []mojipittan.Move
}

// Options returns o with the question's conditions.
func (q Question) Options(o mojipittan.Options) mojipittan.Options {
	o.Made, o.Pins = q.Made, q.Pins
	return o
}

// Solve searches for the answer.
func (q Question) Solve(ctx context.Context, o mojipittan.Options) (mojipittan.Result, error) {
	if len(q.Reorder) > 0 {
		return mojipittan.Reorder(ctx, q.Stage, q.Words, q.Reorder, q.Options(o))
	}
	return mojipittan.Solve(ctx, q.Stage, q.Words, q.Options(o))
}

// Claim says what an answer is: proven, or the best found in so long.
func (q Question) Claim(l i18n.Lang, r mojipittan.Result, seconds float64) string {
	switch {
	case r.Proven:
		return l.T(q.provenKey(r.Succeeds()))
	case r.Succeeds() || len(q.Reorder) > 0:
		return l.T("answer.best-in", seconds)
	case len(q.Pins) > 0:
		return l.T("moji-solver.not-pinned-in", seconds)
	}
	return l.T("moji.not-cleared-in", seconds)
}

func (q Question) provenKey(succeeds bool) string {
	best, impossible := "moji.proven", "moji.proven-impossible"
	switch {
	case len(q.Reorder) > 0:
		return "moji-solver.proven-order"
	case len(q.Pins) > 0 && len(q.Made) > 0:
		best, impossible = "moji-solver.proven-pinned-from-here", "moji-solver.impossible-pinned-from-here"
	case len(q.Pins) > 0:
		best, impossible = "moji-solver.proven-pinned", "moji-solver.impossible-pinned"
	case len(q.Made) > 0:
		best, impossible = "moji-solver.proven-from-here", "moji-solver.impossible-from-here"
	}
	if succeeds {
		return best
	}
	return impossible
}
