package mojipittan

import (
	"fmt"
	"strings"
)

// Cause says what is wrong with an input, or which rule a move breaks.
type Cause string

// Causes of an *Error from reading a file, with the fields that each fills.
const (
	Binary   Cause = "binary"    // no field
	TooLarge Cause = "too-large" // Limit, in bytes
	Newer    Cause = "newer"     // no field
	Damaged  Cause = "damaged"   // Line; Text is the encoding of the rest
)

// Causes of an *Error in the form of a stage, goal or play. Each fills Line when
// it comes from a file; from Validate, Row and Col stand for Line and Column.
const (
	BadLine        Cause = "bad-line"         // Text: a line that is not "key: value"
	UnknownKey     Cause = "unknown-key"      // Text
	RepeatedKey    Cause = "repeated-key"     // Text
	MissingKey     Cause = "missing-key"      // Text: "board", "goal" or "play"; no Line
	BadLetter      Cause = "bad-letter"       // Column, Text
	BadCell        Cause = "bad-cell"         // Column, Text
	RaggedBoard    Cause = "ragged-board"     // Count cells in the row, Limit in the first
	TooManyRows    Cause = "too-many-rows"    // Count, Limit
	TooManyColumns Cause = "too-many-columns" // Count, Limit
	RackTooLarge   Cause = "rack-too-large"   // Count, Limit
	UnknownRule    Cause = "unknown-rule"     // Text
	UnknownGoal    Cause = "unknown-goal"     // Text
	BadGoal        Cause = "bad-goal"         // Text: the form to follow, such as "chain C X"
	BadNumber      Cause = "bad-number"       // Text, which is not a number from 1 to Limit
	BadLength      Cause = "bad-length"       // Text, which is not a length or range within 2-9
	BadWord        Cause = "bad-word"         // Text, which is not a word of 2 to 9 letters
	BadMove        Cause = "bad-move"         // Text: a line that is not "row column letter"

	BadLargeCell    Cause = "bad-large-cell"     // Text: a name whose squares are not one of 2×2 or 3×3
	BadLargeContent Cause = "bad-large-content"  // Text, which is not of the form "A=ん B=*"
	NoSuchLargeCell Cause = "no-such-large-cell" // Text: a name that is not on the board
)

// Causes of an *Error for a well-formed stage that cannot be played. They fill
// no field.
const (
	NoBoard       Cause = "no-board"
	NoGivenLetter Cause = "no-given-letter"
	NoOpenCell    Cause = "no-open-cell"
	NoMarkedCell  Cause = "no-marked-cell" // the goal is "marked"
	EmptyRack     Cause = "empty-rack"
)

// Causes of an *Error in a pin. Text is the word, or under BadPin what was typed.
const (
	BadPin       Cause = "bad-pin"         // not "row column across|down word"
	PinOffBoard  Cause = "pin-off-board"   // no other field
	PinClash     Cause = "pin-clash"       // Row, Col: a blocked cell, or another letter
	PinNotListed Cause = "pin-not-listed"  // no other field
	PinNotInRack Cause = "pin-not-in-rack" // Row, Col: the first cell left without its letter
)

// Causes of a *RuleError, which always fills all its fields.
const (
	StageOver   Cause = "stage-over" // an earlier move reached the goal
	OffBoard    Cause = "off-board"
	CellBlocked Cause = "cell-blocked"
	CellFilled  Cause = "cell-filled"
	NotInRack   Cause = "not-in-rack"
	NotInReach  Cause = "not-in-reach" // the letter is too far back in an ordered rack
	NoWord      Cause = "no-word"
	NoNewWord   Cause = "no-new-word" // under Rules.OncePerStage, all its words were made before
)

// Error is bad input: text that cannot be read, or a stage that cannot be played.
// Places count from 1, and 0 means none.
type Error struct {
	Cause        Cause
	Line, Column int // in the text; Column counts characters
	Row, Col     int // on the board
	Text         string
	Count, Limit int
}

func (e *Error) Error() string {
	var b strings.Builder
	for _, place := range []struct {
		name   string
		number int
	}{{"line", e.Line}, {"column", e.Column}, {"row", e.Row}, {"cell", e.Col}} {
		if place.number > 0 {
			fmt.Fprintf(&b, "%s %d: ", place.name, place.number)
		}
	}
	b.WriteString(e.Cause.words())
	if e.Text != "" {
		fmt.Fprintf(&b, " %q", e.Text)
	}
	switch {
	case e.Count > 0:
		fmt.Fprintf(&b, " (%d against %d)", e.Count, e.Limit)
	case e.Limit > 0:
		fmt.Fprintf(&b, " (limit %d)", e.Limit)
	}
	return b.String()
}

// RuleError is a move that the rules forbid.
type RuleError struct {
	Cause  Cause
	Number int // of the move in its play, counted from 1
	Move   Move
}

func (e *RuleError) Error() string {
	return fmt.Sprintf("move %d (%v): %s", e.Number, e.Move, e.Cause.words())
}

func (c Cause) words() string { return strings.ReplaceAll(string(c), "-", " ") }
