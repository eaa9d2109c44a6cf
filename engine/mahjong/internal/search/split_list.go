package search

import (
	"cmp"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A split is a last operation made ready for search: each value of the smaller operand is
// tried in turn, and says what the larger must come to.
type split struct {
	bounds       bound.Range
	small, large int32 // ids; small is 0 with one operand
	op           exact.Op
	largeFirst   bool
	swept        bool // a sweep has gathered the windows of the large operand
}

// splits lists those of a bag.
func (w *worker) splits(b *bag) []split {
	if known := b.splits.Load(); known != nil {
		return *known
	}
	found, reached := w.splitScratch[:0], emptyBySign
	w.eachLastOperation(b, func(op exact.Op, left, right *bag) {
		s, x, y := split{large: left.id, op: op, largeFirst: true}, w.summary(left), noOperandSummary
		if right != nil {
			s.small, y = right.id, w.summary(right)
			if w.size(right) > w.size(left) {
				s.small, s.large, s.largeFirst = s.large, s.small, false
			}
		}
		pieces, _ := w.operationBounds(b, op, x, y)
		reached.join(&pieces)
		s.bounds = pieces[0].Join(pieces[1]).Join(pieces[2])
		if !s.bounds.Empty() {
			found = append(found, s)
		}
	})
	all := slices.Clone(found)
	w.splitScratch = found
	if !w.stopped {
		b.splits.Store(&all)
		if w.relaxation != nil {
			w.tighten(b, reached)
		}
	}
	return all
}

// sortedSplits lists those of a bag from the highest upper bound down.
func (w *worker) sortedSplits(b *bag) []split {
	if known := b.sortedSplits.Load(); known != nil {
		return *known
	}
	all := slices.Clone(w.splits(b))
	sortSplits(all)
	if !w.stopped {
		b.splits.Store(&all)
		b.sortedSplits.Store(&all)
	}
	return all
}

func sortSplits(all []split) {
	slices.SortFunc(all, func(s, t split) int { return cmp.Compare(t.bounds.Hi, s.bounds.Hi) })
}
