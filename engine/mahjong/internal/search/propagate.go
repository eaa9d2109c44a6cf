package search

import (
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// propagate carries a candidate r for the unknown of frame d up through the frames: first by its
// bounds, and if they pass, exactly. leaves gives the expressions behind r.
func (q *query) propagate(d int, r bound.Range, leaves func() []*node) {
	fixed := noCutoff // the outermost frame whose result is the same for any unknown
	for i := d; i > 0 && !r.Empty(); i-- {
		f := &q.frames[i]
		if !f.admit(r) {
			r = bound.None
			break
		}
		q.addSteps(1)
		if f.unknownFirst {
			r = q.apply(f.op, r, f.otherRange)
		} else {
			r = q.apply(f.op, f.otherRange, r)
		}
		if !r.Empty() && !q.BracketTiles && absorbs(f.op, f.otherRange, !f.unknownFirst) {
			fixed = i
		}
	}
	switch {
	case r.Empty() || !q.frames[0].admit(r) || q.wanted != nil && !q.wanted(r):
	case q.accept == nil:
		fixed = 0
	default:
		fixed = q.evaluate(d, leaves())
	}
	q.cutoff = min(q.cutoff, fixed)
	if q.beatsIncumbent {
		q.tightenWindows(d)
	}
}

// evaluate offers the exact values of a candidate. It returns the depth from which no
// other candidate can give another value.
func (q *query) evaluate(d int, nodes []*node) (fixed int) {
	fixed = noCutoff
	for i := d; i > 0 && len(nodes) > 0; i-- {
		f := &q.frames[i]
		nodes = q.joinAll(f.op, nodes, q.resolve(f.other, f.otherRange), f.unknownFirst)
		if len(nodes) > 0 && !q.BracketTiles && absorbs(f.op, f.otherRange, !f.unknownFirst) {
			fixed = i
		}
	}
	for _, n := range nodes {
		if (!q.BracketTiles || n.brackets <= q.brackets) && q.cutoff > 0 {
			q.accept(n)
		}
	}
	return fixed
}

// tightenWindows narrows the windows down to depth d, if the best so far has risen.
func (q *query) tightenWindows(d int) {
	best := q.best.Load()
	if best == q.lastIncumbent {
		return
	}
	q.lastIncumbent = best
	q.frames[0].window = q.frames[0].window.Meet(best.winningRange(false))
	for i := 1; i <= d; i++ {
		var ws windows
		f, narrowed := &q.frames[i], bound.None
		if outer := q.frames[i-1].window; !outer.Empty() {
			target := q.newTarget(outer)
			q.invert(&ws, &target, f.op, f.otherRange, f.unknownFirst)
		}
		for _, w := range ws.ranges[:ws.n] {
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
	q := &query{worker: w, brackets: w.maxBrackets, limit: noLimit}
	q.wanted = func(candidate bound.Range) bool { return isPoint(r) || !isPoint(candidate) }
	seen := map[uint64][]*node{}
	q.accept = func(n *node) {
		bounds, key := bound.Of(n.value), n.value.Key()
		if bounds.Meets(r) && !slices.ContainsFunc(seen[key], n.dominatedBy) {
			nodes = append(nodes, n)
			seen[key] = append(seen[key], n)
		}
		if isPoint(r) && bounds == r && !w.BracketTiles {
			nodes, q.cutoff = []*node{n}, 0
		}
	}
	q.start(r)
	if b.number {
		q.searchNumbers(b, 0)
	} else {
		q.searchSplits(q.orderedSplits(b), 0)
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
			w.addSteps(exactCost)
			if op == exact.Power {
				w.addSteps(8 * exactCost)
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
