package search

import "math"

// propose makes one random change to the layout, and reports whether it found
// one to make. The cells that it leaves for repair to fill are in a.holes.
func (a *annealer) propose() bool {
	a.holes = set{}
	cell := a.focus[a.below(len(a.focus))]
	switch {
	case len(a.bigMoves) > 0 && a.chance(bigMoveChance):
		cell = a.bigMoves[a.below(len(a.bigMoves))]
	case !a.illegal.empty() && a.chance(illegalCellChance):
		cell = a.near(a.illegal.nth(a.below(a.illegal.size())))
	}
	switch r := a.fraction(); {
	case a.oneBoard():
		a.changeTime(cell)
	case a.useMotifs && len(a.motifs) > 0 && a.chance(motifChance):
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

// findBigMovesAndCheapLetters notes where the large moves are, and which letters are cheap to take.
func (a *annealer) findBigMovesAndCheapLetters() {
	a.bigMoves, a.cheapLetters = a.bigMoves[:0], letterCounts{}
	for _, cell := range a.focus {
		if float64(a.gain[cell]) > float64(a.score)*bigMoveShare {
			a.bigMoves = append(a.bigMoves, cell)
		}
	}
	for _, cell := range a.open {
		if a.grid[cell] != 0 && a.pin[cell] == 0 && float64(a.worth(cell)) < a.temperature {
			a.cheapLetters[a.grid[cell]]++
		}
	}
}

// near returns cell, or an open cell close to it in one of its lines.
func (a *annealer) near(cell uint8) uint8 {
	cells, at := a.lineAt(a.below(2), cell)
	at += a.below(5) - 2
	if at >= 0 && at < len(cells) && a.given[cells[at]] == 0 {
		return cells[at]
	}
	return cell
}

// soonAfter returns a timestamp a little later than t.
func (a *annealer) soonAfter(t timestamp) timestamp {
	return t + tick + timestamp(a.below(int(spacing/4)))
}

func (a *annealer) changeTime(cell uint8) {
	first, all := a.window(cell)
	switch r := a.fraction(); {
	case r < 0.3:
		a.setTime(cell, a.soonAfter(all))
	case r < 0.6 && first < never:
		a.setTime(cell, a.soonAfter(first))
	case r < 0.7:
		a.setTime(cell, a.soonAfter(a.latest()))
	default:
		a.setTime(cell, timestamp(a.below(int(a.latest()+spacing))))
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
		// A cell that the goal needs may start as an illegal move, for others to reach.
		if !a.counts[cell] || a.grid[cell] != 0 || a.done >= a.Need || a.held.empty() {
			return false
		}
		letter = a.held.nth(a.below(a.held.size()))
	}
	var placed set
	placed.add(cell)
	a.put(cell, letter)
	if !a.reclaimLetter(letter, placed) {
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
	words := a.problem
	if a.reliable != nil && a.chance(reliableLetterChance) {
		words = a.reliable
	}
	f := words.fitsAt(&a.grid, cell, allowed)
	total := 0
	for !f.letters.empty() {
		letter := f.letters.pop()
		weight := f.words[letter].score()
		total += weight
		if a.below(total) < weight {
			chosen = letter
		}
	}
	return chosen
}

// reclaimLetter empties cells outside spared until no more of a letter is used than the
// rack has, and reports whether it could.
func (a *annealer) reclaimLetter(letter uint8, spared set) bool {
	for a.left[letter] < 0 {
		victim, lowest := uint8(0), math.MaxInt
		for _, cell := range a.open {
			if a.grid[cell] != letter || spared.has(cell) || a.pin[cell] != 0 {
				continue
			}
			if cost := (a.worth(cell) + int(a.temperature) + 1) * (8 + a.below(32)); cost < lowest {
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
