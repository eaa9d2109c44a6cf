package search

const (
	// dfsBalance is the k of evenShare, near the mean value of a word.
	dfsBalance = 4
	// maxGaps is the most empty cells for which a line is solved.
	maxGaps = 5
	// maxFillings limits the ways to fill such a line.
	maxFillings = 200_000
	// maxLineBits sizes the cache of solved lines, at 40 bytes a slot.
	maxLineBits = 18
)

// lineBest holds the highest total of shares with at most 0, 1, 2… letters.
type lineBest [maxGaps + 1]int32

type lineEntry struct {
	key  hash
	best lineBest
}

func (s *positionSearch) share(dir int, cell uint8, t wordSum) int32 {
	if s.lineOf[1-dir][cell] < 0 {
		return int32(t.score() * shareScale)
	}
	return evenShare(t, dfsBalance)
}

// boundLines appends the bound of every line to lines.
func (s *positionSearch) boundLines(lines []lineBest) []lineBest {
	for i := range s.lines {
		lines = append(lines, s.boundLine(i))
	}
	return lines
}

// boundLine solves a line if it has few gaps, and else falls back on the staticBound.
func (s *positionSearch) boundLine(i int) (best lineBest) {
	switch gaps := int(s.gaps[i]); {
	case gaps == 0 || s.hasLarge:
		return best
	case gaps <= s.solvableGaps:
		return s.solveLine(i)
	}
	l, total := &s.lines[i], int32(0)
	for _, cell := range l.cells {
		if s.grid[cell] == 0 {
			total += s.share(l.dir, cell, s.staticBound.words[l.dir][cell])
		}
	}
	for n := range best {
		best[n] = total
	}
	return best
}

// others returns the most that the lines of one direction, but for line skip,
// can add up to if that one takes 0, 1, 2… of the given number of moves.
func (s *positionSearch) others(lines []lineBest, dir, skip, moves int) (rest lineBest) {
	var sum [maxCells]int32 // by the number of letters
	used := 0
	for i := range lines {
		if s.lines[i].dir != dir || i == skip || s.gaps[i] == 0 {
			continue
		}
		own, gaps, before := &lines[i], min(int(s.gaps[i]), maxGaps), used
		used = min(before+gaps, moves)
		for n := used; n >= 0; n-- {
			most := int32(0)
			for k := max(0, n-before); k <= min(n, gaps); k++ {
				most = max(most, sum[n-k]+own[k])
			}
			sum[n] = most
		}
	}
	for k := range rest {
		rest[k] = impossible
		if k <= moves {
			rest[k] = sum[min(used, moves-k)]
		}
	}
	return rest
}

// remainingBound returns a bound on what the rest of the play can score.
func (s *positionSearch) remainingBound(lines []lineBest) int {
	if s.hasLarge {
		return s.staticBound.score // the lines miss the words that branch
	}
	moves := s.longest - len(s.moves)
	return int(s.others(lines, 0, -1, moves)[0]+s.others(lines, 1, -1, moves)[0]) / shareScale
}

// remainingBoundAfter is a cheaper remainingBound, for just after a move on a cell. It solves
// the cell's two lines, and takes the rest as they were before the move.
func (s *positionSearch) remainingBoundAfter(cell uint8, rest *[2]lineBest) int {
	if s.hasLarge {
		return s.staticBound.score
	}
	total := 0
	for dir := range 2 {
		var own lineBest
		if i := s.lineOf[dir][cell]; i >= 0 {
			own = s.boundLine(int(i))
		}
		most := int32(0)
		for k := range own {
			most = max(most, own[k]+rest[dir][k])
		}
		total += int(most)
	}
	return total / shareScale
}

// solveLine returns the best that a line can do with the letters that are left.
// A letter need not make a word here, since the crossing line may give it one.
func (s *positionSearch) solveLine(i int) lineBest {
	gaps := int(s.gaps[i])
	key := s.lineKeys[i].xor(s.rackKeys[gaps])
	slot := &s.lineCache[key.a&uint64(len(s.lineCache)-1)]
	if slot.key == key {
		return slot.best
	}
	var best lineBest
	if !s.spend() {
		return best
	}
	l := &s.lines[i]
	for at, cell := range l.cells {
		if s.grid[cell] != 0 {
			continue
		}
		var f fits
		letters := s.allowed(cell)
		s.addFits(&f, &s.grid, l.cells, at, letters)
		if gaps == 1 {
			letters = f.letters
		}
		for !letters.empty() {
			m := move{cell, letters.pop()}
			var rest lineBest
			if gaps > 1 {
				rest = s.solveLineAfter(i, m)
			}
			share := s.share(l.dir, cell, f.words[m.letter])
			for n := 1; n <= maxGaps; n++ {
				best[n] = max(best[n], share+rest[n-1])
			}
		}
	}
	if !s.stopped {
		*slot = lineEntry{key, best}
	}
	return best
}

func (s *positionSearch) solveLineAfter(i int, m move) lineBest {
	s.flip(m, -1)
	s.lay(m)
	best := s.solveLine(i)
	s.lift(m)
	s.flip(m, 1)
	return best
}
