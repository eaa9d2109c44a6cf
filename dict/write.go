package dict

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Write writes the words with the given numbers, in UTF-8. A List is a folded
// word a line. CSV and TSV add spelling and meaning under a header, start with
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
		_ = table.Write([]string{"reading", "spelling", "meaning"})
		for _, i := range words {
			e := d.Entry(i)
			_ = table.Write([]string{e.Word, cmp.Or(guard(e.Spelling), e.Word), guard(e.Meaning)})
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
