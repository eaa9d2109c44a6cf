package mojitab

import (
	"errors"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
)

// A view is what follows from the state and the word list. All that is shown of a
// play comes from the referee's replay of it.
type view struct {
	work
	listID     string
	own        replay
	best       *bestPlay // the plan for the question that the controls set, if there is one
	ownBest    *bestPlay // the player's best play that clears the stage, if there is one
	followed   replay
	hasChances bool // the game may refuse some words of the list
}

// A replay is a play as far as it is legal.
type replay struct {
	game     *mojipittan.Game // nil if the stage cannot be played, or the list is loading
	turns    []mojipittan.Turn
	fault    error
	expected float64 // the mean score under the list's chances

	text string
	list *dict.Dictionary
}

// update replays the moves, unless they are the ones it has.
func (r *replay) update(w work, list *dict.Dictionary) {
	if text := mojipittan.Format(w.Stage, w.Play); text != r.text || list != r.list {
		*r = replay{text: text, list: list, fault: w.Validate()}
		if r.fault == nil && list != nil {
			r.game, r.fault = mojipittan.Replay(w.Stage, list, w.Play)
			r.turns, r.expected = r.game.Turns(), r.game.Expected()
		}
	}
}

// isWordless reports whether a move was refused only for want of a word.
func isWordless(err error) bool {
	broken, ok := errors.AsType[*mojipittan.RuleError](err)
	return ok && (broken.Cause == mojipittan.NoWord || broken.Cause == mojipittan.NoNewWord)
}

func (t *Tab) updateView() {
	v := &t.view
	v.work, v.listID = t.state.work(), t.list().ID
	v.own.update(v.work, t.list().Dictionary)
	v.hasChances = t.list().Dictionary != nil && t.list().HasChances()
	v.best, v.ownBest = nil, nil
	if t.state.Mode != puzzleMode {
		v.best, v.ownBest = t.planInView(t.question(t.state.Scope)), t.ownBestPlay()
	}
	if v.best != nil {
		t.plan = v.best.game.Moves()
	}
	if t.advice.key != t.adviceKey() {
		t.advice = advice{}
	}
	// A plan that goes on from the player's own moves can be saved with them.
	shown, _ := t.inView()
	t.s.Detached = t.state.Mode == puzzleMode || t.advice.preview != nil || !hasPrefix(shown.Play, v.Play)
}

// shownPlay is the play in the list of moves: the best, unless the player is making or
// has asked for their own, or there is none.
func (t *Tab) shownPlay() *replay {
	if t.advice.preview != nil {
		return t.advice.preview
	}
	if v := &t.view; v.best != nil && !t.playing() && (!t.state.ShowOwn || len(v.Play) == 0) {
		return &v.best.replay
	}
	return &t.view.own
}

// step is the move in view while stepping, from 1, or 0 for them all.
func (t *Tab) step() int { return min(t.state.Step, len(t.shownPlay().turns)) }
