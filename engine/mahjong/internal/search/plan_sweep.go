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

	// The steps that tasks get before a sweep.
	plainTrialSteps    = 30_000
	equationTrialSteps = 80_000
)

// canSweep reports whether the rules allow a sweep, and the tiles call for one.
func (r *shared) canSweep() bool {
	p, w := r.problem, r.workers[0]
	return w.relaxation != nil && !p.Clamp && !p.FinalCap && !p.Spare && !p.BracketTiles &&
		w.pool().counts[power] > 0 && w.pool().counts[remainder] == 0
}

// canAfford reports whether there are the steps and the memory to sweep so many expressions.
func (r *shared) canAfford(size float64) bool {
	stepsLeft := float64(cmp.Or(r.problem.Work, noLimit) - r.totalSteps.Load())
	return sweepSteps*math.Sqrt(size) <= stepsLeft && sweepRanges*math.Sqrt(size) <= maxStored
}

// searchGoals searches some goals together.
func (r *shared) searchGoals(s *bagSpace, goals []*goal) {
	plain := slices.DeleteFunc(slices.Clone(goals), func(g *goal) bool { return g.sides > 1 })
	equations := slices.DeleteFunc(slices.Clone(goals), func(g *goal) bool { return g.sides == 1 })
	if !r.canSweep() || len(plain) == 0 {
		r.runTasks(r.plan(s, goals))
		return
	}
	// A sweep has nothing to show until it ends, so trials find a good hand if there is none yet.
	var tasks []*task
	tried := !isNarrow(r.best.Load().winningRange(false), widestGap)
	if tried {
		tasks = r.runTrials(r.plan(s, plain), plainTrialSteps)
	}
	r.runTasks(r.plan(s, equations))
	if tried && len(tasks) == 0 || r.sweepPlain(plain) {
		return
	}
	if !tried {
		tasks = r.plan(s, plain)
	}
	r.runTasks(tasks)
}

// runTrials gives plain tasks some steps in all, and returns those that are left.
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

// sweepPlain looks for the best of some plain goals just below the cap, and reports whether that has
// settled them.
func (r *shared) sweepPlain(goals []*goal) bool {
	w, size := r.workers[0], 0.0
	goals = slices.DeleteFunc(slices.Clone(goals), func(g *goal) bool {
		return w.clip(g.bag, r.best.Load().winningRange(false)).Empty()
	})
	if len(goals) == 0 {
		return true
	}
	for _, g := range goals {
		size += w.size(g.bag)
	}
	if !r.canAfford(size) {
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
	var requests []request
	for _, g := range goals {
		requests = append(requests, request{g.bag, table{window}})
	}
	s := r.runSweep(requests)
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

// sweepEquations asks the other sides of some tasks for all the values that their first has left.
func (r *shared) sweepEquations(tasks []*task) {
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool {
		return t.sides == 1 || !r.best.Load().mayLoseTo(true, t.bounds)
	})
	w, size, listed := r.workers[0], 0.0, 0.0
	for _, t := range tasks {
		size, listed = size+w.size(t.bags[0])*w.size(t.bags[t.sides-1]), listed+w.size(t.bags[0])
	}
	if !r.canAfford(size) || listed > maxStored {
		return
	}
	values := make([]table, len(tasks))
	r.parallel(len(tasks), func(w *worker, i int) { values[i] = w.valuesLeft(tasks[i]) })
	var requests []request
	for i, t := range tasks {
		for _, side := range t.bags[1:] {
			requests = append(requests, request{side, values[i]})
		}
	}
	s := r.runSweep(requests)
	for _, t := range tasks {
		t.sweep = s
	}
}
