package kirbyapp

import (
	"context"

	"kaiseki/engine/kirby"
)

// An Analysis is all that both front ends show of a table's fit.
type Analysis struct {
	Law       kirby.Law    // the one assumed, if any
	Unassumed kirby.Result // before that law
	Result    kirby.Result // under it
	Laws      []LawTest
	Advice    *kirby.Advice
}

// A LawTest is what kirby.Result.Under said of a law.
type LawTest struct {
	Law    kirby.Law
	Under  kirby.Result
	Tested bool
}

// Analyse fits the shots, tests every law, and looks for the best next measurement.
func Analyse(ctx context.Context, shots []kirby.Shot, options kirby.Options, assumed kirby.Law) (Analysis, error) {
	result, err := kirby.Solve(ctx, shots, options)
	if err != nil {
		return Analysis{}, err
	}
	a := Analysis{Law: assumed, Unassumed: result, Result: result}
	for _, law := range Laws {
		if ctx.Err() != nil {
			break
		}
		under, tested := result.Under(law)
		a.Laws = append(a.Laws, LawTest{law, under, tested})
		if law == assumed {
			a.Result = under
		}
	}
	a.Advice, _ = a.Result.Advise(ctx) // the fit stands even if advice is too much work
	return a, ctx.Err()
}
