package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// The widths of a rating, and of the narrowest move, at a text scale of 1.
const badgeWidth, narrowestMove = 80, 30

// calledSign ends an action that was sent back.
const calledSign = "!"

// linesPane is the engine's line for each move or, in the guide, the openings.
type linesPane struct {
	rows     *cellRows
	box      *fyne.Container
	openings []boardgame.Opening
}

func (t *Tab) buildLines() fyne.CanvasObject {
	l := &t.lines
	l.rows = t.newCellRows(t.optionCells)
	l.box = container.NewBorder(widget.NewSeparator(), nil, nil, nil, l.rows.framed(3))
	return l.box
}

func (t *Tab) showLines() {
	const roomForAll = 760 // the height of a window, at a text scale of 1, that holds the review too
	l := &t.lines
	a, _ := t.analysis(t.view.shown)
	room := !t.reviewing() || t.s.Window.Canvas().Size().Height >= roomForAll*look.Scale()
	parts.Reveal(t.analysing() && t.view.ending == nil && room, l.box)
	if t.state.mode() == guideMode {
		l.openings = boardgame.Openings(t.view.position, a)
		l.rows.put(len(l.openings), 0)
		t.lists.Layout = layout.NewBorderLayout(nil, t.record.box, nil, nil)
	} else {
		l.openings = nil
		l.rows.put(len(a.Options), 0)
		t.lists.Layout = layout.NewGridLayoutWithColumns(1)
	}
}

func (t *Tab) optionCells(row int, width float32) []cell {
	if row < len(t.lines.openings) {
		return t.openingCells(t.lines.openings[row], width)
	}
	a, _ := t.analysis(t.view.shown)
	if row >= len(a.Options) {
		return nil
	}
	o := a.Options[row]
	line := o.Line(int(width / narrowestMove))
	if len(line) == 0 || o.ByChance() {
		line = []string{o.Name}
	}
	return t.moveCells(o, line, width)
}

// moveCells is a move's rating and its line. The pointer previews the line up to there, and a click plays it.
func (t *Tab) moveCells(o boardgame.Option, line []string, width float32) []cell {
	cells := t.lineCells(line, badgeWidth, width)
	for i := range cells {
		cells[i].tap = func() { t.playLine(line[:i+1]) }
		cells[i].hover = func() { t.hover(newPreview(t.view.position, line, i+1), o.Name) }
	}
	if last := &cells[len(cells)-1]; last.ellipsis {
		last.tap = func() { t.playLine(o.Line(boardgame.LongestLine)) }
	}
	cells[0].tap = func() { t.makeMove(o.Move) }
	badge := cells[0]
	badge.x, badge.width = 0, badgeWidth
	badge.draw = func(pen *parts.Pen, box parts.Box) { t.drawBadge(pen, box.Inset(3), o.Rating, false) }
	return append([]cell{badge}, cells...)
}

// lineCells has a cell for each action from x on. The last is "…" if the width does not hold them all.
func (t *Tab) lineCells(line []string, x, width float32) (cells []cell) {
	for i, text := range line {
		style := parts.Type{
			Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground),
			Bold: i == 0, Align: fyne.TextAlignCenter,
		}
		needed := fyne.MeasureText(text, style.Size, fyne.TextStyle{Bold: style.Bold}).Width / look.Scale()
		c := cell{x: x, width: max(needed+10, narrowestMove)}
		if i > 0 && x+c.width > width-narrowestMove {
			text, c.width, c.ellipsis = "…", narrowestMove, true
		}
		c.draw = func(pen *parts.Pen, box parts.Box) {
			if p := t.previews.shown(); p != nil && min(p.step, len(cells)) == i+1 && slices.Equal(p.line, line) {
				pen.Fill(box.Inset(1), 4, look.Faded(offerColour, 0.25))
			}
			if c.ellipsis || !t.info.Retakes || !strings.HasSuffix(text, calledSign) {
				pen.Text(box, text, style)
				return
			}
			style.Color = dimInk()
			pen.Text(box, text, style)
			width := needed * look.Scale()
			strikeOut(pen, box.Middle().X-width/2, box.Middle().Y, width)
		}
		cells = append(cells, c)
		if c.ellipsis {
			break
		}
		x += c.width
	}
	return cells
}
