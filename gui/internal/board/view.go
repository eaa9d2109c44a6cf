package board

import "kaiseki/internal/app/boardgame"

// A view is what follows from the state.
type view struct {
	*boardgame.Tree
	mode  mode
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
	v := view{Tree: t.treeOf(c.Record), mode: t.state.mode()}
	v.at = v.Nodes[c.At]
	if t.state.mode() == editMode {
		v.position, v.setupFault = t.game.ParsePosition(v.Rules, t.state.Setup)
		v.shown = &boardgame.Node{Position: v.position}
		t.view = v
		return
	}
	v.position, v.shown, v.ending = v.at.Position, v.at, v.at.Ending
	if v.ending == nil && t.state.mode() == playMode {
		v.ending = t.resignation(v.at)
	}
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
	if t.state.mode() == editMode {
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

// sentBack reports whether the last move was refused by the opponent, and no other has been chosen.
func (v *view) sentBack() bool {
	return v.offer == nil && v.ending == nil && v.at.Parent != nil && v.at.Turn() == v.at.Parent.Turn()
}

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

// showsValues reports whether the engine's values may be seen.
func (t *Tab) showsValues() bool { return t.state.mode() != playMode && !t.inExercise() }

// analysing reports whether the coach and the engine's lines are in view.
func (t *Tab) analysing() bool {
	return t.state.mode() == analyseMode && t.state.Faulty == "" || t.state.mode() == guideMode
}
