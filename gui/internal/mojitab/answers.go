package mojitab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/i18n"
)

type answerPane struct {
	box                  *fyne.Container
	solve                *parts.Button
	limit                *parts.Select[int]
	exact                *parts.Check
	list                 *widget.Label
	score, claim, detail *parts.Note
	moves                *parts.List
	inView               int // the move that the list last scrolled to
}

func (t *Tab) buildAnswers() fyne.CanvasObject {
	a := &t.answers
	*a = answerPane{
		solve: parts.NewButton(t.s.T("moji.solve"), theme.SearchIcon(), t.Solve).Stress(true),
		limit: parts.NewSelect(timeLimits, t.s.Duration, func(seconds int) { t.s.Amend(func() { t.state.Seconds = seconds }) }),
		exact: parts.NewCheck(t.s.T("moji.exact"), false, func(on bool) { t.s.Amend(func() { t.state.Exact = on }) }),
		list:  &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		score: parts.NewHeading(), claim: parts.NewNote(widget.MediumImportance), detail: parts.NewNote(widget.MediumImportance),
		moves: parts.NewList(44, func() int { return len(t.listed().turns) }, t.drawMove),
	}
	a.moves.OnSelected = func(row widget.ListItemID) {
		a.moves.UnselectAll() // the rows show which is in view
		if t.state.Mode != playMode {
			t.stepTo(row + 1)
			parts.Focus(t.board)
		}
	}
	other := parts.NewButton(t.s.T("moji.other-list"), theme.FolderOpenIcon(), func() { t.s.AskFile("dict") })
	a.box = container.NewBorder(container.NewVBox(
		parts.Wrap(parts.Wide(170, a.list), other),
		parts.Wrap(a.solve, a.limit, a.exact),
		a.score, a.claim, a.detail, widget.NewSeparator(),
	), nil, nil, nil, a.moves)
	return a.box
}

func (t *Tab) showAnswers() {
	a, v, play := &t.answers, &t.view, t.listed()
	a.limit.Put(t.state.Seconds)
	a.exact.Put(t.state.Exact)
	parts.Enable(t.solvable() && !t.s.Busy(), a.solve)
	a.list.Text = t.s.T("dict.loading")
	if list := t.words.List; list != nil {
		a.list.Text = t.s.T("dict.named", list.Len(), list.Name())
	}

	score, details := "", []string{t.s.T("moji.goal", t.s.Goal(v.Goal))}
	if game := play.game; game != nil && (t.state.Mode == playMode || play == &v.best || len(play.turns) > 0) {
		score, details[0] = t.s.T("moji.own-score", game.Score()), t.s.Outcome(v.Goal, game)
	}
	switch {
	case play == &v.best:
		score = t.s.T("moji.points", play.game.Score())
		a.claim.Claim(t.s.MojiClaim(play.game.Cleared(), v.answer.Proven, v.answer.Seconds), v.answer.Proven)
		if v.answer.Bound > 0 && !v.answer.Proven {
			details = append(details, t.s.T("moji.bound", v.answer.Bound))
		}
	case v.answer != nil && v.best.game.Cleared():
		details = append(details, t.s.T("moji.to-beat", v.best.game.Score()))
	}
	if t.state.Mode == playMode && play.game != nil && !play.game.Cleared() && play.game.Over() {
		details = append(details, t.s.T("moji.stuck"))
	}
	parts.Reveal(play == &v.best, a.claim)
	a.score.Put(score)
	a.detail.Put(strings.Join(details, "\n"))
	a.box.Refresh()
	if row := t.moveInView(); row != a.inView {
		a.inView = row
		a.moves.ScrollTo(max(row, 0))
	}
}

// moveInView is the row of the list that the board points out, or -1.
func (t *Tab) moveInView() int {
	switch t.state.Mode {
	case playMode:
		return len(t.view.own.turns) - 1
	case stepMode:
		return t.step() - 1
	}
	return -1
}

func (t *Tab) drawMove(pen *parts.Pen, row int) {
	turn, h := t.listed().turns[row], pen.Size.Height
	ink, f := theme.Color(theme.ColorNameForeground), playedTile
	if row == t.moveInView() {
		f = newestTile
		pen.Fill(pen.Whole(), 4, look.Faded(look.Marker, 0.22))
	}
	pen.Text(parts.Box{W: h * 0.7, H: h}, strconv.Itoa(row+1), parts.Type{Size: theme.TextSize() * 0.9, Color: ink, Align: fyne.TextAlignTrailing})
	drawTile(pen, parts.Box{X: h * 0.8, W: h, H: h}.Inset(h*0.1), turn.Letter, f)
	upper := parts.Box{X: h * 1.85, Y: h * 0.04, W: pen.Size.Width - h*2.2, H: h * 0.46}
	cell, score := upper.Split(0.53)
	pen.Text(cell, t.s.T("moji.cell", turn.Row+1, turn.Col+1), parts.Type{Size: theme.TextSize(), Color: ink, Bold: true})
	pen.Text(score, t.s.T("moji.chain-score", turn.Chain(), turn.Score), parts.Type{Size: theme.TextSize(), Color: ink, Align: fyne.TextAlignTrailing})
	pen.Line(upper.Moved(0, h*0.46), strings.Join(i18n.Words(turn), "  "), parts.Type{Size: theme.TextSize() * 0.93, Color: ink})
}
