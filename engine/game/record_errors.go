package game

import (
	"fmt"

	"kaiseki/internal/base/recordtext"
	"kaiseki/internal/base/textfile"
)

// MaxActions is the most actions in a file, its variations included.
const MaxActions = recordtext.MaxMoves

// MaxDepth is how deep variations may lie inside one another.
const MaxDepth = recordtext.MaxDepth

// A Cause says what is wrong with the form of a record.
type Cause string

// The causes.
const (
	OpenComment       Cause = recordtext.OpenComment       // "{" is never closed
	OpenVariation     Cause = recordtext.OpenVariation     // "(" is never closed
	StrayBracket      Cause = recordtext.StrayBracket      // a bracket closes nothing
	EarlyVariation    Cause = recordtext.EarlyVariation    // "(" follows no action
	TooLong           Cause = recordtext.TooLong           // more than MaxActions
	TooDeep           Cause = recordtext.TooDeep           // more than MaxDepth
	LooseRemark       Cause = recordtext.LooseRemark       // what follows a remark may be actions, or more of it
	BareNumbers       Cause = recordtext.BareNumbers       // lines start with 1, 2, 3, which may be actions
	UnplacedVariation Cause = recordtext.UnplacedVariation // its heading does not say which move it replaces
	SkippedTurn       Cause = recordtext.SkippedTurn       // a side is named for two moves in a row
	NoSuchMove        Cause = "no-such-move"               // 変化：N手 names a move that no line has reached
	SeveralGames      Cause = "several-games"              // another game starts where only one was asked for
)

// An Error is a fault in the form of a record.
type Error struct {
	Cause        Cause
	Line, Column int // counted from 1, in characters
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// A TextError is a file that is no usable text.
type TextError = textfile.Error

// A TextCause is the Cause of a TextError.
type TextCause = textfile.Cause

// The causes of a TextError.
const (
	TextTooLarge = textfile.TooLarge
	TextBinary   = textfile.Binary
	TextNewer    = textfile.Newer // saved by a later Kaiseki, in a format that this one does not know
	TextDamaged  = textfile.Damaged
)
