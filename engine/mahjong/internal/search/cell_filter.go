package search

import (
	"math"
	"math/bits"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A cellFilter is a Bloom filter of the cells that some ranges touch, whatever their sign. The number
// line is cut into cells by the leading bits of a float.
type cellFilter struct {
	words       []uint64 // a power of two of them
	least, span uint64   // the sizes that it knows, as the bits of floats
	shift       uint8    // from a float to its cell
}

const (
	signBit  = 1 << 63
	cellBits = 7 // narrow ranges get 2^cellBits cells each, between one power of two and the next
)

func newCellFilter(sizes [2]rangeList) *cellFilter {
	// A range that reaches to 0 or to infinity would fill the filter, so such sizes are left out.
	known, count, floats := bound.Range{Lo: 1e-80, Hi: 1e30}, len(sizes[above])+len(sizes[below]), 0.0
	for _, list := range sizes {
		for _, r := range list {
			switch {
			case r.Hi > 2*r.Lo && r.Hi < 1:
				known.Lo = max(known.Lo, r.Hi)
			case r.Hi > 2*r.Lo:
				known.Hi = min(known.Hi, r.Lo)
			default:
				floats += float64(math.Float64bits(r.Hi) - math.Float64bits(r.Lo))
			}
		}
	}
	order := bits.Len(uint(count))
	f := &cellFilter{words: make([]uint64, 1<<order), least: math.Float64bits(known.Lo)}
	f.shift = uint8(max(bits.Len64(uint64(floats)>>order)+1, 52-cellBits-order))
	if known.Empty() {
		return f
	}
	f.span = math.Float64bits(known.Hi) - f.least
	for _, list := range [...]rangeList{sizes[above], sizes[below], {bound.Point(known.Lo), bound.Point(known.Hi)}} {
		for _, r := range list.within(known) {
			r = r.Meet(known)
			for cell := math.Float64bits(r.Lo) >> f.shift; cell <= math.Float64bits(r.Hi)>>f.shift; cell++ {
				word, mask := f.bits(cell)
				*word |= mask
			}
		}
	}
	return f
}

func (f *cellFilter) bits(cell uint64) (word *uint64, mask uint64) {
	hash := cell * hashMultiplier
	return &f.words[hash>>38&uint64(len(f.words)-1)], 1<<(hash>>32&63) | 1<<(hash>>26&63)
}

// misses reports whether r surely meets none of the ranges.
func (f *cellFilter) misses(r bound.Range) bool {
	r = sizeOf(r)
	lo, hi := math.Float64bits(r.Lo), math.Float64bits(r.Hi)
	if lo-f.least >= f.span || hi-f.least >= f.span || (hi-lo)>>f.shift > 8 {
		return false
	}
	for cell := lo >> f.shift; cell <= hi>>f.shift; cell++ {
		if word, mask := f.bits(cell); *word&mask == mask {
			return false
		}
	}
	return true
}

// skip drops the first ranges of a run for as long as k op them lies in one cell, which nothing touches.
// Most of a hard search is spent here.
func (f *cellFilter) skip(op exact.Op, k bound.Range, run rangeList) rangeList {
	words, least, span, shift := f.words, f.least, f.span, f.shift&63
	misses := func(lo, hi float64) bool {
		a, b := math.Float64bits(lo), math.Float64bits(hi)
		hash := a &^ signBit >> shift * hashMultiplier
		word := words[hash>>38&uint64(len(words)-1)]
		return (word&(1<<(hash>>32&63)) == 0 || word&(1<<(hash>>26&63)) == 0) && (a^b)>>shift == 0 && a&^signBit-least < span
	}
	i := 0
	switch op {
	case exact.Multiply:
		k = widened(k.Lo, k.Hi)
		for i < len(run) && misses(k.Lo*run[i].Lo, k.Hi*run[i].Hi) {
			i++
		}
	case exact.Divide:
		k = widened(k.Lo, k.Hi)
		for i < len(run) && misses(k.Lo/run[i].Hi, k.Hi/run[i].Lo) {
			i++
		}
	default:
		if op == exact.Subtract { // k−x has the size of x−k
			k = k.Neg()
		}
		// Rounding cannot carry a sum past a float, so it loses no end of a range.
		for i < len(run) && misses(k.Lo+run[i].Lo, k.Hi+run[i].Hi) {
			i++
		}
	}
	return run[i:]
}
