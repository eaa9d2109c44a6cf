// Package search finds the best order of Formula Mahjong tiles, and proves it.
//
// It never lists the orders. To make a value in some window, it splits the tiles
// around a last operation, lists the values of the smaller part, and for each works
// out the window that the larger part must reach. Floats with outward rounding rule
// things out; whatever they let through is computed exactly.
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
	Paid          bool // each pair of brackets takes a ( tile
}

// A Problem is to find the best equation or plain hand among some hands. They
// should have most of their tiles in common.
type Problem struct {
	Rules
	Hands []string
	Floor Found // only what beats its class and value counts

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
	r := &run{ctx: ctx, problem: p, reported: newRecord(p.Floor)}
	r.best.Store(r.reported)
	var pool counts
	pairs := 0
	for _, hand := range p.Hands {
		for k, count := range countsOf(hand) {
			pool[k] = max(pool[k], count)
		}
		pairs = max(pairs, strings.Count(hand, "("))
	}
	if rules := p.Rules; !p.AlikeN || pool[anyN] < 2 {
		r.explore(newSpace(pool, rules, pairs))
	} else {
		for n := p.MostN; n >= p.LeastN && !r.halted.Load(); n-- {
			rules.LeastN, rules.MostN = n, n
			r.explore(newSpace(pool, rules, pairs))
		}
	}
	r.report()
	return Outcome{r.spent.Load(), !r.halted.Load(), !r.halted.Load() && !r.doubt.Load()}
}

func (r *run) explore(s *space) {
	r.workers = make([]*worker, r.problem.Threads)
	for i := range r.workers {
		r.workers[i] = &worker{run: r, space: s, resolved: map[entry][]*node{}}
	}
	r.entries.Store(0)
	for goals := range r.batches(goalsOf(r.problem, s)) {
		if !r.halted.Load() {
			r.solve(r.plan(s, goals))
		}
	}
	for _, w := range r.workers {
		r.spent.Add(w.steps - w.counted)
	}
}
