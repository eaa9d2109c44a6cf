package search

import (
	"math"
	"slices"
)

type move struct{ cell, letter uint8 }

// A play is a legal sequence of moves.
type play struct {
	moves   []move
	score   int
	loss    float64 // by how much the mean score is less, with chances
	cleared bool
}

func (a *play) beats(b *play) bool {
	if a.cleared != b.cleared {
		return a.cleared
	}
	return float64(a.score)-a.loss > float64(b.score)-b.loss
}

// A position is a game in progress, with moves to make and take back.
type position struct {
	*problem
	grid     grid
	left     letterCounts
	held     set // the letters of which some are left
	moves    []move
	score    int
	done     int
	pinsLeft int      // the pins not yet filled
	made     []uint32 // the trie nodes of the words made, if the problem scoresWordByWord

	wordByWord bool     // as the problem says
	inReach    set      // the letters that an ordered rack allows next
	forecast   forecast // if the problem hasDoubts
}

// An undo holds what a move cannot be taken back without.
type undo struct {
	score, done, made int
	forecast          forecast
}

func newPosition(p *problem) *position {
	s := &position{problem: p, grid: p.given, left: p.rack, held: p.rack.letters(), pinsLeft: p.pins}
	s.forecast = newForecast()
	s.inReach, s.wordByWord = set{math.MaxUint64, math.MaxUint64}, p.scoresWordByWord()
	s.updateReach()
	return s
}

func (s *letterCounts) letters() (held set) {
	for letter, n := range s {
		if n > 0 {
			held.add(uint8(letter))
		}
	}
	return held
}

func (s *position) cleared() bool { return s.done >= s.Need && s.pinsLeft == 0 }
func (s *position) ended() bool   { return s.Over || s.Limit > 0 && s.done >= s.Limit }

// allowed returns the letters that an empty cell may get, now or later.
func (s *position) allowed(cell uint8) set {
	if s.pin[cell] != 0 {
		return only(s.pin[cell])
	}
	return s.held
}

// lay puts a letter on the board, and takes it from the rack or the pins.
func (s *position) lay(m move) {
	s.grid[m.cell] = m.letter
	if s.pin[m.cell] != 0 {
		s.pinsLeft--
		return
	}
	s.left[m.letter]--
	if s.left[m.letter] == 0 {
		s.held.remove(m.letter)
	}
}

func (s *position) lift(m move) {
	s.grid[m.cell] = 0
	if s.pin[m.cell] != 0 {
		s.pinsLeft++
	} else {
		s.left[m.letter]++
		s.held.add(m.letter)
	}
}

func (s *position) play() play {
	return play{moves: slices.Clone(s.moves), score: s.score, loss: s.loss(), cleared: s.cleared()}
}

// loss returns that of a play that stops here.
func (s *position) loss() float64 {
	if !s.hasDoubts {
		return 0
	}
	return float64(s.score) - s.forecast.merit(s.problem, s.done)
}

// make plays a move, for which t is wordsOf. It reports false and does nothing if
// no word of it counts.
func (s *position) make(m move, t wordSum) (undo, bool) {
	u := undo{s.score, s.done, len(s.made), s.forecast}
	s.grid[m.cell] = m.letter
	var mean meanMove
	if s.wordByWord {
		t, mean = s.recordWords(m.cell)
	}
	if t == 0 {
		s.grid[m.cell] = 0
		return u, false
	}
	s.lay(m)
	s.moves = append(s.moves, m)
	s.score += t.score()
	s.done += s.steps(m.cell, t)
	s.updateReach()
	if s.wordByWord && s.hasDoubts {
		s.forecast.add(&mean, s.Chain, s.Limit)
	}
	return u, true
}

func (s *position) takeBack(u undo) {
	m := s.moves[len(s.moves)-1]
	s.moves = s.moves[:len(s.moves)-1]
	s.lift(m)
	s.score, s.done, s.made = u.score, u.done, s.made[:u.made]
	s.forecast = u.forecast
	s.updateReach()
}

// wordsOf returns the words that a move would make in its two lines, repeats included.
func (s *position) wordsOf(m move) (t wordSum) {
	s.grid[m.cell] = m.letter
	for dir := range 2 {
		cells, at := s.lineAt(dir, m.cell)
		for start := at; start >= 0 && start < len(cells) && s.grid[cells[start]] != 0; start-- {
			node := uint32(0)
			for end := start; end < len(cells); end++ {
				node = s.child(node, s.grid[cells[end]])
				if node == 0 {
					break
				}
				if end >= at {
					t += s.wordSum(node, end-start+1)
				}
			}
		}
	}
	s.grid[m.cell] = 0
	return t
}

// recordWords adds to made the words through a cell that count.
func (s *position) recordWords(cell uint8) (t wordSum, mean meanMove) {
	start := len(s.made)
	record := func(node uint32, cells set) {
		copies := 0
		for _, other := range s.made[start:] {
			if other == node {
				copies++
			}
		}
		if s.OncePerMove && copies > 0 || s.OncePerStage && slices.Contains(s.made, node) {
			return
		}
		s.made = append(s.made, node)
		t += s.wordSum(node, cells.size())
		mean.add(s.problem, node, cells.size(), copies)
	}
	s.eachWordThrough(&s.grid, 0, cell, record)
	s.eachWordThrough(&s.grid, 1, cell, record)
	if len(s.made)-start > maxChain {
		s.made, t = s.made[:start], 0
	}
	return t, mean
}

// legalPart makes as many of the moves as it can, each at its first legal chance.
func (p *problem) legalPart(moves []move) play {
	s := newPosition(p)
	for i := 0; i < len(moves) && !s.ended(); i++ {
		m := moves[i]
		if allowed := s.playable(m.cell); s.grid[m.cell] != 0 || !allowed.has(m.letter) {
			continue
		}
		if _, ok := s.make(m, s.wordsOf(m)); ok {
			i = -1
		}
	}
	return s.play()
}
