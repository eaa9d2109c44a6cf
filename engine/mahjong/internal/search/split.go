package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// searchSplit searches one split for the unknown of frame d.
func (q *query) searchSplit(s *split, d int) {
	at, next := &q.frames[d], &q.frames[d+1]
	next.op, next.unknownFirst, next.other, next.brackets = s.op, s.largeFirst, nil, at.brackets
	if q.BracketTiles && d > 0 && surelyBracketed(at.op, s.op, at.unknownFirst) {
		next.brackets++
		if next.brackets > q.brackets {
			return
		}
	}
	entries := noOperand
	if s.small != 0 {
		next.other = &q.bags[s.small]
		entries = q.table(next.other)
	}
	q.searchEntries(s, entries, 0, len(entries), d)
}

// How many entries are tried one by one, with no test of them together.
const (
	block         = 12
	filteredBlock = 1024
)

// searchEntries takes entries from up to end for the known operand, the promising half first,
// and skips runs that cannot serve.
func (q *query) searchEntries(s *split, entries table, from, end, d int) {
	at := &q.frames[d]
	narrowWindow := isNarrow(at.window, 1e-3)
	if narrowWindow && end-from <= maxOrigins && end-from > minBatch && q.sifts(s) {
		q.siftEntries(s, entries, from, end, d)
		return
	}
	if end-from <= block || end-from <= filteredBlock && narrowWindow && q.bags[s.large].table.Load() != nil {
		q.searchEachEntry(s, entries, from, end, d)
		return
	}
	ends, first := [3]int{from, (from + end) / 2, end}, 0
	bounds := [2]bound.Range{q.boundsWith(s, entries[from:ends[1]]), q.boundsWith(s, entries[ends[1]:end])}
	if at.highFirst && bounds[1].Hi > bounds[0].Hi || !at.highFirst && bounds[1].Lo < bounds[0].Lo {
		first = 1
	}
	for _, i := range [2]int{first, 1 - first} {
		if !bounds[i].Meet(at.window).Empty() && q.step(d) {
			q.searchEntries(s, entries, ends[i], ends[i+1], d)
		}
	}
}

// isNarrow reports whether the width of a window is below a share of its size.
func isNarrow(window bound.Range, share float64) bool {
	return window.Hi-window.Lo < math.Abs(window.Lo)*share
}

// sifts reports whether the entries of a split go through the sieve.
func (q *query) sifts(s *split) bool {
	return q.problem.Shortcuts && !s.swept && s.op != exact.Remainder && q.bags[s.large].table.Load() == nil
}

// boundsWith encloses what a split gives with a run of entries.
func (q *query) boundsWith(s *split, entries table) bound.Range {
	run, bounds := bound.Range{Lo: entries[0].Lo, Hi: -lowestStart(-entries[len(entries)-1].Lo)}, bound.None
	for _, piece := range q.summary(&q.bags[s.large]).pieces {
		if s.largeFirst {
			bounds = bounds.Join(bound.Apply(q.Rules.Rules, s.op, piece, run))
		} else {
			bounds = bounds.Join(bound.Apply(q.Rules.Rules, s.op, run, piece))
		}
	}
	return bounds
}

func (q *query) searchEachEntry(s *split, entries table, i, end, d int) {
	for at := &q.frames[d]; i < end && !at.window.Empty(); i++ {
		i = q.skipUnmatched(s, q.target(at), entries, i, end)
		if !q.step(d) || i == end {
			return
		}
		if s.op != exact.Remainder || !q.boundsWith(s, entries[i:i+1]).Meet(at.window).Empty() {
			q.searchLargeOperand(s, entries[i], d)
		}
	}
}

func (q *query) target(f *frame) *target {
	if f.target.given != f.window {
		f.target = q.newTarget(f.window)
	}
	return &f.target
}

// searchLargeOperand searches the large operand of a split, given the entry c of the small one.
func (q *query) searchLargeOperand(s *split, c bound.Range, d int) {
	at, next, large := &q.frames[d], &q.frames[d+1], &q.bags[s.large]
	var ws windows
	q.invert(&ws, q.target(at), s.op, c, s.largeFirst)
	for _, w := range ws.ranges[:ws.n] {
		w = q.clip(large, w)
		if !w.Empty() && q.cutoff > d+1 {
			next.otherRange, next.window, next.needed = c, w, w
			next.highFirst = at.highFirst != isDecreasing(s.op, c, s.largeFirst, w)
			if s.swept {
				q.searchSwept(large, d+1)
			} else {
				q.searchBag(large, d+1)
			}
		}
	}
	if q.cutoff == d+1 {
		q.cutoff = noCutoff
	}
}
