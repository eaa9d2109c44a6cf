// Package board is the analysis board: a whole tab for any game of two sides. A game
// brings its rules, its engine and its drawing. Positions and actions pass between
// them in their text forms, so the board knows nothing else of the game.
package board

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// A Game is what the board plays. Its methods keep no state, so any goroutine may
// call those that do not draw.
type Game interface {
	Info() Info
	// Recognises reports whether a text is a position or a record of this game.
	Recognises(text string) bool

	// Position checks a position, and returns it as the game writes it.
	Position(rules Rules, text string) (string, error)
	// Turn is the side to move: 0 or 1.
	Turn(position string) int
	// Moves is empty once the game is over.
	Moves(rules Rules, position string) []Move
	// Apply returns the action as the game writes it, and the position after it.
	Apply(rules Rules, position, action string) (written, next string, err error)
	// Action is the text of a move between two spots, legal or not, or "" if they mean nothing.
	Action(position string, from, to Spot) string
	// Ending judges the last position of a game so far.
	Ending(rules Rules, positions []string) (Ending, bool)

	// Prepare returns the engine, which may take a while.
	Prepare(ctx context.Context, rules Rules, megabytes int, progress func(share float64)) (Engine, error)

	// A setup is a position that may be illegal. Edit uses one of Info.Tools on it, or
	// with NoSpot passes the turn.
	Edit(setup string, spot Spot, tool string) string
	// Spots places a setup's spots in a picture of some size.
	Spots(size fyne.Size, setup string) []Place
	Draw(pen *parts.Pen, scene Scene)
	// DrawTool draws in a square the piece that a tool of the editor puts, if any.
	DrawTool(pen *parts.Pen, square parts.Box, tool string)
}

// A Scene is what a game draws.
type Scene struct {
	Setup       string
	Selected    Spot
	Lifted      Spot // its piece is drawn at the pointer instead
	Pointer     fyne.Position
	Coordinates bool
	Over        bool // so nobody is to move
}

// A Drifting game has no fixed board, so its spots change with each action.
type Drifting interface {
	// Trace is where an action came from and went, among the spots after it.
	Trace(rules Rules, before, action string) (from, to Spot)
}

// A Mending game reads records in a notation of its own, and can repair them.
type Mending interface {
	ReadRecord(text string) (*game.Record, error)
	// Faults lists the faults of the main line, in order.
	Faults(*game.Record) []Fault
}

// A Fault is an action that breaks a rule.
type Fault struct {
	Err    error
	Remedy func(i18n.Lang) string // says what Mend does
	// These change the record. They are nil where they cannot be done, and after the
	// first fault.
	Mend, Force func()
}

// Info names the parts of a game. A key is that of a message.
type Info struct {
	Name     string   // of the tab, and in a record's "game" tag
	Aliases  []string // other names in that tag
	Start    string
	Sample   string    // the record of a first visit
	Sides    [2]string // keys
	Switches []Named   // house rules
	Tools    []Named   // of the editor; a right click uses the last
	Question string    // the key of what is asked of a move with several replies
	Puzzles  []int     // the N of "win in N"
	Colours  [2]uint32 // of the sides, in the graph
	// Retakes says that a reply can send the mover back, to choose again in the same turn.
	Retakes bool
	Caveat  string // the key of why a position can be worth less than its best move
	Longest string // an action as wide as any
	Notice  string // the key of what is always said of the game, if anything

	Depth       string   // the key of how far a search has looked; "" if the engine is instant
	Memory      int      // the default megabytes of the engine's table; 0 if it has none
	Slack       float64  // how far apart two estimates must be, at least, to make a mistake
	Remembers   bool     // the positions before one can change its value
	Chance      bool     // some replies have odds
	Coordinates bool     // they can be shown or hidden
	Exclusive   []string // switches of which at most one is on
}

// isNamed takes "Second Best!" for "secondbest".
func (i Info) isNamed(name string) bool {
	name = strings.ToLower(strings.Join(strings.FieldsFunc(width.Fold.String(name), func(r rune) bool { return !unicode.IsLetter(r) }), ""))
	return name == i.Name || slices.Contains(i.Aliases, name)
}

// A Named is a value that is saved, with the key of its name.
type Named struct {
	ID, Key string
	Suffix  string // follows the name
}

// Rules are the IDs of the switches that are on, with spaces between.
type Rules string

// A Spot is somewhere to click: a cell, or a piece in hand. It indexes Game.Spots.
type Spot int

// NoSpot is where a move comes from if one click on its target makes it.
const NoSpot Spot = -1

// A Place is where a spot lies, and where a value on it goes.
type Place struct{ Area, Badge parts.Box }

// A Move is what the side to move can choose.
type Move struct {
	Name     string
	From, To Spot
	// Replies are what the move can become. Of several, chance picks one if they have
	// odds. Otherwise the opponent does, and the first lets the move stand.
	Replies []Reply
}

// A Reply is one action of a record.
type Reply struct {
	Action string
	Key    string // of its name
	Odds   float64
	Spot   Spot // where it is shown and clicked, if it has odds
}

func (m Move) byChance() bool { return m.Replies[0].Odds > 0 }

// replyIndex is that of the reply that an action is, or -1.
func (m Move) replyIndex(action string) int {
	return slices.IndexFunc(m.Replies, func(r Reply) bool { return r.Action == action })
}

// An Ending is how a game ended.
type Ending struct {
	Winner int    // -1 for a draw
	Key    string // of the reason
}

// An Engine analyses positions under one set of rules. Any goroutine may call it.
type Engine interface {
	// Analyse improves until it can do no better or ctx ends. It reports as it goes.
	Analyse(ctx context.Context, q Question, report func(Analysis)) Analysis
	// Instant says that Analyse takes no time, so that it needs no background job.
	Instant() bool
	// Puzzle returns a position that is a win in exactly n, with one winning move.
	Puzzle(ctx context.Context, seed uint64, n int) (string, error)
}

// A Question is what an engine is asked.
type Question struct {
	Position string
	Before   []string // the game's earlier positions, if it remembers them
	ToPlay   bool     // for the engine's own move, so that no value will be shown
}

// An Analysis rates a position and its moves, all for the side to move.
type Analysis struct {
	Rating  Rating
	Options []Option // best first
	Depth   int      // of a search
}

// An Option is a move with its ratings.
type Option struct {
	Move
	Rating  Rating   // if it stands or, under chance, before the reply is known
	Ratings []Rating // of each reply
	// Line returns up to n actions of best play, from this move on.
	Line func(n int) []string
}

// A Rating is a proven value, an estimate, or neither.
type Rating struct {
	game.Value
	Estimate  game.Estimate
	Estimated bool // counts only while Value is unknown
}
