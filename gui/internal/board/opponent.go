package board

import (
	"context"
	"time"

	"kaiseki/gui/internal/job"
	"kaiseki/internal/app/boardgame"
)

// replyDelay lets the player see their own move before the engine's.
const replyDelay = 450 * time.Millisecond

// engineHas reports whether the engine chooses for a side.
func (t *Tab) engineHas(side int) bool {
	if side == boardgame.Nobody {
		return false
	}
	if t.state.mode() == puzzleMode {
		return !t.singleChoice() && side != t.view.Root().Turn()
	}
	playing := t.state.mode() == playMode && t.state.Playing
	return playing && t.state.Opponent != boardgame.Person && side != t.state.Side
}

// enginesTurn is false while the player looks back through the game.
func (t *Tab) enginesTurn() bool {
	v := &t.view
	looksBack := len(v.at.Next) > 0 && v.offer == nil && t.input.movedTo != *t.state.cursor()
	return v.ending == nil && !looksBack && t.engineHas(v.decider())
}

// startReply makes the engine's choice after a delay. It is no step of its own, so that
// Undo goes back to the player's.
func (t *Tab) startReply() {
	if !t.enginesTurn() || t.analyser.replying.Busy() {
		return
	}
	t.analyser.replyingTo = *t.state.cursor()
	r, _ := t.result(t.view.at)
	job.Start(t.analyser.replying, func(ctx context.Context, _ func(struct{})) (none struct{}, _ error) {
		select {
		case <-ctx.Done():
		case <-time.After(replyDelay - r.spent):
		}
		return none, nil
	}, nil, func(struct{}, error) {
		strength := t.state.Opponent
		if t.state.mode() == puzzleMode {
			strength = boardgame.Full
		}
		t.makeEngineChoice(strength, t.s.Update)
		if t.state.mode() == puzzleMode && t.view.ending != nil {
			t.reportPuzzle()
		}
	})
}
