package board

import (
	"slices"

	"kaiseki/engine/game"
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
	Game   sheet  `json:"game"`
	Setup  string `json:"setup,omitempty"` // in the editor, as typed
	Review bool   `json:"review,omitempty"`
	// Faulty is a whole record of which Game is the legal part, until the user has
	// chosen what to do about its fault.
	Faulty string `json:"faulty,omitempty"`

	Opponent strength `json:"opponent"`
	Side     int      `json:"side"` // the player's, against the engine

	Puzzle   sheet `json:"puzzle"`
	Distance int   `json:"distance"` // of the next puzzle
}

// A sheet is a record and a place in it.
type sheet struct {
	Record string `json:"record"`
	At     int    `json:"at"`              // the index of the node in view
	Offer  string `json:"offer,omitempty"` // a move there that waits for its reply
}

func (t *Tab) valid(s *state) bool {
	return slices.Contains(modes, s.Mode) && slices.Contains(strengths, s.Opponent) && s.Side&^1 == 0 &&
		slices.Contains(t.info.Puzzles, s.Distance) && t.sound(s.Game) && t.sound(s.Puzzle)
}

func (t *Tab) sound(s sheet) bool {
	tree := t.treeOf(s.Record)
	return tree != nil && s.At >= 0 && s.At < len(tree.nodes)
}

// treeOf is nil for a record with any fault. It remembers the last few.
func (t *Tab) treeOf(record string) *tree {
	if t.trees[record] == nil {
		tree, err := readTree(t.game, record)
		if err != nil {
			return nil
		}
		t.remember(record, tree)
	}
	return t.trees[record]
}

func (t *Tab) remember(record string, tree *tree) {
	if len(t.trees) > 3 {
		clear(t.trees)
	}
	t.trees[record] = tree
}

// sheet is the one in view.
func (s *state) sheet() *sheet {
	if s.Mode == puzzleMode {
		return &s.Puzzle
	}
	return &s.Game
}

// rewrite changes the record in view, and goes to the node that change returns. It is
// for use inside an edit, with a change that leaves every action legal.
func (t *Tab) rewrite(change func(*node) *game.Node) {
	s := t.state.sheet()
	old := t.treeOf(s.Record)
	delete(t.trees, s.Record) // its nodes are about to change
	target := change(old.nodes[s.At])
	tree := old.regrown()
	at := slices.IndexFunc(tree.nodes, func(n *node) bool { return n.Node == target })
	*s = sheet{Record: tree.record.String(), At: max(at, 0)}
	t.remember(s.Record, tree)
}

// add plays legal actions from the node in view, unless the record is full.
func (t *Tab) add(actions ...string) {
	if len(t.treeOf(t.state.sheet().Record).nodes)-1+len(actions) > game.MaxActions {
		t.hand.refusal = t.s.T("record-error.too-long")
		return
	}
	t.rewrite(func(n *node) *game.Node { return follow(n.Node, actions...) })
}

// start makes a sheet the game. It is for use inside an edit.
func (t *Tab) start(s sheet) {
	t.state.Game, t.state.Faulty = s, ""
}

// fresh is an empty record from a position.
func (t *Tab) fresh(rules Rules, position string) sheet {
	record := game.Record{Root: &game.Node{}}
	record.SetTag("game", t.info.Name)
	record.SetTag("rules", string(rules))
	if position != t.info.Start {
		record.SetTag("start", position)
	}
	return sheet{Record: record.String()}
}

// A view is what follows from the state.
type view struct {
	*tree
	at    *node
	offer *Move
	// position is the one on the board: after the offer, if that is only waiting to
	// stand. It is "" in the editor while the setup is illegal.
	position   string
	shown      *node // of that position: at, or one that is not in the tree
	setupFault error
	ending     *Ending
}

func (t *Tab) updateView() {
	s := t.state.sheet()
	v := view{tree: t.treeOf(s.Record)}
	v.at = v.nodes[s.At]
	v.position = v.at.position
	if t.state.Mode == editMode {
		v.position, v.setupFault = t.game.Position(v.rules, t.state.Setup)
	} else if ending, over := v.tree.ending(v.at); over {
		v.ending = &ending
	}
	for _, move := range t.game.Moves(v.rules, v.at.position) {
		if move.Name == s.Offer && t.state.Mode != editMode {
			if v.offer = &move; !move.byChance() {
				_, v.position, _ = t.game.Apply(v.rules, v.at.position, move.Replies[0].Action)
			}
		}
	}
	if v.shown = v.at; v.position != v.at.position || t.state.Mode == editMode {
		v.shown = &node{position: v.position}
	}
	t.view = v
}

// accepting is the reply that lets the waiting move stand, if one waits for the opponent.
func (v *view) accepting() (Reply, bool) {
	if v.offer == nil || v.offer.byChance() {
		return Reply{}, false
	}
	return v.offer.Replies[0], true
}

// decider is the side whose choice is awaited, or -1 for chance.
func (v *view) decider() int {
	switch {
	case v.offer == nil:
		return v.at.side
	case v.offer.byChance():
		return -1
	}
	return 1 - v.at.side
}
