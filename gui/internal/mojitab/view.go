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
	listID string
	own    replay
	best   *bestPlay // for the question that the controls set, if there is one
}

// A replay is a play as far as it is legal.
type replay struct {
	game  *mojipittan.Game // nil if the stage cannot be played, or the list is loading
	turns []mojipittan.Turn
	fault error

	text string
	list *dict.Dictionary
}

// update replays the moves, unless they are the ones it has.
func (r *replay) update(w work, list *dict.Dictionary) {
	if text := mojipittan.Format(w.Stage, w.Play); text != r.text || list != r.list {
		*r = replay{text: text, list: list, fault: w.Validate()}
		if r.fault == nil && list != nil {
			r.game, r.fault = mojipittan.Replay(w.Stage, list, w.Play)
			r.turns = r.game.Turns()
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
	v.best = t.bestPlayFor(t.question(t.state.Scope))
	if v.best != nil {
		t.plan = v.best.game.Moves()
	}
	if t.advice.key != t.adviceKey() {
		t.advice = advice{}
	}
	t.s.Detached = t.state.Mode == stepMode && t.shownPlay() != &v.own
}

// shownPlay is the play in the list of moves: the best, unless the player is making or
// has asked for their own, or there is none.
func (t *Tab) shownPlay() *replay {
	if t.advice.preview != nil {
		return t.advice.preview
	}
	if v := &t.view; v.best != nil && t.state.Mode != playMode && (!t.state.ShowOwn || len(v.Play) == 0) {
		return &v.best.replay
	}
	return &t.view.own
}

// step is the move in view while stepping, from 1, or 0 for them all.
func (t *Tab) step() int { return min(t.state.Step, len(t.shownPlay().turns)) }
