// Package search finds the best order of Formula Mahjong tiles, and proves it.
//
// It never lists the orders. To make a value in some window, it splits the tiles
// around a last operation, lists the values of the smaller part, and for each works
// out the window that the larger part must reach. Floats with outward rounding rule
// things out; whatever they let through is computed exactly.
//
// In this package a bag is a multiset of tiles, and a window is the interval in which a value is
// wanted. A summary bounds a bag's values, and a table lists them. A query descends through
// splits of a bag, and a candidate is a value that it finds inside its window. A sieve and a sweep
// rule out many windows at once, so that a query need search only the rest.
//
// Tiles are written as in package mahjong, but with r for the root.
package search

import (
	"context"
	"math"
	"strings"

	"kaiseki/engine/mahjong/internal/exact"
)

// Rules are the house rules that bear on the search.
type Rules struct {
	exact.Rules
	LeastN, MostN int
	AlikeN        bool
	TenAlone      bool
	Spare         bool
	LeadingMinus  bool
	BracketTiles  bool // each pair of brackets takes a ( tile
}

// A Problem is to find the best equation or plain hand among some hands. They
// should have most of their tiles in common.
type Problem struct {
	Rules
	Hands []string
	Floor Found // only what beats its class and value counts

	// Shortcuts turns on relaxed bounds, the sieve and the sweep. They give the same value, and sooner
	// for a long hand.
	Shortcuts bool
	Cache     *Cache // may be nil

	Threads int // at least 1
	Seed    uint64
	Work    int64       // 0 means no limit
	Report  func(Found) // called from time to time with a better hand, never twice at once
}

// Found is a hand laid out.
type Found struct {
	Hand     int    // which of Problem.Hands
	Tiles    string // without any spare ones
	Equation bool
	Value    *exact.Number // nil for nothing
}

const noLimit = math.MaxInt64

// An Outcome is how a search ended.
type Outcome struct {
	Steps    int64
	Finished bool // it was not stopped
	Proven   bool // nor did it skip anything
}

// Solve reports its best before it returns.
func Solve(ctx context.Context, p Problem) Outcome {
	r := &shared{ctx: ctx, problem: p, reported: newIncumbent(p.Floor)}
	r.best.Store(r.reported)
	var pool counts
	brackets := 0
	for _, hand := range p.Hands {
		for k, count := range countsOf(hand) {
			pool[k] = max(pool[k], count)
		}
		brackets = max(brackets, strings.Count(hand, "("))
	}
	if rules := p.Rules; !p.AlikeN || pool[anyN] < 2 {
		r.searchPool(pool, rules, brackets)
	} else {
		for n := p.MostN; n >= p.LeastN && !r.halted.Load(); n-- {
			rules.LeastN, rules.MostN = n, n
			r.searchPool(pool, rules, brackets)
		}
	}
	r.report()
	return Outcome{r.totalSteps.Load(), !r.halted.Load(), !r.halted.Load() && !r.incomplete.Load()}
}

func (r *shared) searchPool(pool counts, rules Rules, brackets int) {
	s := newBagSpace(pool, rules, brackets)
	var relaxation *bagSpace
	if r.problem.Shortcuts {
		relaxation = newRelaxation(pool, rules, brackets)
	}
	r.workers = make([]*worker, r.problem.Threads)
	for i := range r.workers {
		r.workers[i] = r.newWorker(s)
		if relaxation != nil {
			r.workers[i].relaxation = r.newWorker(relaxation)
		}
	}
	r.entries.Store(0)
	if r.problem.Cache != nil && r.problem.Shortcuts {
		r.problem.Cache.handOver(r)
	}
	for goals := range r.batches(goalsOf(r.problem, s)) {
		if !r.halted.Load() {
			r.searchGoals(s, goals)
		}
	}
	for _, w := range r.workers {
		r.totalSteps.Add(w.steps - w.counted)
	}
}
