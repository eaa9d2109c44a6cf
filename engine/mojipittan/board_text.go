package mojipittan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// String draws the board, each row on a line that ends with "\n".
func (b Board) String() string {
	var text strings.Builder
	for _, row := range b {
		for _, cell := range row {
			text.WriteRune(rune(cell))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ParseBoard reads the rows of a board alone, as they are typed after "board:"
// or pasted from a spreadsheet. A fault is an *Error.
func ParseBoard(text string) (Board, error) {
	if len(text) > maxFileSize {
		return nil, &Error{Cause: TooLarge, Limit: maxFileSize}
	}
	rows, err := parseRows(splitLines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	if err != nil {
		return nil, err
	}
	if err := boardOf(rows).check(); err != nil { // it has no rows, or the name of a large cell
		return nil, err
	}
	return boardOf(rows), nil
}

// A rowLine is a row of the board, with the number of its line. A large cell is its name.
type rowLine struct {
	line  int
	cells []Cell
}

func boardOf(rows []rowLine) (b Board) {
	for _, row := range rows {
		b = append(b, row.cells)
	}
	return b
}

func parseRows(lines []line) (rows []rowLine, err *Error) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return isBoardComment(l.text) })
	for i, l := range lines {
		lines[i].text = rowRemark.ReplaceAllString(l.text, "")
	}
	lines = withoutNumbers(lines)
	pasted := isPasted(lines)
	for _, l := range lines {
		parse := parseRow
		if pasted && strings.Contains(l.text, "\t") {
			parse = parsePastedRow
		}
		cells, err := parse(l.text)
		if err != nil {
			err.Line = l.number
			return nil, err
		}
		if len(cells) > 0 {
			rows = append(rows, rowLine{l.number, cells})
		}
	}
	if err := boardOf(rows).checkSize(); err != nil && len(rows) > 0 {
		err.Line, err.Row = rows[err.Row-1].line, 0
		return nil, err
	}
	return rows, nil
}

var squareSigns = strings.NewReplacer("#", "■", ".", "□", "*", "★")

// widen makes the cells of some rows as wide as kana.
func widen(rows string) string { return width.Widen.String(squareSigns.Replace(rows)) }

var (
	rowRemark = regexp.MustCompile(`[\s　]*(←|//).*`) // # and ※ are cells
	rowNumber = regexp.MustCompile(`^[ 　]*(\p{Nd}+)([:：|｜][ 　]*|[\s　])`)
	// ruler is a line drawn with dashes, which must not pass for a row of ー.
	ruler = regexp.MustCompile(`^\s*[-─━―]{3,}\s*$`)
)

// withoutNumbers drops the numbers of the columns, and blanks those of the rows if every
// row has its own.
func withoutNumbers(lines []line) []line {
	const columnNumbers = "12345678910111213"
	var rows []line
	for _, l := range lines {
		number := rowNumber.FindStringSubmatch(l.text)
		switch digits := strings.Join(splitFields(l.text), ""); {
		case digits == "":
		case len(rows) == 0 && len(digits) > 1 && strings.HasPrefix(columnNumbers, digits):
		case number != nil && fold(number[1]) == strconv.Itoa(len(rows)+1):
			rows = append(rows, line{l.number, blankTo(l.text, len(number[0]))})
		default:
			return lines
		}
	}
	if len(rows) == 0 {
		return lines
	}
	return rows
}

// isBoardComment tells "# a remark" from a row that starts with a blocked cell.
// A slip of one character in a row must stay an error, so a remark needs a
// space after the # and then a word with two characters that are not cells.
func isBoardComment(text string) bool {
	words := strings.Fields(textfile.Visible(text))
	if len(words) == 0 {
		return false
	}
	if words[0] != "#" && words[0] != "＃" {
		return strings.HasPrefix(words[0], "//")
	}
	if body := strings.Fields(rowRemark.ReplaceAllString(text, "")); len(body) > 1 {
		words = body // a row may have a remark of its own
	}
	return slices.ContainsFunc(words, func(word string) bool {
		foreign := 0
		for g := range glyphs(word) {
			if _, ok := cellFor(g.folded); !ok {
				foreign++
			}
		}
		return foreign >= 2
	})
}

// isPasted reports whether tabs separate cells, rather than indent or pad rows.
func isPasted(lines []line) bool {
	for _, l := range lines {
		for field := range strings.SplitSeq(l.text, "\t") {
			if cells, _ := parseRow(field); len(cells) > 1 {
				return false
			}
		}
	}
	return true
}

func parseRow(text string) ([]Cell, *Error) {
	var row []Cell
	isRuler := ruler.MatchString(text)
	for g := range glyphs(text) {
		if cell, ok := cellFor(g.folded); ok && !isRuler || isLargeName(g.folded) {
			row = append(row, cell)
		} else if !textfile.IsBlank(g.folded) && !textfile.IsQuote(g.folded) {
			return nil, &Error{Cause: BadCell, Column: g.column, Text: g.typed}
		}
	}
	return row, nil
}

// parsePastedRow reads cells between tabs, where an empty one is open.
func parsePastedRow(text string) ([]Cell, *Error) {
	var row []Cell
	offset := 0
	for field := range strings.SplitSeq(text, "\t") {
		cells, err := parseRow(field)
		if err != nil {
			err.Column += offset
			return nil, err
		}
		if len(cells) == 0 {
			cells = []Cell{Open}
		}
		row = append(row, cells...)
		offset += utf8.RuneCountInString(field) + 1
	}
	return row, nil
}

func cellFor(r rune) (Cell, bool) {
	switch r {
	case '#', '■', '♯', '⬛':
		return Blocked, true
	case '.', '□', '・', '·', '。', '_', '⬜':
		return Open, true
	case '*', '★', '☆', '※':
		return Marked, true
	}
	return Cell(r), Cell(r).IsLetter()
}
