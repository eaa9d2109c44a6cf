package dovestab

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
)

// The view is one cell larger than the flock can be on every side, which holds every
// target, since a dove must land touching another. The spots are its cells by row, and
// then a slot in hand for each dove.
const (
	side  = doves.Size + 2
	cells = side * side
	slots = 2 * int(doves.Doves)
)

type piece struct {
	colour doves.Colour
	kind   doves.Dove
}

func (p piece) letter() string { return p.kind.Letter(p.colour) }
func (p piece) slot() board.Spot {
	return cells + board.Spot(p.colour)*board.Spot(doves.Doves) + board.Spot(p.kind)
}

func slotOwner(slot board.Spot) piece {
	return piece{doves.Colour(doves.Dove(slot-cells) / doves.Doves), doves.Dove(slot-cells) % doves.Doves}
}

func pieceOf(letter string) (piece, bool) {
	for i := range slots {
		if p := slotOwner(board.Spot(cells + i)); p.letter() == letter {
			return p, true
		}
	}
	return piece{}, false
}

func row(cell board.Spot) int    { return int(cell) / side }
func column(cell board.Spot) int { return int(cell) % side }

func cellAt(row, column int) board.Spot {
	if min(row, column) < 0 || max(row, column) >= side {
		return board.NoSpot
	}
	return board.Spot(row*side + column)
}

// A field is a setup, legal or not, with its flock in the middle of the view.
type field struct {
	letters    [cells]string
	turn       doves.Colour
	unreadable bool
}

// A span is the rows and columns that hold doves.
type span struct{ top, left, rows, columns int }

func (f *field) span() span {
	top, left, bottom, right := side, side, -1, -1
	for cell := range board.Spot(cells) {
		if f.letters[cell] != "" {
			top, left, bottom, right = min(top, row(cell)), min(left, column(cell)), max(bottom, row(cell)), max(right, column(cell))
		}
	}
	if bottom < 0 {
		return span{}
	}
	return span{top, left, bottom - top + 1, right - left + 1}
}

func readField(setup string) *field {
	var typed field
	rows, turn, _ := strings.Cut(strings.TrimSpace(width.Fold.String(setup)), " ")
	for r, line := range strings.Split(rows, "/") {
		for c, letter := range strings.Split(line, "") {
			if _, isDove := pieceOf(letter); isDove && cellAt(r, c) != board.NoSpot {
				typed.letters[cellAt(r, c)] = letter
			} else if letter != "." {
				typed.unreadable = true
			}
		}
	}
	f, s := &field{unreadable: typed.unreadable}, typed.span()
	if strings.EqualFold(strings.TrimSpace(turn), "g") {
		f.turn = doves.Green
	}
	for r := range s.rows {
		for c := range s.columns {
			f.letters[cellAt((side-s.rows)/2+r, (side-s.columns)/2+c)] = typed.letters[cellAt(s.top+r, s.left+c)]
		}
	}
	return f
}

// String writes a flock that is too large in longer rows, which the rules then refuse.
func (f *field) String() string {
	s := f.span()
	rows := make([]string, max(s.rows, doves.Size))
	for r := range rows {
		for c := range max(s.columns, doves.Size) {
			letter := "."
			if r < s.rows && c < s.columns && f.letters[cellAt(s.top+r, s.left+c)] != "" {
				letter = f.letters[cellAt(s.top+r, s.left+c)]
			}
			rows[r] += letter
		}
	}
	return strings.Join(rows, "/") + " " + f.turn.String()[:1]
}

// spotOf is a dove's cell, or its slot while it is in hand.
func (f *field) spotOf(p piece) board.Spot {
	if cell := slices.Index(f.letters[:], p.letter()); cell >= 0 {
		return board.Spot(cell)
	}
	return p.slot()
}

func (f *field) doveAt(spot board.Spot) (piece, bool) {
	if spot < cells {
		return pieceOf(f.letters[spot])
	}
	return slotOwner(spot), f.spotOf(slotOwner(spot)) == spot
}

func (f *field) lift(p piece) {
	if spot := f.spotOf(p); spot < cells {
		f.letters[spot] = ""
	}
}

func (f *field) fromBoss(cell board.Spot) (south, east int) {
	boss := f.spotOf(piece{doves.Red, doves.Boss})
	return row(cell) - row(boss), column(cell) - column(boss)
}

func (f *field) move(a doves.Action) board.Move {
	dove, boss := piece{a.Colour, a.Dove}, f.spotOf(piece{doves.Red, doves.Boss})
	m := board.Move{Name: a.String(), From: f.spotOf(dove), To: cellAt(row(boss)+a.South, column(boss)+a.East)}
	if a.Kind == doves.Remove {
		m.To = dove.slot()
	}
	m.Replies = []board.Reply{{Action: m.Name}}
	return m
}
