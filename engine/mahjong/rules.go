package mahjong

import (
	"cmp"
	"slices"

	"kaiseki/engine/mahjong/internal/exact"
)

// The limits of the house rules.
const (
	MaxTiles  = 18 // in a hand
	MaxCopies = 20 // of = and of each optional tile
	MaxN      = 99 // for Rules.NLimit
)

// A Cap is a ruling on values of 10^18 or more in size.
type Cap string

// The rulings on the cap.
const (
	CapEveryValue Cap = ""      // no intermediate or final value may reach it
	CapFinalValue Cap = "final" // only the value of a side may not
	CapClamp      Cap = "clamp" // any value beyond 999,999,999,999,999,999 becomes that
)

// Ties is a ruling on the points of equal hands.
type Ties string

// The rulings on ties.
const (
	TiesShare  Ties = ""       // they share their places' points equally
	TiesHigher Ties = "higher" // each takes the points of the highest of their places
	TiesLower  Ties = "lower"  // each takes those of the lowest
)

// Rules are the house rules. The zero value is the default game.
type Rules struct {
	Size        int `json:"size,omitempty"`         // tiles in a hand; 0 means 14
	ExtraEquals int `json:"extra_equals,omitempty"` // = tiles beyond four; −4 leaves none

	NZero  bool `json:"n_zero,omitempty"`  // n may be 0
	NAlike bool `json:"n_alike,omitempty"` // every n of a hand is the same
	NLimit int  `json:"n_limit,omitempty"` // the largest n, which writes its digits; 0 means 9

	TenAlone     bool `json:"ten_alone,omitempty"`     // the 10 tile is a number by itself
	Spare        bool `json:"spare,omitempty"`         // tiles at either end may be left out, or not laid
	LeadingMinus bool `json:"leading_minus,omitempty"` // − may start a side or a bracket
	WholePowers  bool `json:"whole_powers,omitempty"`  // an exponent must be whole
	Cap          Cap  `json:"cap,omitempty"`

	NSymbol        bool `json:"n_symbol,omitempty"`         // n counts as a symbol tile
	PointNotSymbol bool `json:"point_not_symbol,omitempty"` // the decimal point does not
	Ties           Ties `json:"ties,omitempty"`

	// The optional tiles, by how many the set holds. With Brackets, each ( pays for
	// one pair, and one whose ) is not written closes wherever is best.
	Brackets   int `json:"brackets,omitempty"`
	Factorials int `json:"factorials,omitempty"`
	Logs       int `json:"logs,omitempty"`
	Remainders int `json:"remainders,omitempty"`
}

// Validate returns an *Error for a setting that is out of range.
func (r Rules) Validate() error {
	for _, c := range []struct {
		name             string
		got, least, most int
	}{
		{"tiles", r.HandSize(), 1, MaxTiles}, {"equals", r.Count(Equals), 0, MaxCopies}, {"n-limit", r.largestN(), 1, MaxN},
		{"brackets", r.Brackets, 0, MaxCopies}, {"factorials", r.Factorials, 0, MaxCopies},
		{"logs", r.Logs, 0, MaxCopies}, {"remainders", r.Remainders, 0, MaxCopies},
	} {
		if c.got < c.least || c.got > c.most {
			return &Error{Cause: RuleRange, Index: -1, Text: c.name, Got: c.got, Least: c.least, Want: c.most}
		}
	}
	if !slices.Contains([]Cap{CapEveryValue, CapFinalValue, CapClamp}, r.Cap) {
		return &Error{Cause: UnknownRuling, Index: -1, Text: string(r.Cap)}
	}
	if !slices.Contains([]Ties{TiesShare, TiesHigher, TiesLower}, r.Ties) {
		return &Error{Cause: UnknownRuling, Index: -1, Text: string(r.Ties)}
	}
	return nil
}

// HandSize is the number of tiles in a hand.
func (r Rules) HandSize() int { return cmp.Or(r.Size, 14) }

// Count is how many of a tile the set holds.
func (r Rules) Count(t Tile) int {
	switch t {
	case Ten, N, Plus, Minus, Times, Divide, Power, Root:
		return 4
	case Point:
		return 8
	case Equals:
		return 4 + r.ExtraEquals
	case Open:
		return r.Brackets
	case Factorial:
		return r.Factorials
	case Log:
		return r.Logs
	case Remainder:
		return r.Remainders
	}
	if t.digit() {
		return 10
	}
	return 0
}

// Kinds lists one of each tile in the set, digits first.
func (r Rules) Kinds() Hand {
	return slices.DeleteFunc(slices.Clone(allTiles), func(t Tile) bool { return r.Count(t) <= 0 })
}

func (r Rules) isTile(t Tile) bool { return t != Close && (t != Open || r.Brackets > 0) }

func (r Rules) smallestN() int {
	if r.NZero {
		return 0
	}
	return 1
}

func (r Rules) largestN() int { return cmp.Or(r.NLimit, 9) }

func (r Rules) arithmetic() exact.Rules {
	return exact.Rules{WholePowers: r.WholePowers, FinalCap: r.Cap == CapFinalValue, Clamp: r.Cap == CapClamp}
}

// CheckSize returns an *Error if a hand has the wrong number of tiles. It points
// at the first tile too many, or just past the end.
func (r Rules) CheckSize(hand Hand) error {
	if r.Spare {
		return r.checkSize(hand, 1, r.HandSize())
	}
	return r.checkSize(hand, r.HandSize(), r.HandSize())
}

func (r Rules) checkSize(hand Hand, least, most int) error {
	got, over := 0, 0
	for i, t := range hand {
		if r.isTile(t) {
			got++
			if got == most+1 {
				over = i
			}
		}
	}
	switch {
	case got < least:
		return &Error{Cause: TooFewTiles, Index: len(hand), Got: got, Want: least}
	case got > most:
		return &Error{Cause: TooManyTiles, Index: over, Tile: hand[over], Got: got, Want: most}
	}
	return nil
}

// CheckSupply returns an *Error at the first tile that the set cannot supply to
// the hands together. With several hands, it says which.
func (r Rules) CheckSupply(hands ...Hand) error {
	used := map[Tile]int{}
	for h, hand := range hands {
		for i, t := range hand {
			used[t]++
			if !r.isTile(t) || used[t] <= r.Count(t) {
				continue
			}
			err := &Error{Cause: TooManyCopies, Index: i, Tile: t, Got: slices.Concat(hands...).count(t), Want: r.Count(t)}
			if err.Want == 0 {
				err.Cause = NotInSet
			} else if err.Got > hand.count(t) {
				err.Cause = TooManyAtTable
			}
			if len(hands) > 1 {
				err.Hand = h + 1
			}
			return err
		}
	}
	return nil
}

// checkInput refuses what no engine call can work on.
func (r Rules) checkInput(hand Hand) error {
	if len(hand) > maxText {
		return &Error{Cause: TooLong, Index: -1, Want: maxText}
	}
	return cmp.Or(r.Validate(), r.checkSize(hand, 0, MaxTiles), r.CheckSupply(hand))
}
