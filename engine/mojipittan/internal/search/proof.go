package search

import (
	"math"
	"sync"
)

const (
	// A proof is tried unasked if the natural log of the number of final boards is
	// at most mediumStage, and gets most of the time up to smallStage.
	smallStage, mediumStage = 22, 29
	// dfsTableSlots limits the table of the positionSearch, at 16 bytes a slot.
	dfsTableSlots = 1 << 23
	// shortSearchDivisor divides the memory of a search that runs beside others.
	shortSearchDivisor = 8
	// manyPins is the number of cells over which an order is seldom proven.
	manyPins = 40
)

// A proof has two branch-and-bound methods, either of which can finish it. The
// positionSearch goes move by move; it suits any stage, and is quick when legal moves
// are few. The boardEnumeration goes through the final boards; it needs short lines,
// an unordered rack and no large cell, and is far quicker once a good play is known.
type proof struct {
	*problem
	staticBound *staticBound
	incumbent   *incumbent
	exact       bool
	slots       int     // the most for the boundTable
	size        float64 // the natural log of the number of final boards, roughly

	mutex            sync.Mutex
	boundTable       boundTable  // of the positionSearch
	lineTables       *lineTables // until the boardEnumeration is begun, if it can be
	boardEnumeration *boardEnumeration
	spent            int
}

func newProof(p *problem, c *staticBound, r *incumbent, config Config) *proof {
	f := &proof{problem: p, staticBound: c, incumbent: r, exact: config.Exact, slots: dfsTableSlots}
	if p.queue == nil && !p.hasLarge {
		f.lineTables = newLineTables(p)
	}
	if config.Short {
		f.slots /= shortSearchDivisor
		if f.lineTables != nil && f.lineTables.size > maxTableEntries/shortSearchDivisor {
			f.lineTables = nil
		}
	}
	letters, free := p.rack.letters(), len(p.open)-p.pins
	for i := range min(p.mostMoves()-p.pins, free) {
		choices := min(letters.size(), p.pieces-p.pins-i)
		if p.queue != nil {
			choices = min(choices, (p.Queue+p.unlimited.size())*(i+1))
		}
		f.size += math.Log(float64((free-i)*choices) / float64(i+1))
	}
	return f
}

// stepsAfter returns how many steps of proof follow a round of annealing.
func (f *proof) stepsAfter(round int) int {
	switch {
	case f.staticBound.unprovable:
		return 0
	case f.exact, f.size <= smallStage && f.pins <= manyPins && !f.hasDoubts:
		return 8 * round
	case f.followsEveryRound():
		return round
	case round == firstRound:
		return 2 * round // a large board may still allow very few moves
	}
	return 0
}

// followsEveryRound reports whether the proof follows every round.
func (f *proof) followsEveryRound() bool {
	return f.exact || f.size <= smallStage || f.size <= mediumStage && !f.hasDoubts
}

// A prover is one thread's part in a proof.
type prover struct {
	*proof
	thread         int
	positionSearch *positionSearch
}

// advance works on the proof for about the given number of steps, and reports whether it is complete.
func (p *prover) advance(steps int, m *stepCounter) bool {
	if v := p.enumerationAfter(steps, m); v != nil {
		dfsSteps := steps / 2
		if p.incumbent.scoreToBeat() >= 0 {
			dfsSteps = steps / 16
		}
		p.incumbent.tightenBound(v.work(&workSlice{stepCounter: m, budget: steps - dfsSteps}, p.incumbent))
		steps = dfsSteps
	}
	if p.positionSearch == nil {
		p.positionSearch = newPositionSearch(p.problem, p.staticBound, p.incumbent, p.thread)
	}
	bound := p.positionSearch.work(&workSlice{stepCounter: m, budget: steps}, p.boundTableFor(steps))
	return p.incumbent.tightenBound(bound)
}

// enumerationAfter returns the boardEnumeration, or nil. It is begun once the proof has had about
// as many steps as that takes.
func (f *proof) enumerationAfter(steps int, m *stepCounter) *boardEnumeration {
	f.mutex.Lock()
	a, v := f.lineTables, f.boardEnumeration
	f.spent += steps
	due := a != nil && f.spent >= a.size/fillingsPerStep
	if due {
		f.lineTables = nil
	}
	f.mutex.Unlock()
	if !due {
		return v
	}
	v = newBoardEnumeration(a, f.incumbent.scoreToBeat(), m)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.boardEnumeration = v
	return v
}

func (f *proof) boundTableFor(steps int) boundTable {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.boundTable = f.boundTable.grown(steps/4, f.slots)
	return f.boundTable
}
