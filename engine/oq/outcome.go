package oq

import "sort"

// A Reason says how a game ended.
type Reason string

// The reasons. The last two are draws.
const (
	KingOut    Reason = "k-out"      // a face-up king was taken
	Out        Reason = "out"        // nothing is left but W
	Rock       Reason = "rock"       // nothing can be done
	Repetition Reason = "repetition" // a position came for the third time
	PlyLimit   Reason = "ply-limit"  // 60 plies had no flip and took no face-up tile
)

const plyLimit = 60

// An Outcome is how a game ended, or the zero value while it goes on.
type Outcome struct {
	Reason Reason
	Winner Side // unless it is drawn
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != "" }

// Drawn reports whether the game has ended with no winner.
func (o Outcome) Drawn() bool { return o.Reason == Repetition || o.Reason == PlyLimit }

// Outcome says whether a side has lost by K.out, out or rock. The draws need Judge.
func (p Position) Outcome() Outcome {
	switch {
	case p.kingTaken:
		return Outcome{KingOut, p.turn.Other()}
	case p.isOut(p.turn):
		return Outcome{Out, p.turn.Other()}
	case p.isOut(p.turn.Other()): // by flipping its own last tile
		return Outcome{Out, p.turn}
	}
	for c := range p.choices {
		if c.Kind != Flip || !p.rules.RockIgnoresFlips {
			return Outcome{}
		}
	}
	return Outcome{Rock, p.turn.Other()}
}

func (p *Position) isOut(side Side) bool {
	for s := range squares {
		if p.cell(s).takeableBy(side.Other()) {
			return false
		}
	}
	return p.hands[side] == 0
}

// Judge returns the outcome of a game at the last of its positions, draws included. A
// win comes before a draw. It looks back no further than the last flip or face-up
// tile taken.
func Judge(history []Position) Outcome {
	if len(history) == 0 {
		return Outcome{}
	}
	last := history[len(history)-1]
	if outcome := last.Outcome(); outcome.Over() {
		return outcome
	}
	quiet := quietTail(history)
	if !last.rules.NoRepetition {
		times := 0
		for i := len(quiet) - 1; i >= 0; i -= 2 {
			if quiet[i] != last {
				continue
			}
			times++
			if times == 3 {
				return Outcome{Reason: Repetition}
			}
		}
	}
	if !last.rules.NoPlyLimit && len(quiet) > plyLimit {
		return Outcome{Reason: PlyLimit}
	}
	return Outcome{}
}

// quietTail returns the positions since the last flip or face-up tile taken. Neither can
// be undone, so the place is found by halving.
func quietTail(history []Position) []Position {
	now := history[len(history)-1].irreversibleCount()
	return history[sort.Search(len(history), func(i int) bool { return history[i].irreversibleCount() <= now }):]
}

// irreversibleCount falls with each flip and each face-up tile taken, and with nothing else.
func (p *Position) irreversibleCount() int {
	n := 2 * p.Hidden(A)
	for s := range squares {
		if p.cell(s).Face != A {
			n++
		}
	}
	return n
}
