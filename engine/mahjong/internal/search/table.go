package search

import (
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A table covers every value of a bag with narrow ranges, sorted by their low ends.
// It is only a filter: resolve finds the expressions behind an entry. An entry that
// is a point stands for that exact value alone.
type table []bound.Range

const (
	maxWidth = 1e-9  // the relative width of an entry, at most
	nearZero = 1e-30 // or it lies this near 0, on one side
	huge     = 1e300 // or beyond this

	maxOptionalTable = 1 << 18 // expressions in a table that is built only to save time
	maxTable         = 1 << 22 // expressions in any table
	maxEntries       = 1 << 23 // in all tables, before the large ones are dropped
)

func isPoint(r bound.Range) bool { return r.Lo == r.Hi }

func narrow(r bound.Range) bool {
	if r.Lo < 0 {
		r = r.Neg()
	}
	return r.Lo >= 0 && (r.Hi-r.Lo <= r.Lo*maxWidth || r.Hi <= nearZero || r.Lo >= huge)
}

// lowestStart is a number at or below the low end of every entry that reaches x.
func lowestStart(x float64) float64 {
	if x <= -huge {
		return math.Inf(-1)
	}
	if x > huge {
		x = huge
	}
	return x - math.Abs(x)*2*maxWidth - nearZero
}

// from is the index of the first entry that starts at x or above.
func (t table) from(x float64) int {
	low, n := 0, len(t)
	for n > 0 {
		half := n / 2
		below := 0 // this form compiles without a branch
		if t[low+half].Lo < x {
			below = 1
		}
		low, n = low+(n-half)&-below, half
	}
	return low
}

// absorbs reports whether an operand c fixes the result, whatever the other is.
func absorbs(op exact.Op, c bound.Range, first bool) bool {
	if !isPoint(c) {
		return false
	}
	return c.Lo == 0 && (op == exact.Multiply || op == exact.Power || op == exact.Divide && first) ||
		c.Lo == 1 && op == exact.Power && first
}

// apply is bound.Apply, but gives a point only for a value that no rounding led to.
func (s *bagSpace) apply(op exact.Op, a, b bound.Range) bound.Range {
	r := bound.Apply(s.Rules.Rules, op, a, b)
	if isPoint(r) && (!isPoint(a) || !isPoint(b)) && !absorbs(op, a, true) && !absorbs(op, b, false) {
		r.Hi = bound.Up(r.Hi)
	}
	return r
}

var noOperand = table{{}}

// eachRow visits each entry x of the left operand of every last operation of b, with the table of the right.
func (w *worker) eachRow(b *bag, visit func(op exact.Op, left, right *bag, x bound.Range, ys table)) {
	w.eachLastOperation(b, func(op exact.Op, left, right *bag) {
		ys := noOperand
		if right != nil {
			if len(w.summary(left).pieces) == 0 || len(w.summary(right).pieces) == 0 {
				return
			}
			ys = w.table(right)
		}
		for _, x := range w.table(left) {
			w.addSteps(2 * len(ys))
			if w.stopped {
				return
			}
			visit(op, left, right, x, ys)
		}
	})
}

// roughValues covers the values of a bag with ranges of any width.
func (w *worker) roughValues(b *bag) (all []bound.Range) {
	w.eachRow(b, func(op exact.Op, _, _ *bag, x bound.Range, ys table) {
		for _, y := range ys {
			all = append(all, w.apply(op, x, y))
		}
	})
	return all
}

func (w *worker) table(b *bag) table {
	if t := b.table.Load(); t != nil {
		return *t
	}
	if w.size(b) > maxTable {
		w.incomplete.Store(true)
		return nil
	}
	// A table needs those of its parts, so each depth has a buffer of its own.
	var all table
	if last := len(w.idleTables) - 1; last >= 0 {
		all, w.idleTables = w.idleTables[last][:0], w.idleTables[:last]
	}
	if b.number {
		all = w.listNumbers(b, all)
	} else {
		all = w.listResults(b, all)
	}
	w.idleTables = append(w.idleTables, all)
	w.sort(all)
	if w.stopped {
		return nil
	}
	t := slices.Clone(all.merged())
	w.evictTables(len(t))
	b.table.Store(&t)
	return t
}

func (w *worker) listResults(b *bag, all table) table {
	quick := w.problem.Shortcuts && !w.Clamp && !w.FinalCap && !w.WholePowers
	w.eachRow(b, func(op exact.Op, left, right *bag, x bound.Range, ys table) {
		var logX bound.Range
		if quick && op == exact.Power && x.Lo > 0 {
			logX = x.Ln()
		}
		for _, y := range ys {
			if logX.Lo > 0 && y.Lo*logX.Lo > logCap {
				return // this power is over the cap, and so are the rest
			}
			r := bound.None
			if quick {
				r = quickResult(op, x, logX, y)
			}
			if r.Empty() || r.Hi >= bound.Cap || r.Lo <= -bound.Cap || !narrow(r) {
				r = w.apply(op, x, y)
			}
			if r.Empty() {
				continue
			} else if narrow(r) {
				all = append(all, r)
				continue
			}
			// Digits were lost, as in 0.3−0.3, so only the exact values will do.
			for _, n := range w.joinAll(op, w.resolve(left, x), w.resolve(right, y), true) {
				all = append(all, bound.Of(n.value))
			}
		}
	})
	return all
}

// logCap is a little above the natural logarithm of the cap.
const logCap = 41.5

// quickResult encloses x op y in the usual cases, with no check of the cap. It is empty in the others,
// and for a power that may be exact.
func quickResult(op exact.Op, x, logX, y bound.Range) bound.Range {
	if !moderate(x) || !moderate(y) {
		return bound.None
	}
	points := isPoint(x) && isPoint(y)
	switch {
	case op == exact.Power && (points && y.Lo == math.Floor(y.Lo) || x == bound.Point(1)):
		return bound.None
	case op == exact.Power:
		return loosened(min(logX.Lo*y.Lo, logX.Lo*y.Hi), max(logX.Hi*y.Lo, logX.Hi*y.Hi), roundingMargin).Exp()
	case op != exact.Add && op != exact.Subtract && op != exact.Multiply && op != exact.Divide:
		return bound.None
	case !points:
		return loosely(op, x, y)
	}
	return bound.ApplyToPoints(op, x.Lo, y.Lo)
}

func (w *worker) listNumbers(b *bag, all table) table {
	var numbers []int64
	for i, f := range w.summary(b).formats {
		// Only a tile of two digits makes a format differ from the one before by more than its point.
		if i == 0 || b.counts[ten] > 0 || w.MostN > 9 {
			p := w.newNumberBuilder(b, &f, false)
			numbers = p.list(w.numberScratch[:0], int(f.length), 0)
			w.numberScratch = numbers
		}
		for _, digits := range numbers {
			all = append(all, f.value(digits))
		}
		w.addSteps(2 * len(numbers))
		if w.stopped {
			break
		}
	}
	return all
}

// merged joins equal points, and overlapping ranges while they stay narrow.
func (t table) merged() table {
	kept, lastPoint, lastRange := t[:0], math.NaN(), -1
	for _, r := range t {
		switch {
		case isPoint(r) && r.Lo == lastPoint:
			continue
		case isPoint(r):
			lastPoint = r.Lo
		case lastRange >= 0 && r.Lo <= kept[lastRange].Hi && narrow(kept[lastRange].Join(r)):
			kept[lastRange] = kept[lastRange].Join(r)
			continue
		default:
			lastRange = len(kept)
		}
		kept = append(kept, r)
	}
	return kept
}

// evictTables counts new entries, and drops the large tables once there are too many.
func (w *worker) evictTables(entries int) {
	if w.entries.Add(int64(entries)) < maxEntries {
		return
	}
	w.entries.Store(0)
	for i := range w.bags {
		if t := w.bags[i].table.Load(); t != nil && len(*t) > 64 {
			w.bags[i].table.Store(nil)
			w.bags[i].logs.Store(nil)
			w.bags[i].valueSet.Store(nil)
			w.bags[i].values.Store(nil)
			w.bags[i].searchSteps.Store(0)
		}
	}
}
