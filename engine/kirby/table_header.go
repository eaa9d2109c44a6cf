package kirby

import (
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// A head is the top of a table.
type head struct {
	titles []line
	header line
	body   []line
	fault  *Error // why the header cannot be guessed
}

// findHead takes the line above the rows that names the most columns, since a title may name one too.
func findHead(lines []line, separator string) (head, error) {
	first := slices.IndexFunc(lines, func(l line) bool { return isData(l.cells) })
	at, known := -1, 0
	for i, l := range lines {
		if i == first && (at >= 0 || len(l.cells) >= 3) {
			break
		}
		if score := headerScore(l.cells, separator); score > known {
			at, known = i, score
		}
	}
	switch {
	case at < 0 && first < 0:
		return head{}, noTable(lines)
	case at < 0:
		return guessHead(lines, first, separator), nil
	}
	for upper := max(at-1, 0); upper <= at && upper+1 < len(lines) && separator != spaces; upper++ {
		if header, ok := mergeHeader(lines[upper], lines[upper+1]); ok {
			return head{titles: lines[:upper], header: header, body: lines[upper+2:]}, nil
		}
	}
	return head{titles: lines[:at], header: lines[at], body: lines[at+1:]}, nil
}

func noTable(lines []line) error {
	if at := slices.IndexFunc(lines, line.hasNumber); at >= 0 {
		return &Error{Cause: NeedsHeader, Line: lines[at].number}
	}
	return &Error{Cause: NoShots}
}

// mergeHeader joins a header of two rows. A spreadsheet writes a merged cell's text once, so a heading
// of the upper row reaches down into a blank, and to the right over further headings of the lower.
func mergeHeader(upper, lower line) (merged line, ok bool) {
	if len(upper.cells) < 2 || len(lower.cells) == 0 || len(lower.cells) > MaxColumns ||
		upper.hasNumber() || lower.hasNumber() {
		return merged, false
	}
	merged = line{number: upper.number, comment: strings.TrimSpace(upper.comment + " " + lower.comment)}
	var group string
	var needsUpper, needsLower bool
	for i := range max(len(upper.cells), len(lower.cells)) {
		above, below := Row{Cells: upper.cells}.Cell(i), Row{Cells: lower.cells}.Cell(i)
		if isBlankCell(below) && !slices.Contains(columnsOf(lower.cells), PositiveColumn) {
			below = "" // in a row of units, "-" is no direction
		}
		if above != "" || below == "" {
			group = above
		}
		heading := joinHeadings(group, below)
		if above == "" && columnOf(heading) == OtherColumn {
			heading = below
		}
		merged.cells = append(merged.cells, heading)
		column := columnOf(heading)
		needsUpper = needsUpper || below == "" && above != "" || column != columnOf(below)
		needsLower = needsLower || below != "" && column != OtherColumn
	}
	known := knownColumns(merged.cells)
	return merged, needsUpper && needsLower && known >= max(knownColumns(upper.cells), knownColumns(lower.cells))
}

// joinHeadings keeps both texts, and the meaning of the lower if together they have none.
func joinHeadings(group, heading string) string {
	joined := strings.TrimSpace(group + " " + heading)
	switch {
	case group == heading:
		return heading
	case columnOf(joined) == OtherColumn && columnOf(heading) != OtherColumn:
		return heading + headingArrow + group
	}
	return joined
}

// guessHead is for a table whose first row has no known header above it, unless in a comment.
func guessHead(lines []line, first int, separator string) head {
	row := lines[first]
	h := head{titles: lines[:first], header: line{number: row.number}, body: lines[first:]}
	if first > 0 {
		above := lines[first-1]
		commented := cutCells(above.comment, separator)
		if len(above.cells) == 0 && len(commented) == len(row.cells) && isHeader(commented) {
			h.titles, h.header = lines[:first-1], line{number: above.number, cells: commented}
			return h
		}
		if len(above.cells) >= 3 && len(above.cells) == len(row.cells) {
			unknown := above.cells[max(slices.Index(columnsOf(above.cells), OtherColumn), 0)]
			h.titles, h.header = lines[:first-1], above
			h.fault = &Error{Cause: UnknownColumn, Line: above.number, Text: textfile.Excerpt(unknown)}
			return h
		}
	}
	wide := slices.ContainsFunc(h.body, func(l line) bool { return len(l.cells) >= 3 })
	// A first row too faulty to be known for one is still no title.
	faulty := slices.IndexFunc(h.titles, func(l line) bool { return len(l.cells) > 1 && isNumber(l.cells[0]) })
	switch {
	case !wide || len(row.cells) > 3 && slices.ContainsFunc(row.cells[3:], isNumber):
		h.fault = &Error{Cause: NeedsHeader, Line: row.number}
	case faulty >= 0:
		h.fault = &Error{Cause: NeedsHeader, Line: lines[faulty].number}
	default:
		h.header.cells = NewTable().Header
		return h
	}
	h.header.cells = make([]string, len(row.cells))
	return h
}

// unusedHeading marks a column that the user chose to leave unread.
const unusedHeading = "unused"

// assign renames the columns that the user has chosen, and those that they take the place of. Each
// keeps its old heading after an arrow.
func (h head) assign(chosen map[Column]int) []string {
	header, found := slices.Clone(h.header.cells), columnsOf(h.header.cells)
	oneWay := chosen[PositiveColumn] < 0 || chosen[NegativeColumn] < 0
	for i, was := range found {
		name := ""
		if _, replaced := chosen[was]; replaced || was == OtherColumn && oneWay && h.hasNumbersIn(i) {
			name = unusedHeading
		}
		for _, column := range ChoosableColumns() {
			if at, given := chosen[column]; given && at == i {
				name = string(column)
			}
		}
		if name != "" && name != string(was) {
			header[i] = strings.TrimSuffix(name+headingArrow+header[i], headingArrow)
		}
	}
	return header
}

func (h head) hasNumbersIn(column int) bool {
	return slices.ContainsFunc(h.body, func(l line) bool { return isNumber(Row{Cells: l.cells}.Cell(column)) })
}

var noteHeading = regexp.MustCompile(`^(` + unusedHeading + `|(notes?|memo|remarks?|comments?|備考|メモ|コメント)$)`)

// check refuses a column that is named twice, and an unknown column of numbers that may be the
// direction which is missing.
func (h head) check(header []string) *Error {
	if len(header) > MaxColumns {
		return &Error{Cause: TooManyColumns, Line: h.header.number, Limit: MaxColumns}
	}
	columns := columnsOf(header)
	if h.fault != nil && (slices.Equal(header, h.header.cells) || !slices.ContainsFunc(columns, Column.isReading)) {
		return h.fault
	}
	bothWays := slices.Contains(columns, PositiveColumn) && slices.Contains(columns, NegativeColumn)
	complete := bothWays || slices.Contains(header, "v0_min")
	for i, column := range columns {
		fault := &Error{Line: h.header.number, Text: textfile.Excerpt(header[i])}
		switch {
		case column != OtherColumn && slices.Index(columns, column) < i:
			fault.Cause = SecondColumn
			return fault
		case column == OtherColumn && !complete && !noteHeading.MatchString(fold(header[i])) && h.hasNumbersIn(i):
			fault.Cause = UnknownColumn
			if h.fault != nil {
				return h.fault
			}
			return fault
		}
	}
	return nil
}

// newTable makes the titles into comments, and reports those that hold a number.
func (h head) newTable(header []string) Table {
	t := Table{Header: header}
	for _, l := range h.titles {
		words := slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" })
		title := strings.ReplaceAll(cleanComment(strings.Join(words, " ")), "\n", " ")
		t.Above = append(t.Above, strings.TrimSpace(title+" "+l.comment))
		if l.hasNumber() && len(words) > 1 {
			t.unread = append(t.unread, &Error{Cause: AboveHeader, Line: l.number, Row: -1, Text: textfile.Excerpt(l.text)})
		}
	}
	if h.header.comment != "" {
		t.Above = append(t.Above, h.header.comment)
	}
	return t
}
