package dict

import (
	"slices"
	"strconv"

	"kaiseki/internal/base/textfile"
)

// A header is the row of a table that names its columns.
type header struct {
	textfile.Row
	number       int // among the rows, from 1; the line will not do, since rows of JSON may share one
	roles        []role
	known        int // how many of the names mean something
	kinds        int // how many different roles those have
	unknownWords int // how many of the others hold a word
}

// findHeader looks for the names of the columns above the first entry. A row with the name
// that the user chose for the reading is the header, whatever else it holds.
func findHeader(table rows, chosen string) (header, bool) {
	const titleRows, widestHeader = 20, 1 << 14
	if _, isNumber := columnNumber(chosen); isNumber || chosen == AllColumns {
		chosen = ""
	}
	number, seen, wordRows := 0, 0, 0
	for row := range table {
		number++
		filled := count(row.Cells, isFilled)
		if filled == 0 {
			continue
		}
		if filled > widestHeader {
			break
		}
		h := newHeader(row)
		h.number = number
		hasWord := slices.ContainsFunc(row.Cells, holdsWord)
		switch {
		case slices.ContainsFunc(row.Cells, func(name string) bool { return sameName(name, chosen) }):
			return h, true
		case isComment(row.Cells[0]) && (h.known < 2 || !h.namesWords()):
			continue
		case hasWord && (h.outweighsItsWords(filled) || wordRows == 0 && h.namesNumbers(table)):
			return h, true
		case !hasWord && (h.namesWords() || h.known >= 2) && (wordRows == 0 || h.namesWords() && h.kinds >= 2):
			return h, true
		}
		seen++
		if hasWord {
			wordRows++ // one, alone in its row, may be a title
		}
		if seen == titleRows || wordRows > 1 || hasWord && filled > 1 {
			break
		}
	}
	return header{}, false
}

func newHeader(row textfile.Row) header {
	h := header{Row: row}
	h.Cells = slices.Clone(row.Cells)
	for _, cell := range row.Cells {
		r := roleOf(cell)
		switch {
		case r != unknownRole:
			h.known++
			if !h.has(r) {
				h.kinds++
			}
		case holdsWord(cell):
			h.unknownWords++
		}
		h.roles = append(h.roles, r)
	}
	return h
}

func (h header) has(r role) bool { return slices.Contains(h.roles, r) }

func (h header) namesWords() bool {
	return h.has(readingRole) || h.has(soundRole) || h.has(wordRole) || h.has(nameRole)
}

// namesNumbers reports whether the row has a name above a column of numbers, as "アイテム,値段" has.
func (h header) namesNumbers(table rows) bool {
	const fewest, enough = 2, 20
	numbers := make([]int, len(h.Cells))
	number, below := 0, 0
	for row := range table {
		number++
		if number <= h.number || !slices.ContainsFunc(row.Cells, isFilled) {
			continue
		}
		for i, name := range h.Cells {
			if _, err := strconv.ParseFloat(cell(row.Cells, i), 64); err == nil && hasLetters(name) {
				numbers[i]++
			}
		}
		below++
		if below == enough {
			break
		}
	}
	return below >= fewest && slices.Contains(numbers, below)
}

// outweighsItsWords decides on a row that could also be an entry. A header names different
// things, as "ことば,いみ" does, where the entry "ことば,言葉,word" says one thing three times.
func (h header) outweighsItsWords(filled int) bool {
	switch {
	case slices.Contains([]string{"名前", "単語"}, h.Cells[0]) && filled > 1 && !isEntryOfAName(h.Cells):
		return true // as an entry, it would have its own reading beside it
	case !h.namesWords() || h.known <= h.unknownWords:
		return false
	case h.kinds >= 3:
		return true
	case isEntryOfAName(h.Cells) || slices.ContainsFunc(h.Cells, partOfSpeech.MatchString):
		return false
	case h.has(readingRole):
		return filled > 1
	}
	return h.kinds == 2 && h.unknownWords == 0
}
