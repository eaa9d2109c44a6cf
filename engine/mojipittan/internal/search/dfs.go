package search

import (
	"math/bits"
	"slices"
)

// impossible stands for the score of a position that cannot be cleared.
const impossible = -1 << 30

// A positionSearch searches every play, depth first, that could beat the best known.
type positionSearch struct {
	*position
	*workSlice
	staticBound  *staticBound
	incumbent    *incumbent
	cells        []uint8 // the open ones, in the order that this thread tries them
	longest      int     // the most moves in a play
	solvableGaps int
	lineBits     int // sizes lineCache

	keys     *keyTable
	key      hash
	lineKeys []hash
	rackKeys [maxGaps + 1]hash // of the rack, counting only up to n of each letter
	gaps     []int8

	boundTable boundTable
	lineCache  []lineEntry
	lineStack  [maxCells][]lineBest // scratch space for each depth
}

// newPositionSearch starts each thread on another cell. They meet through the boundTable.
func newPositionSearch(p *problem, c *staticBound, r *incumbent, thread int) *positionSearch {
	s := &positionSearch{position: newPosition(p), staticBound: c, incumbent: r, longest: p.mostMoves(), keys: keys()}
	s.lineBits = maxLineBits - bits.Len(uint(thread/8)) // so that memory grows slowly with the cores
	first := thread / 2 % len(p.open)
	s.cells = slices.Concat(p.open[first:], p.open[:first])
	if thread%2 == 1 {
		slices.Reverse(s.cells)
	}
	s.key, s.lineKeys = s.keys.start[0], slices.Clone(s.keys.line[:len(p.lines)])
	for _, l := range p.lines {
		gaps := int8(0)
		for _, cell := range l.cells {
			if p.given[cell] == 0 {
				gaps++
			}
		}
		s.gaps = append(s.gaps, gaps)
	}
	choices := s.held.size() + 2
	for ways := choices; ways <= maxFillings && s.solvableGaps < maxGaps; ways *= choices {
		s.solvableGaps++
	}
	return s
}

// flip updates the keys and gaps for a move about to be made (change -1) or
// just taken back (change 1).
func (s *positionSearch) flip(m move, change int8) {
	key := s.keys.cell[m.cell][m.letter]
	s.key = s.key.xor(key)
	for dir := range 2 {
		if i := s.lineOf[dir][m.cell]; i >= 0 {
			s.lineKeys[i] = s.lineKeys[i].xor(key)
			s.gaps[i] += change
		}
	}
	if s.pin[m.cell] != 0 {
		return
	}
	left := int(s.left[m.letter])
	for n := left; n <= maxGaps; n++ {
		s.rackKeys[n] = s.rackKeys[n].xor(s.keys.left[m.letter][left])
	}
}

// work searches for one slice. It returns a bound, which is no more than the best
// score if it finished. What it has learned carries over in the boundTable.
func (s *positionSearch) work(slice *workSlice, m boundTable) (bound int) {
	s.workSlice, s.boundTable = slice, m
	if size := 1 << min(2*len(s.open)+2, bits.Len(uint(slice.budget/4)), s.lineBits); size > len(s.lineCache) {
		s.lineCache = make([]lineEntry, size)
	}
	bound = s.remainingBound(s.boundLines(nil))
	if s.stopped {
		return s.staticBound.score
	}
	s.search()
	if s.stopped {
		return bound
	}
	return s.incumbent.scoreToBeat()
}

// toBeat returns what the rest of the play must outscore to matter.
func (s *positionSearch) toBeat() int { return max(-1, s.incumbent.scoreToBeat()-s.score) }

// search records any better play that goes on from here, and returns a bound on
// what the rest of a clearing play can score. Once stopped, its result is void.
func (s *positionSearch) search() int {
	most := impossible
	if s.cleared() {
		most = 0
		if s.score > s.incumbent.scoreToBeat() {
			s.incumbent.offer(s.play())
		}
	}
	movesLeft := s.longest - len(s.moves)
	tooFewMoves := s.pinsLeft > movesLeft || s.Wants == nil && s.Need-s.done > movesLeft
	if s.ended() || movesLeft == 0 || tooFewMoves || !s.spend() {
		return most
	}
	// The board settles the rack and the words made, but not the goal's count.
	key := s.key.xor(s.keys.count[0].times(min(s.done, max(s.Need, s.Limit))))
	if limit, found := s.boundTable.get(key); found && limit <= s.toBeat() {
		return limit
	}
	lines := s.boundLines(s.lineStack[len(s.moves)][:0])
	s.lineStack[len(s.moves)] = lines
	if limit := s.remainingBound(lines); limit <= s.toBeat() {
		most = limit
	} else {
		for _, cell := range s.cells {
			if s.grid[cell] == 0 && !s.stopped {
				most = max(most, s.searchCell(cell, lines))
			}
		}
	}
	if !s.stopped {
		s.boundTable.put(key, most)
	}
	return most
}

// searchCell is search over the moves on one cell.
func (s *positionSearch) searchCell(cell uint8, lines []lineBest) int {
	most := impossible
	f := s.fitsAt(&s.grid, cell, s.playable(cell))
	if f.letters.empty() {
		return most
	}
	var others [2]lineBest
	for dir := range others {
		others[dir] = s.others(lines, dir, int(s.lineOf[dir][cell]), s.longest-len(s.moves)-1)
	}
	for !f.letters.empty() && s.spend() {
		m := move{cell, f.letters.pop()}
		s.flip(m, -1)
		if u, ok := s.make(m, f.words[m.letter]); ok {
			rest := 0
			if !s.ended() {
				rest = s.remainingBoundAfter(cell, &others)
			}
			if rest > s.toBeat() {
				rest = s.search()
			}
			if rest != impossible {
				most = max(most, s.score-u.score+rest)
			}
			s.takeBack(u)
		}
		s.flip(m, 1)
	}
	return most
}
