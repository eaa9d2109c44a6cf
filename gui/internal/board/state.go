package board

import (
	"slices"

	"kaiseki/internal/app/boardgame"
)

type mode string

const (
	analyseMode mode = "analyse"
	playMode    mode = "play"
	puzzleMode  mode = "puzzle"
	editMode    mode = "edit"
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

	Puzzle   cursor `json:"puzzle"`
	Distance int    `json:"distance"` // of the next puzzle
}

// A cursor is a record and a place in it.
type cursor struct {
	Record string `json:"record"`
	At     int    `json:"at"`              // the index of the node in view
	Offer  string `json:"offer,omitempty"` // a move there that waits for its reply
}

func (t *Tab) valid(s *state) bool {
	return slices.Contains(modes, s.Mode) && slices.Contains(boardgame.Strengths, s.Opponent) &&
		(s.Side == 0 || s.Side == 1) && slices.Contains(t.info.Puzzles, s.Distance) &&
		t.validCursor(s.Game) && t.validCursor(s.Puzzle)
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
	if len(t.trees) > 3 {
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
	if s.Mode == puzzleMode {
		return &s.Puzzle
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
func (t *Tab) setGame(c cursor) { t.state.Game, t.state.Faulty = c, "" }

func (t *Tab) emptyRecord(rules boardgame.Rules, start boardgame.Position) cursor {
	return cursor{Record: boardgame.NewTree(t.game, rules, start).String()}
}

// emptyGame is an empty record from the usual start.
func (t *Tab) emptyGame(rules boardgame.Rules) cursor {
	start, _ := t.game.ParsePosition(rules, t.info.Start) // it is legal under any rules
	return t.emptyRecord(rules, start)
}

// A view is what follows from the state.
type view struct {
	*boardgame.Tree
	at    *boardgame.Node
	offer *boardgame.Move
	// position is the one on the board: after the offer, if that is only waiting to
	// stand. It is nil in the editor while the setup is illegal.
	position   boardgame.Position
	shown      *boardgame.Node // of that position: at, or one that is not in the tree
	setupFault error
	ending     *boardgame.Ending
}

func (t *Tab) updateView() {
	c := t.state.cursor()
	v := view{Tree: t.treeOf(c.Record)}
	v.at = v.Nodes[c.At]
	if t.state.Mode == editMode {
		v.position, v.setupFault = t.game.ParsePosition(v.Rules, t.state.Setup)
		v.shown = &boardgame.Node{Position: v.position}
		t.view = v
		return
	}
	v.position, v.shown, v.ending = v.at.Position, v.at, v.at.Ending
	if move, waits := boardgame.FindMove(v.position, c.Offer); waits {
		v.offer = &move
	}
	if accept, waits := v.accepting(); waits {
		_, v.position, _ = v.position.Play(accept.Action)
		v.shown = &boardgame.Node{Position: v.position}
	}
	t.view = v
}

// setup is the text of what the board shows.
func (t *Tab) setup() string {
	if t.state.Mode == editMode {
		return t.state.Setup
	}
	return t.view.position.String()
}

// accepting is the reply that lets the waiting move stand, if one waits for the opponent.
func (v *view) accepting() (boardgame.Reply, bool) {
	if v.offer == nil || v.offer.ByChance() {
		return boardgame.Reply{}, false
	}
	return v.offer.Replies[0], true
}

// awaitsChance reports whether a move has been chosen, and what chance makes of it is not yet known.
func (v *view) awaitsChance() bool { return v.offer != nil && v.offer.ByChance() }

// decider is the side whose choice is awaited, or Nobody for chance.
func (v *view) decider() int {
	switch {
	case v.offer == nil:
		return v.at.Turn()
	case v.offer.ByChance():
		return boardgame.Nobody
	}
	return 1 - v.at.Turn()
}
