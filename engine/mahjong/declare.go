package mahjong

import "slices"

// A Declaration holds the three conditions for declaring on one's own turn.
type Declaration struct {
	Discards bool // the dealer has six or more
	Symbol   bool // the hand holds a symbol tile
	Positive bool // its value is above 0
}

// Allowed reports whether all three hold.
func (d Declaration) Allowed() bool { return d.Discards && d.Symbol && d.Positive }

// MayDeclare tests a hand, given its score and the number of the dealer's discards.
func MayDeclare(hand Hand, score Score, dealerDiscards int, rules Rules) Declaration {
	return Declaration{
		Discards: dealerDiscards >= DiscardsToWait,
		Symbol:   slices.ContainsFunc(hand, rules.isSymbol),
		Positive: score.Class != None && score.Value.Sign() > 0,
	}
}

func (r Rules) isSymbol(t Tile) bool {
	switch t {
	case N:
		return r.NSymbol
	case Point:
		return !r.PointNotSymbol
	}
	return !t.numeral() && r.isTile(t)
}

// ShownWhenCalled reports whether a call of t must be shown with its number, and
// can then never be discarded.
func (t Tile) ShownWhenCalled() bool {
	return t == Root || t == Power || t == Factorial || t == Remainder || t == Log
}
