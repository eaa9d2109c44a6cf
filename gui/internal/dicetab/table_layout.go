package dicetab

import (
	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
)

// keypad has the keys for entering a roll, or a table without one, by mouse.
var keypad = []rune("0123456789+-*/=,←")

// A tableLayout places the tray, and below it a row for each line and one for a new line.
type tableLayout struct {
	rules dice.Rules
	lines []string
	unit  float32
	tray  parts.Box
	rows  parts.Box
}

const (
	margin     = 12
	rowHeight  = 1.62 // in units: the dice, and the referee's line below them
	fewestRows = 4
)

func newTableLayout(size fyne.Size, rules dice.Rules, lines []string) tableLayout {
	columns, rows := float32(max(rules.Digits, 12)), float32(max(len(lines)+1, fewestRows))
	unit := max(min((size.Width-2*margin)/(columns+0.4), (size.Height-3*margin)/(2.4+rows*rowHeight)), 1)
	width := size.Width - 2*margin
	tray := parts.Box{X: margin, Y: margin, W: width, H: 2.4 * unit}
	top := tray.Y + tray.H + margin
	below := parts.Box{X: margin, Y: top, W: width, H: size.Height - margin - top}
	return tableLayout{rules, lines, unit, tray, below}
}

// centred is the cell of one of count pieces that lie side by side.
func (l tableLayout) centred(i, count int, y, unit float32) parts.Box {
	return parts.Box{X: l.tray.X + (l.tray.W-float32(count)*unit)/2 + float32(i)*unit, Y: y, W: unit, H: unit}
}

// slot is where piece i of Roll.Pieces lies in the tray: digits above, the rest below.
func (l tableLayout) slot(i int) parts.Box {
	if i < l.rules.Digits {
		return l.centred(i, l.rules.Digits, l.tray.Y+0.2*l.unit, l.unit)
	}
	return l.centred(i-l.rules.Digits, l.rules.Operators+l.rules.Chips, l.tray.Y+1.2*l.unit, l.unit)
}

// key is the cell of keypad[i]: two rows of five digits, and a row of the rest.
func (l tableLayout) key(i int) parts.Box {
	unit := 1.4 * l.unit
	top := l.rows.Y + 1.2*l.unit
	if i >= 10 {
		return l.centred(i-10, len(keypad)-10, top+2*unit, unit)
	}
	return l.centred(i%5, 5, top+float32(i/5)*unit, unit)
}

func (l tableLayout) row(row int) parts.Box {
	top := l.rows.Y + float32(row)*rowHeight*l.unit
	return parts.Box{X: l.rows.X, Y: top, W: l.rows.W, H: (rowHeight - 0.08) * l.unit}
}

func (l tableLayout) length(row int) int {
	if row < len(l.lines) {
		return len(l.lines[row])
	}
	return 0
}

// cell is where a laid piece lies. A long line has smaller dice.
func (l tableLayout) cell(p place) parts.Box {
	row := l.row(p.row)
	unit := min(l.unit, (row.W-l.unit)/float32(max(l.length(p.row), 1)))
	left := row.X + 0.2*l.unit + float32(p.at)*unit
	return parts.Box{X: left, Y: row.Y + 0.06*l.unit + (l.unit-unit)/2, W: unit, H: unit}
}

// pieceAt finds the laid piece under a point.
func (l tableLayout) pieceAt(point fyne.Position) (place, bool) {
	for row, line := range l.lines {
		for at := range len(line) {
			// The edges of a die belong to the gaps beside it, for placing the cursor.
			if cell := l.cell(place{row, at}); cell.Inset(cell.W * 0.06).Holds(point) {
				return place{row, at}, true
			}
		}
	}
	return place{}, false
}

// gapAt finds the gap between pieces nearest to a point below the tray.
func (l tableLayout) gapAt(point fyne.Position) (place, bool) {
	if point.Y < l.rows.Y-margin/2 {
		return place{}, false
	}
	row := min(int(max(point.Y-l.rows.Y, 0)/(rowHeight*l.unit)), len(l.lines))
	first := l.cell(place{row, 0})
	return l.clamp(place{row, int((point.X-first.X)/first.W + 0.5)}), true
}

// clamp moves a place to the nearest gap that exists.
func (l tableLayout) clamp(p place) place {
	row := min(max(p.row, 0), len(l.lines))
	return place{row, min(max(p.at, 0), l.length(row))}
}
