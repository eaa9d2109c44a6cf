package search

import (
	"math/bits"
	"slices"
)

// impossible stands for the score of a position that cannot be cleared.
const impossible = -1 << 30

// A walker searches every play, depth first, that could beat the best known.
type walker struct {
	*position
	*spell
	ceiling      *ceiling
	record       *record
	cells        []uint8 // the open ones, in the order that this thread tries them
	longest      int     // the most moves in a play
	solvableGaps int
	lineBits     int // sizes lineMemo

	keys     *keyTable
	key      hash
	lineKeys []hash
	rackKeys [maxGaps + 1]hash // of the rack, counting only up to n of each letter
	gaps     []int8

	memo      memo
	lineMemo  []lineEntry
	lineStack [maxCells][]lineBest // scratch space for each depth
}

// newWalker starts each thread on another cell. They meet through the memo.
func newWalker(p *problem, c *ceiling, r *record, thread int) *walker {
	s := &walker{position: newPosition(p), ceiling: c, record: r, longest: p.mostMoves(), keys: keys()}
	s.lineBits = maxLineBits - bits.Len(uint(thread/8)) // so that memory grows slowly with the cores
	first := thread / 2 % len(p.open)
	if s.cells = slices.Concat(p.open[first:], p.open[:first]); thread%2 == 1 {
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
func (s *walker) flip(m move, change int8) {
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
		s.rackKeys[n] = s.rackKeys[n].xor(s.keys.stock[m.letter][left])
	}
}

// walk searches for one spell. It returns a bound, which is no more than the best
// score if it finished. What it has learned carries over in the memo.
func (s *walker) walk(spell *spell, m memo) (bound int) {
	s.spell, s.memo = spell, m
	if size := 1 << min(2*len(s.open)+2, bits.Len(uint(spell.budget/4)), s.lineBits); size > len(s.lineMemo) {
		s.lineMemo = make([]lineEntry, size)
	}
	bound = s.future(s.limitLines(nil))
	if s.stopped {
		return s.ceiling.score
	}
	if s.search(); s.stopped {
		return bound
	}
	return s.record.bar()
}

// toBeat returns what the rest of the play must outscore to matter.
func (s *walker) toBeat() int { return max(-1, s.record.bar()-s.score) }

// search records any better play that goes on from here, and returns a limit on
// what the rest of a clearing play can score. Once stopped, its result is void.
func (s *walker) search() int {
	most := impossible
	if s.cleared() {
		if most = 0; s.score > s.record.bar() {
			s.record.offer(s.play())
		}
	}
	movesLeft := s.longest - len(s.moves)
	if s.ended() || movesLeft == 0 || s.owed > movesLeft || s.Wants == nil && s.Need-s.done > movesLeft || !s.spend() {
		return most
	}
	// The board settles the rack and the words made, but not the goal's count.
	key := s.key.xor(s.keys.count[0].times(min(s.done, max(s.Need, s.Limit))))
	if limit, found := s.memo.get(key); found && limit <= s.toBeat() {
		return limit
	}
	lines := s.limitLines(s.lineStack[len(s.moves)][:0])
	s.lineStack[len(s.moves)] = lines
	if limit := s.future(lines); limit <= s.toBeat() {
		most = limit
	} else {
		for _, cell := range s.cells {
			if s.grid[cell] == 0 && !s.stopped {
				most = max(most, s.searchCell(cell, lines))
			}
		}
	}
	if !s.stopped {
		s.memo.put(key, most)
	}
	return most
}

// searchCell is search over the moves on one cell.
func (s *walker) searchCell(cell uint8, lines []lineBest) int {
	most := impossible
	f := s.fitsAt(&s.grid, cell, s.allowed(cell))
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
				rest = s.futureAfter(cell, &others)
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
