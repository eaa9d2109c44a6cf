package dict

import (
	"fmt"
	"strings"
)

// Cause says why a list or a pattern was refused, or a line skipped.
type Cause string

// Why Read refuses a list, with the fields of Error that each cause fills.
const (
	Empty         Cause = "empty"          // no field
	NoWords       Cause = "no-words"       // Line and Text of the first skipped line
	Binary        Cause = "binary"         // no field
	TooLarge      Cause = "too-large"      // Limit, in bytes
	UnknownFormat Cause = "unknown-format" // Text: the kind of file, such as "XML"
)

// Why Read skips a line. Each fills Line and Text, which is the entry.
// Search also uses BadLetter, and fills Column and Text, which is the character.
const (
	BadLetter Cause = "bad-letter" // something other than kana
	TooShort  Cause = "too-short"  // under MinLength
	TooLong   Cause = "too-long"   // over MaxLength
	Inflected Cause = "inflected"  // not the dictionary form
	Symbol    Cause = "symbol"     // the name of a sign, such as δ
	Heading   Cause = "heading"    // the column names of a table
	Malformed Cause = "malformed"  // not in the format of the rest of the file
	Damaged   Cause = "damaged"    // bytes that are not valid in the file's encoding
)

// Error is a fault in a word list or a pattern.
type Error struct {
	Cause  Cause
	Line   int // counted from 1, or 0
	Column int // in characters, counted from 1, or 0
	Text   string
	Limit  int
}

func (e *Error) Error() string {
	var b strings.Builder
	if e.Line > 0 {
		fmt.Fprintf(&b, "line %d: ", e.Line)
	}
	if e.Column > 0 {
		fmt.Fprintf(&b, "column %d: ", e.Column)
	}
	b.WriteString(strings.ReplaceAll(string(e.Cause), "-", " "))
	if e.Text != "" {
		fmt.Fprintf(&b, " %q", e.Text)
	}
	if e.Limit > 0 {
		fmt.Fprintf(&b, " (limit %d)", e.Limit)
	}
	return b.String()
}
