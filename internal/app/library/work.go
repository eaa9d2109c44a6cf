// Package library keeps every game, match, sheet, stage and table that the user worked on.
package library

import "kaiseki/internal/app/i18n"

// A Kind is a kind of work. A tab may have one piece of each in hand at a time.
type Kind string

// The kinds.
const (
	Game  Kind = "game"
	Match Kind = "match"
	Sheet Kind = "sheet"
	Hand  Kind = "hand"
	Stage Kind = "stage"
	Table Kind = "table"
)

// Work is what a tab has in view, as the library keeps it.
type Work struct {
	// Kind is "" while the tab shows a puzzle, or anything else that is not kept.
	Kind Kind
	// Text is the work as a file, which the tab's Open takes. It is "" while there is
	// nothing worth keeping, such as a game with no move.
	Text    string
	Title   string // the name that the work gives itself, if any
	Players []string
	// Result is the winner or the best score, in a few words. It may be nil, and is called
	// at once.
	Result  func(i18n.Lang) string
	Cleared bool    // the player has cleared the stage
	Review  *Review // nil unless a review of Text has finished
}

// A Review is what the coach found in a game. Its JSON is a released format.
type Review struct {
	Mistakes []Mistake `json:"mistakes"`
}

// A Mistake is a move of a game, and a better one.
type Mistake struct {
	Action int    `json:"action"` // counted from 1
	Move   string `json:"move"`
	Better string `json:"better"`
}
