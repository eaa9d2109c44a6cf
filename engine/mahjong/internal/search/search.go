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
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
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
	r := &run{ctx: ctx, problem: p, spaces: spacesOf(p)}
	r.reported = newRecord(p.Floor)
	r.best.Store(r.reported)
	for range p.Threads {
		r.workers = append(r.workers, &worker{run: r, resolved: map[entry][]*node{}})
	}
	tasks := r.plan()
	// Every task first gets a little work, since any hand found prunes all the others.
	for budget := int64(256); len(tasks) > 0 && !r.halted.Load(); budget = min(4*budget, noLimit/8) {
		equations := tasks[0].sides > 1
		r.share(len(tasks), func(w *worker, i int) { w.advance(tasks[i], budget, equations) })
		tasks = slices.DeleteFunc(tasks, func(t *task) bool { return t.done })
	}
	r.report()
	return Outcome{r.spent.Load(), !r.halted.Load(), !r.halted.Load() && !r.doubt.Load()}
}

func spacesOf(p Problem) (spaces []*space) {
	var pool counts
	pairs := 0
	for _, hand := range p.Hands {
		for k, count := range countsOf(hand) {
			pool[k] = max(pool[k], count)
		}
		pairs = max(pairs, strings.Count(hand, "("))
	}
	if !p.AlikeN || pool[anyN] < 2 {
		return []*space{newSpace(pool, p.Rules, pairs)}
	}
	for n := p.MostN; n >= p.LeastN; n-- {
		rules := p.Rules
		rules.LeastN, rules.MostN = n, n
		spaces = append(spaces, newSpace(pool, rules, pairs))
	}
	return spaces
}

// plan lists the tasks, the most promising first.
func (r *run) plan() []*task {
	var goals []*goal
	for _, s := range r.spaces {
		goals = append(goals, goalsOf(r.problem, s)...)
	}
	if len(r.workers) > 1 && !r.problem.Spare {
		r.outlineTogether(goals)
	}
	lists := make([][]*task, len(goals))
	r.share(len(goals), func(w *worker, i int) {
		w.space = goals[i].space
		lists[i] = w.tasks(goals[i])
	})
	if r.halted.Load() {
		return nil
	}
	tasks := slices.Concat(lists...)
	rand.New(rand.NewPCG(r.problem.Seed, 1)).Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
	slices.SortFunc(tasks, func(a, b *task) int {
		return cmp.Or(cmp.Compare(min(b.sides, 2), min(a.sides, 2)), cmp.Compare(b.reach.Hi, a.reach.Hi))
	})
	return tasks
}

// outlineTogether shares out the outlines, which one thread would otherwise make
// as it came to need them.
func (r *run) outlineTogether(goals []*goal) {
	for _, g := range goals {
		var needed []*bag
		for b := range g.space.parts(g.bag) {
			// The other tiles must be able to stand around it.
			rest := &g.space.bags[g.bag.id-b.id]
			numbers, points := rest.sum(plus, remainder)+g.sides-1, int(rest.counts[point])
			if b.viable && numbers > 0 && points <= numbers && rest.sum(0, anyN) >= numbers+points {
				needed = append(needed, b)
			}
		}
		r.share(len(needed), func(w *worker, i int) {
			w.space = g.space
			w.outline(needed[i])
		})
	}
}

// trialBudget is the most that a plain task gets before it is run to its end. It
// starts afresh each time, where an equation goes on from where it was.
const trialBudget = 1024

func (w *worker) advance(t *task, budget int64, equationsLeft bool) {
	w.space = t.space
	switch {
	case !w.best.Load().mayLoseTo(t.sides > 1, t.reach):
		t.done = true
	case t.sides > 1:
		t.done = w.balance(t, w.steps+budget)
	case budget <= trialBudget:
		t.done = w.maximise(t, w.steps+budget)
	case !equationsLeft:
		t.done = w.maximise(t, noLimit)
	}
}
