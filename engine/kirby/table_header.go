package kirby

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// startTable reads all that is above the first row, and returns the lines that are left.
func startTable(lines []line, separator string) (t Table, body []line, err error) {
	first := slices.IndexFunc(lines, func(l line) bool { return isData(l.cells) })
	at, known := -1, 0 // the header; a title may name a column too, but fewer
	for i, l := range lines {
		if i == first && (at >= 0 || len(l.cells) >= 3) {
			break
		}
		if score := headerScore(l.cells, separator); score > known {
			at, known = i, score
		}
	}
	start := at
	switch {
	case at >= 0:
		t.Header, body = lines[at].cells, lines[at+1:]
		err = checkHeader(t.Header, lines[at].number, body)
	case first < 0:
		return t, nil, noTable(lines)
	default:
		body = lines[first:]
		t.Header, start, err = guessHeader(lines, first, separator)
	}
	for _, l := range lines[:start] {
		words := slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" })
		title := cleanComment(strings.Join(words, " "))
		t.Above = append(t.Above, strings.TrimSpace(strings.ReplaceAll(title, "\n", " ")+" "+l.comment))
	}
	if at >= 0 && lines[at].comment != "" {
		t.Above = append(t.Above, lines[at].comment)
	}
	return t, body, err
}

func noTable(lines []line) error {
	if at := slices.IndexFunc(lines, func(l line) bool { return slices.ContainsFunc(l.cells, isNumber) }); at >= 0 {
		return &Error{Cause: NeedsHeader, Line: lines[at].number}
	}
	return &Error{Cause: NoShots}
}

// checkHeader refuses a column that is named twice, and an unknown column of numbers
// that may be the direction which is missing.
func checkHeader(header []string, number int, body []line) error {
	if len(header) > MaxColumns {
		return &Error{Cause: TooManyColumns, Line: number, Limit: MaxColumns}
	}
	columns := columnsOf(header)
	bothWays := slices.Contains(columns, PositiveColumn) && slices.Contains(columns, NegativeColumn)
	exported := slices.Contains(header, "v0_min")
	for i, column := range columns {
		hasNumber := func(l line) bool { return isNumber(Row{Cells: l.cells}.Cell(i)) }
		switch {
		case column != OtherColumn && slices.Index(columns, column) < i:
			return &Error{Cause: SecondColumn, Line: number, Text: textfile.Excerpt(header[i])}
		case column == OtherColumn && !bothWays && !exported && slices.ContainsFunc(body, hasNumber):
			return &Error{Cause: UnknownColumn, Line: number, Text: textfile.Excerpt(header[i])}
		}
	}
	return nil
}

// guessHeader is for a table whose first row has no header above it, unless in a
// comment. It also says where the title ends.
func guessHeader(lines []line, first int, separator string) (header []string, titles int, err error) {
	row := lines[first]
	if first > 0 {
		above := lines[first-1]
		cells := cutCells(above.comment, separator)
		if len(above.cells) == 0 && len(cells) == len(row.cells) && isHeader(cells) {
			return cells, first - 1, checkHeader(cells, above.number, lines[first:])
		}
		if len(above.cells) >= 3 && len(above.cells) == len(row.cells) {
			unknown := max(slices.Index(columnsOf(above.cells), OtherColumn), 0)
			heading := textfile.Excerpt(above.cells[unknown])
			return nil, first, &Error{Cause: UnknownColumn, Line: above.number, Text: heading}
		}
	}
	wide := slices.ContainsFunc(lines[first:], func(l line) bool { return len(l.cells) >= 3 })
	if !wide || len(row.cells) > 3 && slices.ContainsFunc(row.cells[3:], isNumber) {
		return nil, first, &Error{Cause: NeedsHeader, Line: row.number}
	}
	// A first row too faulty to be known for one is still no title.
	for _, l := range lines[:first] {
		if len(l.cells) > 1 && isNumber(l.cells[0]) {
			return nil, first, &Error{Cause: NeedsHeader, Line: l.number}
		}
	}
	return NewTable().Header, first, nil
}
