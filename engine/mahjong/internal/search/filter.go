package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// skipUnmatched skips the entries of a split's small operand for which the table of the large
// one has no partner. It returns the first index from i up to end that may have one,
// or end. Most of a hard search is spent here, so it leaves any unusual case to its caller.
func (q *query) skipUnmatched(s *split, t *target, small table, i, end int) int {
	large := &q.bags[s.large]
	if !t.moderate || s.small == 0 || s.op == exact.Remainder || large.table.Load() == nil {
		return i
	}
	from := i
	switch {
	case s.op == exact.Add || s.op == exact.Subtract:
		i = skipSums(s, t.window, small[:end], i, q.index(large, false))
	case s.op != exact.Power:
		i = skipProducts(s.op, s.largeFirst, t.window, small[:end], i, q.index(large, false))
	case s.largeFirst:
		i = skipBases(t, small[:end], i, q.index(large, true))
	case t.window.Lo > 0 && !t.log(0).Has(0):
		// A power is a product with the logarithm of its base.
		if logs := q.index(&q.bags[s.small], true); !q.stopped {
			i = skipProducts(exact.Multiply, false, t.log(0), logs.table[:end], i, q.index(large, false))
		}
	case t.window.Hi < 0 && small[i].Lo >= 0:
		i = end
	}
	q.addSteps((i - from) / 8)
	return i
}

const roundingMargin = 0x1p-50

func skipSums(s *split, w bound.Range, small table, i int, large *index) int {
	if s.op == exact.Subtract && !s.largeFirst {
		w = w.Neg()
	}
	for ; i < len(small); i++ {
		c := small[i]
		if s.op == exact.Add {
			c = c.Neg()
		}
		lo, hi := w.Lo+c.Lo, w.Hi+c.Hi
		if c.Lo <= -huge || c.Hi >= huge || large.meets(lo-math.Abs(lo)*roundingMargin, hi+math.Abs(hi)*roundingMargin) {
			break
		}
	}
	return i
}

// moderate reports whether a positive range is far from underflow and overflow.
func moderate(r bound.Range) bool { return r.Lo > 1e-100 && r.Hi < 1e100 }

// skipProducts is for a window without 0.
func skipProducts(op exact.Op, first bool, w bound.Range, small table, i int, large *index) int {
	negative := w.Lo < 0
	if negative {
		w = w.Neg()
	}
	for ; i < len(small); i++ {
		c, flipped := small[i], negative
		if c.Lo < 0 {
			c, flipped = c.Neg(), !flipped
		}
		var x bound.Range
		switch {
		case c.Hi == 0:
			continue
		case !moderate(c):
			return i
		case op == exact.Multiply:
			x = widened(w.Lo/c.Hi, w.Hi/c.Lo)
		case first:
			x = widened(w.Lo*c.Lo, w.Hi*c.Hi)
		default:
			x = widened(c.Lo/w.Hi, c.Hi/w.Lo)
		}
		if flipped {
			x = x.Neg()
		}
		if large.meets(x.Lo, x.Hi) {
			break
		}
	}
	return i
}

// skipBases takes the small operand as the exponent, and looks up logarithms.
func skipBases(t *target, small table, i int, large *index) int {
	w := t.log(0)
	if t.window.Hi < 0 && !large.negatives {
		return len(small)
	} else if t.window.Lo > 0 && w.Lo <= 0 {
		return i
	}
	for ; i < len(small); i++ {
		c := small[i]
		if large.negatives && math.Floor(c.Hi) >= c.Lo && (!isPoint(c) || bound.Even(c.Lo) == (t.window.Lo > 0)) {
			break // a negative base may serve
		}
		if t.window.Hi < 0 || c == (bound.Range{}) {
			continue
		}
		x := widened(w.Lo/c.Hi, w.Hi/c.Lo)
		if c.Lo < 0 {
			x = widened(w.Lo/-c.Lo, w.Hi/-c.Hi).Neg()
		}
		if c.Has(0) || x.Lo < -maxLog || x.Hi > maxLog || large.meets(x.Lo, x.Hi) {
			break
		}
	}
	return i
}
