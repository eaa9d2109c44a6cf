package dice

import (
	"context"
	"slices"
	"strings"

	"kaiseki/engine/dice/internal/search"
	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

// CensusOptions tune TakeCensus.
type CensusOptions struct {
	Progress func(done, total int64) // called about every thousandth, if not nil
	Faces    Faces
	Limits   game.Limits // only Threads is heeded

	// Deprecated: Use Limits.Threads.
	Threads int
}

// A Census counts rolls by their best score. Both lists are indexed by the
// number of pieces left over, and end at the worst.
type Census struct {
	Rolls    []int64 // different rolls
	Throws   []int64 // the equally likely ways that the dice can fall as those rolls
	Worst    []Roll  // the rolls with the worst score, in order
	Complete bool    // false if ctx ended first; the counts then cover a sample
}

// TakeCensus solves every roll that the dice can show. It allows no more dice than the standard rules.
func TakeCensus(ctx context.Context, rules Rules, opts CensusOptions) (Census, error) {
	if err := rules.Validate(); err != nil {
		return Census{}, err
	}
	if most := StandardRules(); rules.Digits > most.Digits || rules.Operators > most.Operators {
		return Census{}, &Error{Cause: CensusTooLarge}
	}
	threads := opts.Limits.Or(game.Limits{Threads: opts.Threads}).Threads
	if threads <= 0 {
		threads = workgroup.Cores()
	}
	dice := opts.Faces.Dice(rules)
	rolls := search.Rolls{
		Digits: search.ThrowsOf(dice[:rules.Digits]),
		Ops:    search.ThrowsOf(dice[rules.Digits:]),
		Chips:  rules.Chips,
	}
	var (
		census Census
		worst  []search.Pieces
		done   int64
		total  = int64(len(rolls.Digits) * len(rolls.Ops))
	)
	count := func(roll search.Pieces, unused int) {
		for len(census.Rolls) <= unused {
			census.Rolls = append(census.Rolls, 0)
			census.Throws = append(census.Throws, 0)
			worst = nil
		}
		census.Rolls[unused]++
		census.Throws[unused] += rolls.Digits[roll.Digits] * rolls.Ops[roll.Ops]
		if unused == len(census.Rolls)-1 {
			worst = append(worst, roll)
		}
		done++
		if opts.Progress != nil && (done%(total/1000+1) == 0 || done == total) {
			opts.Progress(done, total)
		}
	}
	search.Census(ctx, rules.searchRules(), rolls, threads, count)
	census.Complete = done == total
	for _, roll := range worst {
		census.Worst = append(census.Worst, newRoll([]byte(strings.TrimRight(roll.String(), "=")), rules))
	}
	slices.SortFunc(census.Worst, func(a, b Roll) int { return strings.Compare(a.String(), b.String()) })
	return census, nil
}

// ImperfectChance is the share of the counted throws that have no perfect.
func (c Census) ImperfectChance() float64 {
	var all, imperfect int64
	for unused, throws := range c.Throws {
		all += throws
		if unused > 0 {
			imperfect += throws
		}
	}
	return float64(imperfect) / float64(max(all, 1))
}
