package search

import "math"

// propose makes one random change to the layout, and reports whether it found
// one to make. The cells that it leaves for mend to fill are in a.holes.
func (a *annealer) propose() bool {
	a.holes = set{}
	cell := a.open[a.rand.IntN(len(a.open))]
	if !a.faults.empty() && a.chance(0.2) {
		cell = a.near(a.faults.nth(a.rand.IntN(a.faults.size())))
	}
	switch r := a.rand.Float64(); {
	case r < wordShare:
		return a.writeWord(cell)
	case a.pin[cell] != 0:
		a.changeTime(cell)
	case r < wordShare+letterShare || a.grid[cell] == 0:
		return a.changeLetter(cell)
	case r < wordShare+letterShare+timeShare:
		a.changeTime(cell)
	default:
		a.put(cell, 0)
	}
	return true
}

func (a *annealer) chance(p float64) bool { return a.rand.Float64() < p }

// near returns cell, or an open cell close to it in one of its lines.
func (a *annealer) near(cell uint8) uint8 {
	cells, at := a.lineAt(a.rand.IntN(2), cell)
	if at += a.rand.IntN(5) - 2; at >= 0 && at < len(cells) && a.given[cells[at]] == 0 {
		return cells[at]
	}
	return cell
}

// soonAfter returns a moment a little later than t.
func (a *annealer) soonAfter(t moment) moment {
	return t + tick + moment(a.rand.Int32N(int32(spacing/4)))
}

func (a *annealer) changeTime(cell uint8) {
	first, all := a.window(cell)
	switch r := a.rand.Float64(); {
	case r < 0.3:
		a.setTime(cell, a.soonAfter(all))
	case r < 0.6 && first < tooLate:
		a.setTime(cell, a.soonAfter(first))
	case r < 0.7:
		a.setTime(cell, a.soonAfter(a.latest()))
	default:
		a.setTime(cell, moment(a.rand.Int32N(int32(a.latest()+spacing))))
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
		letter = a.held.nth(a.rand.IntN(a.held.size()))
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
		if total += weight; a.rand.IntN(total) < weight {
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
			if cost := (a.worth(cell) + int(a.heat) + 1) * (8 + a.rand.IntN(32)); cost < lowest {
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

// writeWord writes a whole word over a cell, keeping the given letters and most
// of those that crossing words depend on.
func (a *annealer) writeWord(cell uint8) bool {
	dir := a.rand.IntN(2)
	if a.lineOf[dir][cell] < 0 {
		dir = 1 - dir
	}
	cells, at := a.lineAt(dir, cell)
	if cells == nil {
		return false
	}
	s := a.drawShelf(min(len(cells), maxWord))
	if s == nil {
		return false
	}
	n := int(s.words[0].length)
	lowest, highest := max(0, at-n+1), min(at, len(cells)-n)
	span := cells[lowest+a.rand.IntN(highest-lowest+1):][:n]
	w := a.drawWord(s, dir, span)
	if w == nil {
		return false
	}
	var inWord, placed set
	for i, c := range span {
		inWord.add(c)
		if a.grid[c] != w.letters[i] {
			a.put(c, w.letters[i])
			placed.add(c)
		}
	}
	for _, letter := range w.letters[:n] {
		if !a.repay(letter, inWord) {
			return false
		}
	}
	if placed.empty() {
		return false
	}
	a.schedule(placed, false)
	a.delayBest(span)
	return true
}

// drawShelf picks the words of one length, favouring long ones, or returns nil.
func (a *annealer) drawShelf(longest int) *shelf {
	from := &a.library.all
	if a.favourite != nil && a.chance(favouriteChance) {
		from = a.favourite
	} else if a.Wants != nil && (a.chance(0.1) || a.done < a.Need && a.chance(0.5)) {
		from = &a.library.wanted
	}
	n := longest
	if a.chance(anyLengthChance) {
		n = 2 + a.rand.IntN(longest-1)
	}
	for range longest - 1 {
		if len(from[n].words) > 0 {
			return &from[n]
		}
		if n--; n < 2 {
			n = longest
		}
	}
	return nil
}

// drawWord picks a word for span, favouring strong ones, or returns nil.
func (a *annealer) drawWord(s *shelf, dir int, span []uint8) *word {
	var pattern [maxWord]uint8
	supply := a.left
	keepEnd := a.chance(keepEndChance)
	free := a.rand.IntN(len(span))
	for i, cell := range span {
		letter := a.grid[cell]
		if letter == 0 {
			continue
		}
		crossing := float64(a.through(1-dir, cell).score())
		if a.given[cell]|a.pin[cell] != 0 || a.rand.Float64()*(crossing+a.heat*crossingHeat) < crossing || keepEnd && (i < free) == (free*2 < len(span)) {
			pattern[i] = letter
		} else {
			supply[letter]++
		}
	}
	mayTake := 0
	for mayTake < 3 && a.chance(takeWordChance) {
		mayTake++
	}
	from := int(math.Pow(a.rand.Float64(), strengthBias) * float64(len(s.words)))
	return s.find(pattern[:len(span)], from, func(w *word) bool {
		short := 0
		for i, letter := range w.letters[:w.length] {
			if pattern[i] == 0 && supply[letter] <= 0 {
				short++
			}
		}
		return short <= mayTake
	})
}

// delayBest has the cell of span that is worth most come after all its words.
func (a *annealer) delayBest(span []uint8) {
	best, most := uint8(0), -1
	for _, cell := range span {
		if a.given[cell] == 0 {
			if worth := a.worth(cell) * (16 + a.rand.IntN(8)); worth > most {
				best, most = cell, worth
			}
		}
	}
	if _, all := a.window(best); all > a.when[best] {
		a.setTime(best, a.soonAfter(all))
	}
}
