package search

import "math"

// writeWord writes a whole word over a cell, keeping the given letters and most
// of those that crossing words depend on.
func (a *annealer) writeWord(cell uint8) bool {
	dir := a.below(2)
	if a.lineOf[dir][cell] < 0 {
		dir = 1 - dir
	}
	cells, at := a.lineAt(dir, cell)
	if cells == nil {
		return false
	}
	s := a.drawBucket(min(len(cells), maxWord))
	if s == nil {
		return false
	}
	n := int(s.words[0].length)
	lowest, highest := max(0, at-n+1), min(at, len(cells)-n)
	span := cells[lowest+a.below(highest-lowest+1):][:n]
	w := a.drawWord(s, dir, span)
	if w == nil {
		return false
	}
	var inWord, placed set
	a.overwrite(span, w.letters[:], &inWord, &placed)
	return a.finishWriting(span, inWord, placed)
}

// overwrite puts letters on span. It adds the cells to covered, and those that
// change to placed.
func (a *annealer) overwrite(span, letters []uint8, covered, placed *set) {
	for i, cell := range span {
		covered.add(cell)
		if a.grid[cell] != letters[i] {
			a.put(cell, letters[i])
			placed.add(cell)
		}
	}
}

// finishWriting finds the letters and the timestamps for the cells just placed.
func (a *annealer) finishWriting(span []uint8, covered, placed set) bool {
	if placed.empty() {
		return false
	}
	for rest := placed; !rest.empty(); {
		if !a.reclaimLetter(a.grid[rest.pop()], covered) {
			return false
		}
	}
	a.schedule(placed, false)
	a.delayBest(span)
	return true
}

// drawBucket picks the words of one length, favouring long ones, or returns nil.
func (a *annealer) drawBucket(longest int) *wordBucket {
	from := &a.wordPool.all
	if a.favourite != nil && a.chance(favouriteChance) {
		from = a.favourite
	} else if a.Wants != nil && (a.chance(0.1) || a.done < a.Need && a.chance(0.5)) {
		from = &a.wordPool.wanted
	}
	n := longest
	if a.chance(anyLengthChance) {
		n = 2 + a.below(longest-1)
	}
	for range longest - 1 {
		if len(from[n].words) > 0 {
			return &from[n]
		}
		n--
		if n < 2 {
			n = longest
		}
	}
	return nil
}

// drawWord picks a word for span, favouring strong ones, or returns nil.
func (a *annealer) drawWord(s *wordBucket, dir int, span []uint8) *word {
	var pattern [maxWord]uint8
	supply := a.left
	keepEnd := a.chance(keepEndChance)
	free := a.below(len(span))
	for i, cell := range span {
		letter := a.grid[cell]
		if letter == 0 {
			continue
		}
		crossing := float64(a.through(1-dir, cell).score())
		isFixed, atKeptEnd := a.given[cell]|a.pin[cell] != 0, keepEnd && (i < free) == (free*2 < len(span))
		if isFixed || a.fraction()*(crossing+a.temperature*crossingWorth) < crossing || atKeptEnd {
			pattern[i] = letter
		} else {
			supply[letter]++
		}
	}
	mayTake := 0
	for mayTake < 3 && a.chance(takeWordChance) {
		mayTake++
	}
	from := int(math.Pow(a.fraction(), strengthBias) * float64(len(s.words)))
	return s.find(pattern[:len(span)], from, func(w *word) bool {
		short := 0
		for i, letter := range w.letters[:w.length] {
			if pattern[i] == 0 && supply[letter]+a.cheapLetters[letter] <= 0 {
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
			if worth := a.worth(cell) * (16 + a.below(8)); worth > most {
				best, most = cell, worth
			}
		}
	}
	if _, all := a.window(best); all > a.when[best] {
		a.setTime(best, a.soonAfter(all))
	}
}
