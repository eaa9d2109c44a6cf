package search

import (
	"cmp"
	"slices"
	"strings"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A goal is one set of tiles to lay out in full.
type goal struct {
	bag      *bag
	sides    int
	brackets int
	hand     int // its index in Problem.Hands
}

// A task is a part of a goal: one way to assign the tiles of an equation to its
// sides, or one last operation of a plain hand.
type task struct {
	*goal
	bounds bound.Range
	done   bool

	bags  []*bag // the sides, smallest first
	next  int    // how many of the first side's entries, from the top, have been searched
	sweep *sweep // that has asked the other sides for them, if any
	batch int    // how many of them to sift next

	chain []exact.Op // operations of one operand around split
	split *split     // nil for a number
	inner *bag
}

func goalsOf(p Problem, s *bagSpace) (goals []*goal) {
	seen := map[goal]bool{}
	for i, hand := range p.Hands {
		whole, sides := s.bagOf(countsOf(hand)), strings.Count(hand, "=")+1
		add := func(b *bag, sides int) {
			if g := (goal{b, sides, strings.Count(hand, "("), 0}); !seen[g] && (sides > 1 || b.viable) {
				seen[g] = true
				g.hand = i
				goals = append(goals, &g)
			}
		}
		if !p.Spare {
			add(whole, sides)
			continue
		}
		for part := range s.subBags(whole) {
			// Two sides of a longer equation are worth as much.
			add(part, 1)
			if sides > 1 {
				add(part, 2)
			}
		}
	}
	return goals
}

// tasks lists those of a goal that might beat the best so far.
func (w *worker) tasks(g *goal) (all []*task) {
	if g.sides == 1 {
		winning := w.best.Load().winningRange(false)
		if winning.Empty() || w.relaxation != nil && w.clip(g.bag, winning).Empty() {
			return nil
		}
		return w.plainTasks(g, g.bag, nil, nil)
	}
	var assign func(rest *bag, bags []*bag, bounds bound.Range)
	assign = func(rest *bag, bags []*bag, bounds bound.Range) {
		if len(bags) == g.sides-1 {
			bounds = w.clip(rest, bounds)
			if !bounds.Empty() {
				bags = slices.Concat(bags, []*bag{rest})
				slices.SortFunc(bags, func(a, b *bag) int { return cmp.Compare(w.size(a), w.size(b)) })
				all = append(all, &task{goal: g, bounds: bounds, bags: bags})
			}
			return
		}
		// Sides are assigned by rising id, so that each set of them comes once.
		for side := range w.subBags(rest) {
			left := &w.bags[rest.id-side.id]
			w.addSteps(1)
			if side.id > left.id || w.stopped {
				return
			}
			if side.viable && (len(bags) == 0 || side.id >= bags[len(bags)-1].id) && (len(bags) < g.sides-2 || left.viable) {
				if common := w.clip(side, bounds); !common.Empty() {
					assign(left, append(bags, side), common)
				}
			}
		}
	}
	assign(g.bag, nil, w.best.Load().winningRange(true))
	return all
}

func (w *worker) plainTasks(g *goal, b *bag, chain []exact.Op, all []*task) []*task {
	add := func(s *split, bounds bound.Range) {
		for _, op := range slices.Backward(chain) {
			if !bounds.Empty() {
				bounds = bound.Apply(w.Rules.Rules, op, bounds, bounds)
			}
		}
		bounds = bounds.Meet(w.best.Load().winningRange(false))
		if !bounds.Empty() {
			all = append(all, &task{goal: g, bounds: bounds, chain: chain, split: s, inner: b})
		}
	}
	if b.number {
		add(nil, w.summary(b).bounds)
		return all
	}
	list := w.sortedSplits
	if w.problem.Shortcuts {
		list = w.splits // the tasks are sorted in any case
	}
	splits := list(b)
	for i, s := range splits {
		if s.small == 0 {
			all = w.plainTasks(g, &w.bags[s.large], slices.Concat(chain, []exact.Op{s.op}), all)
		} else {
			add(&splits[i], s.bounds)
		}
	}
	return all
}

// plainQuery offers whatever beats the best so far.
func (w *worker) plainQuery(g *goal, limit int64) *query {
	q := &query{worker: w, brackets: g.brackets, limit: limit, beatsIncumbent: true}
	q.wanted = func(r bound.Range) bool { return w.best.Load().mayLoseTo(false, r) }
	q.accept = func(n *node) { w.offer(g, n) }
	return q
}

// searchPlain searches a plain task from the start, and reports whether it finished.
func (w *worker) searchPlain(t *task, limit int64) bool {
	q := w.plainQuery(t.goal, limit)
	q.start(t.bounds)
	for i, op := range t.chain {
		highFirst := q.frames[i].highFirst != (op == exact.Negate)
		q.frames[i+1] = frame{op: op, unknownFirst: true, window: bound.All, needed: bound.All, highFirst: highFirst}
	}
	d := len(t.chain)
	q.tightenWindows(d)
	if q.frames[d].window.Empty() {
		return true
	}
	if t.split == nil {
		q.searchNumbers(t.inner, d)
	} else {
		q.searchSplit(t.split, d)
	}
	return !q.outOfWork
}

// searchEquation goes on down the values of an equation's smallest side, asking the others
// for each. It reports whether it finished.
func (w *worker) searchEquation(t *task, limit int64) bool {
	entries, q := w.table(t.bags[0]), &query{worker: w, sweep: t.sweep, brackets: t.brackets, limit: limit}
	t.next = max(t.next, len(entries)-entries.from(bound.Up(t.bounds.Hi)))
	for left := w.valuesLeft(t); len(left) > 0; left = w.valuesLeft(t) {
		end := len(entries) - t.next
		from, candidates := end-1, []int{0}
		switch {
		case t.sweep != nil:
			found := t.sweep.bags[t.bags[1].id].found
			for from > end-len(left) && !found.meets(loosened(entries[from].Lo, entries[from].Hi, roundingMargin)) {
				from--
			}
			w.addSteps((end - from) / 8)
		case w.problem.Shortcuts && t.batch > minBatch:
			from = end - min(len(left), t.batch)
			candidates = q.siftValues(t.bags[1:], entries[from:end])
		}
		for _, i := range candidates {
			t.next = len(entries) - 1 - from - i
			r := entries[from+i]
			if w.best.Load().mayLoseTo(true, r) && q.mayAllReach(t.bags[1:], r) {
				q.offerEquations(t, r)
			}
			if q.outOfWork {
				break
			}
		}
		if q.outOfWork || w.stopped {
			return false
		}
		// A match ends the task, so batches start small.
		t.next, t.batch = len(entries)-from, min(4*t.batch+4, maxOrigins)
	}
	return true
}

// valuesLeft are those of an equation's first side that have yet to be searched, and may win.
func (w *worker) valuesLeft(t *task) table {
	entries := w.table(t.bags[0])
	end := max(min(len(entries)-t.next, entries.from(bound.Up(t.bounds.Hi))), 0)
	from := entries.from(lowestStart(max(t.bounds.Lo, w.best.Load().winningRange(true).Lo)))
	return entries[min(from, end):end]
}

// mayAllReach reports whether every side may come to a value in r.
func (q *query) mayAllReach(sides []*bag, r bound.Range) bool {
	q.accept = nil
	for _, side := range sides {
		if !q.searchWindow(side, r) || q.outOfWork {
			return false
		}
	}
	return true
}

// searchWindow reports whether the query was ended early.
func (q *query) searchWindow(b *bag, r bound.Range) bool {
	window := q.clip(b, r)
	q.start(window)
	switch {
	case !q.step(0) || window.Empty():
	case q.sweep != nil:
		q.searchSwept(b, 0)
	default:
		q.searchBag(b, 0)
	}
	return q.cutoff == 0
}

// offerEquations offers the equations, if any, whose first side is behind the entry r.
func (q *query) offerEquations(t *task, r bound.Range) {
	for _, first := range q.resolve(t.bags[0], r) {
		sides, brackets := []*node{first}, t.brackets-first.brackets
		for _, b := range t.bags[1:] {
			side := q.match(b, first.value, brackets)
			if side == nil {
				break
			}
			sides, brackets = append(sides, side), brackets-side.brackets
		}
		if q.outOfWork {
			return
		}
		if len(sides) == t.sides {
			q.offer(t.goal, sides...)
		}
	}
}

// match finds an expression of b with a value, and with the fewest brackets.
func (q *query) match(b *bag, value *exact.Number, brackets int) (found *node) {
	q.accept = func(n *node) {
		if n.value.Compare(value) == 0 {
			found, q.cutoff = n, 0
		}
	}
	r := bound.Of(value)
	for used := 0; used <= brackets && found == nil && !q.outOfWork; used++ {
		q.brackets = used
		q.searchWindow(b, r)
	}
	q.brackets = q.maxBrackets
	return found
}
