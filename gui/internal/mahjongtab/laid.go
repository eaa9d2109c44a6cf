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
)

// cardHeight is that of a title, a formula and a value, at a text scale of 1.
const cardHeight = 164

// laidPane is the score of the hand as it lies, and the reasons for it.
type laidPane struct {
	card    *parts.Picture
	reasons *parts.Note
}

// drawCard draws a score under a title and a verdict.
func (t *Tab) drawCard(pen *parts.Pen, title, verdict string, score mahjong.Score) {
	line, ink := 24*look.Scale(), theme.Color(theme.ColorNameForeground)
	box := parts.Box{X: 4, W: pen.Size.Width - 8, H: line}
	left, right := box.Split(0.45)
	pen.Text(left, title, parts.Type{Size: theme.TextSize(), Color: ink})
	pen.Text(right, verdict, parts.Type{Size: theme.TextSize() * 1.2, Color: ink, Bold: true, Align: fyne.TextAlignTrailing})
	formula := parts.Box{Y: line + 2, W: pen.Size.Width, H: pen.Size.Height - 3.3*line - 2}
	if drawFormula(pen, formula, score.Formula); score.Formula != nil {
		box.Y, box.H = formula.Y+formula.H, 1.4*line
		pen.Text(box, t.s.MahjongValue(score.Value), parts.Glyph(theme.TextSize()*1.7, ink))
		box.Y, box.H = box.Y+box.H, 0.9*line
		pen.Text(box, t.s.MahjongMyriads(score.Value), parts.Type{Size: theme.TextSize() * 1.1, Color: ink, Align: fyne.TextAlignCenter})
	}
}

func newCard(draw func(*parts.Pen)) *parts.Picture {
	return parts.NewPicture(fyne.NewSize(120, cardHeight), draw)
}

// verdict names a reading's class, or says why it has none yet.
func (t *Tab) verdict(r reading) string {
	switch {
	case r.counts():
		return t.s.MahjongClass(r.score.Class)
	case r.fault == nil && len(r.hand) > 0:
		return t.s.T("mahjong-tab.scoring")
	case r.isShort() || r.fault == nil:
		return t.s.T("mahjong-tab.so-far", len(r.hand.Tiles(t.state.Rules)), t.state.Rules.HandSize())
	}
	if e := r.blamed(); e != nil && e.Cause == mahjong.TooManyAtTable {
		return t.s.T("mahjong-tab.table-short", e.Tile.Face())
	}
	return t.s.T("mahjong-tab.no-hand")
}

func (t *Tab) buildLaid() fyne.CanvasObject {
	t.laid.card = newCard(func(pen *parts.Pen) {
		t.drawCard(pen, t.s.T("mahjong-tab.as-laid"), t.verdict(t.view.reading), t.view.score)
	})
	return t.laid.card
}

func (t *Tab) buildReasons() fyne.CanvasObject {
	t.laid.reasons = parts.NewNote(widget.MediumImportance)
	return container.NewBorder(widget.NewSeparator(), nil, nil, nil, parts.Tall(60, container.NewVScroll(t.laid.reasons)))
}

func (t *Tab) showLaid() {
	var lines []string
	if t.view.counts() {
		lines = append(lines, t.s.T("mahjong-tab.reasons"))
		for _, reason := range t.s.MahjongReasons(t.view.score) {
			lines = append(lines, "• "+reason)
		}
	}
	if name := t.houseName(); name != "" {
		lines = append(lines, t.s.T("mahjong-tab.under", name))
	}
	t.laid.reasons.Put(strings.Join(lines, "\n"))
}
