package doves

// Size is the side of the box in which the doves must fit.
const Size = 4

// A Colour is a player.
type Colour uint8

// The players.
const (
	Red Colour = iota
	Green
)

// Other returns the opponent.
func (c Colour) Other() Colour { return c ^ 1 }

// A Dove is one of the six kinds, of which each player has one.
type Dove uint8

// The doves, with their letters and moves.
const (
	Boss       Dove = iota // B, one step in any direction
	Aniki                  // A, one step in any direction
	Yaibato                // Y, one step orthogonally
	Mamedeppou             // M, one step diagonally
	Hajike                 // H, as a chess knight
	Totsu                  // T, orthogonally, without jumping
)

// Doves is the number of kinds.
const Doves Dove = 6

// A Tie says what happens when an action surrounds both bosses.
type Tie uint8

// The choices.
const (
	MoverLoses Tie = iota
	MoverWins
	BothDraw
)

// Rules are the house rules. The zero value is the usual game.
type Rules struct {
	NoRemoving bool
	Tie        Tie
}

// A Position is the doves on the field, the side to move and the rules. Get one from
// [Rules.Start] or [Rules.ParsePosition].
type Position struct {
	spots [2][Doves]spot // shifted to the top left
	turn  Colour
	rules Rules
}

// A spot is where a dove stands. The zero value is the hand.
type spot struct {
	row, col int8
	onField  bool
}

// Start returns the start position: the green boss north of the red one.
func (r Rules) Start(opener Colour) Position {
	p := Position{turn: opener & 1, rules: r}
	p.spots[Green][Boss], p.spots[Red][Boss] = spot{0, 0, true}, spot{1, 0, true}
	return p
}

// Turn returns the side to move.
func (p Position) Turn() Colour { return p.turn }

// Rules returns the rules under which the position is played.
func (p Position) Rules() Rules { return p.rules }

// Where returns a dove's cell, counted from 0 at the top left of the flock.
func (p Position) Where(c Colour, d Dove) (row, col int, onField bool) {
	s := p.spots[c][d]
	return int(s.row), int(s.col), s.onField
}

// Span returns how many rows and columns the flock covers. Where that is Size, both
// ends are walls.
func (p Position) Span() (rows, cols int) {
	for c := range p.spots {
		for _, s := range &p.spots[c] {
			rows, cols = max(rows, int(s.row)+1), max(cols, int(s.col)+1)
		}
	}
	return rows, cols
}

// An Outcome says whether and how a game has ended.
type Outcome struct {
	Over       bool
	Draw       bool
	Winner     Colour  // if it is over and no draw
	Surrounded [2]bool // each colour's boss
}

// Outcome tells whether a boss is surrounded, and who has won by it.
func (p Position) Outcome() Outcome {
	var o Outcome
	rows, cols := p.Span()
	taken := p.cellsOf(Red) | p.cellsOf(Green)
	blocked := func(row, col int8) bool {
		walled := rows == Size && (row < 0 || row >= Size) || cols == Size && (col < 0 || col >= Size)
		return walled || taken.has(row, col)
	}
	for c := range p.spots {
		b := p.spots[c][Boss]
		o.Surrounded[c] = blocked(b.row-1, b.col) && blocked(b.row+1, b.col) &&
			blocked(b.row, b.col-1) && blocked(b.row, b.col+1)
	}
	o.Over = o.Surrounded[Red] || o.Surrounded[Green]
	switch both := o.Surrounded[Red] && o.Surrounded[Green]; {
	case both && p.rules.Tie == BothDraw:
		o.Draw = true
	case both && p.rules.Tie == MoverWins:
		o.Winner = p.turn.Other()
	case both:
		o.Winner = p.turn
	case o.Surrounded[Red]:
		o.Winner = Green
	}
	return o
}

// cells is a set of the cells in rows and columns -2 to 5.
type cells uint64

func cellAt(row, col int8) cells {
	if row < -2 || row > 5 || col < -2 || col > 5 {
		return 0
	}
	return 1 << uint(8*(row+2)+col+2)
}

func (s cells) has(row, col int8) bool { return s&cellAt(row, col) != 0 }

// touches reports whether the set holds one of the eight neighbours of a cell in rows
// and columns -1 to 4.
func (s cells) touches(row, col int8) bool { return s&(0x070507*cellAt(row-1, col-1)) != 0 }

func (p *Position) cellsOf(c Colour) (set cells) {
	for _, s := range &p.spots[c] {
		if s.onField {
			set |= cellAt(s.row, s.col)
		}
	}
	return set
}

// shiftToCorner shifts the flock to the top left, and reports whether it fits in the box.
func (p *Position) shiftToCorner() bool {
	top, left := p.spots[Red][Boss].row, p.spots[Red][Boss].col
	for c := range p.spots {
		for _, s := range &p.spots[c] {
			if s.onField {
				top, left = min(top, s.row), min(left, s.col)
			}
		}
	}
	for c := range p.spots {
		for d := range Doves {
			if s := &p.spots[c][d]; s.onField {
				s.row, s.col = s.row-top, s.col-left
				if s.row >= Size || s.col >= Size {
					return false
				}
			}
		}
	}
	return true
}

// alone finds a dove that touches no other.
func (p *Position) alone() (Colour, Dove, bool) {
	taken := p.cellsOf(Red) | p.cellsOf(Green)
	for c := range Colour(2) {
		for d := range Doves {
			if s := p.spots[c][d]; s.onField && !taken.touches(s.row, s.col) {
				return c, d, true
			}
		}
	}
	return 0, 0, false
}
