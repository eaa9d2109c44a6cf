package mojitab

import (
	"fyne.io/fyne/v2"

	"kaiseki/engine/mojipittan"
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
	case playMode, puzzleMode:
		room := fyne.NewSize(size.Width, size.Height*0.33)
		l.rack = newRack(rackTiles(t.view.Stage, t.lettersLeft()), room)
		l.rack.box = below(l.rack.box.H)
	case stepMode:
		l.card = below(size.Height * min(0.26*look.Scale(), 0.36))
	}
	l.grid = newGrid(board, t.view.Stage)
	return l
}

// A grid places a board's cells in a box, with room for their numbers.
type grid struct {
	box        parts.Box
	stage      mojipittan.Stage
	rows, cols int
	unit       float32
	first      fyne.Position
}

func newGrid(box parts.Box, stage mojipittan.Stage) grid {
	rows, cols := stage.Board.Size()
	rows, cols = max(rows, 1), max(cols, 1)
	const numbers, margin = 0.6, 0.25 // in cells
	across, down := float32(cols)+numbers+margin, float32(rows)+numbers+margin
	unit := max(min(box.W/across, box.H/down, 150*look.Scale()), 1)
	left := box.X + (box.W-across*unit)/2 + numbers*unit
	top := box.Y + (box.H-down*unit)/2 + numbers*unit
	return grid{box, stage, rows, cols, unit, fyne.NewPos(left, top)}
}

// cell is the box of the cell at a square, all of it if it is large.
func (g grid) cell(p square) parts.Box { return g.area(g.stage.AreaAt(p.row, p.col)) }

func (g grid) area(a mojipittan.Area) parts.Box {
	side := float32(a.Size) * g.unit
	return parts.Box{X: g.first.X + float32(a.Col)*g.unit, Y: g.first.Y + float32(a.Row)*g.unit, W: side, H: side}
}

func (g grid) squareAt(point fyne.Position) (square, bool) {
	x, y := (point.X-g.first.X)/g.unit, (point.Y-g.first.Y)/g.unit
	return square{int(y), int(x)}, x >= 0 && y >= 0 && int(x) < g.cols && int(y) < g.rows
}
