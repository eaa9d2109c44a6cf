package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A summary bounds all the values of a bag, on each side of 0. How near 0 they can come is what
// bounds a quotient.
type summary struct {
	pieces   []bound.Range  // below 0, 0 itself and above 0: those that it has
	bounds   bound.Range    // all of them
	storage  [3]bound.Range // of pieces, to have them in the same place in memory
	bySign   boundsBySign
	logSizes bound.Range // the natural logarithms of their sizes
	shapes   float64     // about how many expressions there are for each order of the numerals
	height   height
	formats  []format // of a number
}

func (o *summary) setBounds(found boundsBySign) {
	o.bySign, o.pieces, o.bounds, o.logSizes = found, o.storage[:0], bound.None, bound.None
	for _, piece := range found {
		if !piece.Empty() {
			o.pieces = append(o.pieces, piece)
			o.bounds = o.bounds.Join(piece)
		}
	}
	if sizes := found[2].Join(found[0].Neg()); !sizes.Empty() {
		o.logSizes = sizes.Ln()
	}
}

// boundsBySign gathers ranges by their sign.
type boundsBySign [3]bound.Range

var (
	emptyBySign = boundsBySign{bound.None, bound.None, bound.None}
	positive    = bound.Range{Hi: math.Inf(1)}
)

func (s *boundsBySign) add(r bound.Range) {
	if r.Lo > 0 {
		s[2] = s[2].Join(r)
		return
	}
	if r.Hi > 0 {
		s[2] = s[2].Join(r.Positive())
	}
	if r.Lo < 0 {
		s[0] = s[0].Join(r.Meet(positive.Neg()))
	}
	if r.Hi >= 0 {
		s[1] = bound.Range{}
	}
}

func (s *boundsBySign) join(t *boundsBySign) {
	s[0], s[1], s[2] = s[0].Join(t[0]), s[1].Join(t[1]), s[2].Join(t[2])
}

// clip narrows a window to what the bag can reach.
func (w *worker) clip(b *bag, window bound.Range) bound.Range {
	o, clipped := w.summary(b), bound.None
	if window.Lo > 0 {
		clipped = window.Meet(o.bySign[2])
	} else {
		for _, piece := range o.pieces {
			clipped = clipped.Join(piece.Meet(window))
		}
	}
	if b.integral && !clipped.Empty() {
		return clipped.Whole()
	}
	return clipped
}

// smallBag is the size up to which listing the values is cheap enough to be done
// only for the tighter summary that they give.
const smallBag = 24

func (w *worker) summary(b *bag) *summary {
	if o := b.summary.Load(); o != nil {
		return o
	}
	if w.stopped {
		return noValues
	}
	var o *summary
	if w.relaxation != nil && !b.number && b.sum(0, anyN) > fewNumerals {
		o = w.relaxedSummary(b)
	} else {
		o = w.ownSummary(b)
	}
	if !w.stopped {
		b.summary.Store(o)
	}
	return o
}

// size is about how many expressions a bag has.
func (w *worker) size(b *bag) float64 { return math.Floor(w.summary(b).shapes*b.orders + 0.5) }

var noValues = &summary{bounds: bound.None, bySign: emptyBySign, logSizes: bound.None}

func (w *worker) ownSummary(b *bag) *summary {
	o, found := &summary{}, emptyBySign
	if b.number {
		w.summariseNumber(b, o, &found)
	} else {
		w.eachLastOperation(b, func(op exact.Op, left, right *bag) { w.summariseOperation(b, op, left, right, o, &found) })
		if math.Round(o.shapes*b.orders) <= smallBag && b.counts[minus] > 0 {
			listed := emptyBySign
			for _, r := range w.roughValues(b) {
				listed.add(r)
			}
			for i := range found {
				found[i] = found[i].Meet(listed[i])
			}
		}
	}
	o.setBounds(found)
	return o
}

func (w *worker) summariseNumber(b *bag, o *summary, found *boundsBySign) {
	for _, f := range w.formats(b) {
		w.addSteps(4)
		down, up := w.newNumberBuilder(b, &f, true), w.newNumberBuilder(b, &f, false)
		most, ok := down.build(int(f.length), 0, powersOfTen[f.length]-1)
		if !ok {
			continue
		}
		least, _ := up.build(int(f.length), 0, most)
		f.bounds = f.value(least).Join(f.value(most))
		if least == 0 {
			found.add(bound.Range{})
			least, _ = up.build(int(f.length), 1, max(most, 1))
		}
		if most > 0 {
			found.add(f.value(least).Join(f.value(most)))
		}
		o.height = height{max(o.height.top, float64(most), 1), max(o.height.bottom, float64(powersOfTen[f.places]))}
		o.formats = append(o.formats, f)
		o.shapes++
	}
}

var noOperandSummary = &summary{pieces: []bound.Range{{}}}

// summariseOperation adds one last operation of b to its summary o, whose pieces are gathered in found.
func (w *worker) summariseOperation(b *bag, op exact.Op, left, right *bag, o *summary, found *boundsBySign) {
	x, y, size := w.summary(left), noOperandSummary, w.size(left)
	if right != nil {
		y, size = w.summary(right), size*w.size(right)
	}
	result, h := w.operationBounds(b, op, x, y)
	found.join(&result)
	o.shapes += size / b.orders
	o.height = height{max(o.height.top, h.top), max(o.height.bottom, h.bottom)}
}

// operationBounds encloses what a last operation of b gives, from the summaries of its operands.
func (w *worker) operationBounds(b *bag, op exact.Op, x, y *summary) (boundsBySign, height) {
	w.addSteps(1)
	result, h := emptyBySign, x.height.join(op, y.height)
	if w.problem.Shortcuts && op == exact.Power && x.bounds.Lo > 0 && y.bounds.Lo > 0 && !w.FinalCap && !w.Clamp {
		if !x.bounds.Empty() && !y.bounds.Empty() {
			result[2] = x.logSizes.Mul(y.bounds).Exp().Capped()
		}
	} else {
		for _, a := range x.pieces {
			for _, b := range y.pieces {
				result.add(bound.Apply(w.Rules.Rules, op, a, b))
			}
		}
	}
	if w.Clamp && (result[0].Lo <= -bound.Cap/2 || result[2].Hi >= bound.Cap/2) {
		h = unknownHeight
	}
	nonzero := bound.Range{Lo: 1, Hi: math.Inf(1)}
	if !b.integral {
		nonzero.Lo = h.leastSize(b.counts[root])
	}
	result[0], result[2] = result[0].Meet(nonzero.Neg()), result[2].Meet(nonzero)
	return result, h
}
