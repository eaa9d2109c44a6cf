package mahjongtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
)

// declarePane answers "may I declare?".
type declarePane struct {
	box      *fyne.Container
	answer   *widget.Label
	discards *parts.Select[int]
}

func (t *Tab) declaration() mahjong.Declaration {
	score := t.view.score
	if !t.view.counts() {
		score = mahjong.Score{}
	}
	return mahjong.MayDeclare(t.view.hand, score, *t.state.discards(), t.state.Rules)
}

func (t *Tab) buildDeclare() fyne.CanvasObject {
	d := &t.declare
	d.answer = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}
	d.discards = parts.NewSelect(parts.Between(0, mostDiscards), func(n int) string { return t.s.T("mahjong-tab.discards", n) }, func(n int) {
		t.s.Edit(func() { *t.state.discards() = n })
		parts.Focus(t.rack)
	})
	conditions := parts.NewPicture(fyne.NewSize(200, 66), func(pen *parts.Pen) {
		met := t.declaration()
		for i, holds := range []bool{met.Discards, met.Symbol, met.Positive} {
			mark, ink := "×", theme.Color(theme.ColorNameError)
			if holds {
				mark, ink = "✓", theme.Color(theme.ColorNameSuccess)
			}
			line := pen.Size.Height / 3
			pen.Text(parts.Box{X: 4, Y: float32(i) * line, W: line, H: line}, mark, parts.Glyph(theme.TextSize()*1.15, ink))
			pen.Text(parts.Box{X: line + 8, Y: float32(i) * line, W: pen.Size.Width - line - 8, H: line}, t.s.MahjongConditions()[i], parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)})
		}
	})
	d.box = container.NewVBox(widget.NewSeparator(), parts.Wrap(d.answer, d.discards), conditions)
	return d.box
}

func (t *Tab) showDeclare() {
	d := &t.declare
	parts.Reveal(t.state.Mode == checkMode || t.state.Mode == sheetMode, d.box)
	d.discards.Put(*t.state.discards())
	if d.answer.Text, d.answer.Importance = t.s.T("mahjong-tab.may-not"), widget.MediumImportance; t.declaration().Allowed() {
		d.answer.Text, d.answer.Importance = t.s.T("mahjong-tab.may"), widget.SuccessImportance
	}
}
