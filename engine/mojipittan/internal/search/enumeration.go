package search

import (
	"slices"
	"sync"
)

// enumerationSlots bounds a boardEnumeration's boundTable, at 16 bytes a slot. The larger size is for
// a stage with one board, where all the work is in its order.
const enumerationSlots, orderSlots = 1 << 16, 1 << 23

// A boardEnumeration is a proof that searches the final boards. Any thread may join it, or
// take up a boardSearch that another has stopped.
//
// It goes in passes. Each shows that no play beats some threshold, and the thresholds
// come down to the best score. The early passes cost little beside the last, and
// leave a proof that is stopped with a close bound.
type boardEnumeration struct {
	*lineBounds

	mutex      sync.Mutex
	boundTable boundTable
	searches   []*boardSearch // not at work; those that stopped in a branch are last
	busy       int            // searches at work
	root       *sharedRoot    // of this pass
	exhausted  bool           // the root has no branch left
	threshold  int            // of this pass, unless a known play is higher
	bound      int            // no clearing play scores more, but for the best known
}

// newBoardEnumeration returns nil if the steps ran out.
func newBoardEnumeration(a *lineTables, toBeat int, m *stepCounter) *boardEnumeration {
	if !a.fill(m) || a.oneBoard() && !a.tuneShares(toBeat*shareScale, m) {
		return nil
	}
	p := a.findMultipliers(m)
	if p == nil {
		return nil
	}
	v := &boardEnumeration{lineBounds: newLineBounds(a, p)}
	v.bound = max(-1, v.limit/shareScale)
	v.threshold, v.exhausted = v.bound, true
	return v
}

// work searches until the slice is over or nothing is left to take up. It returns a bound,
// which is no more than the best score if the proof is finished.
func (v *boardEnumeration) work(slice *workSlice, r *incumbent) (bound int) {
	found := func(found play) int {
		if v.hasDoubts {
			found = v.legalPart(found.moves) // for its loss
		}
		r.offer(found)
		return r.scoreToBeat()
	}
	for !slice.stopped {
		s, root := v.take(slice, r.scoreToBeat())
		if s == nil {
			break
		}
		s.workSlice, s.found = slice, found
		v.release(s, s.run(root))
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.bound
}

// take returns a search to go on with, starting a new pass if need be, or nil.
func (v *boardEnumeration) take(slice *workSlice, best int) (*boardSearch, *sharedRoot) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if len(v.searches) == 0 {
		v.searches = append(v.searches, newBoardSearch(v.lineBounds))
	}
	s := v.searches[len(v.searches)-1]
	if v.exhausted && len(s.stack) == 0 {
		if v.busy > 0 {
			return nil, nil
		}
		v.bound = v.threshold
		if v.bound <= best {
			return nil, nil
		}
		v.threshold, v.root, v.exhausted = v.nextThreshold(best), s.newRoot(), false
	}
	v.searches = v.searches[:len(v.searches)-1]
	most := enumerationSlots
	if v.oneBoard() {
		most = orderSlots
	}
	v.boundTable = v.boundTable.grown(slice.budget, most)
	s.boundTable, s.toBeat = v.boundTable, max(v.threshold, best)
	v.busy++
	return s, v.root
}

// nextThreshold returns the threshold of the next pass.
func (v *boardEnumeration) nextThreshold(best int) int {
	if v.oneBoard() {
		// The bound is nearly reached, and a high threshold finds the best order soonest.
		return max(best, v.threshold-1-(v.limit/shareScale-v.threshold)/2)
	}
	// The work of a pass grows steeply as its threshold falls.
	const fall, nearEnough = 0.8, 1.15
	if next := fall * float64(v.threshold); best > 0 && next > nearEnough*float64(best) {
		return int(next)
	}
	return best
}

func (v *boardEnumeration) release(s *boardSearch, finished bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.busy--
	v.exhausted = v.exhausted || finished
	if len(s.stack) > 0 {
		v.searches = append(v.searches, s)
	} else {
		v.searches = slices.Insert(v.searches, 0, s)
	}
}
