package search

import "math"

// propose makes one random change to the layout, and reports whether it found
// one to make. The cells that it leaves for mend to fill are in a.holes.
func (a *annealer) propose() bool {
	a.holes = set{}
	cell := a.focus[a.below(len(a.focus))]
	switch {
	case len(a.pivots) > 0 && a.chance(pivotChance):
		cell = a.pivots[a.below(len(a.pivots))]
	case !a.faults.empty() && a.chance(faultChance):
		cell = a.near(a.faults.nth(a.below(a.faults.size())))
	}
	switch r := a.fraction(); {
	case a.oneBoard():
		a.changeTime(cell)
	case a.useAlbum && len(a.album) > 0 && a.chance(motifChance):
		return a.writeMotif()
	case r >= letterShare+timeShare+emptyShare:
		return a.writeWord(cell)
	case a.pin[cell] != 0 || r < timeShare && a.grid[cell] != 0:
		a.changeTime(cell)
	case r < timeShare+letterShare || a.grid[cell] == 0:
		return a.changeLetter(cell)
	default:
		a.put(cell, 0)
	}
	return true
}

// takeStock notes where the large moves are, and which letters are cheap to take.
func (a *annealer) takeStock() {
	a.pivots, a.loose = a.pivots[:0], stock{}
	for _, cell := range a.focus {
		if float64(a.gain[cell]) > float64(a.score)*pivotShare {
			a.pivots = append(a.pivots, cell)
		}
	}
	for _, cell := range a.open {
		if a.grid[cell] != 0 && a.pin[cell] == 0 && float64(a.worth(cell)) < a.heat {
			a.loose[a.grid[cell]]++
		}
	}
}

// near returns cell, or an open cell close to it in one of its lines.
func (a *annealer) near(cell uint8) uint8 {
	cells, at := a.lineAt(a.below(2), cell)
	if at += a.below(5) - 2; at >= 0 && at < len(cells) && a.given[cells[at]] == 0 {
		return cells[at]
	}
	return cell
}

// soonAfter returns a moment a little later than t.
func (a *annealer) soonAfter(t moment) moment {
	return t + tick + moment(a.below(int(spacing/4)))
}

func (a *annealer) changeTime(cell uint8) {
	first, all := a.window(cell)
	switch r := a.fraction(); {
	case r < 0.3:
		a.setTime(cell, a.soonAfter(all))
	case r < 0.6 && first < tooLate:
		a.setTime(cell, a.soonAfter(first))
	case r < 0.7:
		a.setTime(cell, a.soonAfter(a.latest()))
	default:
		a.setTime(cell, moment(a.below(int(a.latest()+spacing))))
	}
}

// changeLetter puts on a cell another letter that makes a word there, taking it
// from elsewhere on the board if the rack has none.
func (a *annealer) changeLetter(cell uint8) bool {
	allowed := a.held
	if a.chance(takeLetterChance) {
		allowed = a.everyLetter
	}
	allowed.remove(a.grid[cell])
	letter := a.fittingLetter(cell, allowed)
	if letter == 0 {
		// A cell that the goal needs may start as a fault, for others to reach.
		if !a.counts[cell] || a.grid[cell] != 0 || a.done >= a.Need || a.held.empty() {
			return false
		}
		letter = a.held.nth(a.below(a.held.size()))
	}
	var placed set
	placed.add(cell)
	a.put(cell, letter)
	if !a.repay(letter, placed) {
		return false
	}
	if a.when[cell] == 0 || a.chance(0.5) {
		a.schedule(placed, a.chance(0.5))
	}
	return true
}

// fittingLetter draws a letter that makes a word on a cell, favouring high
// scores, or returns 0.
func (a *annealer) fittingLetter(cell uint8, allowed set) (chosen uint8) {
	f := a.fitsAt(&a.grid, cell, allowed)
	total := 0
	for !f.letters.empty() {
		letter := f.letters.pop()
		weight := f.words[letter].score()
		if total += weight; a.below(total) < weight {
			chosen = letter
		}
	}
	return chosen
}

// repay empties cells outside spared until no more of a letter is used than the
// rack has, and reports whether it could.
func (a *annealer) repay(letter uint8, spared set) bool {
	for a.left[letter] < 0 {
		victim, lowest := uint8(0), math.MaxInt
		for _, cell := range a.open {
			if a.grid[cell] != letter || spared.has(cell) || a.pin[cell] != 0 {
				continue
			}
			if cost := (a.worth(cell) + int(a.heat) + 1) * (8 + a.below(32)); cost < lowest {
				victim, lowest = cell, cost
			}
		}
		if lowest == math.MaxInt {
			return false
		}
		a.put(victim, 0)
		a.holes.add(victim)
	}
	return true
}
