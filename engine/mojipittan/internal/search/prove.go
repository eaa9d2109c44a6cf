package search

import (
	"math/bits"
	"math/rand/v2"
)

const (
	// impossible stands for the score of a position that cannot be cleared.
	impossible = -1 << 30
	// maxSlots bounds the memo, at 16 bytes a slot.
	maxSlots = 1 << 23
)

// A hash names a position by the XOR of random numbers for its parts. Memos
// compare 96 bits or more of it, which puts a mix-up beyond practical reach.
type hash struct{ a, b uint64 }

func (h hash) xor(o hash) hash { return hash{h.a ^ o.a, h.b ^ o.b} }

type memoEntry struct {
	a      uint64
	b      uint32
	future int32 // no way to clear the stage from here scores more
}

// A prover searches every play, depth first, that could beat the best known.
type prover struct {
	*position
	ceiling      *ceiling
	longest      int // the most moves in a play
	solvableGaps int

	cellKeys  [maxCells][numLetters + 1]hash
	stockKeys [numLetters + 1][maxGaps + 1]hash
	stepKey   hash
	key       hash
	lineKeys  []hash
	rackKeys  [maxGaps + 1]hash // of the rack, counting only up to n of each letter
	gaps      []int8

	memo      []memoEntry
	lineMemo  []lineEntry
	lineStack [maxCells][]lineBest // scratch space for each depth

	best    play
	meter   *meter
	budget  int
	stopped bool
}

func newProver(p *problem, c *ceiling) *prover {
	s := &prover{position: newPosition(p), ceiling: c, longest: p.mostMoves()}
	source := rand.NewChaCha8([32]byte{})
	random := func() hash { return hash{source.Uint64(), source.Uint64()} }
	for _, cell := range p.open {
		for letter := range s.cellKeys[cell] {
			s.cellKeys[cell][letter] = random()
		}
	}
	for letter := range s.stockKeys {
		for n := range s.stockKeys[letter] {
			s.stockKeys[letter][n] = random()
		}
	}
	s.key, s.stepKey = random(), random()
	for _, l := range p.lines {
		gaps := int8(0)
		for _, cell := range l.cells {
			if p.given[cell] == 0 {
				gaps++
			}
		}
		s.lineKeys, s.gaps = append(s.lineKeys, random()), append(s.gaps, gaps)
	}
	choices := s.held.size() + 2
	for ways := choices; ways <= maxFillings && s.solvableGaps < maxGaps; ways *= choices {
		s.solvableGaps++
	}
	return s
}

// flip updates the keys and gaps for a move about to be made (change -1) or
// just taken back (change 1).
func (s *prover) flip(m move, change int8) {
	key := s.cellKeys[m.cell][m.letter]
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
		s.rackKeys[n] = s.rackKeys[n].xor(s.stockKeys[m.letter][left])
	}
}

func (s *prover) spend() bool {
	s.budget--
	s.stopped = s.stopped || s.budget < 0 || !s.meter.spend()
	return !s.stopped
}

// prove searches for up to budget steps, starting from the best known play. It
// returns the best play then known, a limit on the score of any play that
// clears the stage, and whether it finished. The memo carries over to the next call.
func (s *prover) prove(known play, budget int, m *meter) (best play, bound int, finished bool) {
	s.best, s.budget, s.meter, s.stopped = known, budget, m, false
	s.growMemo(budget / 4)
	if size := 1 << min(2*len(s.open)+2, bits.Len(uint(budget/4)), maxLineBits); size > len(s.lineMemo) {
		s.lineMemo = make([]lineEntry, size)
	}
	bound = s.future(s.limitLines(nil))
	if s.stopped {
		return s.best, s.ceiling.score, false
	}
	s.search()
	return s.best, bound, !s.stopped
}

// growMemo makes room for about n positions, keeping those it has.
func (s *prover) growMemo(n int) {
	if len(s.memo) >= min(n, maxSlots) {
		return
	}
	old := s.memo
	s.memo = make([]memoEntry, min(2<<bits.Len(uint(n)), maxSlots))
	for i, entry := range old {
		if i%16 == 0 && !s.spend() {
			return
		}
		if entry.a != 0 {
			*s.slot(entry.a) = entry
		}
	}
}

func (s *prover) slot(key uint64) *memoEntry { return &s.memo[key&uint64(len(s.memo)-1)] }

// toBeat returns what the rest of the play must outscore to matter.
func (s *prover) toBeat() int {
	if !s.best.cleared {
		return -1
	}
	return max(-1, s.best.score-s.score)
}

// search records any better play that goes on from here, and returns a limit on
// what the rest of a clearing play can score. Once stopped, its result is void.
func (s *prover) search() int {
	if found := (play{score: s.score, cleared: s.cleared()}); found.beats(&s.best) {
		s.best = s.play()
	}
	most := impossible
	if s.cleared() {
		most = 0
	}
	movesLeft := s.longest - len(s.moves)
	if s.ended() || movesLeft == 0 || s.owed > movesLeft || s.Wants == nil && s.Need-s.done > movesLeft || !s.spend() {
		return most
	}
	// The board settles the rack and the words made, but not the goal's count.
	steps := uint64(min(s.done, max(s.Need, s.Limit)))
	key := s.key.xor(hash{s.stepKey.a * steps, s.stepKey.b * steps})
	slot := s.slot(key.a)
	if slot.a == key.a && slot.b == uint32(key.b) && int(slot.future) <= s.toBeat() {
		return int(slot.future)
	}
	lines := s.limitLines(s.lineStack[len(s.moves)][:0])
	s.lineStack[len(s.moves)] = lines
	if limit := s.future(lines); limit <= s.toBeat() {
		most = limit
	} else {
		for _, cell := range s.open {
			if s.grid[cell] == 0 && !s.stopped {
				most = max(most, s.searchCell(cell, lines))
			}
		}
	}
	if !s.stopped {
		*slot = memoEntry{key.a, uint32(key.b), int32(most)}
	}
	return most
}

// searchCell is search over the moves on one cell.
func (s *prover) searchCell(cell uint8, lines []lineBest) int {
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
