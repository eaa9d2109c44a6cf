package dice

import "fmt"

// A Cause says why some input was refused.
type Cause string

// The causes, and the fields of Error that each fills.
const (
	UnknownPiece     Cause = "unknown-piece"      // Column, Text
	EqualsInRoll     Cause = "equals-in-roll"     // Column, Text: the colon is missing
	DigitCount       Cause = "digit-count"        // Column, Got, Want
	OperatorCount    Cause = "operator-count"     // Column, Got, Want
	TooLong          Cause = "too-long"           // Column, Want: the most characters
	DigitsInRules    Cause = "digits-in-rules"    // Got, Want: the most allowed
	OperatorsInRules Cause = "operators-in-rules" // Got, Want: the most allowed
	ChipsInRules     Cause = "chips-in-rules"     // Got, Want: the most allowed
	CensusTooLarge   Cause = "census-too-large"   // nothing
	BadFaces         Cause = "bad-faces"          // Column, Want: the most faces
	TrickNotAtLevel  Cause = "trick-not-at-level" // Text: the trick
	UnknownPuzzle    Cause = "unknown-puzzle"     // Text: the trick or level

	// In a table that is written without its roll.
	LaidDigitCount    Cause = "laid-digit-count"    // Column, Got, Want
	LaidOperatorCount Cause = "laid-operator-count" // Column, Got, Want

	// In a file or a match.
	NoRoll           Cause = "no-roll"            // nothing
	ExtraLine        Cause = "extra-line"         // Line: a second table, or a table among rounds
	UnknownRule      Cause = "unknown-rule"       // Line, Text
	PlayerWithoutBar Cause = "player-without-bar" // Line
	PlayersDiffer    Cause = "players-differ"     // Line, Want: the most players
	LeftoverCount    Cause = "leftover-count"     // Line, Got, Want: the number of pieces
)

// An Error is input that is not a roll, a table, a set of rules or a file. A table
// that breaks a rule of the game is no error: see Verdict.
type Error struct {
	Cause     Cause
	Column    int    // counted in characters from 1; 0 if there is no place
	Text      string // what stands there
	Got, Want int
	Line      int // of a file, counted from 1; 0 if there is none
}

func (e *Error) Error() string {
	text := "dice: " + string(e.Cause)
	if e.Line > 0 {
		text += fmt.Sprintf(" on line %d", e.Line)
	}
	if e.Column > 0 {
		text += fmt.Sprintf(" at column %d", e.Column)
	}
	if e.Text != "" {
		text += fmt.Sprintf(": %q", e.Text)
	}
	if e.Want > 0 {
		text += fmt.Sprintf(": got %d, want %d", e.Got, e.Want)
	}
	return text
}
