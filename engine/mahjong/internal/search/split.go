package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// split searches one split for the unknown of frame d.
func (q *query) split(s *split, d int) {
	at, next := &q.frames[d], &q.frames[d+1]
	next.op, next.first, next.other, next.pairs = s.op, s.largeFirst, nil, at.pairs
	if q.Paid && d > 0 && surelyBracketed(at.op, s.op, at.first) {
		if next.pairs++; next.pairs > q.pairs {
			return
		}
	}
	entries := noOperand
	if s.small != 0 {
		next.other = &q.bags[s.small]
		entries = q.table(next.other)
	}
	q.try(s, entries, 0, len(entries), d)
}

// How many entries are tried one by one, with no test of them together.
const (
	block       = 12
	sievedBlock = 1024
)

// try takes entries from up to end for the known operand, the promising half first,
// and skips runs that cannot serve.
func (q *query) try(s *split, entries table, from, end, d int) {
	at := &q.frames[d]
	if end-from <= block || end-from <= sievedBlock && at.window.Hi-at.window.Lo < math.Abs(at.window.Lo)/1000 && q.bags[s.large].table.Load() != nil {
		q.each(s, entries, from, end, d)
		return
	}
	ends, first := [3]int{from, (from + end) / 2, end}, 0
	reach := [2]bound.Range{q.reach(s, entries[from:ends[1]]), q.reach(s, entries[ends[1]:end])}
	if at.downward && reach[1].Hi > reach[0].Hi || !at.downward && reach[1].Lo < reach[0].Lo {
		first = 1
	}
	for _, i := range [2]int{first, 1 - first} {
		if !reach[i].Meet(at.window).Empty() && q.step(d) {
			q.try(s, entries, ends[i], ends[i+1], d)
		}
	}
}

// reach encloses what a split gives with a run of entries.
func (q *query) reach(s *split, entries table) bound.Range {
	run, reach := bound.Range{Lo: entries[0].Lo, Hi: -lowestStart(-entries[len(entries)-1].Lo)}, bound.None
	for _, piece := range q.outline(&q.bags[s.large]).pieces {
		if s.largeFirst {
			reach = reach.Join(bound.Apply(q.Rules.Rules, s.op, piece, run))
		} else {
			reach = reach.Join(bound.Apply(q.Rules.Rules, s.op, run, piece))
		}
	}
	return reach
}

func (q *query) each(s *split, entries table, i, end, d int) {
	for at := &q.frames[d]; i < end && !at.window.Empty(); i++ {
		if i = q.sift(s, q.target(at), entries, i, end); !q.step(d) || i == end {
			return
		}
		if s.op != exact.Remainder || !q.reach(s, entries[i:i+1]).Meet(at.window).Empty() {
			q.descend(s, entries[i], d)
		}
	}
}

func (q *query) target(f *frame) *target {
	if f.target.of != f.window {
		f.target = q.aim(f.window)
	}
	return &f.target
}

// descend searches the large operand of a split, given the entry c of the small one.
func (q *query) descend(s *split, c bound.Range, d int) {
	at, next, large := &q.frames[d], &q.frames[d+1], &q.bags[s.large]
	var ws windows
	q.invert(&ws, q.target(at), s.op, c, s.largeFirst)
	for _, w := range ws.at[:ws.n] {
		if w = q.clip(large, w); !w.Empty() && q.cut > d+1 {
			next.c, next.window, next.needed, next.downward = c, w, w, at.downward != falls(s.op, c, s.largeFirst, w)
			q.find(large, d+1)
		}
	}
	if q.cut == d+1 {
		q.cut = uncut
	}
}
