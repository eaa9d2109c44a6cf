package mojitab

import (
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/dict"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A layout places the board and, below it, the rack while playing or the move in
// large type while stepping.
type layout struct {
	grid grid
	rack rack
	card parts.Box
}

func (t *Tab) layout() layout {
	var l layout
	size := t.board.Size()
	board := parts.Box{W: size.Width, H: size.Height}
	below := func(height float32) parts.Box {
		board.H -= height + 6
		return parts.Box{Y: size.Height - height, W: size.Width, H: height}
	}
	switch t.state.Mode {
	case playMode:
		l.rack = newRack(t.view.Rack+t.view.Unlimited, size)
		l.rack.box = below(l.rack.box.H)
	case stepMode:
		l.card = below(size.Height * min(0.26*look.Scale(), 0.36))
	}
	rows, cols := t.size()
	l.grid = newGrid(board, rows, cols)
	return l
}

// A grid places a board's cells in a box, with room for their numbers.
type grid struct {
	box        parts.Box
	rows, cols int
	unit       float32
	first      fyne.Position
}

func newGrid(box parts.Box, rows, cols int) grid {
	const numbers, margin = 0.6, 0.25 // in cells
	across, down := float32(cols)+numbers+margin, float32(rows)+numbers+margin
	unit := max(min(box.W/across, box.H/down, 150*look.Scale()), 1)
	left := box.X + (box.W-across*unit)/2 + numbers*unit
	top := box.Y + (box.H-down*unit)/2 + numbers*unit
	return grid{box, rows, cols, unit, fyne.NewPos(left, top)}
}

func (g grid) cell(p square) parts.Box {
	return parts.Box{X: g.first.X + float32(p.col)*g.unit, Y: g.first.Y + float32(p.row)*g.unit, W: g.unit, H: g.unit}
}

func (g grid) squareAt(point fyne.Position) (square, bool) {
	x, y := (point.X-g.first.X)/g.unit, (point.Y-g.first.Y)/g.unit
	return square{int(y), int(x)}, x >= 0 && y >= 0 && int(x) < g.cols && int(y) < g.rows
}

// A rack places one tile for each different letter. A spent letter keeps its
// place, so that the others do not move.
type rack struct {
	box     parts.Box
	letters []rune
	perRow  int
	unit    float32
}

const (
	rackMargin = 6
	rackRow    = 1.36 // in tiles: the tile, and the points below it
)

func newRack(pieces string, room fyne.Size) (r rack) {
	for _, letter := range dict.Letters {
		if strings.ContainsRune(pieces, letter) {
			r.letters = append(r.letters, letter)
		}
	}
	for r.perRow = 10; ; r.perRow++ {
		r.unit = (room.Width - 2*rackMargin) / float32(r.perRow)
		rows := max((len(r.letters)+r.perRow-1)/r.perRow, 1)
		r.box.H = float32(rows)*rackRow*r.unit + 2*rackMargin
		if r.box.H <= room.Height*0.33 || r.perRow == 72 {
			return r
		}
	}
}

func (r rack) tile(i int) parts.Box {
	left := r.box.X + (r.box.W-float32(min(r.perRow, len(r.letters)))*r.unit)/2
	top := r.box.Y + rackMargin + float32(i/r.perRow)*rackRow*r.unit
	return parts.Box{X: left + float32(i%r.perRow)*r.unit, Y: top, W: r.unit, H: r.unit}
}

// letterAt is the letter of the tile under a point, or 0.
func (r rack) letterAt(point fyne.Position) rune {
	for i, letter := range r.letters {
		if r.tile(i).Holds(point) {
			return letter
		}
	}
	return 0
}
