package mahjong

import "fmt"

// A Cause says why something was refused, or why a hand has no legal reading.
type Cause string

// Bad input, and the fields of Error that each cause fills besides its place.
const (
	UnknownTile    Cause = "unknown-tile"      // Text
	TooLong        Cause = "too-long"          // Want: the most characters
	TooFewTiles    Cause = "too-few-tiles"     // Got, Want
	TooManyTiles   Cause = "too-many-tiles"    // Got, Want
	TooManyCopies  Cause = "too-many-copies"   // Got, Want
	TooManyAtTable Cause = "too-many-at-table" // Got, Want
	NotInSet       Cause = "not-in-set"
	NotHeld        Cause = "not-held"       // a shown tile that the hand lacks
	PlayerCount    Cause = "player-count"   // Got
	RuleRange      Cause = "rule-range"     // Text, Got, and from Least to Want
	UnknownRuling  Cause = "unknown-ruling" // Text
)

// Faults of a Document and its Sheet. Text is the line, the key or the word at fault.
const (
	NoKey           Cause = "no-key"
	UnknownKey      Cause = "unknown-key"
	UnknownRule     Cause = "unknown-rule"
	GivenTwice      Cause = "given-twice"
	NotYesOrNo      Cause = "not-yes-or-no"
	ValueRange      Cause = "value-range" // also from Least to Want
	UnreadableShown Cause = "unreadable-shown"
)

// Actions that the rules of play refuse.
const (
	OutOfTurn       Cause = "out-of-turn"
	CannotDiscard   Cause = "cannot-discard" // Tile
	CannotDeclare   Cause = "cannot-declare"
	NoPartner       Cause = "no-partner"       // Tile: the sign that was called
	OtherTiles      Cause = "other-tiles"      // an order that is not of the tiles held
	UnknownStrength Cause = "unknown-strength" // Text
)

// Tiles in an order that cannot be read.
const (
	EmptyHand       Cause = "empty-hand"
	NothingBefore   Cause = "nothing-before"
	NothingAfter    Cause = "nothing-after"
	LeadingSign     Cause = "leading-sign"
	MissingOperator Cause = "missing-operator"
	BarePoint       Cause = "bare-point"
	SecondPoint     Cause = "second-point"
	TenNotAlone     Cause = "ten-not-alone"
	TooManyDigits   Cause = "too-many-digits"
	UnclosedBracket Cause = "unclosed-bracket"
	StrayBracket    Cause = "stray-bracket"
	EqualsInBracket Cause = "equals-in-bracket"
)

// Formulas with no value, whatever the brackets and n.
const (
	Unbalanced     Cause = "unbalanced"
	DivisionByZero Cause = "division-by-zero"
	OverCap        Cause = "over-cap"
	TooLarge       Cause = "too-large" // under CapFinalValue, a value beyond computing
	NegativeRoot   Cause = "negative-root"
	NegativeBase   Cause = "negative-base"
	ZeroPower      Cause = "zero-power"
	BrokenPower    Cause = "broken-power" // under WholePowers
	BadFactorial   Cause = "bad-factorial"
	BadLog         Cause = "bad-log"
	BadRemainder   Cause = "bad-remainder"
)

// An Error is bad input, or the fault of a hand of class None.
type Error struct {
	Cause  Cause
	Hand   int  // which of several hands, from 1, or 0
	Index  int  // of the tile in its hand, from 0; −1 for none, and len(hand) for a missing one
	Tile   Tile // the tile there, or 0
	Column int  // of its character, from 1, or 0; see Locate
	Line   int  // of a file, from 1, or 0

	Text             string
	Got, Least, Want int
}

func (e *Error) Error() string {
	if e.Index < 0 {
		return fmt.Sprintf("mahjong: %s %s", e.Cause, e.Text)
	}
	return fmt.Sprintf("mahjong: %s at tile %d", e.Cause, e.Index+1)
}

func faultAt(hand Hand, i int, cause Cause) *Error {
	return &Error{Cause: cause, Index: i, Tile: hand[i]}
}
