package dice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kaiseki/engine/dice/internal/search"
	"kaiseki/engine/game"
)

// Options tune Solve. The zero value finds one best table, however long it takes.
// The search is exhaustive and has no use for a seed.
type Options struct {
	Tables   int            // how many different best tables to look for; at least 1
	Progress func(Solution) // called with each better table, if not nil
	Limits   game.Limits    // only Work is heeded

	// Deprecated: Use Limits.Work.
	Work int64
}

// A Solution is the best that a search found.
type Solution struct {
	Unused int     // pieces left over
	Tables []Table // one or more different tables with that score
	Proven bool    // no table leaves fewer
}

// Solve finds the tables that leave the fewest pieces over. If ctx ends or the
// work runs out first, it returns the best so far.
//
// Every table has passed Check. An error means that one did not, which is a
// fault in this package.
func Solve(ctx context.Context, roll Roll, opts Options) (Solution, error) {
	pieces := search.PiecesOf(roll.Pieces())
	limits := opts.Limits.Or(game.Limits{Work: opts.Work})
	solver := newSolver(ctx, roll, limits.Work)
	best := Solution{Unused: pieces.Size(), Tables: []Table{{Roll: roll}}}
	var err error
	most := solver.LargestSubset(pieces, func(part search.Pieces) {
		equations, ok := solver.Reconstruct(part)
		if !ok || err != nil {
			return
		}
		best = Solution{Unused: pieces.Size() - part.Size(), Tables: []Table{{roll, equations}}}
		err = verify(best.Tables[0], best.Unused)
		if err == nil && opts.Progress != nil {
			opts.Progress(best)
		}
	})
	best.Proven = best.Unused == 0 || !solver.Stopped()

	if best.Proven && opts.Tables > 1 && err == nil {
		seen := map[string]bool{canonicalForm(best.Tables[0].Equations): true}
		solver.Tables(pieces, most.Size(), func(equations []string) bool {
			if key := canonicalForm(equations); !seen[key] {
				seen[key] = true
				best.Tables = append(best.Tables, Table{roll, equations})
				err = verify(Table{roll, equations}, best.Unused)
			}
			return err == nil && len(best.Tables) < opts.Tables
		})
	}
	if err != nil {
		return Solution{}, err
	}
	return best, nil
}

func (r Rules) searchRules() search.Rules {
	return search.Rules{WholeDivision: r.WholeDivision, TurnSix: r.TurnSix}
}

func newSolver(ctx context.Context, roll Roll, work int64) *search.Solver {
	return search.New(ctx, roll.rules.searchRules(), search.PiecesOf(roll.Pieces()), work)
}

// verify has the referee check a table that the search claims.
func verify(t Table, unused int) error {
	if verdict := Check(t); !verdict.Valid() || verdict.Unused != unused {
		return fmt.Errorf("dice: the referee rejects %q as leaving %d", t, unused)
	}
	return nil
}

// canonicalForm is the same for tables whose equations differ only in order, or in how
// the same numbers are arranged within one.
func canonicalForm(equations []string) string {
	keys := make([]string, len(equations))
	for i, line := range equations {
		var parts []string
		for _, n := range numbersOf(line) {
			parts = append(parts, line[n.start:n.end], string(n.before))
		}
		slices.Sort(parts)
		keys[i] = strings.Join(parts, " ")
	}
	slices.Sort(keys)
	return strings.Join(keys, ",")
}
