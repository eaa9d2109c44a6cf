package search

import (
	"cmp"
	"slices"
	"sync"
)

const (
	// enumerationParts is about how many parts a boardEnumeration is cut into.
	enumerationParts = 4096
	// enumerationSlots bounds a boardEnumeration's boundTable, at 16 bytes a slot. The larger size is for
	// a stage with one board, where all the work is in its order.
	enumerationSlots, orderSlots = 1 << 16, 1 << 23
)

// A boardEnumeration is a proof that searches the final boards, cut into parts that any
// thread may take up.
//
// It goes in passes. Each shows that no play beats some threshold, and the thresholds
// come down to the best score. The early passes cost little beside the last, and
// leave a proof that is stopped with a close bound.
type boardEnumeration struct {
	*lineBounds

	mutex      sync.Mutex
	boundTable boundTable
	parts      []part // of this pass, not yet taken; the most promising is last
	busy       int    // parts taken and not finished
	threshold  int    // of this pass, unless a known play is higher
	bound      int    // no clearing play scores more, but for the best known
}

// A part is the boards whose first slots have given choices.
type part struct {
	choices []uint8
	limit   int
}

// newBoardEnumeration returns nil if the steps ran out.
func newBoardEnumeration(a *lineTables, toBeat int, m *stepCounter) *boardEnumeration {
	if !a.fill(m) || a.oneBoard() && !a.tuneShares(toBeat*shareScale, m) {
		return nil
	}
	p := a.findMultipliers(toBeat*shareScale, m)
	if p == nil {
		return nil
	}
	v := &boardEnumeration{lineBounds: newLineBounds(a, p)}
	v.bound = max(-1, v.totalBound()/shareScale)
	v.threshold = v.bound
	return v
}

// work searches parts until the slice is over or none is free. It returns a bound,
// which is no more than the best score if the proof is finished.
func (v *boardEnumeration) work(slice *workSlice, r *incumbent) (bound int) {
	s := newBoardSearch(v.lineBounds)
	s.workSlice = slice
	s.found = func(found play) int {
		if v.hasDoubts {
			found = v.legalPart(found.moves) // for its loss
		}
		r.offer(found)
		return r.scoreToBeat()
	}
	for !slice.stopped {
		next, ok := v.take(s, r.scoreToBeat())
		if !ok {
			break
		}
		s.fillFrom(0, v.totalBound(), next.choices)
		v.release(next, !slice.stopped)
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.bound
}

// take makes s ready for the next part, starting a new pass if need be.
func (v *boardEnumeration) take(s *boardSearch, best int) (next part, ok bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for len(v.parts) == 0 {
		if v.busy > 0 {
			return part{}, false
		}
		v.bound = v.threshold
		if v.bound <= best {
			return part{}, false
		}
		v.threshold = v.nextThreshold(best)
		v.parts = v.cut(v.threshold)
	}
	most := enumerationSlots
	if v.oneBoard() {
		most = orderSlots
	}
	v.boundTable = v.boundTable.grown(s.budget, most)
	s.boundTable, s.toBeat = v.boundTable, max(v.threshold, best)
	next, v.parts = v.parts[len(v.parts)-1], v.parts[:len(v.parts)-1]
	v.busy++
	return next, true
}

// nextThreshold returns the threshold of the next pass.
func (v *boardEnumeration) nextThreshold(best int) int {
	if v.oneBoard() {
		// The bound is nearly reached, and a high threshold finds the best order soonest.
		return max(best, v.threshold-1-(v.totalBound()/shareScale-v.threshold)/2)
	}
	// The work of a pass grows steeply as its threshold falls.
	const fall, nearEnough = 0.8, 1.15
	if next := fall * float64(v.threshold); best > 0 && next > nearEnough*float64(best) {
		return int(next)
	}
	return best
}

func (v *boardEnumeration) release(p part, finished bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.busy--
	if !finished {
		v.parts = append(v.parts, p)
	}
}

// cut returns the parts that hold every board whose shares beat the threshold.
func (c *lineBounds) cut(threshold int) []part {
	s := newBoardSearch(c)
	s.workSlice, s.toBeat = unlimitedSlice(), threshold
	parts := []part{{limit: c.totalBound()}}
	// The last slots are left whole, since a part should be worth handing out.
	for ; len(parts) < enumerationParts && s.splitDepth < len(c.slots)-3; parts = s.deepen(parts) {
		s.splitDepth++
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.limit, b.limit) })
	return parts
}

// deepen cuts each part by the choices of one more slot.
func (s *boardSearch) deepen(parts []part) (deeper []part) {
	s.split = func(choices []uint8, limit int) { deeper = append(deeper, part{slices.Clone(choices), limit}) }
	limit := s.totalBound()
	for _, p := range parts {
		s.fillFrom(0, limit, p.choices)
	}
	return deeper
}
