package doves

import (
	"regexp"
	"strings"

	"kaiseki/internal/base/textfile"
)

// sideForm is the side to move as it follows the rows. The tokyodoves library prints
// "Next Player: Red", and "None" once the game is over.
const sideForm = `(?i:(?:(?:next player|手番) ?: *)?(\b(?:red|green|none|r|g)\b|赤|緑)(?:の?手?番| to (?:move|play))?)`

var (
	endsInSide = regexp.MustCompile(sideForm + `$`)
	rowForm    = regexp.MustCompile(`^[BAYMHTbaymht.]+$`)
	gridRow    = regexp.MustCompile(`\|(?:[^|+]+\|){4}`)
	gridFrame  = regexp.MustCompile(`(?:\+-+)+\+|>`)
	// An IME types 。 for a dot and ・ for a slash, and a word processor joins dots.
	positionMarks = strings.NewReplacer("…", "...", "‥", "..", "。", ".", "-", ".", "・", " ", "/", " ", ";", " ")
)

// String returns four rows and the side to move: "b.../B.../..../.... r".
func (p Position) String() string {
	text := []byte("..../..../..../.... " + p.turn.String()[:1])
	for c := range Colour(2) {
		for d := range Doves {
			if row, col, onField := p.Where(c, d); onField {
				text[(Size+1)*row+col] = d.Letter(c)[0]
			}
		}
	}
	return string(text)
}

// ParsePosition reads the text of a position, whose flock need not be at the top left.
// The rows may also stand on lines of their own.
//
// It also reads what the tokyodoves library prints: "b---;B---;----;----", or a framed
// grid. Those may leave out the side to move, which is then red.
func (r Rules) ParsePosition(text string) (Position, error) {
	if len(text) > maxText {
		return Position{}, &Error{Cause: TooLong, Got: maxText}
	}
	d := splitDiagram(text)
	rows := d.rows
	if len(rows) < Size || len(rows) > Size && len(rows[Size]) == Size && rowForm.MatchString(rows[Size]) {
		return Position{}, &Error{Cause: BadPosition, Text: textfile.Excerpt(text)}
	}
	for i, row := range rows[:Size] {
		if len(row) != Size || !rowForm.MatchString(row) {
			return Position{}, &Error{Cause: BadRow, Text: textfile.Excerpt(row), Got: i + 1}
		}
	}
	if len(rows) > Size || d.side == "" && !d.fromLibrary {
		side := strings.Join(rows[Size:], " ") + " " + d.side
		return Position{}, &Error{Cause: BadSide, Text: textfile.Excerpt(side)}
	}
	return r.Position(d.setup())
}

// ParseSetup reads what ParsePosition does, but checks only the characters. It takes any
// number of rows of any length, and red is to move unless the text says otherwise.
func ParseSetup(text string) (Setup, error) {
	if len(text) > maxText {
		return Setup{}, &Error{Cause: TooLong, Got: maxText}
	}
	d := splitDiagram(text)
	for i, row := range d.rows {
		if !rowForm.MatchString(row) {
			return Setup{}, &Error{Cause: BadRow, Text: textfile.Excerpt(row), Got: i + 1}
		}
	}
	return d.setup(), nil
}

// A diagram is the text of a position in its parts, not yet checked.
type diagram struct {
	rows        []string // with a dot for an empty cell
	side        string   // in small letters, or ""
	fromLibrary bool
}

func splitDiagram(text string) diagram {
	text = fold(textfile.Visible(text))
	d := diagram{fromLibrary: strings.ContainsAny(text, ";|") || strings.Contains(text, "--")}
	if side := endsInSide.FindStringSubmatch(text); side != nil {
		d.side = strings.ToLower(side[1])
		text = strings.TrimSuffix(text, side[0])
	}
	switch {
	case strings.Contains(text, "|"):
		text = gridRow.ReplaceAllStringFunc(text, unframed)
		text = gridFrame.ReplaceAllString(text, "")
	case strings.Contains(text, ";"):
		text = unjoined(text)
	}
	d.rows = strings.Fields(positionMarks.Replace(strings.TrimRight(text, " ,"+quotes)))
	return d
}

// unframed turns "| b |   |   | A |" into " b..A ".
func unframed(line string) string {
	row := ""
	for cell := range strings.SplitSeq(strings.Trim(line, "|"), "|") {
		if strings.TrimSpace(cell) == "" {
			cell = "."
		}
		row += strings.TrimSpace(cell)
	}
	return " " + row + " "
}

// unjoined separates rows that are joined by ";". With dashes, a row may end at its last dove.
// The library's debug form has spaces instead, and as those at either end of a text get
// trimmed, its middle rows must be whole.
func unjoined(text string) string {
	text = strings.TrimPrefix(text, `Board("`)
	text = strings.TrimRight(text, " ,)"+quotes)
	if strings.ContainsAny(text, "-.") {
		text = strings.TrimSuffix(strings.ReplaceAll(text, " ", ""), ";")
	}
	rows := strings.Split(strings.ReplaceAll(text, " ", "."), ";")
	if strings.Contains(text, " ") {
		if len(rows) != Size || len(rows[1]) != Size || len(rows[2]) != Size {
			return strings.Join(rows, "/")
		}
		rows[0] = strings.Repeat(".", max(Size-len(rows[0]), 0)) + rows[0]
	}
	for len(rows) < Size {
		rows = append(rows, "")
	}
	for i, row := range rows {
		rows[i] += strings.Repeat(".", max(Size-len(row), 0))
	}
	return strings.Join(rows, "/")
}

func (d diagram) setup() Setup {
	var s Setup
	if d.side == "g" || d.side == "green" || d.side == "緑" {
		s.Turn = Green
	}
	for row, line := range d.rows {
		for col := range len(line) {
			if line[col] != '.' {
				colour, dove := doveOf(line[col])
				s.Pieces = append(s.Pieces, Piece{colour, dove, row, col})
			}
		}
	}
	return s
}
