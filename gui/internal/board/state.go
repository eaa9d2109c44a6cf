package board

import (
	"slices"

	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/boardgame"
)

type mode string

const (
	analyseMode mode = "analyse"
	playMode    mode = "play"
	puzzleMode  mode = "puzzle"
	editMode    mode = "edit"

	// These are saved as analyseMode with a field of their own, which release 1.0.0 passes over.
	guideMode mode = "guide"
	retryMode mode = "retry"
)

var modes = []mode{analyseMode, playMode, puzzleMode, editMode}

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Mode   mode   `json:"mode"`
	Game   cursor `json:"game"`
	Setup  string `json:"setup,omitempty"` // in the editor, as typed
	Review bool   `json:"review,omitempty"`
	// Faulty is a whole record of which Game is the legal part, until the user has
	// chosen what to do about its fault.
	Faulty string `json:"faulty,omitempty"`

	Opponent boardgame.Strength `json:"opponent"`
	Side     int                `json:"side"` // the player's

	Whose    whose        `json:"whose,omitempty"`   // mistakes a review visits
	Playing  bool         `json:"playing,omitempty"` // the game was begun in Play
	Resigned *resignation `json:"resigned,omitempty"`

	Puzzle   cursor        `json:"puzzle"`
	Training trainer.State `json:"training,omitzero"`
	Distance int           `json:"distance"` // unused, but release 1.0.0 requires it

	Guide *cursor     `json:"guide,omitempty"`
	Retry *retryState `json:"retry,omitempty"`
}

func (s *state) mode() mode {
	switch {
	case s.Retry != nil:
		return retryMode
	case s.Guide != nil:
		return guideMode
	}
	return s.Mode
}

// enter goes to one of the modes that have a button.
func (s *state) enter(m mode) { s.Mode, s.Guide, s.Retry = m, nil, nil }

// A cursor is a record and a place in it.
type cursor struct {
	Record string `json:"record"`
	At     int    `json:"at"`              // the index of the node in view
	Offer  string `json:"offer,omitempty"` // a move there that waits for its reply
}

// valid checks a saved state, and brings one of release 1.0.0 up to date.
func (t *Tab) valid(s *state) bool {
	isSide := func(side int) bool { return side == 0 || side == 1 }
	valid := slices.Contains(modes, s.Mode) && slices.Contains(boardgame.Strengths, s.Opponent) && isSide(s.Side) &&
		(s.Resigned == nil || isSide(s.Resigned.Side)) && (s.Guide == nil || t.validCursor(*s.Guide)) &&
		t.validCursor(s.Game) && t.validCursor(s.Puzzle) && t.validRetry(s) &&
		(s.Whose == bothSides || isSide(s.Whose.side()))
	if valid {
		t.adoptPuzzle(s)
	}
	return valid
}

func (t *Tab) validCursor(c cursor) bool {
	tree := t.treeOf(c.Record)
	return tree != nil && c.At >= 0 && c.At < len(tree.Nodes)
}

// treeOf is nil for a record with an illegal action. It caches the last few.
func (t *Tab) treeOf(record string) *boardgame.Tree {
	if t.trees[record] == nil {
		tree, err := boardgame.ParseTree(t.game, record)
		if err != nil {
			return nil
		}
		t.cacheTree(record, tree)
	}
	return t.trees[record]
}

func (t *Tab) cacheTree(record string, tree *boardgame.Tree) {
	if len(t.trees) > 5 {
		clear(t.trees)
	}
	t.trees[record] = tree
}

func (t *Tab) nodeAt(c cursor) *boardgame.Node { return t.treeOf(c.Record).Nodes[c.At] }

// cursorAt is a node of a tree that is new or has changed.
func (t *Tab) cursorAt(tree *boardgame.Tree, n *boardgame.Node) cursor {
	c := cursor{Record: tree.String(), At: n.Index}
	t.cacheTree(c.Record, tree)
	return c
}

// cursor is the one in view.
func (s *state) cursor() *cursor {
	switch s.mode() {
	case puzzleMode:
		return &s.Puzzle
	case guideMode:
		return s.Guide
	case retryMode:
		return &s.Retry.Board
	}
	return &s.Game
}

// editTree changes the record in view, and goes to the node that change returns. It is for use
// inside an edit.
func (t *Tab) editTree(change func(tree *boardgame.Tree, at *boardgame.Node) *boardgame.Node) {
	c := t.state.cursor()
	tree := t.treeOf(c.Record)
	delete(t.trees, c.Record) // the tree is about to differ from that text
	*c = t.cursorAt(tree, change(tree, tree.Nodes[c.At]))
}

// addActions plays actions from the node in view, as far as the record has room.
func (t *Tab) addActions(actions ...string) {
	t.editTree(func(tree *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
		last, err := tree.Play(at, actions...)
		t.input.refusal = t.s.Describe(err)
		return last
	})
}

// setGame replaces the game. It is for use inside an edit.
func (t *Tab) setGame(c cursor) {
	t.state.Game, t.state.Faulty, t.state.Retry = c, "", nil
	t.state.Playing, t.state.Resigned, t.state.Whose = false, nil, bothSides
	t.review.followed = nil
}

func (t *Tab) emptyRecord(rules boardgame.Rules, start boardgame.Position) cursor {
	return cursor{Record: boardgame.NewTree(t.game, rules, start).String()}
}

// emptyGame is an empty record from the usual start.
func (t *Tab) emptyGame(rules boardgame.Rules) cursor {
	start, _ := t.game.ParsePosition(rules, t.info.Start) // it is legal under any rules
	return t.emptyRecord(rules, start)
}
