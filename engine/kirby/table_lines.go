package kirby

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// spaces stands for any run of them as a separator.
const spaces = " "

var (
	separators = []string{"\t", ";", ",", "，", "；", "、", "|", spaces}
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)
	fence      = regexp.MustCompile("^```\\w*\\s*$")
	listMark   = regexp.MustCompile("^(?:```|" + `[>・•]|[-*] |\d+[.)] )\s*`)
)

// A line is a line of text, cut into cells and a comment.
type line struct {
	number    int
	text      string // without the comment
	cells     []string
	comment   string
	commented bool
}

func (l line) hasNumber() bool { return slices.ContainsFunc(l.cells, isNumber) }

// cutComment finds the first # that is outside quotes.
func cutComment(text string) (before, comment string, found bool) {
	quoted, paired := false, strings.Count(text, `"`) > 1
	for i, r := range text {
		if r == '"' && paired {
			quoted = !quoted
		} else if (r == '#' || r == '＃') && !quoted && !sheetError.MatchString(text[i:]) {
			return text[:i], text[i+len(string(r)):], true
		}
	}
	return text, "", false
}

// isDecoration is true of Markdown's rules and fences.
func isDecoration(text string) bool {
	ruled := strings.Contains(text, "---") || strings.Contains(text, "===") || strings.Contains(text, "-|")
	return fence.MatchString(text) || ruled && strings.Trim(text, "-=|:+ \n") == ""
}

// cleanComment takes from a comment the empty cells that a spreadsheet put after it.
func cleanComment(comment string) string {
	if comment == "" {
		return ""
	}
	return unguardComment(strings.TrimSpace(strings.TrimRight(comment, ",; \t")))
}

func cutCells(text, separator string) (cells []string) {
	switch separator {
	case spaces:
		text = strings.Join(strings.Fields(text), spaces)
	case "|":
		text = strings.TrimPrefix(strings.TrimSpace(text), "|")
	}
	for row := range textfile.Rows(text, separator) {
		cells = append(cells, row.Cells...)
	}
	for i, cell := range cells {
		if needsGuard(cell) {
			cells[i] = strings.TrimPrefix(cell, "'")
		}
	}
	for len(cells) > 0 && fold(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// rowsOf is textfile.Rows, except that a quotation mark in a comment cannot run on
// into the lines below.
func rowsOf(text, separator string) iter.Seq[textfile.Row] {
	return func(yield func(textfile.Row) bool) {
		for rest, number := text, 1; rest != ""; {
			row := firstRow(rest, separator)
			if before, comment, found := cutComment(row.Text); found && strings.Contains(comment, "\n") {
				end := len(before) + strings.IndexByte(rest[len(before):], '\n')
				row = firstRow(rest[:end], separator)
			}
			row.Line = number
			if !yield(row) {
				return
			}
			rest = rest[min(len(row.Text)+1, len(rest)):]
			number += 1 + strings.Count(row.Text, "\n")
		}
	}
}

func firstRow(text, separator string) (row textfile.Row) {
	for row = range textfile.Rows(text, separator) {
		break
	}
	return row
}

// linesOf cuts up to most lines that are not blank.
func linesOf(text, separator string, most int) (lines []line, err error) {
	for row := range rowsOf(text, separator) {
		excess := row.Cells[min(len(row.Cells), MaxColumns):]
		if separator != spaces && slices.ContainsFunc(excess, isFilled) && !strings.ContainsAny(row.Text, "#＃") {
			return lines, &Error{Cause: TooManyColumns, Line: row.Line, Limit: MaxColumns}
		}
		l := cutLine(row, separator)
		if len(l.cells) == 0 && !l.commented {
			continue
		}
		lines = append(lines, l)
		if len(lines) == most {
			break
		}
	}
	return lines, nil
}

func cutLine(row textfile.Row, separator string) line {
	l := line{number: row.Line}
	if separator != spaces && row.Cells[0] == "#" && isHeader(row.Cells) {
		l.text = "'" + strings.TrimSpace(row.Text) // the # heads a column of row numbers
	} else {
		l.text, l.comment, l.commented = cutComment(row.Text)
	}
	if isDecoration(l.text) || isDecoration(listMark.ReplaceAllString(l.text, "")) {
		l.text = ""
	}
	l.text = listMark.ReplaceAllString(l.text, "")
	if separator == spaces && strings.HasPrefix(row.Text, "- ") {
		l.text = "- " + l.text // a count that is missing, for all we know
	}
	l.cells = cutCells(l.text, separator)
	if len(l.cells) == 1 && strings.HasPrefix(strings.TrimSpace(l.text), `"#`) { // a spreadsheet quoted a comment
		l.comment, l.commented = l.cells[0][1:], true
		l.cells = nil
	}
	l.comment = cleanComment(l.comment)
	return l
}

// isData reports whether cells look like a row under the usual header.
func isData(cells []string) bool {
	numbers := 0
	for _, cell := range cells[:min(len(cells), 3)] {
		numbers += boolToInt(isNumber(cell))
	}
	return numbers >= 2
}

// separatorOf picks the one that shows the most headings or, failing that, the most
// rows of numbers.
func separatorOf(text string) (best string) {
	const sample = 200
	// Comments may be many, and say nothing of the separator.
	var head strings.Builder
	count := 0
	for l := range strings.Lines(text) {
		before, _, _ := cutComment(l)
		if strings.HasPrefix(l, "#\t") || strings.HasPrefix(l, "#;") {
			before = l
		}
		if strings.Trim(before, ",; \t\n") != "" {
			head.WriteString(strings.TrimSuffix(before[:min(len(before), 4096)], "\n") + "\n")
			if count == sample {
				break
			}
			count++
		}
	}
	best, most := ",", 0
	for _, separator := range separators {
		if separator != spaces && !strings.Contains(head.String(), separator) {
			continue
		}
		lines, _ := linesOf(head.String(), separator, sample)
		headings, rows := 0, 0
		for _, l := range lines {
			rows += boolToInt(isData(l.cells))
			if rows == 0 {
				headings = max(headings, headerScore(l.cells, separator))
			}
		}
		if score := headings*sample + rows; score > most {
			best, most = separator, score
		}
	}
	return best
}
