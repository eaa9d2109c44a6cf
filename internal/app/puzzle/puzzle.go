// Package puzzle is what the puzzles and lessons of all games have in common. A game
// brings a generator, a checker and its lesson; positions pass as the game's own text.
package puzzle

import (
	"context"

	"kaiseki/internal/app/i18n"
)

// Levels is how many levels each game has. The easiest is 1.
const Levels = 5

// A Puzzle is a position and what to reach from it. Its JSON is a released format.
type Puzzle struct {
	ID         ID      `json:"id"`
	Position   string  `json:"position"`
	Goal       string  `json:"goal,omitempty"`     // in the game's own form, such as the N of "win in N"
	Solution   string  `json:"solution,omitempty"` // one right answer; there may be others
	Difficulty float64 `json:"difficulty,omitempty"`
}

// Key is the same for two puzzles exactly when they are the same puzzle.
func (p Puzzle) Key() string {
	if p.ID.Generated() {
		return p.ID.Code()
	}
	return p.ID.Game + "\n" + p.Position + "\n" + p.Goal
}

// A Game is one game's puzzles and lesson.
type Game struct {
	Name string // of its command and its tab
	// Generate makes a puzzle that its referee has checked, and leaves the ID to Make. The
	// same seed and level give the same puzzle on every machine and in every release, since
	// codes depend on it. It is nil for a game with no puzzles.
	Generate func(ctx context.Context, seed uint64, level int) (Puzzle, error)
	Lesson   []Step
}

// Make returns the puzzle that an ID names.
func (g Game) Make(ctx context.Context, id ID) (Puzzle, error) {
	p, err := g.Generate(ctx, uint64(id.Seed), id.Level)
	p.ID = id
	return p, err
}

// A Step of a lesson teaches one rule, by one thing to do on the board.
type Step struct {
	Rule, Task string // the keys of their messages
	Puzzle     Puzzle // its Solution passes Check
	// Check judges what the player has done so far, and says why a try is wrong.
	Check func(lang i18n.Lang, attempt string) Verdict
}

// An Outcome is where an attempt stands.
type Outcome int

// The outcomes.
const (
	Unfinished Outcome = iota // neither right nor wrong yet
	Wrong
	Solved
)

// A Verdict is a checker's answer to an attempt.
type Verdict struct {
	Outcome Outcome
	Text    string // for the player, in their language; may be ""
}

// A Grade is how much a hint gives away.
type Grade int

// The grades, in the order in which they are given.
const (
	Idea Grade = iota + 1
	Piece
	Move
)
