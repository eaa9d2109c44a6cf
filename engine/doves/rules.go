package doves

import "cmp"

// A Kind is one of the three things that a player can do.
type Kind uint8

// The kinds of action.
const (
	Put Kind = iota
	Move
	Remove
)

// An Action is a turn's play.
type Action struct {
	Kind   Kind
	Colour Colour
	Dove   Dove
	// South and East give the destination, from where the red boss stands before the
	// action. North and west are negative, and a removal has neither.
	South, East int
	// A Forced action ignores whose turn it is, whether the game is over, and how doves
	// move, are put and are removed; it need only lead to a position. Putting and moving
	// are then the same, and the turn goes to the other colour than the dove's.
	Forced bool
}

// Moves lists the legal actions, by dove and then by destination. There are none once
// the game is over.
func (p Position) Moves() []Action {
	if p.Outcome().Over {
		return nil
	}
	actions := make([]Action, 0, 32)
	origin, taken := p.spots[Red][Boss], p.cellsOf(Red)|p.cellsOf(Green)
	for d := range Doves {
		a := Action{Kind: p.kindFor(p.turn, d), Colour: p.turn, Dove: d}
		for row := int8(-1); row <= Size; row++ {
			for col := int8(-1); col <= Size; col++ {
				a.South, a.East = int(row-origin.row), int(col-origin.col)
				if taken.has(row, col) || p.reach(a, row, col) != "" {
					continue
				}
				if _, cause := p.with(a, spot{row, col, true}); cause == "" {
					actions = append(actions, a)
				}
			}
		}
		removal := Action{Kind: Remove, Colour: p.turn, Dove: d}
		if _, cause := p.try(removal); cause == "" {
			actions = append(actions, removal)
		}
	}
	return actions
}

// kindFor returns the way in which a dove gets to a cell.
func (p *Position) kindFor(c Colour, d Dove) Kind {
	if p.spots[c][d].onField {
		return Move
	}
	return Put
}

// Play returns the position after an action, or else p and an *Error that names the
// broken rule.
func (p Position) Play(a Action) (Position, error) {
	next, cause := p.try(a)
	if cause == "" {
		return next, nil
	}
	err := &Error{Cause: cause, Text: a.String(), Colour: a.Colour, Dove: a.Dove}
	if cause == LeftAlone {
		err.Colour, err.Dove, _ = next.alone()
	}
	return p, err
}

// try is Play without the cost of an error.
func (p *Position) try(a Action) (Position, Cause) {
	if a.Kind > Remove || a.Colour > Green || a.Dove >= Doves || a.Kind == Remove && (a.South != 0 || a.East != 0) {
		return *p, BadAction
	}
	const far = 16 // keeps the sums below in range
	origin, onField := p.spots[Red][Boss], p.spots[a.Colour][a.Dove].onField
	row, col := origin.row+int8(max(-far, min(a.South, far))), origin.col+int8(max(-far, min(a.East, far)))
	switch {
	case !a.Forced && p.Outcome().Over:
		return *p, GameOver
	case !a.Forced && a.Colour != p.turn:
		return *p, WrongTurn
	case a.Kind == Remove && a.Dove == Boss:
		return *p, BossStays
	case a.Kind == Remove && p.rules.NoRemoving && !a.Forced:
		return *p, RemovingOff
	case !onField && (a.Kind == Remove || a.Kind == Move && !a.Forced):
		return *p, NotOnField
	case a.Kind == Remove:
		return p.with(a, spot{})
	case onField && a.Kind == Put && !a.Forced:
		return *p, NotInHand
	}
	taken := p.cellsOf(Red) | p.cellsOf(Green)
	staying := p.spots[a.Colour][a.Dove] == spot{row, col, true}
	if taken.has(row, col) && (!staying || !a.Forced) {
		return *p, CellTaken
	}
	if cause := p.reach(a, row, col); cause != "" && !a.Forced {
		return *p, cause
	}
	return p.with(a, spot{row, col, true})
}

// reach says why a dove cannot be put on, or move to, an empty cell.
func (p *Position) reach(a Action, row, col int8) Cause {
	if a.Kind == Put {
		boss := p.spots[a.Colour.Other()][Boss]
		switch {
		case row < -1 || row > Size || col < -1 || col > Size || !p.cellsOf(a.Colour).touches(row, col):
			return PutApart
		case gap(row, boss.row)+gap(col, boss.col) == 1:
			return PutByBoss
		}
		return ""
	}
	from := p.spots[a.Colour][a.Dove]
	short, long := min(gap(row, from.row), gap(col, from.col)), max(gap(row, from.row), gap(col, from.col))
	if !a.Dove.steps(short, long) {
		return WrongStep
	}
	if a.Dove == Totsu {
		taken := p.cellsOf(Red) | p.cellsOf(Green)
		south, east := int8(cmp.Compare(row, from.row)), int8(cmp.Compare(col, from.col))
		for i := int8(1); i < long; i++ {
			if taken.has(from.row+i*south, from.col+i*east) {
				return PathBlocked
			}
		}
	}
	return ""
}

func gap(a, b int8) int8 { return max(a-b, b-a) }

// steps reports whether the dove can go so far along one axis and so far along the other.
func (d Dove) steps(short, long int8) bool {
	switch d {
	case Yaibato:
		return short == 0 && long == 1
	case Mamedeppou:
		return short == 1 && long == 1
	case Hajike:
		return short == 1 && long == 2
	case Totsu:
		return short == 0 && long <= Size
	}
	return long == 1
}

// with sets the acting dove down, and checks the flock as a whole.
func (p Position) with(a Action, to spot) (Position, Cause) {
	p.spots[a.Colour][a.Dove] = to
	p.turn = a.Colour.Other()
	if !p.shiftToCorner() {
		return p, TooWide
	}
	if _, _, found := p.alone(); found {
		return p, LeftAlone
	}
	return p, ""
}
