package oq

// Rules are the house rules. The zero value is the default.
type Rules struct {
	RockIgnoresFlips bool // a player with no move or drop loses, even with a tile to flip
	NoRepetition     bool // a third repetition is no draw
	NoPlyLimit       bool // 60 plies with no flip and no face-up tile taken are no draw
}

// A Position is all that both players know, and the rules that they play by.
type Position struct {
	rules     Rules
	cells     [Ranks][Files]cell
	turn      Side
	hands     [2]uint8
	hidden    [W + 1]uint8
	kingTaken bool // from the side to move
}

type cell struct {
	Tile
	full bool
}

// Start returns the opening position.
func (r Rules) Start() Position {
	p := Position{rules: r, hidden: fullSet}
	for s := range squares {
		if s.Rank == 1 || s.Rank == 2 || s.File%2 == 1 {
			*p.cell(s) = cell{Tile{Side(s.Rank / 2), A}, true}
		}
	}
	return p
}

func (p *Position) cell(s Square) *cell { return &p.cells[s.Rank][s.File] }

// Rules returns the rules that the position is played by.
func (p Position) Rules() Rules { return p.rules }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// At returns the tile on a square, if there is one.
func (p Position) At(s Square) (Tile, bool) {
	if !s.onBoard() {
		return Tile{}, false
	}
	return p.cell(s).Tile, p.cell(s).full
}

// Hand returns the number of tiles in a side's hand.
func (p Position) Hand(s Side) int { return int(p.hands[s&1]) }

// Hidden returns how many of a face are unrevealed. For A it returns their sum, which is
// the number of A tiles, so the odds of a face f are Hidden(f) in Hidden(A).
func (p Position) Hidden(f Face) (n int) {
	for face, count := range p.hidden {
		if f == A || f == Face(face) {
			n += int(count)
		}
	}
	return n
}

// Strikes returns the tiles that the tile on a square would take if it were flipped and
// showed a face. They are its owner's enemies, and never a W.
func (p Position) Strikes(s Square, f Face) (hit []Square) {
	tile, ok := p.At(s)
	if !ok || f > W {
		return nil
	}
	for _, d := range faceRules[f].strikes {
		if to := s.plus(d); to.onBoard() && p.cell(to).takeableBy(tile.Side) {
			hit = append(hit, to)
		}
	}
	return hit
}

func (c cell) takeableBy(s Side) bool { return c.full && c.Side != s && c.Face != W }

// Choices returns what the side to move can choose, or nothing once the game is over.
func (p Position) Choices() (choices []Choice) {
	if p.Outcome().Over() {
		return nil
	}
	for c := range p.choices {
		choices = append(choices, c)
	}
	return choices
}

// choices does not ask whether the game is over.
func (p *Position) choices(yield func(Choice) bool) {
	for s := range squares {
		switch c := p.cell(s); {
		case !c.full:
			if p.hands[p.turn] > 0 && !yield(Choice{Drop, s, s}) {
				return
			}
		case c.Side == p.turn:
			if c.Face == A && !yield(Choice{Flip, s, s}) || !p.movesFrom(s, yield) {
				return
			}
		}
	}
}

func (p *Position) movesFrom(from Square, yield func(Choice) bool) bool {
	face := p.cell(from).Face
	for _, d := range faceRules[face].moves {
		d = d.forSide(p.turn)
		for to := from.plus(d); to.onBoard(); to = to.plus(d) {
			target := p.cell(to)
			if (!target.full || face != A && target.takeableBy(p.turn)) && !yield(Choice{Move, from, to}) {
				return false
			}
			if target.full || !faceRules[face].slides {
				break
			}
		}
	}
	return true
}

// Moves returns the legal actions: each choice, and a flip once for each face that it
// can show.
func (p Position) Moves() (actions []Action) {
	for _, c := range p.Choices() {
		actions = p.appendActions(actions, c)
	}
	return actions
}

func (p *Position) appendActions(actions []Action, c Choice) []Action {
	if c.Kind != Flip {
		return append(actions, Action{Choice: c})
	}
	for f := O; f <= W; f++ {
		if p.hidden[f] > 0 {
			actions = append(actions, Action{c, f})
		}
	}
	return actions
}
