package secondbest

// Threats returns the moves with which the player who is not to move would win if it were their turn.
func (p Position) Threats() []Move {
	if _, over := p.Winner(); over {
		return nil
	}
	c := p.turn.Other()
	return p.winningMoves(c, p.InHand(c), p.InHand(p.turn))
}

// DoubleThreats returns the moves that would give the player who is not to move two threats at once.
func (p Position) DoubleThreats() (moves []Move) {
	c := p.turn.Other()
	passed := p.withTurn(c, p.InHand(c))
	for _, m := range passed.Moves() {
		if len(passed.after(m).winningMoves(c, max(p.InHand(c)-1, 0), p.InHand(p.turn))) >= 2 {
			moves = append(moves, m)
		}
	}
	return moves
}

// withTurn gives a player the turn out of order. Its count of stones says only whether they place or move.
func (p Position) withTurn(c Colour, inHand int) Position {
	passed := Position{stacks: p.stacks, turn: c}
	if inHand == 0 {
		passed.placed = 2 * Stones
	}
	return passed
}

func (p Position) winningMoves(c Colour, inHand, inOtherHand int) (moves []Move) {
	passed := p.withTurn(c, inHand)
	for _, m := range passed.Moves() {
		if winner, over := passed.after(m).withTurn(c.Other(), inOtherHand).Winner(); over && winner == c {
			moves = append(moves, m)
		}
	}
	return moves
}
