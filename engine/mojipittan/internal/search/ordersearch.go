package search

import (
	"math"
	"slices"
)

// An orderSearch is the part of a boardSearch that orders a finished board. It takes the
// letters off, last move first: the large moves come late, so it soon learns how
// far their scores fall short of their shares.
type orderSearch struct {
	taken  []move // last move first
	key    hash
	filled set // of slots
	wanted int // words on the board that the goal wants
}

// tryBoard records any order of the chosen board that beats s.toBeat.
func (s *boardSearch) tryBoard() {
	shares := 0
	s.wanted = 0
	for i, t := range s.tables {
		shares += int(t.best[s.numbers[i]])
		s.wanted += int(t.wanted[s.numbers[i]])
	}
	if shares < (s.toBeat+1)*shareScale || s.Wants != nil && s.wanted < s.Need {
		return
	}
	k := keys()
	s.key, s.filled = k.start[0], set{}
	for i, at := range s.slots {
		if s.chosen[i] != 0 {
			s.filled.add(uint8(i))
			s.key = s.key.xor(k.cell[at.cell][at.letters[s.chosen[i]]])
		}
	}
	s.searchOrders(shares, 0, s.Need, math.MaxInt16)
}

// searchOrders returns a bound on the score of the plays that end in the board as it
// stands, and that take from least to most steps towards the goal. The moves taken
// off have scored later. Once stopped, its result is void.
func (s *boardSearch) searchOrders(shares, later, least, most int) int {
	if s.filled.empty() {
		if least > 0 {
			return impossible
		}
		if later > s.toBeat {
			moves := slices.Clone(s.taken)
			slices.Reverse(moves)
			s.toBeat = s.found(play{moves: moves, score: later, cleared: true})
		}
		return 0
	}
	if !s.tick() {
		return impossible
	}
	// Few searches get far, and only those are worth a look in the boundTable.
	var key hash
	if len(s.taken) >= 2 {
		k := keys()
		key = s.key.xor(k.count[0].times(least)).xor(k.count[1].times(most))
		if limit, found := s.boundTable.get(key); found && (limit == impossible || later+limit <= s.toBeat) {
			return limit
		}
	}
	best := impossible
	for rest := s.lastMoves(); !rest.empty(); {
		best = max(best, s.takeOff(rest.pop(), shares, later, least, most))
	}
	if len(s.taken) >= 2 && !s.stopped {
		s.boundTable.put(key, best)
	}
	return best
}

// lastMoves returns the slots that need to be tried as the last move: none if a
// letter is in no word. A letter in just one word must make it, and is of no use
// to any other move, so it may as well come last.
func (s *boardSearch) lastMoves() set {
	slots := s.filled
	anyTime := !s.OncePerStage && (s.Limit == 0 || len(s.taken) > 0)
	for rest := s.filled; !rest.empty(); {
		i := rest.pop()
		switch chain := s.wordsAt(s.slots[i]).chain(); {
		case chain == 0:
			return set{}
		case chain == 1 && anyTime:
			slots = only(i)
		}
	}
	return slots
}

// wordsAt returns the words that run through a filled slot.
func (s *boardSearch) wordsAt(at *slot) (words wordSum) {
	for dir := range at.sides {
		side := &at.sides[dir]
		t := s.tables[side.table]
		words += side.lineMoves[t.lineMoves[s.numbers[side.table]*len(t.slots)+side.place]].words
	}
	return words
}

// takeOff is searchOrders for the plays whose last move is on slot i.
func (s *boardSearch) takeOff(i uint8, shares, later, least, most int) int {
	at, choice := s.slots[i], int(s.chosen[i])
	words := s.wordsAt(at)
	for dir := range at.sides {
		side := &at.sides[dir]
		t, f := s.tables[side.table], s.numbers[side.table]
		shares += int(t.best[f-choice*side.weight] - t.best[f])
	}
	if shares < 0 {
		return impossible
	}
	if limit := words.score() + shares/shareScale; later+limit <= s.toBeat {
		return limit
	}
	m, wanted := move{at.cell, at.letters[choice]}, s.wanted-words.wanted()
	once := s.OncePerMove || s.OncePerStage
	if once {
		words = s.countedWords(m)
	}
	steps := s.steps(m.cell, words)
	least = max(0, least-steps)
	if s.Limit > 0 && len(s.taken) == 0 {
		most = s.Limit - 1
	} else if s.Limit > 0 {
		most -= steps
	}
	switch {
	case words == 0 || least > most || most < 0:
		return impossible
	case s.Wants != nil && (wanted < least || wanted > most && !once):
		return impossible
	case s.Wants == nil && least >= s.filled.size():
		return impossible
	}
	wanted, s.wanted = s.wanted, wanted
	s.taken = append(s.taken, m)
	s.shift(i, -1)
	earlier := s.searchOrders(shares, later+words.score(), least, most)
	s.shift(i, 1)
	s.taken, s.wanted = s.taken[:len(s.taken)-1], wanted
	if earlier == impossible {
		return impossible
	}
	return earlier + words.score()
}

// shift takes the letter of slot i off the board (n is -1), or puts it back (n is 1).
func (s *boardSearch) shift(i uint8, n int) {
	at, choice := s.slots[i], int(s.chosen[i])
	for dir := range at.sides {
		s.numbers[at.sides[dir].table] += n * choice * at.sides[dir].weight
	}
	s.key = s.key.xor(keys().cell[at.cell][at.letters[choice]])
	if n > 0 {
		s.filled.add(i)
	} else {
		s.filled.remove(i)
	}
}

// countedWords returns the words of the last move under a once-only rule.
func (s *boardSearch) countedWords(last move) wordSum {
	var buffer [maxCells]uint32
	p := position{problem: s.problem, grid: s.given, made: buffer[:0]}
	for rest := s.filled; !rest.empty(); {
		i := rest.pop()
		if at := s.slots[i]; at.cell != last.cell {
			p.grid[at.cell] = at.letters[s.chosen[i]]
			if s.OncePerStage {
				p.recordWords(at.cell)
			}
		}
	}
	p.grid[last.cell] = last.letter
	words, _ := p.recordWords(last.cell)
	return words
}
