package search

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"kaiseki/engine/mahjong/internal/bound"
)

// The best plain hand with a ^ lies just below the cap. Among n expressions it is mostly within a share
// 10,000/n of it, and a sweep costs about the same for any window as narrow as that.
const (
	firstGap  = 1e5 // over n
	gapGrowth = 300
	widestGap = 1e-3

	// What a sweep takes, in multiples of √n.
	sweepSteps  = 20
	sweepRanges = 5

	stepsBeforeSweep = 30_000
)

// canSweep reports whether the rules allow a sweep, and the tiles call for one.
func (r *shared) canSweep() bool {
	p, w := r.problem, r.workers[0]
	return w.relaxation != nil && !p.Clamp && !p.FinalCap && !p.Spare && !p.BracketTiles &&
		w.pool().counts[power] > 0 && w.pool().counts[remainder] == 0
}

// runTrials gives plain tasks some steps in all, since a sweep has nothing to show until it ends. It
// returns those that are left.
func (r *shared) runTrials(tasks []*task, steps int64) []*task {
	var spent atomic.Int64
	for budget := int64(firstBudget); len(tasks) > 0 && budget <= trialBudget; budget *= 4 {
		r.parallel(len(tasks), func(w *worker, i int) {
			if before := w.steps; spent.Load() < steps {
				w.try(tasks[i], budget)
				spent.Add(w.steps - before)
			}
		})
		tasks = slices.DeleteFunc(tasks, func(t *task) bool { return t.done })
	}
	return tasks
}

// sweepPlain looks for the best of some plain tasks just below the cap, and reports whether that has
// settled them.
func (r *shared) sweepPlain(tasks []*task) bool {
	var goals []*goal
	size := 0.0
	for _, t := range tasks {
		if !slices.Contains(goals, t.goal) {
			goals, size = append(goals, t.goal), size+r.workers[0].size(t.bag)
		}
	}
	stepsLeft := float64(cmp.Or(r.problem.Work, noLimit) - r.totalSteps.Load())
	if sweepSteps*math.Sqrt(size) > stepsLeft || sweepRanges*math.Sqrt(size) > maxStored {
		return false
	}
	for gap := firstGap / size; ; gap *= gapGrowth {
		window := bound.Range{Lo: bound.Cap * (1 - min(gap, widestGap)), Hi: bound.Cap}
		switch {
		case !r.sweepWindow(goals, window.Meet(r.best.Load().winningRange(false))):
			return false
		case r.best.Load().winningRange(false).Lo >= window.Lo:
			return true
		case gap >= widestGap:
			return false
		}
	}
}

// sweepWindow offers the best plain hand in a window, and reports whether it finished.
func (r *shared) sweepWindow(goals []*goal, window bound.Range) bool {
	if window.Empty() {
		return true
	}
	var roots []*bag
	for _, g := range goals {
		roots = append(roots, g.bag)
	}
	s := r.runSweep(roots, window)
	if s == nil {
		return false
	}
	highest := func(g *goal) float64 { return s.bags[g.bag.id].found.hull().Hi }
	slices.SortFunc(goals, func(a, b *goal) int { return cmp.Compare(highest(b), highest(a)) })
	r.parallel(len(goals), func(w *worker, i int) {
		q := w.plainQuery(goals[i], noLimit)
		q.sweep = s
		q.start(window)
		q.tightenWindows(0)
		q.searchSwept(goals[i].bag, 0)
	})
	return !r.halted.Load()
}
