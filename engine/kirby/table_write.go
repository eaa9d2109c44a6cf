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
			return ' '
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
