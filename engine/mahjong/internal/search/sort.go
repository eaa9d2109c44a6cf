package search

import (
	"math"
	"math/bits"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
)

// sortKey is a whole number that sorts as the low end of r does.
func sortKey(r bound.Range) uint64 {
	key := math.Float64bits(r.Lo + 0) // adding 0 turns −0 into 0
	return key ^ (uint64(int64(key)>>63) | 1<<63)
}

// sort works by radix, several times faster than by comparison.
func (w *worker) sort(t table) {
	if t.sorted() && w.problem.Shortcuts {
		return
	}
	w.scratch = slices.Grow(w.scratch[:0], len(t))[:len(t)]
	w.radixSort(t, w.scratch)
}

func (t table) sorted() bool {
	for i := 1; i < len(t); i++ {
		if t[i].Lo < t[i-1].Lo {
			return false
		}
	}
	return true
}

func (w *worker) radixSort(t, scratch table) {
	if len(t) <= 32 {
		for i, r := range t {
			for ; i > 0 && t[i-1].Lo > r.Lo; i-- {
				t[i] = t[i-1]
			}
			t[i] = r
		}
		return
	}
	w.addSteps(len(t) / 16)
	if w.stopped {
		return
	}
	least, most := sortKey(t[0]), sortKey(t[0])
	for _, r := range t {
		least, most = min(least, sortKey(r)), max(most, sortKey(r))
	}
	if least == most {
		return
	}
	shift := max(bits.Len64(most-least)-min(bits.Len(uint(len(t)))-1, 8), 0)
	var ends [257]int32
	for _, r := range t {
		ends[(sortKey(r)-least)>>shift+1]++
	}
	buckets := int((most-least)>>shift) + 1
	for i := range buckets {
		ends[i+1] += ends[i]
	}
	for _, r := range t {
		at := &ends[(sortKey(r)-least)>>shift]
		scratch[*at] = r
		*at++
	}
	copy(t, scratch)
	start := int32(0)
	for _, end := range ends[:buckets] {
		if end-start > 1 {
			w.radixSort(t[start:end], scratch[start:end])
		}
		start = end
	}
}
