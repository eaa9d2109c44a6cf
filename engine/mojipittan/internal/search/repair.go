package search

import "math"

// schedule gives each pending cell a timestamp at which it makes a word: the first
// such, or if late the one that makes them all. Cells of little worth go first,
// to leave the long words to one large chain.
func (a *annealer) schedule(pending set, late bool) {
	a.findWords()
	var worth [maxCells]int32
	for rest := pending; !rest.empty(); {
		cell := rest.pop()
		a.when[cell], worth[cell] = never, int32(a.worth(cell))
	}
	for !pending.empty() {
		// If no cell can make a word, the cheapest goes in as an illegal move.
		var next uint8
		var at timestamp
		lowest, legal := int32(math.MaxInt32), false
		for rest := pending; !rest.empty(); {
			cell := rest.pop()
			if legal && worth[cell] >= lowest {
				continue
			}
			first, all := a.window(cell)
			switch {
			case first < never && late:
				next, at, lowest, legal = cell, all, worth[cell], true
			case first < never:
				next, at, lowest, legal = cell, first, worth[cell], true
			case !legal && worth[cell] < lowest:
				next, lowest = cell, worth[cell]
			}
		}
		a.setTime(next, a.soonAfter(at))
		pending.remove(next)
	}
}

// repair tries to undo the harm that a change did around it: it fills the holes,
// and gives each newly illegal or risky cell a later timestamp, another letter or none.
func (a *annealer) repair(floor float64) bool {
	for pass := 0; ; pass++ {
		a.rescoreLines()
		// Repair seldom adds much score, so most changes are refused here.
		hoped := float64(a.score) - a.doubtLoss - a.riskWeight*min(a.riskLoss, a.kept.riskLoss)
		if hoped+a.temperature*repairMargin < floor {
			return false
		}
		illegal := a.illegal.without(a.kept.illegal)
		if risky := a.risky.without(a.kept.risky); !risky.empty() && a.chance(repairRiskChance) {
			illegal = illegal.or(risky)
		}
		if illegal.empty() && a.holes.empty() || pass == repairPasses {
			return true
		}
		for !illegal.empty() {
			cell := illegal.pop()
			if first, _ := a.window(cell); first < never && a.chance(0.8) {
				a.setTime(cell, a.soonAfter(first))
			} else if a.pin[cell] == 0 {
				a.put(cell, 0)
				a.findWords()
				a.holes.add(cell)
			}
		}
		for !a.holes.empty() {
			a.refill(a.holes.pop())
		}
	}
}

func (a *annealer) refill(cell uint8) {
	if letter := a.fittingLetter(cell, a.held); letter != 0 {
		a.put(cell, letter)
		a.findWords()
		first, _ := a.window(cell)
		a.setTime(cell, a.soonAfter(first))
	}
}

// repairEnding keeps the goal from ending the stage early. The move that was last
// stays last, and cheap moves make way for what the change added.
func (a *annealer) repairEnding() {
	if a.overshoot() == 0 {
		return
	}
	if a.step[a.last] > a.step[a.latest().cell()] {
		a.setTime(a.last, a.soonAfter(a.latest()))
		a.rescoreLines()
	}
	if !a.chance(dropChance) {
		return
	}
	for range mostDrops {
		if a.overshoot() == 0 || !a.dropLeaf() {
			return
		}
	}
}

// dropLeaf empties a cheap cell that takes the goal a step on and that no later
// word needs, and reports whether there was one.
func (a *annealer) dropLeaf() bool {
	last := a.latest().cell()
	leaf, lowest := uint8(0), int32(math.MaxInt32)
	for _, cell := range a.open {
		if a.step[cell] == 0 || cell == last || a.pin[cell] != 0 {
			continue
		}
		if cost := (a.gain[cell] + 1) * (4 + int32(a.below(12))); cost < lowest {
			if _, all := a.window(cell); all < a.when[cell] {
				leaf, lowest = cell, cost
			}
		}
	}
	if lowest == math.MaxInt32 {
		return false
	}
	a.put(leaf, 0)
	a.rescoreLines()
	return true
}
