package oq

// Play returns the position after an action, or p and an *Error with the broken rule.
// It knows no history, so it leaves the draws to Judge.
func (p Position) Play(a Action) (Position, error) {
	if cause, square := p.refusal(a); cause != "" {
		e := &Error{Cause: cause, Text: a.String(), Square: square, Face: a.Face, Want: a.Face.Total()}
		if cause == OutOfReach {
			e.Face = p.cell(a.From).Face
		}
		return p, e
	}
	return p.after(a), nil
}

// after plays a legal action.
func (p Position) after(a Action) Position {
	to := p.cell(a.To)
	switch a.Kind {
	case Drop:
		p.hands[p.turn]--
		*to = cell{Tile{p.turn, A}, true}
	case Move:
		p.take(to)
		*to, *p.cell(a.From) = *p.cell(a.From), cell{}
	case Flip:
		p.hidden[a.Face]--
		for _, s := range p.Strikes(a.To, a.Face) {
			p.take(p.cell(s))
		}
		to.Face = a.Face
		if a.Face == O {
			*to = cell{}
		}
	}
	p.turn = p.turn.Other()
	return p
}

func (p *Position) take(c *cell) {
	if c.full && c.Face == A {
		p.hands[p.turn]++
	}
	p.kingTaken = p.kingTaken || c.Face == K
	*c = cell{}
}

// refusal returns the rule that an action breaks, and where.
func (p *Position) refusal(a Action) (Cause, Square) {
	switch {
	case !a.From.onBoard() || !a.To.onBoard():
		return NoSuchSquare, a.To
	case a.Kind > Drop, a.Face > W, a.Kind != Flip && a.Face != A, a.Kind != Move && a.From != a.To:
		return BadAction, a.To
	case p.Outcome().Over():
		return GameOver, a.To
	}
	switch from := p.cell(a.From); {
	case a.Kind == Drop && p.hands[p.turn] == 0:
		return HandEmpty, a.To
	case a.Kind == Drop && from.full:
		return SquareFull, a.To
	case a.Kind == Drop:
	case !from.full:
		return NoTile, a.From
	case from.Side != p.turn:
		return NotYours, a.From
	case a.Kind == Move:
		return p.moveRefusal(a.From, a.To)
	case from.Face != A:
		return FaceUp, a.To
	case a.Face == A:
		return NoResult, a.To
	case p.hidden[a.Face] == 0:
		return FaceUsedUp, a.To
	}
	return "", a.To
}

func (p *Position) moveRefusal(from, to Square) (Cause, Square) {
	face := p.cell(from).Face
	if face == W {
		return WallMoves, from
	}
	passed, reaches := p.path(from, to)
	if !reaches {
		return OutOfReach, to
	}
	for _, s := range passed {
		if p.cell(s).full {
			return SlideBlocked, s
		}
	}
	switch target := p.cell(to); {
	case !target.full:
	case target.Face == W:
		return WallEntered, to
	case target.Side == p.turn:
		return OwnTile, to
	case face == A:
		return ATakes, to
	}
	return "", to
}

// path returns the squares that a tile would pass over on an empty board.
func (p *Position) path(from, to Square) (passed []Square, reaches bool) {
	rule := faceRules[p.cell(from).Face]
	for _, d := range rule.moves {
		d, passed = d.forSide(p.turn), passed[:0]
		for s := from.plus(d); s.onBoard(); s = s.plus(d) {
			if s == to {
				return passed, true
			}
			if !rule.slides {
				break
			}
			passed = append(passed, s)
		}
	}
	return nil, false
}
