package kirby

import (
	"io"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

// The limits of a table's file.
const (
	maxTableBytes = 4 << 20
	maxLines      = 10 * MaxRows // blank ones too
	maxLineBytes  = 64 << 10
	maxUnpacked   = 32 << 20
)

// ReadTable reads a table from text in any common encoding, or from an .xlsx workbook.
// Faulty cells are kept as they are, for Shots to name. With no header, the columns are
// power, positive and negative.
func ReadTable(r io.Reader) (Table, error) {
	data, err := textfile.Bytes(r, maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	if xlsx.IsZip(data) {
		return readWorkbook(data)
	}
	text, _, err := textfile.Read(textfile.NewSource(data, textfile.NamedEncoding(r)), maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if number > maxLines {
			return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
		} else if len(line) > maxLineBytes {
			return Table{}, &Error{Cause: TooManyColumns, Line: number, Limit: MaxColumns}
		}
	}
	return parseTable(text, separatorOf(text))
}

// readWorkbook takes the one sheet that has counts.
func readWorkbook(data []byte) (Table, error) {
	sheets, err := xlsx.Read(data, xlsx.Limits{Bytes: maxUnpacked, Rows: maxLines, Cells: maxLines * MaxColumns})
	if err != nil {
		return Table{}, &Error{Cause: BadWorkbook, Limit: maxUnpacked}
	}
	var found Table
	var names []string
	for _, s := range sheets {
		var text strings.Builder
		margin := MaxColumns // the table need not start in the first column
		for _, row := range s.Rows {
			if at := slices.IndexFunc(row.Cells, isFilled); at >= 0 {
				margin = min(margin, at)
			}
		}
		lines := 0
		for _, row := range s.Rows {
			if row.Line > maxLines {
				return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
			}
			text.WriteString(strings.Repeat("\n", max(row.Line-1-lines, 0))) // so that a fault names its row
			lines = row.Line
			for i, cell := range row.Cells[min(margin, len(row.Cells)):] {
				cell = strings.Join(strings.Fields(cell), " ")
				if i > 0 || !strings.HasPrefix(cell, "#") {
					cell = cellText(cell)
				}
				text.WriteString(cell + "\t")
			}
			text.WriteString("\n")
		}
		table, fault := parseTable(text.String(), "\t")
		if shots, faults := table.Shots(0); fault == nil && len(shots)+len(faults) > 0 {
			found, names = table, append(names, s.Name)
		} else if err == nil {
			err = fault
		}
	}
	switch {
	case len(names) > 1:
		return Table{}, &Error{Cause: ManySheets, Text: textfile.Excerpt(strings.Join(names, ", "))}
	case len(names) == 1:
		found.Separator = ""
		return found, nil
	case err == nil:
		err = &Error{Cause: NoShots}
	}
	return Table{}, err
}

func parseTable(text, separator string) (Table, error) {
	const most = 3 * MaxRows // with comments
	lines, err := linesOf(text, separator, most)
	if err != nil {
		return Table{}, err
	} else if len(lines) == most {
		return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
	}
	t, body, err := startTable(lines, separator)
	if err != nil {
		return Table{}, err
	}
	if separator == "\t" || separator == ";" {
		t.Separator = separator
	}
	for _, l := range body {
		cells := cellsOf(l)
		switch {
		case len(cells) == 0:
			t.Below = append(t.Below, l.comment)
		case slices.Equal(cells, t.Header): // of a second table pasted under the first
		case isHeader(cells) && knownColumns(cells) > 1 && !slices.ContainsFunc(cells[1:], isBlankCell):
			return Table{}, &Error{Cause: LateHeader, Line: l.number}
		case separator == spaces && len(cells) > 1 && len(cells) < len(t.Header):
			return Table{}, &Error{Cause: MissingCell, Line: l.number}
		case len(cells) > MaxColumns:
			return Table{}, &Error{Cause: TooManyColumns, Line: l.number, Limit: MaxColumns}
		case len(t.Rows) == MaxRows:
			return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
		default:
			t.Rows = append(t.Rows, Row{l.number, t.Below, cells, l.comment})
			t.Below = nil
		}
	}
	return t, nil
}

// cellsOf tries the other separators on a line that was typed with one of them.
func cellsOf(l line) []string {
	if len(l.cells) == 1 && strings.TrimSpace(l.text) == l.cells[0] && !isNumber(l.cells[0]) {
		for _, separator := range separators {
			if cells := cutCells(l.text, separator); len(cells) >= 3 && isData(cells) {
				return cells
			}
		}
	}
	return l.cells
}
