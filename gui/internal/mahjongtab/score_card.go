package mahjongtab

import (
	"slices"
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

// drawCard draws a formula and its value, under a title and the name of its class.
func (t *Tab) drawCard(pen *parts.Pen, title, class string, v mahjong.Verdict) {
	line := 24 * look.Scale()
	box := parts.Box{X: 4, W: pen.Size.Width - 8, H: line}
	left, right := box.Split(0.45)
	pen.Text(left, title, bodyText())
	pen.Text(right, class, sized(theme.TextSize()*1.2, fyne.TextAlignTrailing, true))
	formula := parts.Box{Y: line + 2, W: pen.Size.Width, H: pen.Size.Height - 3.3*line - 2}
	drawFormula(pen, formula, v)
	value := mahjongapp.Imbalance(v.Score, v.Sides)
	if v.Score.Formula != nil {
		value = mahjongapp.Value(v.Score.Value)
	}
	box.Y, box.H = formula.Y+formula.H, 1.4*line
	pen.Text(box, value, parts.Glyph(theme.TextSize()*1.7, foreground()))
	box.Y, box.H = box.Y+box.H, 0.9*line
	pen.Text(box, mahjongapp.Myriads(v.Score.Value), sized(theme.TextSize()*1.1, fyne.TextAlignCenter, false))
}

func newCard(draw func(*parts.Pen)) *parts.Picture {
	return parts.NewPicture(fyne.NewSize(120, cardHeight), draw)
}

// verdictText names a hand's class, or says why it has none yet.
func (t *Tab) verdictText(v mahjong.Verdict) string {
	switch {
	case v.Counts():
		return mahjongapp.Class(t.s.Lang, v.Score)
	case v.Fault == nil && slices.Contains(t.scores.stopped, handKey{v.Hand.String(), t.view.rules}):
		return t.s.T("mahjong-tab.not-scored")
	case v.Fault == nil && len(v.Hand) > 0:
		return t.s.T("mahjong-tab.scoring")
	case v.Short() || v.Fault == nil:
		return t.s.T("mahjong-tab.so-far", len(v.Hand.Tiles(t.view.rules)), t.view.rules.HandSize())
	}
	if v.Fault.Cause == mahjong.TooManyAtTable {
		return t.s.T("mahjong-tab.table-short", v.Fault.Tile.Face())
	}
	return t.s.T("mahjong-tab.no-hand")
}

func (t *Tab) drawHandCard(pen *parts.Pen) {
	class := t.verdictText(t.view.Verdict)
	if !t.view.readable() && !t.showsFault() {
		class = ""
	}
	t.drawCard(pen, t.s.T("mahjong-tab.as-laid"), class, t.view.Verdict)
}

func (t *Tab) newHandCard() fyne.CanvasObject { return newCard(t.drawHandCard) }

func (t *Tab) buildReasons() fyne.CanvasObject {
	t.reasons = parts.NewNote(widget.MediumImportance)
	scroll := parts.Tall(60, container.NewVScroll(t.reasons))
	return container.NewBorder(widget.NewSeparator(), nil, nil, nil, scroll)
}

func (t *Tab) showReasons() {
	var lines []string
	if t.view.Counts() {
		lines = append(lines, t.s.T("mahjong-tab.reasons"))
		reasons := mahjongapp.Reasons(t.s.Lang, t.view.Score)
		reasons = append(reasons, mahjongapp.SideLines(t.s.Lang, t.view.Score, t.view.Sides)...)
		for _, reason := range reasons {
			lines = append(lines, "• "+reason)
		}
	}
	if name := t.ruleSetName(t.view.rules); name != "" {
		lines = append(lines, t.s.T("mahjong-tab.under", name))
	}
	t.reasons.Put(strings.Join(lines, "\n"))
}
