package kirby

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// String writes the table as ReadTable takes it back. An apostrophe goes before any
// cell that a spreadsheet would take for a formula. A line end in a comment starts another.
func (t Table) String() string {
	var text strings.Builder
	separator, width := cmp.Or(t.Separator, ","), len(t.Header)
	if width == 1 { // with no separator in sight, a space in a cell would pass for one
		separator, width = ",", 2
	}
	writeComments := func(comments []string) {
		for _, comment := range comments {
			for line := range strings.SplitSeq(printable(comment), "\n") {
				text.WriteString(strings.TrimSpace("# "+guardComment(line)) + "\n")
			}
		}
	}
	writeComments(t.Above)
	for _, row := range slices.Concat([]Row{{Cells: t.Header}}, t.Rows) {
		writeComments(row.Above)
		cells := make([]string, max(len(row.Cells), width))
		for i, cell := range row.Cells {
			cells[i] = cellText(printable(cell))
		}
		line := strings.Join(cells, separator)
		if row.Remark != "" && strings.HasSuffix(line, `"`) {
			line += separator // a quoted cell must end where its quotation does
		}
		if row.Remark != "" {
			line += " # " + guardComment(strings.ReplaceAll(printable(row.Remark), "\n", " "))
		}
		text.WriteString(line + "\n")
	}
	writeComments(t.Below)
	return text.String()
}

// printable trims text, and leaves it no control character that would make the file binary.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case r < ' ' && r != '\n' && r != '\t':
			return '?'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n")))
}

// needsGuard looks past apostrophes, so that text which seems guarded already reads
// back as it was.
func needsGuard(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "'"))
	return strings.ContainsRune("=+-@#＝＋－＠＃", first)
}

func cellText(cell string) string {
	if needsGuard(cell) && !negativeNumber.MatchString(cell) {
		cell = "'" + cell
	}
	if strings.ContainsAny(cell, ",;\t\"#＃\n`") || listMark.MatchString(cell) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

var (
	negativeNumber = regexp.MustCompile(`^-\d+$`)
	// A spreadsheet cuts a comment into cells too, so none may start a formula or a quotation. A
	// separator at either end would pass for an empty cell.
	unguardedInside              = regexp.MustCompile(`([,;\t])('*["=+@＝＋－＠-])`)
	guardedInside                = regexp.MustCompile(`([,;\t])'('*["=+@＝＋－＠-])`)
	unguardedStart, guardedStart = regexp.MustCompile(`^'*[,;]`), regexp.MustCompile(`^'('*[,;])`)
	unguardedEnd, guardedEnd     = regexp.MustCompile(`[,;]'*$`), regexp.MustCompile(`([,;]'*)'$`)
)

func guardComment(comment string) string {
	comment = unguardedInside.ReplaceAllString(strings.TrimSpace(comment), "$1'$2")
	return unguardedEnd.ReplaceAllString(unguardedStart.ReplaceAllString(comment, "'$0"), "$0'")
}

func unguardComment(comment string) string {
	comment = guardedEnd.ReplaceAllString(guardedStart.ReplaceAllString(comment, "$1"), "$1")
	return guardedInside.ReplaceAllString(comment, "$1$2")
}

// resultHeadings follow the user's own columns in an export.
var resultHeadings = []string{"r", "offset", "v0_min", "v0_max", "v0_count", "left_out"}

// CSV writes the table again for each fit, with the shots' speeds beside them. The other rows stand
// once, and say why they were left out. It reads back as a table.
func (r Result) CSV(from Table) string {
	out, reasons := from.forExport(), from.reasonsLeftOut(r.Shots)
	own := out.Rows
	out.Rows = nil
	out.Header = append(out.Header, resultHeadings[:len(resultHeadings)-boolToInt(len(reasons) == 0)]...)
	for f, fit := range r.Fits {
		results := map[int][]string{}
		for i, speeds := range fit.Rows {
			for _, n := range []int{fit.R, fit.Offset, speeds.Min, speeds.Max, speeds.Count} {
				results[r.Shots[i].Row] = append(results[r.Shots[i].Row], strconv.Itoa(n))
			}
		}
		for i, row := range own {
			cells, fitted := results[i]
			if reason := reasons[i]; reason != "" {
				cells = append(make([]string, len(resultHeadings)-1), reason)
			}
			if f == 0 {
				out.Rows = append(out.Rows, Row{Above: row.Above, Cells: slices.Concat(row.Cells, cells)})
			} else if fitted {
				out.Rows = append(out.Rows, Row{Cells: slices.Concat(row.Cells, cells)})
			}
		}
	}
	return out.String()
}

// forExport gives every row the same width and its remark a column, and drops the results of an
// earlier export.
func (t Table) forExport() Table {
	width, hasRemarks := len(t.Header), false
	for _, row := range t.Rows {
		width, hasRemarks = max(width, len(row.Cells)), hasRemarks || row.Remark != ""
	}
	header, earlier := Row{Cells: t.Header, Remark: "remark"}, slices.Index(t.Header, "v0_min")
	ownCells := func(row Row) (cells []string) {
		for i := range width {
			if earlier < 0 || i < earlier-2 || !slices.Contains(resultHeadings, header.Cell(i)) {
				cells = append(cells, row.Cell(i))
			}
		}
		if hasRemarks {
			cells = append(cells, row.Remark)
		}
		return cells
	}
	out := Table{Above: t.Above, Header: ownCells(header), Below: t.Below}
	for _, row := range t.Rows {
		out.Rows = append(out.Rows, Row{Above: row.Above, Cells: ownCells(row)})
	}
	return out
}

// reasonsLeftOut has a word for each row that has text to read and is not among some shots.
func (t Table) reasonsLeftOut(fitted []Shot) map[int]string {
	reasons := map[int]string{}
	shots, faults := t.Shots(0)
	for _, shot := range shots {
		reasons[shot.Row] = "recount"
	}
	for _, e := range slices.Concat(faults, t.PassedOver()) {
		reasons[e.Row] = string(e.Cause)
	}
	for _, shot := range fitted {
		delete(reasons, shot.Row)
	}
	delete(reasons, -1)
	return reasons
}
