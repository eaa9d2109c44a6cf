package mojitab

import (
	"strconv"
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
	inView               int     // the move that the list last scrolled to
	height               float32 // of the list then
}

func (t *Tab) buildAnswers() fyne.CanvasObject {
	a := &t.answers
	*a = answerPane{
		score:  parts.NewHeading(),
		claim:  parts.NewNote(widget.MediumImportance),
		detail: parts.NewNote(widget.MediumImportance),
		plot:   parts.NewPicture(fyne.NewSize(170, 52), t.drawPlot),
		back:   parts.NewButton(t.s.T("action.close"), theme.CancelIcon(), t.closeAdvice).Flat(),
		rows:   parts.NewList(44, t.rowCount, t.drawRow),
	}
	a.rows.OnSelected = func(row widget.ListItemID) {
		a.rows.UnselectAll() // the rows show which is in view
		t.pickRow(row)
	}
	a.box = container.NewBorder(container.NewVBox(
		t.buildControls(), widget.NewSeparator(),
		parts.Wrap(parts.Wide(190, a.score), a.plot, a.back), a.claim, a.detail, widget.NewSeparator(),
	), nil, nil, nil, parts.Tall(90, a.rows))
	return a.box
}

func (t *Tab) showAnswers() {
	a, best, advised := &t.answers, t.view.best, t.advice.key != ""
	t.showControls()
	text := t.playText
	if advised {
		text = t.adviceText
	}
	heading, details := text()
	showsBest := !advised && best != nil && t.shownPlay() == &best.replay
	if showsBest {
		a.claim.Claim(t.claimText(best), best.Proven)
	}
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
	if height := a.rows.Size().Height; row != a.inView || height != a.height {
		a.inView, a.height = row, height
		a.rows.ScrollTo(max(row, 0))
	}
}

// playText is the score of the listed play, and the lines below it.
func (t *Tab) playText() (score string, details []string) {
	v, play := &t.view, t.shownPlay()
	details = []string{t.s.T("moji.goal", mojiapp.Goal(t.s.Lang, v.Goal))}
	if game := play.game; game != nil && (t.state.Mode == playMode || play != &v.own || len(play.turns) > 0) {
		score, details[0] = t.s.T("moji.own-score", game.Score()), mojiapp.Outcome(t.s.Lang, v.Goal, game)
	}
	switch {
	case play != &v.own:
		score = t.s.T("moji.points", play.game.Score())
		if v.best.Bound > 0 && !v.best.Proven {
			details = append(details, t.s.T("moji.bound", v.best.Bound))
		}
		if t.question(t.state.Scope).isReorder() {
			details = append(details, t.s.T("moji.own-score", v.own.game.Score()))
		}
	case v.best != nil && v.best.game.Cleared():
		details = append(details, t.s.T("moji.to-beat", v.best.game.Score()))
	}
	if t.state.Mode == playMode && play.game != nil && !play.game.Cleared() && play.game.Over() {
		details = append(details, t.s.T("moji.stuck"))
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

// moveInView is the move of the listed play that the board points out, or -1.
func (t *Tab) moveInView() int {
	switch t.state.Mode {
	case playMode:
		return len(t.view.own.turns) - 1
	case stepMode:
		return t.step() - 1
	}
	return -1
}

// The list holds the words to test, the next moves or the moves of the play.

func (t *Tab) rowCount() int {
	switch {
	case t.advice.ofWords():
		return len(t.advice.words.Trials)
	case t.advice.ofMoves():
		return len(t.advice.choices)
	}
	return len(t.shownPlay().turns)
}

func (t *Tab) pickRow(row int) {
	switch {
	case t.advice.ofWords():
		t.pickTrial(t.advice.words.Trials[row])
	case t.advice.ofMoves():
		t.pickChoice(t.advice.choices[row])
	case t.state.Mode != playMode:
		t.stepTo(row + 1)
		parts.Focus(t.board)
	}
}

func (t *Tab) drawRow(pen *parts.Pen, row int) {
	switch {
	case t.advice.ofWords():
		t.drawTrial(pen, t.advice.words.Trials[row])
	case t.advice.ofMoves():
		c := t.advice.choices[row]
		t.drawMove(pen, row, c.Turn, playedTile, t.leadsTo(c.Best), "+"+t.s.Number(c.Turn.Score)+"  ")
	default:
		turn, colors := t.shownPlay().turns[row], playedTile
		if row == t.moveInView() {
			colors = newestTile
			pen.Fill(pen.Whole(), 4, look.Faded(look.Marker, 0.22))
		}
		t.drawMove(pen, row, turn, colors, t.s.T("moji.chain-score", turn.Chain(), turn.Score), "")
	}
}

// leadsTo gives the final score through one move: exact if proven, and else a floor.
func (t *Tab) leadsTo(best mojipittan.Result) string {
	switch {
	case !best.Succeeds():
		return mojiapp.Prospect(t.s.Lang, best)
	case best.Proven:
		return t.s.T("moji.leads-to", best.Score)
	}
	return t.s.T("moji.leads-past", best.Score)
}

// drawMove draws a move with its worth at the right, and its words after a prefix.
func (t *Tab) drawMove(pen *parts.Pen, row int, turn mojipittan.Turn, colors tileColors, worth, prefix string) {
	h, ink := pen.Size.Height, theme.Color(theme.ColorNameForeground)
	numberType := parts.Type{Size: theme.TextSize() * 0.9, Color: ink, Align: fyne.TextAlignTrailing}
	pen.Text(parts.Box{W: h * 0.7, H: h}, strconv.Itoa(row+1), numberType)
	drawTile(pen, parts.Box{X: h * 0.8, W: h, H: h}.Inset(h*0.1), turn.Letter, colors)
	upper := parts.Box{X: h * 1.85, Y: h * 0.04, W: pen.Size.Width - h*2.2, H: h * 0.46}
	cell, score := upper.Split(0.42)
	pen.Text(cell, t.s.T("moji.cell", turn.Row+1, turn.Col+1), parts.Type{Size: theme.TextSize(), Color: ink, Bold: true})
	pen.Text(score, worth, parts.Type{Size: theme.TextSize(), Color: ink, Align: fyne.TextAlignTrailing})
	pen.Line(upper.Moved(0, h*0.46), prefix+t.tickedWords(turn), parts.Type{Size: theme.TextSize() * 0.93, Color: ink})
}

// tickedWords lists a move's words, with a tick after those that are confirmed.
func (t *Tab) tickedWords(turn mojipittan.Turn) string {
	made := mojiapp.WordsOf(turn)
	for i, word := range made {
		if t.words.Confirmed.Contains(word) {
			made[i] += "✓"
		}
	}
	return strings.Join(made, "  ")
}
