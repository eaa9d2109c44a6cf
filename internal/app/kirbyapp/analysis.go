package kirbyapp

import (
	"context"
	"slices"

	"kaiseki/engine/kirby"
)

// An Analysis is all that both front ends show of a table's fit.
type Analysis struct {
	Law       kirby.Law    // the one assumed, if any
	Unassumed kirby.Result // before that law
	Result    kirby.Result // under it
	// Rest is the fit without Result's first recount, if nothing fits them all.
	Rest   kirby.Result
	Laws   []LawTest
	Advice *kirby.Advice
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
	if recounts := result.Recounts; len(recounts) > 0 && len(recounts[0].Losses) > 0 && !result.Swapped {
		// Of the sets of rows that could be to blame, the likeliest leaves the game's r.
		at := max(slices.IndexFunc(recounts, leavesGameLoss), 0)
		a.Result.Recounts = slices.Concat(recounts[at:at+1], recounts[:at], recounts[at+1:])
		a.Rest, err = solveWithout(ctx, result, recounts[at].Shots)
		if err != nil {
			return Analysis{}, err
		}
		if under, _ := a.Rest.Under(assumed); len(under.Fits) > 0 {
			a.Rest = under
		}
	}
	a.Advice, _ = a.Result.Advise(ctx) // the fit stands even if advice is too much work
	return a, ctx.Err()
}

func leavesGameLoss(r kirby.Recount) bool { return slices.Contains(r.Losses, kirby.GameLoss) }

func solveWithout(ctx context.Context, r kirby.Result, shots []int) (kirby.Result, error) {
	var others []kirby.Shot
	for i, shot := range r.Shots {
		if !slices.Contains(shots, i) {
			others = append(others, shot)
		}
	}
	return kirby.Solve(ctx, others, r.Options)
}

// Shown is the result whose speeds to show: Rest, if there is one.
func (a Analysis) Shown() kirby.Result {
	if len(a.Rest.Fits) > 0 {
		return a.Rest
	}
	return a.Result
}
