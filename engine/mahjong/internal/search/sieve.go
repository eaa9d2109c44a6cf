package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A sieve walks two tables side by side, and skips the entries of the small one for
// which the large one has no partner. Most of a hard search is spent here. A power
// is taken as a product with a logarithm, so that nothing slow is left in the loop.
type sieve struct {
	op           exact.Op // never Power
	first        bool
	w            bound.Range
	small, large table
	at           int // in large, where the last partner would have been

	logBases  bool // large holds logarithms
	negatives bool // and leaves out negative bases, which an even exponent can use
}

// newSieve reports false for a case that it does not cover.
func (q *query) newSieve(s *split, t *target) (sieve, bool) {
	large := &q.bags[s.large]
	values := large.table.Load()
	if values == nil || s.small == 0 || s.op == exact.Remainder || t.w.Lo < 1e-100 || t.w.Hi > 1e100 {
		return sieve{}, false
	}
	v := sieve{op: s.op, first: s.largeFirst, w: t.w, small: q.table(&q.bags[s.small]), large: *values, at: len(*values) / 2}
	if s.op != exact.Power {
		return v, true
	}
	if v.op, v.w = exact.Multiply, t.log(0); s.largeFirst {
		v.logBases, v.negatives, v.large = true, len(v.large) > 0 && v.large[0].Lo < 0, q.logs(large)
	} else {
		v.small = q.logs(&q.bags[s.small])
	}
	return v, !v.w.Has(0) && !q.stopped
}

// logs is a bag's table in natural logarithms, with −∞ where there is none.
func (w *worker) logs(b *bag) table {
	if known := b.logs.Load(); known != nil {
		return *known
	}
	values := w.table(b)
	logs, above := make(table, len(values)), math.Inf(1)
	for i := len(values) - 1; i >= 0; i-- {
		if logs[i] = bound.Point(math.Inf(-1)); values[i].Hi > 0 {
			logs[i] = values[i].Ln()
		}
		above = min(above, logs[i].Lo)
		logs[i].Lo = above
	}
	if w.charge(len(logs) / 2); !w.stopped {
		w.makeRoom(len(logs))
		b.logs.Store(&logs)
	}
	return logs
}

// next is the first index from i up to end whose entry may have a partner, or end.
func (v *sieve) next(i, end int) int {
	const slip = 0x1p-50
	w := v.w
	for ; i < end; i++ {
		c := v.small[i]
		var lo, hi float64
		switch {
		case c.Lo <= -vast || c.Hi >= vast:
			return i
		case v.op == exact.Add:
			lo, hi = w.Lo-c.Hi, w.Hi-c.Lo
		case v.op == exact.Subtract && v.first:
			lo, hi = w.Lo+c.Lo, w.Hi+c.Hi
		case v.op == exact.Subtract:
			lo, hi = c.Lo-w.Hi, c.Hi-w.Lo
		case c.Lo == 0 && c.Hi == 0: // it gives 0, or as a power 1, and the window holds neither
			continue
		case c.Lo < 1e-100 && c.Hi > -1e-100, c.Hi > 1e100, c.Lo < -1e100, v.negatives && 2*math.Floor(c.Hi/2) >= c.Lo:
			return i
		default:
			lo, hi = v.scale(c)
		}
		lo, hi = lo-math.Abs(lo)*slip, hi+math.Abs(hi)*slip
		start := lowestStart(lo)
		if v.logBases {
			// Only the logarithms of faint and vast entries are wide.
			if start = min(start, 600) - 2*narrowness; lo < -60 {
				return i
			}
		}
		v.at = v.large.seek(v.at, start)
		for j := v.at; j < len(v.large) && v.large[j].Lo <= hi; j++ {
			if v.large[j].Hi >= lo {
				return i
			}
		}
	}
	return end
}

// scale inverts a product or a quotient, where neither c nor the window holds 0.
func (v *sieve) scale(c bound.Range) (lo, hi float64) {
	w, negative := v.w, c.Lo < 0 != (v.w.Lo < 0)
	if c.Lo < 0 {
		c = c.Neg()
	}
	if w.Lo < 0 {
		w = w.Neg()
	}
	switch {
	case v.op == exact.Multiply:
		lo, hi = w.Lo/c.Hi, w.Hi/c.Lo
	case v.first:
		lo, hi = w.Lo*c.Lo, w.Hi*c.Hi
	default:
		lo, hi = c.Lo/w.Hi, c.Hi/w.Lo
	}
	if negative {
		return -hi, -lo
	}
	return lo, hi
}

// seek is from, for an answer that is likely to be near at.
func (t table) seek(at int, x float64) int {
	low, high := at, at
	for stride := 2; low > 0 && t[low-1].Lo >= x; stride *= 4 {
		low, high = max(low-stride, 0), low
	}
	for stride := 2; high < len(t) && t[high].Lo < x; stride *= 4 {
		low, high = high, min(high+stride, len(t))
	}
	return low + t[low:high].from(x)
}
