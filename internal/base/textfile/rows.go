package textfile

import (
	"iter"
	"strings"
)

// A Row is one record of a table.
type Row struct {
	Line  int      // where it starts, counted from 1
	Text  string   // as written
	Cells []string // without quotes or surrounding space
}

// Rows yields the rows of text, whose cells lie between separators and may be
// quoted as in CSV. An empty separator gives one cell a row. Cells is reused for
// the next row.
//
// A quotation mark that does not enclose a whole cell is ordinary text, where
// encoding/csv would stop at it or take the rest of the file as one cell.
func Rows(text, separator string) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		row := Row{Line: 1}
		for rest := text; rest != ""; {
			var end int
			row.Cells, end = splitRow(rest, separator, row.Cells[:0])
			row.Text, rest = rest[:end], rest[min(end+1, len(rest)):]
			if !yield(row) {
				return
			}
			row.Line += 1 + strings.Count(row.Text, "\n")
		}
	}
}

// maxCells bounds the memory of a row. What is left of a wider one stays together
// as its last cell.
const maxCells = 1 << 22

// splitRow appends the cells of the first row of text, and says where it ends.
func splitRow(text, separator string, cells []string) ([]string, int) {
	end := lineEnd(text, 0)
	for at := 0; ; at += len(separator) {
		cell, length := quotedCell(text[at:], separator)
		if length == 0 {
			cell = text[at:end]
			if separator != "" && len(cells) < maxCells {
				cell, _, _ = strings.Cut(cell, separator)
			}
			length = len(cell)
		}
		cells = append(cells, Trim(cell))
		at += length
		if at > end {
			end = lineEnd(text, at)
		}
		if at == end {
			return cells, end
		}
	}
}

func lineEnd(text string, from int) int {
	if i := strings.IndexByte(text[from:], '\n'); i >= 0 {
		return from + i
	}
	return len(text)
}

// quotedCell reads the quoted cell that text starts with. The length is 0 if
// there is none.
func quotedCell(text, separator string) (cell string, length int) {
	if text == "" || text[0] != '"' && text[0] != ' ' {
		return "", 0
	}
	padding := " "
	if separator == " " {
		padding = ""
	}
	inside, ok := strings.CutPrefix(strings.TrimLeft(text, padding), `"`)
	if !ok {
		return "", 0
	}
	for at := 0; ; at += 2 {
		i := strings.IndexByte(inside[at:], '"')
		if i < 0 {
			return "", 0
		}
		at += i
		if strings.HasPrefix(inside[at:], `""`) {
			continue
		}
		rest := strings.TrimLeft(inside[at+1:], padding)
		if rest != "" && rest[0] != '\n' && (separator == "" || !strings.HasPrefix(rest, separator)) {
			return "", 0
		}
		return strings.ReplaceAll(inside[:at], `""`, `"`), len(text) - len(rest)
	}
}
