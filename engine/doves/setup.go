package doves

import (
	"bytes"
	"math"
)

// A Setup is a position as it was typed or edited, and may be impossible.
type Setup struct {
	Pieces []Piece // the doves on the field
	Turn   Colour
}

// A Piece is a dove and its cell. Only the differences between cells matter.
type Piece struct {
	Colour   Colour
	Dove     Dove
	Row, Col int
}

// Setup returns a copy of the position that can be edited.
func (p Position) Setup() Setup {
	s := Setup{Turn: p.turn}
	for c := range Colour(2) {
		for d := range Doves {
			if row, col, onField := p.Where(c, d); onField {
				s.Pieces = append(s.Pieces, Piece{c, d, row, col})
			}
		}
	}
	return s
}

// corner returns the first row and the first column that hold a dove.
func (s Setup) corner() (top, left int) {
	top, left = math.MaxInt, math.MaxInt
	for _, piece := range s.Pieces {
		top, left = min(top, piece.Row), min(left, piece.Col)
	}
	return top, left
}

// Span returns how many rows and columns the flock covers.
func (s Setup) Span() (rows, cols int) {
	top, left := s.corner()
	for _, piece := range s.Pieces {
		rows, cols = max(rows, piece.Row-top+1), max(cols, piece.Col-left+1)
	}
	return rows, cols
}

// String returns the text that ParseSetup reads, with the flock at the top left. There are
// more than four rows or columns only if the flock needs them.
func (s Setup) String() string {
	top, left := s.corner()
	height, width := s.Span()
	rows := make([][]byte, max(height, Size))
	for i := range rows {
		rows[i] = bytes.Repeat([]byte("."), max(width, Size))
	}
	for _, piece := range s.Pieces {
		rows[piece.Row-top][piece.Col-left] = piece.Dove.Letter(piece.Colour)[0]
	}
	return string(bytes.Join(rows, []byte("/"))) + " " + s.Turn.String()[:1]
}

// Position checks that a setup is possible, and gives the first fault as an *Error.
func (r Rules) Position(s Setup) (Position, error) {
	if rows, cols := s.Span(); max(rows, cols) > Size {
		return Position{}, &Error{Cause: TooWide, Text: s.String()}
	}
	p := Position{rules: r, turn: s.Turn & 1}
	top, left := s.corner()
	for _, piece := range s.Pieces {
		if piece.Colour > Green || piece.Dove >= Doves {
			return Position{}, &Error{Cause: BadPosition, Text: s.String()}
		}
		place := &p.spots[piece.Colour][piece.Dove]
		if place.onField {
			return Position{}, &Error{Cause: DoveTwice, Colour: piece.Colour, Dove: piece.Dove}
		}
		row, col := int8(piece.Row-top), int8(piece.Col-left)
		if (p.cellsOf(Red) | p.cellsOf(Green)).has(row, col) {
			return Position{}, &Error{Cause: CellTaken, Text: s.String(), Colour: piece.Colour, Dove: piece.Dove}
		}
		*place = spot{row, col, true}
	}
	for c := range Colour(2) {
		if !p.spots[c][Boss].onField {
			return Position{}, &Error{Cause: NoBoss, Colour: c}
		}
	}
	if c, d, found := p.alone(); found {
		return Position{}, &Error{Cause: DoveAlone, Colour: c, Dove: d}
	}
	return p, nil
}
