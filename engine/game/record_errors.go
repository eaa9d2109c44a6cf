package game

import "fmt"

// MaxActions is the most actions in a record, its variations included.
const MaxActions = 100_000

// MaxDepth is how deep variations may lie inside one another.
const MaxDepth = 1000

// A Cause says what is wrong with the form of a record.
type Cause string

// The causes.
const (
	OpenComment    Cause = "open-comment"    // "{" is never closed
	OpenVariation  Cause = "open-variation"  // "(" is never closed
	StrayBracket   Cause = "stray-bracket"   // ")" or "}" closes nothing
	EarlyVariation Cause = "early-variation" // "(" follows no action
	TooLong        Cause = "too-long"        // more than MaxActions
	TooDeep        Cause = "too-deep"        // more than MaxDepth
	LooseRemark    Cause = "loose-remark"    // what follows a remark may be actions, or more of it
	BareNumbers    Cause = "bare-numbers"    // lines start with 1, 2, 3, which may be actions or their numbers
)

// An Error is a fault in the form of a record.
type Error struct {
	Cause        Cause
	Line, Column int // counted from 1, in characters
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
