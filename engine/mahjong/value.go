package mahjong

import "kaiseki/engine/mahjong/internal/exact"

// A Value is a number that a formula gives. The zero value is 0.
type Value struct{ number *exact.Number }

func (v Value) exact() *exact.Number {
	if v.number == nil {
		return exact.Zero
	}
	return v.number
}

// Compare is −1, 0 or 1 as v is below, equal to or above w. Rationals compare
// exactly. With an irrational, agreement to 60 digits is equality.
func (v Value) Compare(w Value) int { return v.exact().Compare(w.exact()) }

// Sign is −1, 0 or 1.
func (v Value) Sign() int { return v.exact().Sign() }

// Float is the nearest float64, for drawing.
func (v Value) Float() float64 { return v.exact().Float() }

// String is the plain decimal, to 30 significant digits if it does not end within
// about 600 places. One with over 2,000 zeros takes an exponent, as in 1.5e-9999.
func (v Value) String() string {
	text, _ := v.exact().Decimal()
	return text
}

// Rounded reports whether String leaves digits out.
func (v Value) Rounded() bool {
	_, ends := v.exact().Decimal()
	return !ends
}
