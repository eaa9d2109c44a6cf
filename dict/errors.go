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
	TooMany       Cause = "too-many"       // Limit, in entries
	Syntax        Cause = "syntax"         // Line, Column, and Text: "JSON" or "XML"
	CutShort      Cause = "cut-short"      // Line, and Text: "JSON" or "XML"
	Corrupt       Cause = "corrupt"        // Text: the kind of archive, such as "gzip"
	TooManyCells  Cause = "too-many-cells" // Limit, in cells of a workbook
	TooDeep       Cause = "too-deep"       // Line, Column, Limit, and Text: "JSON" or "XML"
	Newer         Cause = "newer"          // no field
	Ambiguous     Cause = "ambiguous"      // Line and Text of a row with two columns that could be the reading

	// UnknownEncoding has the Line where the encoding that read furthest stopped, and its name as Text.
	UnknownEncoding Cause = "unknown-encoding"
	// NoSuchColumn has as Text the column or key that Options named for the reading.
	NoSuchColumn Cause = "no-such-column"
)

// OpenSet is why Search refuses a [ that has no ], or no letter. It fills Column.
const OpenSet Cause = "open-set"

// What became of an entry that gave a word. Only a Note has these.
const (
	Kept   Cause = "kept"   // the first entry of its word
	Merged Cause = "merged" // folds to the same word as an earlier entry
)

// Skips reports whether a Note with this cause gave no word.
func (c Cause) Skips() bool { return c != Kept && c != Merged }

// Why Read skips a line. Each fills Line and Text, which is the entry.
// Search and Spellable also use BadLetter, and fill Column and Text, which is the character.
const (
	BadLetter   Cause = "bad-letter"   // something other than kana
	TooShort    Cause = "too-short"    // under MinLength
	TooLong     Cause = "too-long"     // over MaxLength
	Inflected   Cause = "inflected"    // not the dictionary form
	Symbol      Cause = "symbol"       // the name of a sign, such as δ
	Heading     Cause = "heading"      // the column names of a table, or a title above them
	Malformed   Cause = "malformed"    // not in the format of the rest of the file
	Damaged     Cause = "damaged"      // a character that could not be decoded; if the reading is whole, it is kept
	NoReading   Cause = "no-reading"   // a row or an object whose reading is missing
	Comment     Cause = "comment"      // a row of a table that has a word, but starts like a comment
	Quoted      Cause = "quoted"       // looks like a row, but lies inside a quoted cell
	OtherColumn Cause = "other-column" // a word beside the column of readings, in a table with no header
	Unused      Cause = "unused"       // a word in JSON, outside the list that was read
	SearchOnly  Cause = "search-only"  // a form that JMdict lists only so that a search finds the right one
	Suppressed  Cause = "suppressed"   // what an IME was told not to offer, 抑制単語
	Shortcut    Cause = "shortcut"     // an IME's abbreviation, 短縮よみ
	Hidden      Cause = "hidden"       // a row of a hidden sheet
)

// Error is a fault in a word list or a pattern.
type Error struct {
	Cause  Cause
	Sheet  string // in a workbook, or the file in a zip
	Line   int    // counted from 1, or 0
	Column int    // in characters, counted from 1, or 0
	Text   string
	Limit  int
}

func (e *Error) Error() string {
	var b strings.Builder
	if e.Sheet != "" {
		fmt.Fprintf(&b, "sheet %q: ", e.Sheet)
	}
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
