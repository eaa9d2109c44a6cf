package board

import (
	"context"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/job"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/puzzle"
)

// advice is a threat or a hint for the position in view. It is not saved.
type advice struct {
	boardgame.Remark
	isThreat bool
	lastHint puzzle.Grade
	finding  *job.Runner
}

func (t *Tab) clearAdvice() {
	t.advice.finding.Cancel()
	t.advice = advice{finding: t.advice.finding}
}

func (t *Tab) showAdvice(r boardgame.Remark, isThreat bool) {
	t.advice.Remark, t.advice.isThreat = r, isThreat
	t.input.refusal = ""
	t.showMessage()
	t.left.Refresh()
}

func (t *Tab) canShowThreat() bool {
	return t.Engine() != nil && t.view.position != nil && t.view.ending == nil && !t.view.awaitsChance() &&
		!t.inExercise()
}

// toggleThreat shows what the opponent would do if the side to move stood still.
func (t *Tab) toggleThreat() {
	if t.advice.isThreat || !t.canShowThreat() {
		t.advice.finding.Cancel()
		t.showAdvice(boardgame.Remark{}, false)
		return
	}
	engine, p := t.Engine(), t.view.position
	t.showAdvice(boardgame.Remark{Text: boardgame.Say("board-threat.looking")}, true)
	job.Start(t.advice.finding, func(ctx context.Context, _ func(boardgame.Remark)) (boardgame.Remark, error) {
		ctx, cancel := context.WithTimeout(ctx, moveTime)
		defer cancel()
		return boardgame.FindThreat(ctx, t.game, engine, p, game.Limits{Depth: t.info.ReviewDepth}), nil
	}, nil, func(r boardgame.Remark, err error) {
		t.showAdvice(r, err == nil)
	})
}

// findHint marks the board for a hint, once the position has been analysed, and gives it to done.
func (t *Tab) findHint(grade puzzle.Grade, done func(boardgame.Remark)) {
	t.pin(nil)
	if t.view.ending != nil || t.view.awaitsChance() || t.enginesTurn() {
		return
	}
	t.whenAnalysed(func(a boardgame.Analysis) {
		if len(a.Options) > 0 {
			done(boardgame.Hint(t.view.at.Position, a, t.view.offer, grade))
		}
	})
}

// nextHint gives away a little more each time.
func (t *Tab) nextHint() {
	t.advice.lastHint = min(t.advice.lastHint+1, puzzle.Move)
	t.findHint(t.advice.lastHint, func(r boardgame.Remark) { t.showAdvice(r, false) })
}
