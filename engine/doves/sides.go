package doves

// A Direction is one of a boss's four sides, as a step from its cell.
type Direction struct{ South, East int }

// FreeSides lists the sides of a boss that neither a dove nor a wall blocks, clockwise from the north.
func (p Position) FreeSides(c Colour) (free []Direction) {
	rows, cols := p.Span()
	taken, boss := p.cellsOf(Red)|p.cellsOf(Green), p.spots[c&1][Boss]
	for _, d := range []Direction{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
		row, col := boss.row+int8(d.South), boss.col+int8(d.East)
		walled := rows == Size && (row < 0 || row >= Size) || cols == Size && (col < 0 || col >= Size)
		if !walled && !taken.has(row, col) {
			free = append(free, d)
		}
	}
	return free
}
