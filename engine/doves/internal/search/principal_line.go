package search

// Line returns the moves of a game that ends in exactly distance moves, as Ends has shown:
// the winner hurries and the loser delays. It is nil if the run stops first.
func (r *Run) Line(b Board, distance int) []Move {
	line := make([]Move, 0, distance)
	for ; distance > 0; distance-- {
		m, found := r.principalMove(b, distance)
		if !found {
			return nil
		}
		line = append(line, m)
		b = b.Play(m)
	}
	return line
}

// principalMove finds a move after which the game ends in exactly one move less.
func (r *Run) principalMove(b Board, distance int) (Move, bool) {
	// The winner needs a board that is lost in time; the loser, one that is not won early.
	winning, depth := distance%2 == 1, distance-1
	if !winning {
		depth = distance - 3
	}
	var open []Move
	for _, m := range r.Moves(b, nil) {
		c := b.Play(m)
		switch ending := r.Ending(c); {
		case distance == 1 && ending == Won, distance == 2 && ending == GoesOn:
			return m, true
		case distance <= 2, ending != GoesOn:
			continue
		}
		e := r.current.Load().probe(c.canonical(), depth)
		if winning && e.high() <= depth || !winning && depth > 1 && e.low() >= depth {
			return m, true
		}
		open = append(open, m)
	}
	for _, m := range open {
		if yes, known := r.Ends(b.Play(m), depth); known && yes == winning {
			return m, true
		}
	}
	return 0, false
}
