package secondbest

// The sizes of the game.
const (
	Spaces = 8 // in the ring
	Height = 3 // of a full stack
	Stones = 8 // of each player
)

// run is how many tops in a row make a line.
const run = 4

// A Colour is a player, or one of that player's stones.
type Colour int8

// The colours. Black moves first.
const (
	Black Colour = iota
	White
)

// Other returns the opponent.
func (c Colour) Other() Colour { return 1 - c }

// Rules are the house rules. The zero value is the published game.
type Rules struct {
	NoCall bool // nobody may say "second best"
}

// Hand is the From of a move that places a stone.
const Hand = -1

// A Move takes a stone from the hand, or from the top of a stack, to a space.
type Move struct{ From, To int }

// A stack has a bit in whites for each white stone, the bottom one lowest.
type stack struct{ height, whites uint8 }

func (s stack) at(level uint8) Colour  { return Colour(s.whites >> level & 1) }
func (s stack) shows(c Colour) bool    { return s.height > 0 && s.at(s.height-1) == c }
func (s stack) filledBy(c Colour) bool { return s == stack{Height, uint8(c) * (1<<Height - 1)} }
func (s stack) with(c Colour) stack    { return stack{s.height + 1, s.whites | uint8(c)<<s.height} }
func (s stack) withoutTop() stack      { return stack{s.height - 1, s.whites &^ (1 << (s.height - 1))} }

// A Position is a valid board, the side to move and any move barred for this turn.
// Positions can be compared with ==. The zero value is the start.
type Position struct {
	stacks   [Spaces]stack
	placed   int8
	turn     Colour
	called   bool
	from, to int8 // the barred move, if called
}

// Start returns the empty board, with Black to move.
func Start() Position { return Position{} }

// Turn returns the side to move.
func (p Position) Turn() Colour { return p.turn }

// InHand returns how many stones a player has yet to place.
func (p Position) InHand(c Colour) int { return Stones - (int(p.placed)+1-int(c))/2 }

// Barred returns the move that was called in this turn, if one was.
func (p Position) Barred() (Move, bool) { return Move{int(p.from), int(p.to)}, p.called }

// Lines returns the spaces of each line of a colour: one for a stack of three, and
// four, in order round the ring, for a run of tops.
func (p Position) Lines(c Colour) [][]int {
	var lines [][]int
	for space, s := range p.stacks {
		if s.filledBy(c) {
			lines = append(lines, []int{space})
		}
		if p.runsFrom(space, c) {
			lines = append(lines, []int{space, (space + 1) % Spaces, (space + 2) % Spaces, (space + 3) % Spaces})
		}
	}
	return lines
}

func (p *Position) runsFrom(space int, c Colour) bool {
	for i := range run {
		if !p.stacks[(space+i)%Spaces].shows(c) {
			return false
		}
	}
	return true
}

func (p *Position) hasLine(c Colour) bool {
	for space, s := range p.stacks {
		if s.filledBy(c) || p.runsFrom(space, c) {
			return true
		}
	}
	return false
}

func (p *Position) lineStands() bool { return p.hasLine(Black) || p.hasLine(White) }

// Winner returns who has won, if the game is over: by a line, which if both have one
// is that of the player who just moved, or because the other has no legal move.
func (p Position) Winner() (Colour, bool) {
	switch last := p.turn.Other(); {
	case p.hasLine(last):
		return last, true
	case p.hasLine(p.turn):
		return p.turn, true
	case len(p.Moves()) == 0:
		return last, true
	}
	return Black, false
}

// Moves returns the legal moves, in order of From and then To. There are none once
// a line stands, and a barred move is left out.
func (p Position) Moves() []Move { return p.appendMoves(nil) }

func (p *Position) appendMoves(moves []Move) []Move {
	if p.lineStands() {
		return moves
	}
	for from := Hand; from < Spaces; from++ {
		if p.faultInTaking(from) != "" {
			continue
		}
		for to := range Spaces {
			if m := (Move{from, to}); p.faultInPutting(m) == "" {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

func (p *Position) faultInTaking(from int) Cause {
	switch placing := p.placed < 2*Stones; {
	case placing && from == Hand:
		return ""
	case placing:
		return MustPlace
	case from == Hand:
		return HandEmpty
	case p.stacks[from].height == 0:
		return NoStone
	case !p.stacks[from].shows(p.turn):
		return NotYours
	}
	return ""
}

func (p *Position) faultInPutting(m Move) Cause {
	step := (m.To - m.From + Spaces) % Spaces
	switch barred, called := p.Barred(); {
	case m.From != Hand && step != 1 && step != Spaces-1 && step != Spaces/2:
		return OutOfReach
	case p.stacks[m.To].height == Height:
		return StackFull
	case called && m == barred:
		return MoveBarred
	}
	return ""
}

// check names the first rule that a move breaks.
func (p *Position) check(m Move) error {
	if m.From < Hand || m.From >= Spaces || m.To < 0 || m.To >= Spaces {
		return &Error{Cause: NoSuchSpace, Text: m.String()}
	}
	if p.lineStands() {
		return &Error{Cause: GameOver, Text: m.String()}
	}
	if cause := p.faultInTaking(m.From); cause != "" {
		return &Error{Cause: cause, Text: m.String(), Space: m.From}
	}
	if cause := p.faultInPutting(m); cause != "" {
		return &Error{Cause: cause, Text: m.String(), Space: m.To}
	}
	return nil
}

// Play returns the position after a move that stands. An illegal move gives p and an
// *Error.
func (p Position) Play(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return p, err
	}
	return p.after(m), nil
}

// after is Play for a move known to be legal.
func (p Position) after(m Move) Position {
	if m.From == Hand {
		p.placed++
	} else {
		p.stacks[m.From] = p.stacks[m.From].withoutTop()
	}
	p.stacks[m.To] = p.stacks[m.To].with(p.turn)
	p.turn, p.called, p.from, p.to = p.turn.Other(), false, 0, 0
	return p
}

// Call returns the position after a move is offered and called: the same side is to
// move, and that move is barred. An illegal move, or a second call in one turn, gives
// p and an *Error.
func (p Position) Call(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return p, err
	}
	if p.called {
		return p, &Error{Cause: SecondCall, Text: m.String()}
	}
	return p.barring(m), nil
}

func (p Position) barring(m Move) Position {
	p.called, p.from, p.to = true, int8(m.From), int8(m.To)
	return p
}
