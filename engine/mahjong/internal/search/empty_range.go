package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
)

// An emptyRange is a range that holds no value of a bag. The same window comes again in many
// forms: x×a×b in three orders, and x+c for each small c. So a search looks a little wider than it
// must, and caches the empty range that it finds.
type emptyRange struct {
	b *bag
	bound.Range
}

const maxEmptyRanges = 1 << 17

// searchSplitsCached is searchSplits, unless a cached emptyRange holds the window.
func (q *query) searchSplitsCached(b *bag, size float64, d int) {
	if q.BracketTiles { // what a bag can reach depends on the brackets left
		q.searchSplits(q.orderedSplits(b), d)
		return
	}
	if q.emptyRanges == nil {
		q.emptyRanges = make([]emptyRange, min(32*len(q.bags), maxEmptyRanges))
	}
	// A cell is about as wide as the space between two values.
	at := &q.frames[d]
	_, bits := math.Frexp(size)
	bits = min(max(bits-2, 8), 44)
	margin := 1 / float64(int64(1)<<bits)
	cell := math.Float64bits(at.window.Lo) >> (52 - bits)
	known := &q.emptyRanges[(cell+uint64(b.id)<<40)*hashMultiplier>>32*uint64(len(q.emptyRanges))>>32]
	if known.b == b && known.Lo <= at.window.Lo && at.window.Hi <= known.Hi {
		return
	}
	at.reached = false
	if d > 0 && at.window.Hi-at.window.Lo < 1e300 {
		at.window.Lo -= margin * math.Abs(at.window.Lo)
		at.window.Hi += margin * math.Abs(at.window.Hi)
	}
	q.searchSplits(q.orderedSplits(b), d)
	if !at.reached && q.cutoff > d && !q.stopped {
		*known = emptyRange{b, at.window}
	}
}

// admit reports whether a value of the frame's unknown is needed. One that is not
// marks the end of the empty range.
func (f *frame) admit(r bound.Range) bool {
	switch {
	case f.window.Empty() || !r.Meets(f.window):
		return false
	case r.Hi < f.needed.Lo:
		f.window = f.window.Meet(bound.Range{Lo: bound.Up(r.Hi), Hi: math.Inf(1)})
		return false
	case r.Lo > f.needed.Hi:
		f.window = f.window.Meet(bound.Range{Lo: math.Inf(-1), Hi: bound.Down(r.Lo)})
		return false
	}
	f.reached = true
	return true
}
