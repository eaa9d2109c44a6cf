package search

import "slices"

type move struct{ cell, letter uint8 }

// A play is a legal sequence of moves.
type play struct {
	moves   []move
	score   int
	cleared bool
}

func (a *play) beats(b *play) bool {
	if a.cleared != b.cleared {
		return a.cleared
	}
	return a.score > b.score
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
	made     []uint32 // the trie nodes of the words made, under a once-only rule
}

// An undo holds what a move cannot be taken back without.
type undo struct{ score, done, made int }

func newPosition(p *problem) *position {
	return &position{problem: p, grid: p.given, left: p.rack, held: p.rack.letters(), pinsLeft: p.pins}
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

// allowed returns the letters that an empty cell may get.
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
	return play{moves: slices.Clone(s.moves), score: s.score, cleared: s.cleared()}
}

// make plays a move whose words, repeats included, are t. It reports false and
// does nothing if none of them counts.
func (s *position) make(m move, t wordSum) (undo, bool) {
	u := undo{s.score, s.done, len(s.made)}
	s.grid[m.cell] = m.letter
	if s.OncePerMove || s.OncePerStage {
		t = s.recordWords(m.cell)
	}
	if t == 0 {
		s.grid[m.cell] = 0
		return u, false
	}
	s.lay(m)
	s.moves = append(s.moves, m)
	s.score += t.score()
	s.done += s.steps(m.cell, t)
	return u, true
}

func (s *position) takeBack(u undo) {
	m := s.moves[len(s.moves)-1]
	s.moves = s.moves[:len(s.moves)-1]
	s.lift(m)
	s.score, s.done, s.made = u.score, u.done, s.made[:u.made]
}

// wordsOf returns the words that a move would make, repeats included.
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

// recordWords adds to made the words through a cell that are not repeats.
func (s *position) recordWords(cell uint8) (t wordSum) {
	since := len(s.made)
	if s.OncePerStage {
		since = 0
	}
	for dir := range 2 {
		cells, at := s.lineAt(dir, cell)
		for start := at; start >= 0 && start < len(cells) && s.grid[cells[start]] != 0; start-- {
			node := uint32(0)
			for end := start; end < len(cells); end++ {
				node = s.child(node, s.grid[cells[end]])
				if node == 0 {
					break
				}
				if w := s.wordSum(node, end-start+1); w != 0 && end >= at && !slices.Contains(s.made[since:], node) {
					s.made = append(s.made, node)
					t += w
				}
			}
		}
	}
	return t
}

// legalPart makes as many of the moves as it can, each at its first legal chance.
func (p *problem) legalPart(moves []move) play {
	s := newPosition(p)
	for i := 0; i < len(moves) && !s.ended(); i++ {
		m := moves[i]
		if allowed := s.allowed(m.cell); s.grid[m.cell] != 0 || !allowed.has(m.letter) {
			continue
		}
		if _, ok := s.make(m, s.wordsOf(m)); ok {
			i = -1
		}
	}
	return s.play()
}
