package mojiapp

import (
	"slices"

	"kaiseki/engine/mojipittan"
)

// A Reshaping moves the squares of a board to a board of a new size.
type Reshaping struct {
	Rows, Cols int
	// To gives a square's new place, which may be off the board.
	To func(row, col int) (int, int)
	// Fill is what the squares hold that nothing moves to.
	Fill mojipittan.Cell
}

// Resize keeps the top left of a board.
func Resize(rows, cols int) Reshaping {
	return Reshaping{rows, cols, func(row, col int) (int, int) { return row, col }, mojipittan.Open}
}

// Shift slides a board within its edges.
func Shift(board mojipittan.Board, down, right int) Reshaping {
	rows, cols := board.Size()
	to := func(row, col int) (int, int) { return row + down, col + right }
	return Reshaping{rows, cols, to, mojipittan.Blocked}
}

// SpliceRow inserts a row before the given one if change is 1, and removes that one if it is -1.
func SpliceRow(board mojipittan.Board, at, change int) Reshaping {
	rows, cols := board.Size()
	to := func(row, col int) (int, int) { return spliced(row, at, change), col }
	return Reshaping{rows + change, cols, to, mojipittan.Open}
}

// SpliceColumn is SpliceRow for a column.
func SpliceColumn(board mojipittan.Board, at, change int) Reshaping {
	rows, cols := board.Size()
	to := func(row, col int) (int, int) { return row, spliced(col, at, change) }
	return Reshaping{rows, cols + change, to, mojipittan.Open}
}

func spliced(i, at, change int) int {
	switch {
	case i < at:
		return i
	case i == at && change < 0:
		return -1
	}
	return i + change
}

// Fits reports whether the new size is one that a board may have.
func (r Reshaping) Fits() bool {
	return r.Rows >= 1 && r.Rows <= mojipittan.MaxRows && r.Cols >= 1 && r.Cols <= mojipittan.MaxColumns
}

// Moved is To, and reports whether the square is still on the board.
func (r Reshaping) Moved(row, col int) (_, _ int, stays bool) {
	row, col = r.To(row, col)
	return row, col, row >= 0 && row < r.Rows && col >= 0 && col < r.Cols
}

// Apply reshapes a document. Its moves go with their squares, up to the first whose square
// is gone. A large cell that is cut or stretched falls apart.
func (r Reshaping) Apply(d *mojipittan.Document) {
	board := make(mojipittan.Board, r.Rows)
	for row := range board {
		board[row] = slices.Repeat([]mojipittan.Cell{r.Fill}, r.Cols)
	}
	for row, cells := range d.Board {
		for col, cell := range cells {
			if row, col, stays := r.Moved(row, col); stays {
				board[row][col] = cell
			}
		}
	}
	var large []mojipittan.LargeCell
	for _, cell := range d.Large {
		top, left, firstStays := r.Moved(cell.Row, cell.Col)
		bottom, right, lastStays := r.Moved(cell.Row+cell.Size-1, cell.Col+cell.Size-1)
		if firstStays && lastStays && bottom-top == cell.Size-1 && right-left == cell.Size-1 {
			cell.Row, cell.Col = top, left
			large = append(large, cell)
		}
	}
	var play []mojipittan.Move
	for _, move := range d.Play {
		row, col, stays := r.Moved(move.Row, move.Col)
		if !stays {
			break
		}
		play = append(play, mojipittan.Move{Row: row, Col: col, Letter: move.Letter})
	}
	d.Board, d.Large, d.Play = board, large, play
}
