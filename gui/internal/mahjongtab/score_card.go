package mahjongtab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// cardHeight is that of a title, a formula and a value, at a text scale of 1.
const cardHeight = 164

// scorePane is the score of the hand as laid, and the reasons for it.
type scorePane struct {
	card    *parts.Picture
	reasons *parts.Note
}

// drawCard draws a score under a title and a verdict.
func (t *Tab) drawCard(pen *parts.Pen, title, verdict string, score mahjong.Score) {
	line, ink := 24*look.Scale(), foreground()
	box := parts.Box{X: 4, W: pen.Size.Width - 8, H: line}
	left, right := box.Split(0.45)
	pen.Text(left, title, bodyText())
	style := parts.Type{Size: theme.TextSize() * 1.2, Color: ink, Bold: true, Align: fyne.TextAlignTrailing}
	pen.Text(right, verdict, style)
	formula := parts.Box{Y: line + 2, W: pen.Size.Width, H: pen.Size.Height - 3.3*line - 2}
	drawFormula(pen, formula, score.Formula)
	if score.Formula != nil {
		box.Y, box.H = formula.Y+formula.H, 1.4*line
		pen.Text(box, mahjongapp.Value(score.Value), parts.Glyph(theme.TextSize()*1.7, ink))
		box.Y, box.H = box.Y+box.H, 0.9*line
		style = parts.Type{Size: theme.TextSize() * 1.1, Color: ink, Align: fyne.TextAlignCenter}
		pen.Text(box, mahjongapp.Myriads(score.Value), style)
	}
}

func newCard(draw func(*parts.Pen)) *parts.Picture {
	return parts.NewPicture(fyne.NewSize(120, cardHeight), draw)
}

// verdictText names a hand's class, or says why it has none yet.
func (t *Tab) verdictText(v mahjong.Verdict) string {
	switch {
	case v.Counts():
		return mahjongapp.Class(t.s.Lang, v.Score.Class)
	case v.Fault == nil && len(v.Hand) > 0:
		return t.s.T("mahjong-tab.scoring")
	case v.Short() || v.Fault == nil:
		return t.s.T("mahjong-tab.so-far", len(v.Hand.Tiles(t.state.Rules)), t.state.Rules.HandSize())
	}
	if v.Fault.Cause == mahjong.TooManyAtTable {
		return t.s.T("mahjong-tab.table-short", v.Fault.Tile.Face())
	}
	return t.s.T("mahjong-tab.no-hand")
}

func (t *Tab) buildScore() fyne.CanvasObject {
	t.score.card = newCard(func(pen *parts.Pen) {
		t.drawCard(pen, t.s.T("mahjong-tab.as-laid"), t.verdictText(t.view.Verdict), t.view.Score)
	})
	return t.score.card
}

func (t *Tab) buildReasons() fyne.CanvasObject {
	t.score.reasons = parts.NewNote(widget.MediumImportance)
	scroll := parts.Tall(60, container.NewVScroll(t.score.reasons))
	return container.NewBorder(widget.NewSeparator(), nil, nil, nil, scroll)
}

func (t *Tab) showScore() {
	var lines []string
	if t.view.Counts() {
		lines = append(lines, t.s.T("mahjong-tab.reasons"))
		for _, reason := range mahjongapp.Reasons(t.s.Lang, t.view.Score) {
			lines = append(lines, "• "+reason)
		}
	}
	if name := t.ruleSetName(); name != "" {
		lines = append(lines, t.s.T("mahjong-tab.under", name))
	}
	t.score.reasons.Put(strings.Join(lines, "\n"))
}
