// Package search finds and proves high-scoring Mojipittan plays. It keeps its
// own board and scoring, so that the referee is a real check on it.
//
// The annealer (rounds.go) finds plays, or the beam search (beam.go) if the rack is
// ordered, and the proof (proof.go) bounds them.
//
// Inside it, letters are numbered from 1, with 0 for none, and scores are in
// tens of points.
package search

import (
	"slices"

	"kaiseki/dict"
)

const (
	stride     = 14 // a row's cells and one to spare
	maxCells   = 128
	maxRows    = 9
	maxLine    = 13
	maxWord    = dict.MaxLength
	numLetters = 72
	plenty     = 1000 // the stock of an unlimited letter
	pointsUnit = 10
)

// A Cell is an unblocked cell of a stage, or a move.
type Cell struct {
	Row, Col int
	Size     int  // the side of a large cell, from Row and Col; 0 or 1 for any other
	Letter   rune // 0 if empty
	Pin      rune // the letter that an empty cell must get, or 0
	Counts   bool // filling it is a step towards the goal
}

func (c Cell) number() uint8 { return uint8(c.Row*stride + c.Col) }

// A Stage is a valid stage whose goal is Need steps. A step is a filled cell
// that Counts, a word that Wants accepts, or a move of Chain or more words.
// Here a play clears a stage only if it also fills every cell that has a Pin.
type Stage struct {
	Cells           []Cell
	Rack, Unlimited string   // the rack holds the letters of the pins too, and no unlimited one
	Queue           int      // unless 0, only so many letters from the front of Rack may be played
	Caution         float64  // scales the chance that a word is refused; 0 takes the list as certain
	Barred          []string // words of the index that do not count
	Favourite       string   // a word to try often, or ""

	Need  int
	Wants func(word string) bool // nil if no word is a step
	Named bool                   // Wants takes only words that the goal names
	Chain int                    // 0 if no chain is a step
	Limit int                    // the move that reaches so many steps is the last; 0 for none
	Over  bool                   // the stage has ended already

	OncePerMove, OncePerStage bool
}

type (
	grid         [maxCells]uint8       // the letter on each cell
	letterCounts [numLetters + 1]int16 // how many of each letter
)

// A line is an unbroken run of two or more cells, across (0) or down (1).
type line struct {
	dir   int
	cells []uint8
}

// A problem is a stage made ready for search. All threads share it, unchanged.
type problem struct {
	Stage
	given          grid
	counts         [maxCells]bool
	open           []uint8
	pin            grid
	pins           int
	rack           letterCounts // less the letters of the pins
	pieces         int          // the letters in the rack, with those of the pins
	queue          []uint8      // the rack in order; nil unless that limits the moves
	unlimited      set
	hasLarge       bool
	next, previous [2][maxCells]neighbours
	lines          []line
	lineOf         [2][maxCells]int8    // -1 for none
	cellsOf        [2][maxCells][]uint8 // of that line
	place          [2][maxCells]uint8
	*trie
}

var letterRunes = append([]rune{0}, []rune(dict.Letters)...)

var letterNumbers = func() (table [256]uint8) {
	for n, r := range letterRunes[1:] {
		table[r&0xFF] = uint8(n + 1) // the letters differ in their low byte
	}
	return table
}()

func letterNumber(r rune) uint8 { return letterNumbers[r&0xFF] }

// newProblem lays out the board. The trie is left for an Index to set.
func newProblem(s Stage) *problem {
	p := &problem{Stage: s}
	for _, c := range s.Cells {
		at := c.number()
		p.given[at], p.counts[at] = letterNumber(c.Letter), c.Counts
		if c.Letter == 0 {
			p.open = append(p.open, at)
		}
	}
	for _, r := range s.Rack {
		p.rack[letterNumber(r)]++
		p.queue = append(p.queue, letterNumber(r))
	}
	for _, r := range s.Unlimited {
		p.rack[letterNumber(r)] = plenty
		p.unlimited.add(letterNumber(r))
	}
	if s.Queue == 0 || s.Queue >= len(p.queue) {
		p.queue = nil
	}
	for _, n := range p.rack {
		p.pieces += int(n)
	}
	for _, c := range s.Cells {
		if c.Pin != 0 {
			p.pin[c.number()] = letterNumber(c.Pin)
			p.rack[letterNumber(c.Pin)]--
			p.pins++
		}
	}
	cells := p.link()
	for dir := range 2 {
		for at := range maxCells {
			p.lineOf[dir][at] = -1
		}
		p.layLines(dir, cells)
	}
	return p
}

// scoresWordByWord reports whether a move's score needs more than the sum over its two lines.
func (p *problem) scoresWordByWord() bool {
	return p.OncePerMove || p.OncePerStage || p.hasLarge || p.hasDoubts
}

// blank returns the play of no moves.
func (p *problem) blank() play { return play{cleared: p.Need == 0 && p.pins == 0} }

// oneBoard reports whether every letter is settled, and only the order is not.
func (p *problem) oneBoard() bool { return p.pins == len(p.open) }

// movesOf numbers the moves that are on open cells, and drops the others.
func (p *problem) movesOf(cells []Cell) (moves []move) {
	for _, c := range cells {
		at, onBoard := c.number(), c.Row >= 0 && c.Row < maxRows && c.Col >= 0 && c.Col < stride
		if onBoard && slices.Contains(p.open, at) && dict.IsLetter(c.Letter) {
			moves = append(moves, move{at, letterNumber(c.Letter)})
		}
	}
	return moves
}

// lineAt returns the cells of the line through a cell, and its place in them.
func (p *problem) lineAt(dir int, cell uint8) ([]uint8, int) {
	return p.cellsOf[dir][cell], int(p.place[dir][cell])
}

// steps returns how far a move with the words t advances the goal.
func (p *problem) steps(cell uint8, t wordSum) int {
	if p.counts[cell] || p.Chain > 0 && t.chain() >= p.Chain {
		return 1
	}
	return t.wanted()
}

// A wordSum sums words: their value, their number, and how many the goal wants.
type wordSum uint32

const (
	oneWord   wordSum = 1 << 16
	oneWanted wordSum = 1 << 24
)

func oneWordOf(length int) wordSum { return oneWord | 1<<(length-1) }

func (t wordSum) value() int  { return int(t & 0xFFFF) }
func (t wordSum) chain() int  { return int(t >> 16 & 0xFF) }
func (t wordSum) wanted() int { return int(t >> 24) }
func (t wordSum) score() int  { return t.chain() * t.value() }
