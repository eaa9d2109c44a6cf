package search

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
)

// batches yields the goals to be searched together. With spare tiles there are
// thousands, and the small ones go first, so that their best prunes the large.
func (r *shared) batches(goals []*goal) iter.Seq[[]*goal] {
	if !r.problem.Spare {
		return slices.Chunk(goals, max(len(goals), 1))
	}
	rank := func(g *goal) int { return g.bag.sum(0, factorial) - 100*g.sides }
	slices.SortFunc(goals, func(a, b *goal) int { return rank(a) - rank(b) })
	return slices.Chunk(goals, 32)
}

const firstBudget = 256

// runTasks gives every task a little work at first, since any hand found prunes the others.
func (r *shared) runTasks(tasks []*task) {
	sweepAt := int64(noLimit)
	if r.canSweep() {
		sweepAt = r.totalSteps.Load() + equationTrialSteps
	}
	for budget := int64(firstBudget); len(tasks) > 0 && !r.halted.Load(); budget = min(4*budget, 1<<50) {
		equations := tasks[0].sides > 1
		if equations && r.totalSteps.Load() >= sweepAt {
			r.sweepEquations(tasks)
			sweepAt, budget = noLimit, firstBudget
		}
		r.parallel(len(tasks), func(w *worker, i int) {
			if !equations || r.totalSteps.Load() < sweepAt {
				w.advance(tasks[i], budget, equations)
			}
		})
		tasks = slices.DeleteFunc(tasks, func(t *task) bool { return t.done })
	}
}

// plan lists the tasks, the most promising first.
func (r *shared) plan(s *bagSpace, goals []*goal) []*task {
	if len(r.workers) > 1 && !r.problem.Spare && r.workers[0].relaxation == nil {
		r.summariseInParallel(s, goals)
	}
	lists := make([][]*task, len(goals))
	r.parallel(len(goals), func(w *worker, i int) { lists[i] = w.tasks(goals[i]) })
	if r.halted.Load() {
		return nil
	}
	tasks := slices.Concat(lists...)
	rng := rand.New(rand.NewPCG(r.problem.Seed, 1))
	rng.Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
	slices.SortFunc(tasks, func(a, b *task) int {
		return cmp.Or(cmp.Compare(min(b.sides, 2), min(a.sides, 2)), cmp.Compare(b.bounds.Hi, a.bounds.Hi))
	})
	return tasks
}

// summariseInParallel shares out the summaries, which one thread would otherwise make
// as it came to need them.
func (r *shared) summariseInParallel(s *bagSpace, goals []*goal) {
	for _, g := range goals {
		var needed []*bag
		for b := range s.subBags(g.bag) {
			// The other tiles must be able to stand around it.
			rest := &s.bags[g.bag.id-b.id]
			numbers, points := rest.sum(plus, remainder)+g.sides-1, int(rest.counts[point])
			if b.viable && numbers > 0 && points <= numbers && rest.sum(0, anyN) >= numbers+points {
				needed = append(needed, b)
			}
		}
		r.parallel(len(needed), func(w *worker, i int) { w.summary(needed[i]) })
	}
}

// trialBudget is the most that a plain task gets before it is run to its end. It
// starts afresh each time, where an equation goes on from where it was.
const trialBudget = 1024

func (w *worker) advance(t *task, budget int64, equationsLeft bool) {
	switch {
	case !w.best.Load().mayLoseTo(t.sides > 1, t.bounds):
		t.done = true
	case t.sides > 1:
		t.done = w.canTabulate(t.bags[0], budget) && w.searchEquation(t, w.steps+budget)
	case w.problem.Shortcuts && !equationsLeft && isNarrow(t.bounds.Meet(w.best.Load().winningRange(false)), 1e-4):
		t.done = w.searchPlain(t, noLimit) // trials have found all that they are for
	case budget <= trialBudget:
		w.try(t, budget)
	case !equationsLeft:
		t.done = w.searchPlain(t, noLimit)
	}
}

// try gives a plain task a few steps.
func (w *worker) try(t *task, budget int64) {
	if w.relaxation != nil && t.split != nil && len(t.chain) == 0 && w.best.Load().mayLoseTo(false, t.bounds) {
		t.bounds = t.bounds.Meet(w.tightBounds(t.inner, t.split))
	}
	t.done = !w.best.Load().mayLoseTo(false, t.bounds) ||
		(t.split == nil || w.canTabulate(&w.bags[t.split.small], budget)) && w.searchPlain(t, w.steps+budget)
}

// canTabulate reports whether b's table is at hand, or cheap enough to build now.
func (w *worker) canTabulate(b *bag, budget int64) bool {
	return b.table.Load() != nil || w.size(b) <= 4*float64(budget)
}
