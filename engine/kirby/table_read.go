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
//
// It drops only blank lines, Markdown's rules and fences, the marks of a list or a quotation,
// and a repeat of the header. A title becomes a comment. PassedOver reports all else that is
// not read.
func ReadTable(r io.Reader) (Table, error) {
	table, err := ReadTableWith(r, nil)
	if err != nil {
		return Table{}, err
	}
	return table, nil
}

// ReadTableWith is ReadTable with the index of some of ChoosableColumns given, or −1 for none. If the
// header is at fault it returns the table with the error, so that columns can be chosen from it.
func ReadTableWith(r io.Reader, chosen map[Column]int) (Table, error) {
	data, err := textfile.Bytes(r, maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	if xlsx.IsZip(data) {
		return readWorkbook(data, chosen)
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
		} else if len(line) > maxLineBytes && !strings.HasPrefix(line, "#") {
			return Table{}, &Error{Cause: TooManyColumns, Line: number, Limit: MaxColumns}
		}
	}
	return parseTable(text, separatorOf(text), chosen)
}

// readWorkbook takes the one sheet in view that has counts, and reports the others.
func readWorkbook(data []byte, chosen map[Column]int) (Table, error) {
	sheets, err := xlsx.Read(data, xlsx.Limits{Bytes: maxUnpacked, Rows: maxLines, Cells: maxLines * MaxColumns})
	if err != nil {
		return Table{}, &Error{Cause: BadWorkbook, Limit: maxUnpacked}
	}
	var found Table
	var names []string
	var unread []*Error
	err = &Error{Cause: NoShots}
	for _, s := range slices.DeleteFunc(sheets, func(s xlsx.Sheet) bool { return len(s.Rows) == 0 }) {
		if s.Hidden {
			unread = append(unread, &Error{Cause: HiddenSheet, Row: -1, Text: s.Name})
			continue
		}
		if s.Rows[len(s.Rows)-1].Line > maxLines {
			return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
		}
		table, fault := parseTable(sheetText(s), "\t", chosen)
		if shots, faults := table.Shots(0); fault == nil && len(shots)+len(faults) > 0 {
			found, names = table, append(names, s.Name)
			continue
		}
		unread = append(unread, &Error{Cause: OtherSheet, Row: -1, Text: s.Name})
		if fault != nil && found.Header == nil {
			found, err = table, fault
		}
	}
	found.Separator = ""
	hidden := slices.IndexFunc(unread, func(e *Error) bool { return e.Cause == HiddenSheet })
	switch {
	case len(names) > 1:
		return Table{}, &Error{Cause: ManySheets, Text: textfile.Excerpt(strings.Join(names, ", "))}
	case len(names) == 1:
		found.unread = append(unread, found.unread...)
		return found, nil
	case hidden >= 0 && found.Header == nil:
		return Table{}, unread[hidden]
	}
	return found, err
}

// sheetText writes each row on the line of its number, so that a fault names it.
func sheetText(s xlsx.Sheet) string {
	margin := MaxColumns // the table need not start in the first column
	for _, row := range s.Rows {
		if at := slices.IndexFunc(row.Cells, isFilled); at >= 0 {
			margin = min(margin, at)
		}
	}
	var text strings.Builder
	lines := 0
	for _, row := range s.Rows {
		text.WriteString(strings.Repeat("\n", max(row.Line-1-lines, 0)))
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
	return text.String()
}

func parseTable(text, separator string, chosen map[Column]int) (Table, error) {
	const most = 3 * MaxRows // with comments
	lines, err := linesOf(text, separator, most)
	if err != nil {
		return Table{}, err
	} else if len(lines) == most {
		return Table{}, &Error{Cause: TooManyRows, Limit: MaxRows}
	}
	h, err := findHead(lines, separator)
	if err != nil {
		return Table{}, err
	}
	t := h.newTable(h.assign(chosen))
	if separator == "\t" || separator == ";" {
		t.Separator = separator
	}
	err = t.addRows(h, separator)
	if fault := h.check(t.Header); fault != nil {
		return t, fault
	} else if err != nil {
		return Table{}, err
	}
	return t, nil
}

func (t *Table) addRows(h head, separator string) error {
	for _, l := range h.body {
		cells := cellsOf(l)
		switch {
		case len(cells) == 0:
			t.Below = append(t.Below, l.comment)
		case slices.Equal(cells, h.header.cells): // of a second table pasted under the first
			if l.comment != "" {
				t.Below = append(t.Below, l.comment)
			}
		case isHeader(cells) && knownColumns(cells) > 1 && !slices.ContainsFunc(cells[1:], isBlankCell):
			return &Error{Cause: LateHeader, Line: l.number}
		case separator == spaces && len(cells) > 1 && len(cells) < len(t.Header):
			return &Error{Cause: MissingCell, Line: l.number}
		case len(cells) > MaxColumns:
			return &Error{Cause: TooManyColumns, Line: l.number, Limit: MaxColumns}
		case len(t.Rows) == MaxRows:
			return &Error{Cause: TooManyRows, Limit: MaxRows}
		default:
			t.Rows = append(t.Rows, Row{l.number, t.Below, cells, l.comment})
			t.Below = nil
		}
	}
	return nil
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
