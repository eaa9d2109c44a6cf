package mojipittan

import (
	"cmp"
	"slices"
)

// The sides of a large cell, in squares.
const (
	MinLarge = 2
	MaxLarge = 3
)

// An Area is the squares of one cell: Size by Size, from its top left.
type Area struct{ Row, Col, Size int }

// Contains reports whether a square is in the area.
func (a Area) Contains(row, col int) bool {
	return a.Row <= row && row < a.Row+a.Size && a.Col <= col && col < a.Col+a.Size
}

func (a Area) overlaps(b Area) bool {
	return a.Row < b.Row+b.Size && b.Row < a.Row+a.Size && a.Col < b.Col+b.Size && b.Col < a.Col+a.Size
}

// A LargeCell covers several squares and holds one letter. On the Board, all its squares
// have the same Cell, which is not Blocked.
type LargeCell struct {
	Name rune // A to Z, for the text
	Area
}

// AreaAt returns the cell that a square is part of. Its Size is 1 unless it is large.
func (s Stage) AreaAt(row, col int) Area {
	for _, large := range s.Large {
		if large.Contains(row, col) {
			return large.Area
		}
	}
	return Area{row, col, 1}
}

// Set changes the cell at a square of the board, all of it if it is large. A large cell
// that is blocked falls apart into its squares.
func (s *Stage) Set(row, col int, cell Cell) {
	area := s.AreaAt(row, col)
	s.Board.fill(area, cell)
	if cell == Blocked {
		s.Join(Area{row, col, 1})
	}
}

// Join makes an area one cell, with what its top left square holds, or open if that is
// blocked. Any large cell in the way falls apart, which is all that a Size of 1 does. It
// reports false, and does nothing, if the area is off the board or too large.
func (s *Stage) Join(area Area) bool {
	if area.Size < 1 || area.Size > MaxLarge || !s.Board.holds(area) {
		return false
	}
	s.Large = slices.DeleteFunc(slices.Clone(s.Large), func(other LargeCell) bool { return other.overlaps(area) })
	if area.Size == 1 {
		return true
	}
	cell := s.Board[area.Row][area.Col]
	if cell == Blocked {
		cell = Open
	}
	s.Board.fill(area, cell)
	name := 'A' // a full board has room for 24
	for s.largeNamed(name) >= 0 {
		name++
	}
	s.Large = append(s.Large, LargeCell{name, area})
	slices.SortFunc(s.Large, func(a, b LargeCell) int { return cmp.Compare(a.Name, b.Name) })
	return true
}

// largeNamed returns an index in s.Large, or -1.
func (s Stage) largeNamed(name rune) int {
	return slices.IndexFunc(s.Large, func(large LargeCell) bool { return large.Name == name })
}

func isLargeName(r rune) bool { return 'A' <= r && r <= 'Z' }

func (b Board) holds(a Area) bool {
	return b.contains(a.Row, a.Col) && b.contains(a.Row+a.Size-1, a.Col+a.Size-1)
}

// fill sets those squares of an area that are on the board.
func (b Board) fill(a Area, cell Cell) {
	for i := range a.Size * a.Size {
		if row, col := a.Row+i/a.Size, a.Col+i%a.Size; b.contains(row, col) {
			b[row][col] = cell
		}
	}
}

// isAll reports whether an area is on the board, and has the same cell on every square.
func (b Board) isAll(a Area, cell Cell) bool {
	for i := range a.Size * a.Size {
		if row, col := a.Row+i/a.Size, a.Col+i%a.Size; !b.contains(row, col) || b[row][col] != cell {
			return false
		}
	}
	return true
}

func (s Stage) checkLarge() *Error {
	for i, large := range s.Large {
		fits := large.Size >= MinLarge && large.Size <= MaxLarge && s.Board.holds(large.Area)
		overlaps := slices.ContainsFunc(s.Large[:i], func(other LargeCell) bool { return other.overlaps(large.Area) })
		if !fits || overlaps || !isLargeName(large.Name) || s.largeNamed(large.Name) != i ||
			s.cellOf(large.Area) == Blocked || !s.Board.isAll(large.Area, s.cellOf(large.Area)) {
			return &Error{Cause: BadLargeCell, Row: large.Row + 1, Col: large.Col + 1, Text: string(large.Name)}
		}
	}
	return nil
}

func (s Stage) cellOf(a Area) Cell { return s.Board[a.Row][a.Col] }

// areas returns every cell of the board, row by row.
func (s Stage) areas() (all []Area) {
	for row, cells := range s.Board {
		for col := range cells {
			if area := s.AreaAt(row, col); area.Row == row && area.Col == col {
				all = append(all, area)
			}
		}
	}
	return all
}

// count returns how many cells match. A large one counts once.
func (s Stage) count(match func(Cell) bool) int {
	n := 0
	for _, area := range s.areas() {
		if match(s.cellOf(area)) {
			n++
		}
	}
	return n
}

// AreasOf returns the cell of each letter of a word. A word that a move made may bend at a
// large cell. Any other, such as a pin, runs straight from its first square.
func (s Stage) AreasOf(w Word) (areas []Area) {
	for _, square := range []byte(w.path) {
		areas = append(areas, s.AreaAt(int(square)/MaxColumns, int(square)%MaxColumns))
	}
	if w.path != "" {
		return areas
	}
	row, col := w.Row, w.Col
	for range w.Text {
		area := s.AreaAt(row, col)
		areas = append(areas, area)
		if w.Down {
			row = area.Row + area.Size
		} else {
			col = area.Col + area.Size
		}
	}
	return areas
}
