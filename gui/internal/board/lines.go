package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// The widths of a rating, and of the narrowest move, at a text scale of 1.
const badgeWidth, narrowestMove = 80, 30

// linesPane is the engine's line for each move.
type linesPane struct {
	rows *cellRows
	box  *fyne.Container
}

func (t *Tab) buildLines() fyne.CanvasObject {
	l := &t.lines
	l.rows = t.newCellRows(t.optionCells)
	l.box = container.NewBorder(widget.NewSeparator(), nil, nil, nil, l.rows.framed(3))
	return l.box
}

func (t *Tab) showLines() {
	a, _ := t.analysis(t.view.shown)
	room := !t.state.Review || look.Scale() <= 1 // large text leaves room for the lines or the review
	parts.Reveal(t.state.Mode == analyseMode && t.state.Faulty == "" && t.view.ending == nil && room, t.lines.box)
	t.lines.rows.put(len(a.Options), 0)
}

// optionCells is a move's rating and its line. A click plays the line up to there.
func (t *Tab) optionCells(row int, width float32) []cell {
	a, _ := t.analysis(t.view.shown)
	if row >= len(a.Options) {
		return nil
	}
	o := a.Options[row]
	line := o.Line(int(width / narrowestMove))
	if len(line) == 0 || o.ByChance() {
		line = []string{o.Name}
	}
	cells := lineCells(line, badgeWidth, width)
	for i := range cells {
		cells[i].tap = func() { t.playLine(line[:i+1]) }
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
func lineCells(line []string, x, width float32) (cells []cell) {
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
		c.draw = func(pen *parts.Pen, box parts.Box) { pen.Text(box, text, style) }
		cells = append(cells, c)
		if c.ellipsis {
			break
		}
		x += c.width
	}
	return cells
}
