package board

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// replyDelay lets the player see their own move before the engine's.
const replyDelay = 450 * time.Millisecond

// engineHas reports whether the engine chooses for a side.
func (t *Tab) engineHas(side int) bool {
	if side == boardgame.Nobody {
		return false
	}
	if t.state.Mode == puzzleMode {
		return side != t.view.Root().Turn()
	}
	return t.state.Mode == playMode && t.state.Opponent != boardgame.Person && side != t.state.Side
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
		if t.state.Mode == puzzleMode {
			strength = boardgame.Full
		}
		t.makeEngineChoice(strength, t.s.Update)
	})
}

type playPane struct {
	box      *fyne.Container
	opponent *parts.Select[boardgame.Strength]
	side     *parts.Select[int]
	review   *parts.Button
}

func (t *Tab) buildPlay() fyne.CanvasObject {
	set := func(change func()) {
		t.input.movedTo = *t.state.cursor()
		t.s.Update(change)
		parts.Focus(t.board)
	}
	name := func(s boardgame.Strength) string { return t.s.T("board-strength." + string(s)) }
	p := playPane{
		opponent: parts.NewSelect(boardgame.Strengths, name, func(s boardgame.Strength) {
			set(func() { t.state.Opponent = s })
		}),
		side: parts.NewSelect([]int{0, 1}, t.sideName, func(side int) { set(func() { t.state.Side = side }) }),
		review: t.newButton(t.s.T("board.review-game"), theme.SearchIcon(), func() {
			t.s.Cancel()
			t.s.Update(func() { t.state.Mode, t.state.Review = analyseMode, true })
		}),
	}
	p.box = container.NewVBox(
		parts.Wrap(p.opponent, parts.Row(widget.NewLabel(t.s.T("board.my-side")), p.side, nil)),
		parts.Wrap(t.newButton(t.s.T("board.new-game"), theme.ViewRefreshIcon(), t.Clear), p.review),
	)
	t.play = p
	return p.box
}

func (t *Tab) showPlay() {
	p := t.play
	parts.Reveal(t.state.Mode == playMode, p.box)
	p.opponent.Put(t.state.Opponent)
	p.side.Put(t.state.Side)
	parts.Enable(t.state.Opponent != boardgame.Person, p.side)
	p.review.Stress(t.view.ending != nil)
}
