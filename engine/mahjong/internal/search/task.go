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
	bag   *bag
	sides int
	pairs int
	hand  int // its index in Problem.Hands
}

// A task is a share of a goal: one way to deal the tiles of an equation to its
// sides, or one last operation of a plain hand.
type task struct {
	*goal
	reach bound.Range
	done  bool

	bags []*bag // the sides, smallest first
	next int    // how many of the first side's entries, from the top, are settled

	chain []exact.Op // operations of one operand around split
	split *split     // nil for a number
	inner *bag
}

func goalsOf(p Problem, s *space) (goals []*goal) {
	seen := map[goal]bool{}
	for i, hand := range p.Hands {
		whole, sides := s.bagOf(countsOf(hand)), strings.Count(hand, "=")+1
		add := func(b *bag, sides int) {
			if g := (goal{b, sides, strings.Count(hand, "("), 0}); !seen[g] && (sides > 1 || b.viable) {
				seen[g], g.hand = true, i
				goals = append(goals, &g)
			}
		}
		if !p.Spare {
			add(whole, sides)
			continue
		}
		for part := range s.parts(whole) {
			// Two sides of a longer equation are worth as much.
			if add(part, 1); sides > 1 {
				add(part, 2)
			}
		}
	}
	return goals
}

// tasks lists those of a goal that might beat the best so far.
func (w *worker) tasks(g *goal) (all []*task) {
	if g.sides == 1 {
		if w.best.Load().above(false).Empty() {
			return nil
		}
		return w.plainTasks(g, g.bag, nil, nil)
	}
	var deal func(rest *bag, bags []*bag, reach bound.Range)
	deal = func(rest *bag, bags []*bag, reach bound.Range) {
		if len(bags) == g.sides-1 {
			if reach = w.clip(rest, reach); !reach.Empty() {
				bags = slices.Concat(bags, []*bag{rest})
				slices.SortFunc(bags, func(a, b *bag) int { return cmp.Compare(w.outline(a).size, w.outline(b).size) })
				all = append(all, &task{goal: g, reach: reach, bags: bags})
			}
			return
		}
		// Sides are dealt by rising id, so that each set of them comes once.
		for side := range w.parts(rest) {
			left := &w.bags[rest.id-side.id]
			if w.charge(1); side.id > left.id || w.stopped {
				return
			}
			if side.viable && (len(bags) == 0 || side.id >= bags[len(bags)-1].id) && (len(bags) < g.sides-2 || left.viable) {
				if common := w.clip(side, reach); !common.Empty() {
					deal(left, append(bags, side), common)
				}
			}
		}
	}
	deal(g.bag, nil, w.best.Load().above(true))
	return all
}

func (w *worker) plainTasks(g *goal, b *bag, chain []exact.Op, all []*task) []*task {
	add := func(s *split, reach bound.Range) {
		for _, op := range slices.Backward(chain) {
			if !reach.Empty() {
				reach = bound.Apply(w.Rules.Rules, op, reach, reach)
			}
		}
		if reach = reach.Meet(w.best.Load().above(false)); !reach.Empty() {
			all = append(all, &task{goal: g, reach: reach, chain: chain, split: s, inner: b})
		}
	}
	if b.number {
		add(nil, w.outline(b).reach)
		return all
	}
	splits := w.splits(b)
	for i, s := range splits {
		if s.small == 0 {
			all = w.plainTasks(g, &w.bags[s.large], slices.Concat(chain, []exact.Op{s.op}), all)
		} else {
			add(&splits[i], s.reach)
		}
	}
	return all
}

// maximise searches a plain task from the start, and reports whether it finished.
func (w *worker) maximise(t *task, limit int64) bool {
	q := &query{worker: w, pairs: t.pairs, limit: limit, raises: true}
	q.wanted = func(r bound.Range) bool { return w.best.Load().mayLoseTo(false, r) }
	q.accept = func(n *node) { w.offer(t.goal, n) }
	q.start(t.reach)
	for i, op := range t.chain {
		q.frames[i+1] = frame{op: op, first: true, window: bound.All, needed: bound.All, downward: q.frames[i].downward != (op == exact.Negate)}
	}
	d := len(t.chain)
	if q.raise(d); q.frames[d].window.Empty() {
		return true
	}
	if t.split == nil {
		q.numbers(t.inner, d)
	} else {
		q.split(t.split, d)
	}
	return !q.gaveUp
}

// balance goes on down the values of an equation's smallest side, asking the others
// for each. It reports whether it finished.
func (w *worker) balance(t *task, limit int64) bool {
	entries, q := w.table(t.bags[0]), &query{worker: w, pairs: t.pairs, limit: limit}
	t.next = max(t.next, len(entries)-entries.from(bound.Up(t.reach.Hi)))
	for ; t.next < len(entries); t.next++ {
		r, best := entries[len(entries)-1-t.next], w.best.Load()
		if r.Lo < lowestStart(max(t.reach.Lo, best.above(true).Lo)) {
			break
		}
		if best.mayLoseTo(true, r) && q.probe(t.bags[1:], r) {
			q.confirm(t, r)
		}
		if q.gaveUp || w.stopped {
			return false
		}
	}
	return true
}

// probe reports whether every side may come to a value in r.
func (q *query) probe(sides []*bag, r bound.Range) bool {
	q.accept = nil
	for _, side := range sides {
		if !q.search(side, r) || q.gaveUp {
			return false
		}
	}
	return true
}

// search reports whether the query was ended early.
func (q *query) search(b *bag, r bound.Range) bool {
	window := q.clip(b, r)
	if q.start(window); q.step(0) && !window.Empty() {
		q.find(b, 0)
	}
	return q.cut == 0
}

// confirm offers the equations, if any, whose first side is behind the entry r.
func (q *query) confirm(t *task, r bound.Range) {
	for _, first := range q.resolve(t.bags[0], r) {
		sides, pairs := []*node{first}, t.pairs-first.pairs
		for _, b := range t.bags[1:] {
			side := q.match(b, first.value, pairs)
			if side == nil {
				break
			}
			sides, pairs = append(sides, side), pairs-side.pairs
		}
		if q.gaveUp {
			return
		}
		if len(sides) == t.sides {
			q.offer(t.goal, sides...)
		}
	}
}

// match finds an expression of b with a value, and with the fewest brackets.
func (q *query) match(b *bag, value *exact.Number, pairs int) (found *node) {
	q.accept = func(n *node) {
		if n.value.Compare(value) == 0 {
			found, q.cut = n, 0
		}
	}
	r := bound.Of(value)
	for used := 0; used <= pairs && found == nil && !q.gaveUp; used++ {
		q.pairs = used
		q.search(b, r)
	}
	q.pairs = q.mostPairs
	return found
}
