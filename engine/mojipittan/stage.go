// Package mojipittan plays and solves stages of the word puzzle Mojipittan,
// under the rules of its PlayStation 2 edition.
//
// A move puts a letter from the rack on an open cell. It must complete at least
// one word of the dictionary, across or down, and scores the number of words
// times the sum of their values; a word of n letters is worth 10·2^(n−1).
//
// Rows and columns count from 0 in values, and from 1 in text and in an *Error.
package mojipittan

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"kaiseki/dict"
)

// The largest stage.
const (
	MaxRows    = 9
	MaxColumns = 13
	MaxRack    = 300
)

// A Cell is Blocked, Open, Marked, or one of dict.Letters.
type Cell rune

// The cells that hold no letter.
const (
	Blocked Cell = '#'
	Open    Cell = '.'
	Marked  Cell = '*' // open, and to be filled under GoalMarked
)

// IsLetter reports whether the cell holds a letter.
func (c Cell) IsLetter() bool { return dict.IsLetter(rune(c)) }

// IsEmpty reports whether the cell is Open or Marked.
func (c Cell) IsEmpty() bool { return c == Open || c == Marked }

// A Board is rows of cells, top row first.
type Board [][]Cell

// NewBoard returns a board of Open cells.
func NewBoard(rows, cols int) Board {
	b := make(Board, rows)
	for r := range b {
		b[r] = slices.Repeat([]Cell{Open}, cols)
	}
	return b
}

// Size returns the number of rows and columns.
func (b Board) Size() (rows, cols int) {
	if len(b) == 0 {
		return 0, 0
	}
	return len(b), len(b[0])
}

// Clone returns a copy that shares nothing with b.
func (b Board) Clone() Board {
	c := slices.Clone(b)
	for r := range c {
		c[r] = slices.Clone(c[r])
	}
	return c
}

func (b Board) contains(row, col int) bool {
	return row >= 0 && row < len(b) && col >= 0 && col < len(b[row])
}

func isMarked(c Cell) bool { return c == Marked }

// Rules holds the switches for unclear points of the game. The zero value is
// the default ruling on each.
type Rules struct {
	// PlayOn lets play go on after the goal is reached.
	PlayOn bool
	// OncePerMove counts a word that one move makes in two places as one.
	OncePerMove bool
	// OncePerStage counts each word only the first time that it is made. A move
	// that makes no new word is then illegal.
	OncePerStage bool
}

// A Stage is a puzzle as it is set. It is a plain value that may be half drawn;
// Validate says whether it can be played.
type Stage struct {
	Name      string
	Rack      string // folded letters, one for each piece
	Unlimited string // folded letters that never run out
	Goal      Goal
	Board     Board
	Rules     Rules
	// Queue, unless 0, makes the rack an ordered one: only so many letters from its front may
	// be played. Unlimited letters take no place in that order.
	Queue int
	Large []LargeCell
}

// limitedRack returns the rack less the unlimited letters.
func (s Stage) limitedRack() string {
	isUnlimited := func(r rune) bool { return strings.ContainsRune(s.Unlimited, r) }
	return string(slices.DeleteFunc([]rune(s.Rack), isUnlimited))
}

// Clone returns a copy that shares nothing with s.
func (s Stage) Clone() Stage {
	s.Board = s.Board.Clone()
	s.Large = slices.Clone(s.Large)
	s.Goal.Words = slices.Clone(s.Goal.Words)
	return s
}

// Validate returns an *Error if the stage cannot be played. A stage that can be
// played but not cleared is valid.
func (s Stage) Validate() error {
	err := cmp.Or(s.Board.check(), s.checkLarge(), checkLetters(s.Rack), checkLetters(s.Unlimited), s.Goal.check())
	switch {
	case err != nil:
		return err
	case s.Queue < 0 || s.Queue > MaxRack:
		return &Error{Cause: BadNumber, Text: strconv.Itoa(s.Queue), Limit: MaxRack}
	case s.count(Cell.IsLetter) == 0:
		return &Error{Cause: NoGivenLetter}
	case s.count(Cell.IsEmpty) == 0:
		return &Error{Cause: NoOpenCell}
	case s.Rack == "" && s.Unlimited == "":
		return &Error{Cause: EmptyRack}
	case s.Goal.Kind == GoalMarked && s.count(isMarked) == 0:
		return &Error{Cause: NoMarkedCell}
	}
	return nil
}

func (b Board) check() *Error {
	if err := b.checkSize(); err != nil {
		return err
	}
	for r, row := range b {
		for c, cell := range row {
			if cell != Blocked && !cell.IsEmpty() && !cell.IsLetter() {
				return &Error{Cause: BadCell, Row: r + 1, Col: c + 1, Text: string(cell)}
			}
		}
	}
	return nil
}

func (b Board) checkSize() *Error {
	rows, cols := b.Size()
	switch {
	case cols == 0:
		return &Error{Cause: NoBoard}
	case rows > MaxRows:
		return &Error{Cause: TooManyRows, Row: MaxRows + 1, Count: rows, Limit: MaxRows}
	case cols > MaxColumns:
		return &Error{Cause: TooManyColumns, Row: 1, Count: cols, Limit: MaxColumns}
	}
	for r, row := range b {
		if len(row) != cols {
			return &Error{Cause: RaggedBoard, Row: r + 1, Count: len(row), Limit: cols}
		}
	}
	return nil
}

func checkLetters(letters string) *Error {
	for i, r := range []rune(letters) {
		if !dict.IsLetter(r) {
			return &Error{Cause: BadLetter, Column: i + 1, Text: string(r)}
		}
	}
	if n := utf8.RuneCountInString(letters); n > MaxRack {
		return &Error{Cause: RackTooLarge, Count: n, Limit: MaxRack}
	}
	return nil
}
