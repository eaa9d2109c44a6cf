package dict

import "slices"

// Options are the user's answers where a file could be read in more than one way. The zero
// value leaves everything to Read.
type Options struct {
	// Encoding is "utf-8", "utf-16", "utf-16be", "cp932", "euc-jp" or "iso-2022-jp".
	Encoding string
	// These name a column or a JSON key, or give its number from 1. Reading may also be
	// AllColumns, and the others NoColumn. A format whose parts are fixed ignores them.
	Reading, Spelling, Meaning string
}

// Special values for the columns of Options.
const (
	AllColumns = "all" // every cell is a word
	NoColumn   = "none"
)

// A Layout is how a file was understood, to show before its words are used. Of a file with
// several tables it describes the first, or the one at fault.
type Layout struct {
	Format   Format
	Encoding string // "" if the file was not decoded as text
	// Names has the name of each column or JSON key, or "" for one that has none. It is nil
	// for a format whose parts are fixed.
	Names []string
	Rows  []LayoutRow // the first few
	// These are columns counted from 1, or 0. Reading is 0 too if it is undecided, or if
	// every cell is a word.
	Reading, Spelling, Meaning int
}

// A LayoutRow is a row of a table, or an entry of JSON.
type LayoutRow struct {
	Line    int
	Cells   []string
	Skipped bool // it gave no word
}

const layoutRows = 50

// startLayout describes a table, unless an earlier one had words. It returns whether it did.
func (b *builder) startLayout(s *tableSample, c columns, failed bool) bool {
	if len(b.words) > 0 && !failed {
		return false
	}
	b.layout.Names, b.layout.Rows = slices.Clone(s.names), nil
	number := func(alternatives []int) int { return 1 + firstOr(alternatives, -1) }
	first := firstOr(c.blocks, block{})
	b.layout.Reading, b.layout.Spelling = number(first.reading), number(first.spelling)
	b.layout.Meaning = number(first.meaning)
	return true
}

// addLayoutRow reports whether the layout has room for more.
func (b *builder) addLayoutRow(line int, cells []string, skipped bool) bool {
	row := LayoutRow{line, slices.Clone(cells[:min(len(cells), widestTable)]), skipped}
	b.layout.Rows = append(b.layout.Rows, row)
	return len(b.layout.Rows) < layoutRows
}

func firstOr[T any](items []T, otherwise T) T {
	if len(items) == 0 {
		return otherwise
	}
	return items[0]
}
