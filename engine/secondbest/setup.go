package secondbest

// A Setup is a position as it was typed or edited, and may be impossible.
type Setup struct {
	Stacks [Spaces][]Colour // each from bottom to top
	Turn   Colour
	Barred *Move // the move just called, if any
}

// Setup returns a copy of the position that can be edited.
func (p Position) Setup() Setup {
	s := Setup{Turn: p.turn}
	for space, stack := range p.stacks {
		for level := range stack.height {
			s.Stacks[space] = append(s.Stacks[space], stack.at(level))
		}
	}
	if m, called := p.Barred(); called {
		s.Barred = &m
	}
	return s
}

// Position checks the heights, the numbers of stones, the side to move and the barred
// move, and gives the first fault as an *Error. It does not ask whether an earlier
// line would have ended the game.
func (s Setup) Position() (Position, error) {
	p := Position{turn: s.Turn}
	var stones [2]int
	for space, colours := range s.Stacks {
		if len(colours) > Height {
			return Position{}, &Error{Cause: StackTooHigh, Space: space, Got: len(colours)}
		}
		for _, c := range colours {
			if c != Black && c != White {
				return Position{}, &Error{Cause: BadStack, Space: space}
			}
			p.stacks[space] = p.stacks[space].with(c)
			p.placed++
			stones[c]++
		}
	}
	if cause := faultInTurns(stones[Black], stones[White], s.Turn); cause != "" {
		return Position{}, &Error{Cause: cause, Black: stones[Black], White: stones[White]}
	}
	if s.Barred == nil {
		return p, nil
	}
	p, err := p.Call(*s.Barred)
	if err != nil {
		return Position{}, &Error{Cause: BarredIllegal, Text: s.Barred.String(), Err: err}
	}
	return p, nil
}

func faultInTurns(black, white int, turn Colour) Cause {
	switch {
	case turn != Black && turn != White:
		return BadSide
	case black > Stones || white > Stones:
		return TooManyStones
	case black != white && black != white+1:
		return UnevenStones
	case black > white && turn != White:
		return WhiteToMove
	case black == white && white < Stones && turn != Black:
		return BlackToMove
	}
	return ""
}
