package mojitab

import (
	"context"
	"math/rand/v2"
	"time"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/tab"
)

// solvable reports whether the stage can be played, and is the one that was typed.
func (t *Tab) solvable() bool {
	_, err := t.state.typingFault()
	return err == nil && t.view.own.game != nil
}

// Solve implements tab.Tab. Each search has a new seed, and a play is kept until
// a better one is found, so asking again can only gain.
func (t *Tab) Solve() {
	if !t.solvable() {
		return
	}
	stage, list, exact := t.view.Clone(), t.words.List, t.state.Exact
	var earlier float64
	if t.view.answer != nil {
		earlier = t.view.answer.Seconds
	}
	t.state.Step = 0
	t.setMode(stepMode)
	tab.Run(t.s, tab.Search[mojipittan.Result]{
		Label: t.s.T("status.searching"), Limit: time.Duration(t.state.Seconds) * time.Second,
		Work: func(ctx context.Context, report func(mojipittan.Result)) (mojipittan.Result, error) {
			return mojipittan.Solve(ctx, stage, list, mojipittan.Options{Seed: rand.Uint64(), Exact: exact, Progress: report})
		},
		Answer: func(found mojipittan.Result, seconds float64) {
			if !exact {
				found.Bound = 0 // too loose to be of use
			}
			t.s.Amend(func() { t.state.Answer = t.bestOf(found, earlier+seconds) })
		},
	})
}

// bestOf is the best of a new result, the last answer and the player's own play.
func (t *Tab) bestOf(found mojipittan.Result, seconds float64) *answer {
	v := &t.view
	a := &answer{Stage: v.task(), List: t.words.ID, Proven: found.Proven, Bound: found.Bound, Seconds: seconds}
	rivals := []*replay{&v.own}
	if v.answer != nil {
		rivals, a.Proven = append(rivals, &v.best), a.Proven || v.answer.Proven
	}
	moves, cleared, score := found.Moves(), found.Cleared, found.Score
	for _, rival := range rivals {
		if rival.beats(cleared, score) {
			moves, cleared, score = rival.game.Moves(), rival.game.Cleared(), rival.game.Score()
		}
	}
	a.Play = mojipittan.FormatPlay(moves)
	return a
}
