package mojipittan

import (
	"fmt"
	"slices"
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
)

// directions says whether each way to write a direction means down.
var directions = map[string]bool{
	"across": false, "a": false, "よこ": false, "横": false, "→": false,
	"down": true, "d": true, "たて": true, "縦": true, "↓": true,
}

// ParsePin reads "row column across|down word", counted from 1; 横 and 縦 do for
// the direction too. It checks the form alone and reports a fault as an *Error.
func ParsePin(text string) (Word, error) {
	bad := &Error{Cause: BadPin, Text: textfile.Excerpt(text)}
	fields := splitFields(text)
	if len(fields) != 4 {
		return Word{}, bad
	}
	row, rowFault := parseNumber(fields[0])
	col, colFault := parseNumber(fields[1])
	down, known := directions[fields[2]]
	switch word := fields[3]; {
	case rowFault != nil || colFault != nil || !known:
		return Word{}, bad
	case checkLetters(word) != nil || !isWordLength(word):
		return Word{}, &Error{Cause: BadWord, Text: textfile.Excerpt(word)}
	default:
		return Word{Text: word, Row: row - 1, Col: col - 1, Down: down}, nil
	}
}

// FormatPin returns the text that ParsePin reads.
func FormatPin(w Word) string {
	direction := "across"
	if w.Down {
		direction = "down"
	}
	return fmt.Sprintf("%d %d %s %s", w.Row+1, w.Col+1, direction, w.Text)
}

// lettersOf returns the letters of w, each on its cell.
func (s Stage) lettersOf(w Word) (moves []Move) {
	w.Text, w.path = dict.Fold(w.Text), "" // a pin runs straight
	for i, area := range s.AreasOf(w) {
		moves = append(moves, Move{area.Row, area.Col, []rune(w.Text)[i]})
	}
	return moves
}

// CheckPins returns an *Error for the first pin that cannot stand on the board
// as it is, beside the pins before it. Pins that pass may still be out of reach.
func (g *Game) CheckPins(pins []Word) error {
	_, err := g.movesFor(pins)
	return err
}

// movesFor returns the letters that the pins still need.
func (g *Game) movesFor(pins []Word) ([]Move, error) {
	board, rack := g.Board(), g.Rack()
	var moves []Move
	for _, pin := range pins {
		if !g.dict.Contains(pin.Text) {
			return nil, &Error{Cause: PinNotListed, Text: pin.Text}
		}
		letters := g.stage.lettersOf(pin)
		if slices.ContainsFunc(letters, func(m Move) bool { return !board.contains(m.Row, m.Col) }) {
			return nil, &Error{Cause: PinOffBoard, Text: pin.Text}
		}
		for _, m := range letters {
			switch cell := board[m.Row][m.Col]; {
			case cell == Cell(m.Letter):
				continue
			case !cell.IsEmpty():
				return nil, &Error{Cause: PinClash, Text: pin.Text, Row: m.Row + 1, Col: m.Col + 1}
			case !strings.ContainsRune(rack+g.stage.Unlimited, m.Letter):
				return nil, &Error{Cause: PinNotInRack, Text: pin.Text, Row: m.Row + 1, Col: m.Col + 1}
			}
			board[m.Row][m.Col] = Cell(m.Letter)
			rack = strings.Replace(rack, string(m.Letter), "", 1)
			moves = append(moves, m)
		}
	}
	return moves, nil
}

// shows reports whether all the letters are on the board.
func (g *Game) shows(letters []Move) bool {
	return !slices.ContainsFunc(letters, func(m Move) bool { return g.stage.Board[m.Row][m.Col] != Cell(m.Letter) })
}
