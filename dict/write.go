package dict

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Write writes the words with the given numbers, in UTF-8. A List is a folded
// word a line. CSV and TSV add spelling, meaning and any chance under a header, start with
// the byte order mark that Excel needs, and put an apostrophe before text that it
// would take for a formula. Read takes all three back. Any other format is an
// *Error with UnknownFormat.
func (d *Dictionary) Write(w io.Writer, format Format, words []int) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	switch format {
	case List:
		for _, i := range words {
			_, _ = out.WriteString(d.Word(i) + "\n")
		}
	case CSV, TSV:
		_, _ = out.WriteString("\uFEFF")
		table := csv.NewWriter(out)
		if format == TSV {
			table.Comma = '\t'
		}
		header := []string{"reading", "spelling", "meaning", "chance"}
		if !d.HasChances() {
			header = header[:3]
		}
		_ = table.Write(header)
		for _, i := range words {
			e := d.Entry(i)
			chance := strconv.FormatFloat(d.Chance(i), 'f', -1, 64)
			row := []string{e.Word, cmp.Or(guard(e.Spelling), e.Word), guard(e.Meaning), chance}
			_ = table.Write(row[:len(header)])
		}
		table.Flush()
	default:
		return &Error{Cause: UnknownFormat, Text: string(format)}
	}
	return out.Flush()
}

// guard makes text safe for a cell. Control codes would mark the file as binary.
func guard(text string) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return ' '
		}
		return r
	}, text))
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

func unguard(cell string) string {
	if text, ok := strings.CutPrefix(cell, "'"); ok && needsGuard(text) {
		return text
	}
	return cell
}

// needsGuard looks past apostrophes, so that text which seems guarded already
// reads back as it was. Japanese Excel takes the full-width signs for formulas too.
func needsGuard(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "'"))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}
