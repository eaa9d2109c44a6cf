package dovesapp

import (
	"kaiseki/engine/doves"
	"kaiseki/internal/app/boardgame"
)

// A field is one cell larger than the flock can be on every side, which holds every target, since a
// dove must land touching another. The spots are its cells by row, and then a slot in hand for each dove.
const (
	Width = doves.Size + 2
	Cells = Width * Width
	Spots = Cells + 2*boardgame.Spot(doves.Doves)
)

// A Piece is one of the twelve doves.
type Piece struct {
	Colour doves.Colour
	Dove   doves.Dove
}

// Letter is a capital for Red.
func (p Piece) Letter() string { return p.Dove.Letter(p.Colour) }

// Slot is the dove's spot while it is in hand.
func (p Piece) Slot() boardgame.Spot {
	return Cells + boardgame.Spot(p.Colour)*boardgame.Spot(doves.Doves) + boardgame.Spot(p.Dove)
}

// SlotOwner is the dove that a spot in hand is for.
func SlotOwner(slot boardgame.Spot) Piece {
	i := doves.Dove(slot - Cells)
	return Piece{doves.Colour(i / doves.Doves), i % doves.Doves}
}

// RowColumn locates a cell.
func RowColumn(cell boardgame.Spot) (row, column int) { return int(cell) / Width, int(cell) % Width }

// CellAt is NoSpot outside the field.
func CellAt(row, column int) boardgame.Spot {
	if min(row, column) < 0 || max(row, column) >= Width {
		return boardgame.NoSpot
	}
	return boardgame.Spot(row*Width + column)
}

// A Field is a setup, legal or not, with its flock in the middle of the cells.
type Field struct {
	doves.Setup
	Top, Left, Rows, Columns int // the cells that the flock spans
}

// NewField centres a setup. Doves that do not fit have no spot.
func NewField(setup doves.Setup) *Field {
	f := &Field{Setup: doves.Setup{Turn: setup.Turn}}
	if len(setup.Pieces) == 0 {
		return f
	}
	f.Rows, f.Columns = setup.Span()
	f.Top, f.Left = max(Width-f.Rows, 0)/2, max(Width-f.Columns, 0)/2
	top, left := setup.Pieces[0].Row, setup.Pieces[0].Col
	for _, p := range setup.Pieces {
		top, left = min(top, p.Row), min(left, p.Col)
	}
	for _, p := range setup.Pieces {
		p.Row += f.Top - top
		p.Col += f.Left - left
		f.Pieces = append(f.Pieces, p)
	}
	return f
}

// SpotOf is a dove's cell, or its slot while it is in hand.
func (f *Field) SpotOf(dove Piece) boardgame.Spot {
	for _, p := range f.Pieces {
		if (Piece{p.Colour, p.Dove}) == dove {
			return CellAt(p.Row, p.Col)
		}
	}
	return dove.Slot()
}

// DoveAt is the dove on a cell or in a slot, if there is one.
func (f *Field) DoveAt(spot boardgame.Spot) (Piece, bool) {
	if spot >= Cells {
		return SlotOwner(spot), f.SpotOf(SlotOwner(spot)) == spot
	}
	for _, p := range f.Pieces {
		if CellAt(p.Row, p.Col) == spot {
			return Piece{p.Colour, p.Dove}, true
		}
	}
	return Piece{}, false
}

// FromRedBoss gives a cell as an action names it.
func (f *Field) FromRedBoss(cell boardgame.Spot) (south, east int) {
	row, column := RowColumn(cell)
	bossRow, bossColumn := RowColumn(f.SpotOf(Piece{doves.Red, doves.Boss}))
	return row - bossRow, column - bossColumn
}

func (f *Field) move(a doves.Action) boardgame.Move {
	dove := Piece{a.Colour, a.Dove}
	bossRow, bossColumn := RowColumn(f.SpotOf(Piece{doves.Red, doves.Boss}))
	m := boardgame.Move{Name: a.String(), From: f.SpotOf(dove), To: CellAt(bossRow+a.South, bossColumn+a.East)}
	if a.Kind == doves.Remove {
		m.To = dove.Slot()
	}
	m.Replies = []boardgame.Reply{{Action: m.Name}}
	return m
}
