package search

import (
	"math"
	"math/bits"

	"kaiseki/engine/mahjong/internal/bound"
)

// An index is a table with a bitmap that turns most look-ups away at once. The
// number line is cut into cells by the leading bits of a float, and the bitmap has
// two hashed bits in one word for each cell that an entry touches.
type index struct {
	table
	bitmap      []uint64
	cell, slot  uint8   // how far to shift a float to its cell, and a hash to its word
	least, most float64 // the sizes between which no entry spans three cells
	slack       float64 // how much wider than usual an entry may be
	negatives   bool    // the bag has values below 0
}

// hashMultiplier is 2^64 over the golden ratio, for hashing.
const hashMultiplier = 0x9E3779B97F4A7C15

func (x *index) bit(cell uint64) (word *uint64, mask uint64) {
	hash := cell * hashMultiplier
	return &x.bitmap[hash>>(x.slot&63)], 1<<(hash>>26&63) | 1<<(hash>>32&63)
}

// surelyMisses reports whether the bitmap shows that no entry meets the range from lo to hi.
func (x *index) surelyMisses(lo, hi float64) bool {
	a, b := math.Float64bits(lo)>>(x.cell&63), math.Float64bits(hi)>>(x.cell&63)
	if a > b {
		a, b = b, a
	}
	if size := math.Abs(lo); !(b-a < 16 && size > x.least && size < x.most) {
		return false
	}
	for ; a <= b; a++ {
		if word, mask := x.bit(a); *word&mask == mask {
			return false
		}
	}
	return true
}

// meets reports whether an entry may share a number with the range from lo to hi.
func (x *index) meets(lo, hi float64) bool {
	if x.surelyMisses(lo, hi) {
		return false
	}
	for i := x.from(lowestStart(lo) - x.slack); i < len(x.table) && x.table[i].Lo <= hi; i++ {
		if x.table[i].Hi >= lo {
			return true
		}
	}
	return false
}

// index gives that of a bag's table, or of the natural logarithms of its entries.
func (w *worker) index(b *bag, logs bool) *index {
	known := &b.values
	if logs {
		known = &b.logs
	}
	if x := known.Load(); x != nil {
		return x
	}
	x := &index{table: w.table(b), least: 1e-20, most: 1e100}
	x.negatives = len(x.table) > 0 && x.table[0].Lo < 0
	if logs {
		x.table, x.least, x.most, x.slack = x.logarithms(), 1e-2, maxLog, 2*maxWidth
		w.evictTables(len(x.table))
	}
	order := bits.Len(uint(len(x.table)))
	x.cell, x.slot = uint8(52-min(max(order+5, 14), 19)), uint8(64-max(order-2, 1))
	x.bitmap = make([]uint64, 1<<(64-x.slot))
	for _, r := range x.table {
		for _, end := range [2]float64{r.Lo, r.Hi} {
			word, mask := x.bit(math.Float64bits(end) >> x.cell)
			*word |= mask
		}
	}
	w.addSteps(len(x.table) / 2)
	if !w.stopped {
		known.Store(x)
	}
	return x
}

// maxLog is below the size of the logarithm of any entry under nearZero or over huge.
const maxLog = 60

// logarithms has −∞ where there is none.
func (t table) logarithms() table {
	logs, above := make(table, len(t)), math.Inf(1)
	for i := len(t) - 1; i >= 0; i-- {
		logs[i] = bound.Point(math.Inf(-1))
		if t[i].Hi > 0 {
			logs[i] = t[i].Ln()
		}
		above = min(above, logs[i].Lo)
		logs[i].Lo = above
	}
	return logs
}
