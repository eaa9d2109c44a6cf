package mojitab

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mojiapp"
)

type answerPane struct {
	box                  *fyne.Container
	score, claim, detail *parts.Note
	plot                 *parts.Picture
	back                 *parts.Button
	rows                 *parts.List
	centred              centredRow
	rack                 *parts.Picture
	controls, training   fyne.CanvasObject
}

func (t *Tab) buildAnswers() fyne.CanvasObject {
	a := &t.answers
	*a = answerPane{
		score:  parts.NewHeading(),
		claim:  parts.NewNote(widget.MediumImportance),
		detail: parts.NewNote(widget.MediumImportance),
		plot:   parts.NewPicture(fyne.NewSize(170, 52), t.drawPlot),
		back:   parts.NewButton(t.s.T("action.close"), theme.CancelIcon(), t.closeAdvice).Flat(),
		rows:   parts.NewList(rowHeight, t.rowCount, t.drawRow),
	}
	a.rows.OnSelected = func(row widget.ListItemID) {
		a.rows.UnselectAll() // the rows show which is in view
		t.pickRow(row)
	}
	a.rack = parts.NewPicture(fyne.NewSize(1, 1), t.drawSummaryRack)
	a.controls, a.training = t.buildControls(), t.trainer.Build()
	a.box = container.NewBorder(container.NewVBox(
		t.editor.form, a.rack, a.training, a.controls, widget.NewSeparator(),
		parts.Wrap(parts.Wide(190, a.score), a.plot, a.back), container.New(parts.Tight(), a.claim, a.detail),
		widget.NewSeparator(),
	), nil, nil, nil, parts.Tall(rowHeight, a.rows))
	return a.box
}

func (t *Tab) showAnswers() {
	a, best, advised := &t.answers, t.view.best, t.advice.key != ""
	t.showControls()
	parts.Reveal(t.state.Mode == puzzleMode, a.training)
	parts.Reveal(t.state.Mode != puzzleMode, a.controls)
	t.trainer.Show()
	parts.Reveal(!t.playing() && t.view.Rack+t.view.Unlimited != "" && look.Scale() < 2, a.rack)
	a.rack.Least.Height = t.summaryRackHeight(max(a.box.Size().Width, 380))
	text := t.playText
	if advised {
		text = t.adviceText
	}
	heading, details := text()
	showsBest := !advised && best != nil && t.shownPlay() == &best.replay
	if showsBest {
		a.claim.Claim(t.claimText(best), best.Proven)
		if best.Proven && !best.game.Cleared() { // it is sure, but no success
			a.claim.Importance = widget.DangerImportance
			a.claim.Put(t.claimText(best))
		}
	}
	showsBest = showsBest && !t.copying()
	parts.Reveal(showsBest, a.claim)
	parts.Reveal(showsBest && best.Seconds > 0 && len(best.Curve) > 0 && look.Scale() < 2, a.plot)
	parts.Reveal(advised, a.back)
	a.score.SizeName = theme.SizeNameHeadingText
	if advised {
		a.score.SizeName = theme.SizeNameSubHeadingText
	}
	a.score.Put(heading)
	a.detail.Put(strings.Join(details, "\n"))
	a.box.Refresh()
	row := t.moveInView()
	if advised && t.advice.preview == nil {
		row = -1
	}
	t.centreRow(row)
}

// playText is the score of the listed play, and the lines below it.
func (t *Tab) playText() (score string, details []string) {
	v, play := &t.view, t.shownPlay()
	details = []string{t.s.T("moji.goal", mojiapp.Goal(t.s.Lang, v.Goal))}
	if game := play.game; game != nil && (t.playing() || play != &v.own || len(play.turns) > 0) {
		score, details[0] = t.s.T("moji.own-score", game.Score()), mojiapp.Outcome(t.s.Lang, v.Goal, game)
	}
	switch {
	case t.state.Mode == puzzleMode:
		return score, nil
	case play != &v.own:
		score, details = t.planText(details)
	case v.best != nil && v.best.game.Cleared():
		details = append(details, t.s.T("moji.to-beat", v.best.game.Score()))
	}
	if v.ownBest != nil && (play == &v.own || t.step() == 0) {
		details = append(details, t.s.T("moji.own-best", v.ownBest.game.Score()))
	}
	if t.state.Mode == playMode && play.game != nil && !play.game.Cleared() && play.game.Over() {
		details = append(details, t.s.T("moji.stuck"))
	}
	return score, details
}

// planText leads with the score to expect, where the game may refuse some of the plan's words.
func (t *Tab) planText(details []string) (score string, _ []string) {
	plan := t.view.best
	score = t.s.T("moji.points", plan.game.Score())
	if expected := int(math.Round(plan.expected)); expected < plan.game.Score() {
		score = t.s.T("moji.expected-score", expected)
		bestCase := t.s.T("moji.best-case", plan.game.Score())
		risky := len(slices.DeleteFunc(slices.Clone(plan.turns), func(turn mojipittan.Turn) bool { return !isRisky(turn) }))
		if risky > 0 {
			bestCase += " " + t.s.T("moji.risky-moves", risky, riskMark)
		}
		details = append([]string{bestCase}, details...)
	}
	if plan.Bound > 0 && !plan.Proven {
		details = append(details, t.s.T("moji.bound", plan.Bound))
	}
	if t.question(t.state.Scope).isReorder() {
		details = append(details, t.s.T("moji.own-score", t.view.own.game.Score()))
	}
	return score, details
}

// claimText says what a best play is, under the conditions of the question in view.
func (t *Tab) claimText(r *bestPlay) string {
	switch {
	case r.fault != nil && r.Seconds == 0:
		return t.s.T("moji.holds-so-far")
	case !r.Proven && r.Seconds == 0:
		return t.s.T("moji.best-kept")
	}
	return t.question(t.state.Scope).Claim(t.s.Lang, r.result(), r.Seconds)
}
