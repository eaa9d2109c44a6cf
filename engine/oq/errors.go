package oq

import "fmt"

// A Cause says why something was refused.
type Cause string

// Text of the wrong form, and the fields of Error that each cause fills.
const (
	TooLong     Cause = "too-long"     // Want: the most bytes
	BadAction   Cause = "bad-action"   // Text
	BadPosition Cause = "bad-position" // Text
	RowCount    Cause = "row-count"    // Got
	RowLength   Cause = "row-length"   // Text, Square.Rank, Got
	BadTile     Cause = "bad-tile"     // Text, Square
	BadSide     Cause = "bad-side"     // Text
	BadHands    Cause = "bad-hands"    // Text
	BadFaces    Cause = "bad-faces"    // Text
	ExtraText   Cause = "extra-text"   // Text
	UnknownRule Cause = "unknown-rule" // Text
)

// Positions that cannot be.
const (
	OOnBoard     Cause = "o-on-board"     // Square
	TooManyFaces Cause = "too-many-faces" // Face, Got, Want
	HiddenCount  Cause = "hidden-count"   // Got: the unrevealed faces; Want: the A tiles
	BothOut      Cause = "both-out"
	KingsRemain  Cause = "kings-remain" // marked K.out, with no king missing
)

// The rules that an action can break. Each fills Text with the action.
const (
	NoSuchSquare Cause = "no-such-square"
	GameOver     Cause = "game-over"
	NoTile       Cause = "no-tile"      // Square
	NotYours     Cause = "not-yours"    // Square
	FaceUp       Cause = "face-up"      // Square
	NoResult     Cause = "no-result"    // Square
	FaceUsedUp   Cause = "face-used-up" // Face, Want
	WallMoves    Cause = "wall-moves"
	OutOfReach   Cause = "out-of-reach"  // Square, Face
	SlideBlocked Cause = "slide-blocked" // Square
	WallEntered  Cause = "wall-entered"  // Square
	OwnTile      Cause = "own-tile"      // Square
	ATakes       Cause = "a-takes"       // Square
	HandEmpty    Cause = "hand-empty"
	SquareFull   Cause = "square-full" // Square
)

// NoPuzzle is a length of puzzle that is not offered. It fills Got.
const NoPuzzle Cause = "no-puzzle"

// An Error is refused text, an impossible position or an illegal action.
type Error struct {
	Cause     Cause
	Text      string
	Square    Square
	Face      Face
	Got, Want int
}

func (e *Error) Error() string {
	if e.Text == "" {
		return "oq: " + string(e.Cause)
	}
	return fmt.Sprintf("oq: %s: %q", e.Cause, e.Text)
}
