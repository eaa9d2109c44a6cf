package mojitab

import (
	"strings"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
)

// A view is what follows from the state and the word list. All that is shown of a
// play comes from the referee's replay of it.
type view struct {
	work
	own, best replay
	answer    *answer // nil unless it is for this stage and list, and its play is legal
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
	if text := w.text(); text != r.text || list != r.list {
		*r = replay{text: text, list: list, fault: w.Validate()}
		if r.fault == nil && list != nil {
			r.game, r.fault = mojipittan.Replay(w.Stage, list, w.moves)
			r.turns = r.game.Turns()
		}
	}
}

// beats reports whether the play is better than one with that outcome.
func (r *replay) beats(cleared bool, score int) bool {
	return r.game != nil && (r.game.Cleared() && !cleared || r.game.Cleared() == cleared && r.game.Score() > score)
}

func (t *Tab) updateView() {
	v, list := &t.view, t.words.List
	v.work, v.answer = t.state.work(), nil
	v.own.update(v.work, list)
	if a := t.state.Answer; a != nil && a.Stage == v.task() && a.List == t.words.ID {
		moves, err := mojipittan.ReadPlay(strings.NewReader(a.Play))
		v.best.update(work{v.Stage, moves}, list)
		if err == nil && v.best.game != nil && v.best.fault == nil {
			v.answer = a
		}
	}
}

// listed is the play in the list of moves: the answer, unless the player is making
// their own or there is none.
func (t *Tab) listed() *replay {
	if t.view.answer != nil && t.state.Mode != playMode {
		return &t.view.best
	}
	return &t.view.own
}

// step is the move in view while stepping, from 1, or 0 for them all.
func (t *Tab) step() int { return min(t.state.Step, len(t.listed().turns)) }
