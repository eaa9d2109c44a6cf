package secondbest

import "fmt"

// A Cause says why something was refused.
type Cause string

// Text of the wrong form, and the fields of Error that each cause fills.
const (
	BadMove     Cause = "bad-move"     // Text
	BadPosition Cause = "bad-position" // Text
	StackCount  Cause = "stack-count"  // Got
	BadStack    Cause = "bad-stack"    // Space, and Text if it was text
	BadSide     Cause = "bad-side"     // Text, if it was text
	BadCall     Cause = "bad-call"     // Text
)

// Setups that no game can reach.
const (
	StackTooHigh  Cause = "stack-too-high"  // Space, Got
	TooManyStones Cause = "too-many-stones" // Black, White
	UnevenStones  Cause = "uneven-stones"   // Black, White
	BlackToMove   Cause = "black-to-move"   // Black, White
	WhiteToMove   Cause = "white-to-move"   // Black, White
	BarredIllegal Cause = "barred-illegal"  // Text, and the broken rule in Err
)

// The rules that a move can break. Each fills Text with the move.
const (
	NoSuchSpace Cause = "no-such-space"
	GameOver    Cause = "game-over"
	MustPlace   Cause = "must-place"
	HandEmpty   Cause = "hand-empty"
	NoStone     Cause = "no-stone"     // Space
	NotYours    Cause = "not-yours"    // Space
	OutOfReach  Cause = "out-of-reach" // Space
	StackFull   Cause = "stack-full"   // Space
	MoveBarred  Cause = "move-barred"
	SecondCall  Cause = "second-call"
)

// Faults of a table.
const (
	TableDamaged Cause = "table-damaged"
	TableForeign Cause = "table-foreign" // no table, or one of another version or other rules
	TableWrong   Cause = "table-wrong"   // Text: a position whose value breaks the rules
	NoPuzzle     Cause = "no-puzzle"     // Got: the distance
)

// An Error is refused text, an impossible setup, an illegal move or a bad table.
type Error struct {
	Cause        Cause
	Text         string
	Space        int // from 0
	Got          int
	Black, White int // stones on the board
	Err          error
}

func (e *Error) Error() string {
	text := "secondbest: " + string(e.Cause)
	if e.Text != "" {
		text += fmt.Sprintf(": %q", e.Text)
	}
	if e.Err != nil {
		text += ": " + e.Err.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }
