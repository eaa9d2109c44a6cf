// Package game holds what the board games share: values, records and perft.
package game

import "cmp"

// A Result is how a game ends with best play, for the side to move.
type Result int8

// The results.
const (
	Unknown Result = iota // nothing is proven
	Loss
	Draw
	Win
)

// String returns "unknown", "loss", "draw" or "win".
func (r Result) String() string { return [...]string{"unknown", "loss", "draw", "win"}[r] }

// A Value is a proven result, or the zero Value where there is none.
type Value struct {
	Result Result
	// Distance counts the actions of both sides until a win or a loss, which the
	// winner hastens and the loser puts off. It is 0 for the other results.
	Distance int
}

// Reversed returns the value for the other side.
func (v Value) Reversed() Value {
	switch v.Result {
	case Win:
		v.Result = Loss
	case Loss:
		v.Result = Win
	}
	return v
}

// Before returns the value of the action that leads to a position of value v.
func (v Value) Before() Value {
	if v.Result == Win || v.Result == Loss {
		v.Distance++
	}
	return v.Reversed()
}

// Compare is positive if v is better than w. The order is quick win, slow win, draw
// or unknown, slow loss, quick loss.
func (v Value) Compare(w Value) int { return cmp.Compare(v.rank(), w.rank()) }

func (v Value) rank() int {
	const far = 1 << 30
	switch v.Result {
	case Win:
		return far - v.Distance
	case Loss:
		return v.Distance - far
	}
	return 0
}

// An Estimate is the result that a search expects for the side to move, from -1 to
// 1. It is a type of its own so that it is never taken for a proof.
type Estimate float64
