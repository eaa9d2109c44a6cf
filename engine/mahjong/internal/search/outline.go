package search

import (
	"cmp"
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// An outline encloses all the values of a bag. The gap around 0 is what bounds a
// quotient.
type outline struct {
	pieces   []bound.Range // below 0, 0 itself and above 0: those that it has
	reach    bound.Range   // all of them
	positive bound.Range
	size     float64 // about how many expressions there are
	height   height
	formats  []format // of a number
}

// signs gathers ranges by their sign.
type signs [3]bound.Range

var (
	noSigns  = signs{bound.None, bound.None, bound.None}
	positive = bound.Range{Hi: math.Inf(1)}
)

func (s *signs) add(r bound.Range) {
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
	o, clipped := w.outline(b), bound.None
	if window.Lo > 0 {
		clipped = window.Meet(o.positive)
	} else {
		for _, piece := range o.pieces {
			clipped = clipped.Join(piece.Meet(window))
		}
	}
	if b.whole && !clipped.Empty() {
		return clipped.Whole()
	}
	return clipped
}

// smallBag is the size up to which listing the values is cheap enough to be done
// only for the tighter outline that they give.
const smallBag = 24

func (w *worker) outline(b *bag) *outline {
	if o := b.outline.Load(); o != nil {
		return o
	}
	o, found := &outline{reach: bound.None}, noSigns
	if w.stopped {
		return o
	}
	if b.number {
		w.outlineNumber(b, o, &found)
	} else {
		w.cuts(b, func(op exact.Op, left, right *bag) { w.combine(b, op, left, right, o, &found) })
		if o.size <= smallBag && b.counts[minus] > 0 {
			listed := noSigns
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
			o.pieces, o.reach = append(o.pieces, piece), o.reach.Join(piece)
		}
	}
	if !w.stopped {
		b.outline.Store(o)
	}
	return o
}

func (w *worker) outlineNumber(b *bag, o *outline, found *signs) {
	orders, laid := 1.0, 0.0
	for k, count := range b.counts[:anyN+1] {
		for i := range count {
			laid++
			if orders *= laid / float64(i+1); k == anyN {
				orders *= float64(w.MostN-w.LeastN+1) * 0.8
			}
		}
	}
	for _, f := range w.formats(b) {
		w.charge(4)
		down, up := w.speller(b, &f, true), w.speller(b, &f, false)
		most, ok := down.spell(int(f.length), 0, tens[f.length]-1)
		if !ok {
			continue
		}
		least, _ := up.spell(int(f.length), 0, most)
		f.reach = f.value(least).Join(f.value(most))
		if least == 0 {
			found.add(bound.Range{})
			least, _ = up.spell(int(f.length), 1, max(most, 1))
		}
		if most > 0 {
			found.add(f.value(least).Join(f.value(most)))
		}
		o.height = height{max(o.height.top, float64(most), 1), max(o.height.bottom, float64(tens[f.places]))}
		o.formats, o.size = append(o.formats, f), o.size+orders
	}
}

var noOutline = &outline{pieces: []bound.Range{{}}, size: 1}

// combine adds one cut of b to its outline o, whose pieces are gathered in found.
func (w *worker) combine(b *bag, op exact.Op, left, right *bag, o *outline, found *signs) {
	w.charge(1)
	x, y := w.outline(left), noOutline
	if right != nil {
		y = w.outline(right)
	}
	cut, h := noSigns, x.height.join(op, y.height)
	for _, a := range x.pieces {
		for _, b := range y.pieces {
			cut.add(bound.Apply(w.Rules.Rules, op, a, b))
		}
	}
	if w.Clamp && (cut[0].Lo <= -bound.Cap/2 || cut[2].Hi >= bound.Cap/2) {
		h = unknownHeight
	}
	apart := bound.Range{Lo: 1, Hi: math.Inf(1)}
	if !b.whole {
		apart.Lo = h.leastSize(b.counts[root])
	}
	found[0], found[1], found[2] = found[0].Join(cut[0].Meet(apart.Neg())), found[1].Join(cut[1]), found[2].Join(cut[2].Meet(apart))
	o.size, o.height = o.size+x.size*y.size, height{max(o.height.top, h.top), max(o.height.bottom, h.bottom)}
}

// A split is a cut made ready for search: each value of the smaller operand is
// tried in turn, and says what the larger must come to.
type split struct {
	reach        bound.Range
	small, large int32 // ids; small is 0 with one operand
	op           exact.Op
	largeFirst   bool
}

// splits lists those of a bag, from the highest reach down.
func (w *worker) splits(b *bag) []split {
	if known := b.splits.Load(); known != nil {
		return *known
	}
	var all []split
	w.cuts(b, func(op exact.Op, left, right *bag) {
		found := noSigns
		w.combine(b, op, left, right, &outline{}, &found)
		s := split{reach: found[0].Join(found[1]).Join(found[2]), large: left.id, op: op, largeFirst: true}
		if right != nil {
			if s.small = right.id; w.outline(right).size > w.outline(left).size {
				s.small, s.large, s.largeFirst = s.large, s.small, false
			}
		}
		if !s.reach.Empty() {
			all = append(all, s)
		}
	})
	slices.SortFunc(all, func(s, t split) int { return cmp.Compare(t.reach.Hi, s.reach.Hi) })
	if !w.stopped {
		b.splits.Store(&all)
	}
	return all
}
