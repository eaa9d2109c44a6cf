package search

import (
	"cmp"
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A summary bounds all the values of a bag, on each side of 0. How near 0 they can come is what
// bounds a quotient.
type summary struct {
	pieces   []bound.Range // below 0, 0 itself and above 0: those that it has
	bounds   bound.Range   // all of them
	positive bound.Range
	size     float64 // about how many expressions there are
	height   height
	formats  []format // of a number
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

// clip narrows a window to what the bag can reach.
func (w *worker) clip(b *bag, window bound.Range) bound.Range {
	o, clipped := w.summary(b), bound.None
	if window.Lo > 0 {
		clipped = window.Meet(o.positive)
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
	o, found := &summary{bounds: bound.None}, emptyBySign
	if w.stopped {
		return o
	}
	if b.number {
		w.summariseNumber(b, o, &found)
	} else {
		w.eachLastOperation(b, func(op exact.Op, left, right *bag) { w.summariseOperation(b, op, left, right, o, &found) })
		if o.size <= smallBag && b.counts[minus] > 0 {
			listed := emptyBySign
			for _, r := range w.roughValues(b) {
				listed.add(r)
			}
			for i := range found {
				found[i] = found[i].Meet(listed[i])
			}
		}
	}
	o.positive = found[2]
	for _, piece := range found {
		if !piece.Empty() {
			o.pieces = append(o.pieces, piece)
			o.bounds = o.bounds.Join(piece)
		}
	}
	if !w.stopped {
		b.summary.Store(o)
	}
	return o
}

func (w *worker) summariseNumber(b *bag, o *summary, found *boundsBySign) {
	orders, placed := 1.0, 0.0
	for k, count := range b.counts[:anyN+1] {
		for i := range count {
			placed++
			orders *= placed / float64(i+1)
			if k == anyN {
				orders *= float64(w.MostN-w.LeastN+1) * 0.8
			}
		}
	}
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
		o.size += orders
	}
}

var noOperandSummary = &summary{pieces: []bound.Range{{}}, size: 1}

// summariseOperation adds one last operation of b to its summary o, whose pieces are gathered in found.
func (w *worker) summariseOperation(b *bag, op exact.Op, left, right *bag, o *summary, found *boundsBySign) {
	w.addSteps(1)
	x, y := w.summary(left), noOperandSummary
	if right != nil {
		y = w.summary(right)
	}
	result, h := emptyBySign, x.height.join(op, y.height)
	for _, a := range x.pieces {
		for _, b := range y.pieces {
			result.add(bound.Apply(w.Rules.Rules, op, a, b))
		}
	}
	if w.Clamp && (result[0].Lo <= -bound.Cap/2 || result[2].Hi >= bound.Cap/2) {
		h = unknownHeight
	}
	nonzero := bound.Range{Lo: 1, Hi: math.Inf(1)}
	if !b.integral {
		nonzero.Lo = h.leastSize(b.counts[root])
	}
	found[0] = found[0].Join(result[0].Meet(nonzero.Neg()))
	found[1] = found[1].Join(result[1])
	found[2] = found[2].Join(result[2].Meet(nonzero))
	o.size += x.size * y.size
	o.height = height{max(o.height.top, h.top), max(o.height.bottom, h.bottom)}
}

// A split is a last operation made ready for search: each value of the smaller operand is
// tried in turn, and says what the larger must come to.
type split struct {
	bounds       bound.Range
	small, large int32 // ids; small is 0 with one operand
	op           exact.Op
	largeFirst   bool
}

// splits lists those of a bag, from the highest upper bound down.
func (w *worker) splits(b *bag) []split {
	if known := b.splits.Load(); known != nil {
		return *known
	}
	var all []split
	w.eachLastOperation(b, func(op exact.Op, left, right *bag) {
		found := emptyBySign
		w.summariseOperation(b, op, left, right, &summary{}, &found)
		s := split{bounds: found[0].Join(found[1]).Join(found[2]), large: left.id, op: op, largeFirst: true}
		if right != nil {
			s.small = right.id
			if w.summary(right).size > w.summary(left).size {
				s.small, s.large, s.largeFirst = s.large, s.small, false
			}
		}
		if !s.bounds.Empty() {
			all = append(all, s)
		}
	})
	slices.SortFunc(all, func(s, t split) int { return cmp.Compare(t.bounds.Hi, s.bounds.Hi) })
	if !w.stopped {
		b.splits.Store(&all)
	}
	return all
}
