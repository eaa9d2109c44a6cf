package mahjongtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// declarePane answers "may I declare?".
type declarePane struct {
	box      *fyne.Container
	answer   *widget.Label
	discards *parts.Select[int]
}

func (t *Tab) declaration() mahjong.Declaration {
	score := t.view.Score
	if !t.view.Counts() {
		score = mahjong.Score{}
	}
	if t.view.table != nil {
		return t.view.table.Declaration(t.view.Hand, score)
	}
	return mahjong.MayDeclare(t.view.Hand, score, *t.state.discards(), t.view.rules)
}

func (t *Tab) buildDeclare() fyne.CanvasObject {
	d := &t.declare
	d.answer = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}
	label := func(n int) string { return t.s.T("mahjong-tab.discards", n) }
	d.discards = parts.NewSelect(parts.Between(0, mahjong.MaxDiscards), label, func(n int) {
		t.s.Edit(func() { *t.state.discards() = n })
		parts.Focus(t.rack)
	})
	d.box = container.NewVBox(widget.NewSeparator(), parts.Wrap(d.answer, d.discards), t.newConditions())
	return d.box
}

func (t *Tab) showDeclare() {
	d := &t.declare
	parts.Reveal(t.state.Mode == checkMode || t.state.Mode == sheetMode && !t.showsWinners(), d.box)
	d.discards.Put(*t.state.discards())
	d.answer.Text, d.answer.Importance = t.s.T("mahjong-tab.may-not"), widget.MediumImportance
	if t.declaration().Allowed() {
		d.answer.Text, d.answer.Importance = t.s.T("mahjong-tab.may"), widget.SuccessImportance
	}
}

func (t *Tab) newConditions() fyne.CanvasObject {
	return parts.NewPicture(fyne.NewSize(200, 66), t.drawConditions)
}

func (t *Tab) drawConditions(pen *parts.Pen) {
	height := pen.Size.Height / 3
	for i, condition := range mahjongapp.Conditions(t.s.Lang, t.declaration()) {
		mark, ink := "×", theme.Color(theme.ColorNameError)
		if condition.Holds {
			mark, ink = "✓", theme.Color(theme.ColorNameSuccess)
		}
		y := float32(i) * height
		pen.Text(parts.Box{X: 4, Y: y, W: height, H: height}, mark, parts.Glyph(theme.TextSize()*1.15, ink))
		pen.Text(parts.Box{X: height + 8, Y: y, W: pen.Size.Width - height - 8, H: height}, condition.Text, bodyText())
	}
}
