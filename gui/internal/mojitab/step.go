package mojitab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"slices"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// The stepper is the buttons below the board while stepping or playing.
type stepper struct {
	box                             *fyne.Container
	all, back, next, last, takeBack *parts.Button
	report                          *parts.Button
	ownBest                         *parts.Button
	showOwn                         *parts.Check
}

func (t *Tab) buildStepper() fyne.CanvasObject {
	button := func(key string, icon fyne.Resource, as fyne.KeyName) *parts.Button {
		return parts.NewButton(t.s.T(key), icon, func() {
			parts.Focus(t.board)
			t.stepKey(as)
		})
	}
	s := stepper{
		all:      button("moji.all-moves", theme.GridIcon(), fyne.KeyHome).Brief(),
		back:     button("moji.back", theme.NavigateBackIcon(), fyne.KeyLeft).Brief(),
		next:     button("moji.next", theme.NavigateNextIcon(), fyne.KeyRight).Stress(true).Brief(),
		last:     button("moji.last", theme.MediaSkipNextIcon(), fyne.KeyEnd).Brief(),
		takeBack: parts.NewButton(t.s.T("moji.take-back"), theme.ContentUndoIcon(), t.takeBack),
		report:   parts.NewButton(t.s.T("moji.differs"), theme.WarningIcon(), t.askCorrection).Brief(),
		ownBest:  parts.NewButton(t.s.T("moji.load-own-best"), nil, t.loadOwnBest),
		showOwn:  parts.NewCheck(t.s.T("moji.mine"), false, func(on bool) { t.s.Update(func() { t.state.ShowOwn = on }) }),
	}
	main := container.NewGridWithRows(1, s.back, s.next, s.takeBack)
	s.box = parts.Wrap(main, s.all, s.last, s.report, s.ownBest, s.showOwn)
	t.stepper = s
	return s.box
}

func (t *Tab) showStepper() {
	s := t.stepper
	parts.Reveal(!t.drawing(), s.box)
	parts.Reveal(t.state.Mode == stepMode, s.all, s.back, s.next, s.last)
	parts.Reveal(t.playing(), s.takeBack)
	parts.Reveal(t.state.Mode != puzzleMode, s.report)
	best := t.view.ownBest
	parts.Reveal(t.state.Mode == playMode && best != nil && !slices.Equal(best.moves, t.view.Play), s.ownBest)
	parts.Enable(t.step() > 0, s.all, s.back)
	parts.Enable(t.step() < len(t.shownPlay().turns), s.next, s.last)
	parts.Enable(len(t.view.Play) > 0, s.takeBack)
	_, canReport := t.moveToReport()
	parts.Enable(canReport, s.report)
	s.showOwn.Put(t.state.ShowOwn)
	parts.Reveal(t.state.Mode == stepMode && t.view.best != nil && len(t.view.Play) > 0, s.showOwn)
}

func (t *Tab) loadOwnBest() {
	if best := t.view.ownBest; best != nil {
		t.edit(func(w *work) { w.Play = slices.Clone(best.moves) })
	}
}

// stepTo shows a move. It ends the search and holds on to the plan, or that would change
// while it is being copied.
func (t *Tab) stepTo(step int) {
	t.s.Cancel()
	if t.advice.preview == nil {
		t.advice = advice{}
	}
	t.s.Update(func() {
		t.state.Mode, t.state.Step = stepMode, min(max(step, 0), len(t.shownPlay().turns))
		if t.showsPlan() && t.followedMoves() == nil {
			t.follow(t.view.best.moves)
		}
	})
}

func (t *Tab) stepToCell(at square) {
	for i, turn := range t.shownPlay().turns {
		if t.view.AreaAt(turn.Row, turn.Col).Contains(at.row, at.col) {
			t.stepTo(i + 1)
		}
	}
}

func (t *Tab) stepKey(name fyne.KeyName) {
	switch name {
	case fyne.KeyRight, fyne.KeyDown, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		t.stepTo(t.step() + 1)
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyBackspace:
		t.stepTo(t.step() - 1)
	case fyne.KeyHome:
		t.stepTo(0)
	case fyne.KeyEnd:
		t.stepTo(len(t.shownPlay().turns))
	}
}

// drawMoveCard draws the move in view, large enough to read from beside a console.
func (t *Tab) drawMoveCard(pen *parts.Pen, card parts.Box) {
	pen.Fill(card, 10, backdrop())
	turns, ink := t.shownPlay().turns, theme.Color(theme.ColorNameForeground)
	text := card.Inset(card.H * 0.08)
	line := func(top, height float32, words string, style parts.Type) {
		style.Size = text.H * height * 0.8
		pen.Text(parts.Box{X: text.X, Y: text.Y + text.H*top, W: text.W, H: text.H * height}, words, style)
	}
	switch {
	case len(turns) == 0:
		line(0.35, 0.25, t.s.T("moji.nothing-to-step"), parts.Glyph(0, caption()))
	case t.step() == 0:
		line(0.1, 0.45, t.s.T("moji.whole-play", len(turns), t.shownPlay().game.Score()), parts.Glyph(0, ink))
		line(0.65, 0.2, t.s.T("moji.press-next"), parts.Type{Color: caption(), Align: fyne.TextAlignCenter})
	default:
		turn, total := turns[t.step()-1], 0
		for _, made := range turns[:t.step()] {
			total += made.Score
		}
		side := min(text.H, text.W/3)
		drawTile(pen, parts.Box{X: text.X, Y: text.Y + (text.H-side)/2, W: side, H: side}, turn.Letter, newestTile)
		text.X, text.W = text.X+side+12*look.Scale(), text.W-side-12*look.Scale()
		progress, color := t.s.T("moji.step", t.step(), len(turns), turn.Score, total), caption()
		if isRisky(turn) {
			progress, color = progress+"  "+t.riskText(turn), riskColor()
		}
		line(0, 0.2, progress, parts.Type{Color: color})
		made, cell := t.tickedWords(turn), t.s.T("moji.cell", turn.Row+1, turn.Col+1)
		if lines := parts.Lines(made, text.H*0.19, text.W); len(lines) == 1 {
			line(0.2, 0.56, cell, parts.Type{Color: ink, Bold: true})
			line(0.76, 0.24, made, parts.Type{Color: ink})
			return
		}
		// A long chain takes as many lines as keep it largest.
		line(0.18, 0.3, cell, parts.Type{Color: ink, Bold: true})
		for count := float32(3); ; count++ {
			height := 0.57 / count
			if lines := parts.Lines(made, text.H*height*0.8, text.W); len(lines) <= int(count) {
				for i, words := range lines {
					line(0.48+float32(i)*height, height, words, parts.Type{Color: ink})
				}
				return
			}
		}
	}
}
