package search

import (
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// hit follows a value r for the unknown of frame d up to the goal: first by its
// bounds, and if they pass, exactly.
func (q *query) hit(d int, r bound.Range, leaves func() []*node) {
	fixed := uncut // the outermost frame whose result is the same for any unknown
	for i := d; i > 0 && !r.Empty(); i-- {
		f := &q.frames[i]
		if !f.admit(r) {
			r = bound.None
		} else if q.charge(1); f.first {
			r = q.apply(f.op, r, f.c)
		} else {
			r = q.apply(f.op, f.c, r)
		}
		if !r.Empty() && !q.Paid && absorbs(f.op, f.c, !f.first) {
			fixed = i
		}
	}
	switch {
	case r.Empty() || !q.frames[0].admit(r) || q.wanted != nil && !q.wanted(r):
	case q.accept == nil:
		fixed = 0
	default:
		fixed = q.compute(d, leaves())
	}
	if q.cut = min(q.cut, fixed); q.raises {
		q.raise(d)
	}
}

// compute offers the exact values of a hit. It returns the depth from which no
// other hit can give another value.
func (q *query) compute(d int, nodes []*node) (fixed int) {
	fixed = uncut
	for i := d; i > 0 && len(nodes) > 0; i-- {
		f := &q.frames[i]
		if nodes = q.joinAll(f.op, nodes, q.resolve(f.other, f.c), f.first); len(nodes) > 0 && !q.Paid && absorbs(f.op, f.c, !f.first) {
			fixed = i
		}
	}
	for _, n := range nodes {
		if (!q.Paid || n.pairs <= q.pairs) && q.cut > 0 {
			q.accept(n)
		}
	}
	return fixed
}

// raise narrows the windows down to depth d, if the best so far has risen.
func (q *query) raise(d int) {
	best := q.best.Load()
	if best == q.seen {
		return
	}
	q.seen = best
	q.frames[0].window = q.frames[0].window.Meet(best.above(false))
	for i := 1; i <= d; i++ {
		var ws windows
		f, narrowed := &q.frames[i], bound.None
		if outer := q.frames[i-1].window; !outer.Empty() {
			target := q.aim(outer)
			q.invert(&ws, &target, f.op, f.c, f.first)
		}
		for _, w := range ws.at[:ws.n] {
			narrowed = narrowed.Join(w.Meet(f.window))
		}
		f.window = narrowed
	}
}

type entry struct {
	b *bag
	r bound.Range
}

// maxMemo bounds a thread's memory of resolved entries.
const maxMemo = 1 << 16

// resolve gives an expression for each distinct value behind an entry of b's table.
func (w *worker) resolve(b *bag, r bound.Range) (nodes []*node) {
	if b == nil {
		return []*node{nil}
	}
	nodes, known := w.resolved[entry{b, r}]
	if known {
		return nodes
	}
	q := &query{worker: w, pairs: w.mostPairs, limit: noLimit}
	q.wanted = func(hit bound.Range) bool { return isPoint(r) || !isPoint(hit) }
	seen := map[uint64][]*node{}
	q.accept = func(n *node) {
		bounds, key := bound.Of(n.value), n.value.Key()
		if bounds.Meets(r) && !slices.ContainsFunc(seen[key], n.noBetter) {
			nodes, seen[key] = append(nodes, n), append(seen[key], n)
		}
		if isPoint(r) && bounds == r && !w.Paid {
			nodes, q.cut = []*node{n}, 0
		}
	}
	if q.start(r); b.number {
		q.numbers(b, 0)
	} else {
		q.divide(b, 0)
	}
	if len(w.resolved) == maxMemo {
		clear(w.resolved)
	}
	w.resolved[entry{b, r}] = nodes
	return nodes
}

// exactCost is an exact operation in steps.
const exactCost = 30

// joinAll applies op to every pair that has a value. first says that xs are on the left.
func (w *worker) joinAll(op exact.Op, xs, ys []*node, first bool) (all []*node) {
	if !first {
		xs, ys = ys, xs
	}
	for _, x := range xs {
		for _, y := range ys {
			var other *exact.Number
			if y != nil {
				other = y.value
			}
			if w.charge(exactCost); op == exact.Power {
				w.charge(8 * exactCost)
			}
			if w.stopped {
				return nil
			}
			if value, _, fault := w.Apply(op, x.value, other); fault == "" {
				all = append(all, w.newNode(op, x, y, value))
			}
		}
	}
	return all
}
