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
// cell that a spreadsheet would take for a formula.
func (t Table) String() string {
	var text strings.Builder
	separator, width := cmp.Or(t.Separator, ","), len(t.Header)
	if width == 1 { // with no separator in sight, a space in a cell would pass for one
		separator, width = ",", 2
	}
	comments := func(lines []string) {
		for _, line := range lines {
			text.WriteString(commentText(line) + "\n")
		}
	}
	comments(t.Above)
	for _, row := range slices.Concat([]Row{{Cells: t.Header}}, t.Rows) {
		comments(row.Above)
		cells := make([]string, max(len(row.Cells), width))
		for i, cell := range row.Cells {
			cells[i] = cellText(cell)
		}
		text.WriteString(strings.Join(cells, separator))
		if row.Remark != "" {
			text.WriteString(" # " + guardInside(row.Remark))
		}
		text.WriteString("\n")
	}
	comments(t.Below)
	return text.String()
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
	// A spreadsheet cuts a comment into cells too.
	formulaInside = regexp.MustCompile(`([,;\t]"?)('*[=+@＝＋－＠-])`)
	guardedInside = regexp.MustCompile(`([,;\t]"?)'('*[=+@＝＋－＠-])`)
)

func guardInside(comment string) string { return formulaInside.ReplaceAllString(comment, "$1'$2") }

func commentText(line string) string { return strings.TrimSpace("# " + guardInside(line)) }

// CSV writes a line for each fit and shot. It reads back as a table.
func (r Result) CSV(from Table) string {
	out := Table{Above: from.Above}
	var kept []int
	for i, column := range columnsOf(from.Header) {
		if column != OtherColumn {
			kept, out.Header = append(kept, i), append(out.Header, from.Header[i])
		}
	}
	out.Header = append(out.Header, "r", "offset", "v0_min", "v0_max", "v0_count")
	for _, fit := range r.Fits {
		for i, speeds := range fit.Rows {
			var cells []string
			for _, k := range kept {
				cells = append(cells, from.Rows[r.Shots[i].Row].Cell(k))
			}
			for _, n := range []int{fit.R, fit.Offset, speeds.Min, speeds.Max, speeds.Count} {
				cells = append(cells, strconv.Itoa(n))
			}
			out.Rows = append(out.Rows, Row{Cells: cells})
		}
	}
	return out.String()
}
