package secondbest

// A Reason says how a game ended.
type Reason string

// The reasons.
const (
	ByLine       Reason = "line"       // three in a stack, or four tops in a row
	ByNoMove     Reason = "no-move"    // the side to move has no legal move
	ByRepetition Reason = "repetition" // a position came for the third time, which is a draw
)

// An Outcome is how a game ended, or the zero value while it goes on.
type Outcome struct {
	Reason Reason
	Winner Colour // unless it is drawn
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != "" }

// Drawn reports whether the game has ended with no winner.
func (o Outcome) Drawn() bool { return o.Reason == ByRepetition }

// Judge returns the outcome of a game at the last of its positions. The published rules
// let a game go on for ever, so the draw by repetition is Kaiseki's own. A position with
// a barred move differs from the same one without it.
func Judge(history []Position) Outcome {
	if len(history) == 0 {
		return Outcome{}
	}
	last := history[len(history)-1]
	if winner, over := last.Winner(); over {
		if last.hasLine(winner) {
			return Outcome{ByLine, winner}
		}
		return Outcome{ByNoMove, winner}
	}
	times := 0
	for _, p := range history {
		if p == last {
			times++
		}
	}
	if times >= 3 {
		return Outcome{Reason: ByRepetition}
	}
	return Outcome{}
}
