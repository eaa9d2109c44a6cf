package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
)

// A gap is a range that holds no value of a bag. The same question comes again in
// many guises: x×a×b in three orders, and x+c for each small c. So a search looks a
// little wider than it must, and the gap that it finds answers those that follow.
type gap struct {
	b *bag
	bound.Range
}

const maxGaps = 1 << 17

// divideOnce is divide, unless a known gap holds the window.
func (q *query) divideOnce(b *bag, size float64, d int) {
	if q.Paid { // what a bag can reach depends on the brackets left
		q.divide(b, d)
		return
	}
	if q.gaps == nil {
		q.gaps = make([]gap, min(32*len(q.bags), maxGaps))
	}
	// A cell is about as wide as the space between two values.
	at := &q.frames[d]
	_, bits := math.Frexp(size)
	bits = min(max(bits-2, 8), 44)
	margin := 1 / float64(int64(1)<<bits)
	cell := math.Float64bits(at.window.Lo) >> (52 - bits)
	known := &q.gaps[(cell+uint64(b.id)<<40)*scramble>>32*uint64(len(q.gaps))>>32]
	if known.b == b && known.Lo <= at.window.Lo && at.window.Hi <= known.Hi {
		return
	}
	if at.reached = false; d > 0 && at.window.Hi-at.window.Lo < 1e300 {
		at.window = bound.Range{Lo: at.window.Lo - margin*math.Abs(at.window.Lo), Hi: at.window.Hi + margin*math.Abs(at.window.Hi)}
	}
	if q.divide(b, d); !at.reached && q.cut > d && !q.stopped {
		*known = gap{b, at.window}
	}
}

// admit reports whether a value of the frame's unknown is needed. One that is not
// marks the end of the gap.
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
