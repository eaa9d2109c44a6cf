package dict

import (
	"slices"

	"kaiseki/internal/base/textfile"
)

// A header is the row of a table that names its columns.
type header struct {
	textfile.Row
	roles []role
	known int // how many of the names mean something
	words int // how many of the others are words, as in a list on one line
}

// findHeader looks for the names of the columns above the first entry.
func findHeader(table rows) (header, bool) {
	const titleRows, widestHeader = 20, 1 << 14
	seen, words := 0, 0
	for row := range table {
		filled := count(row.Cells, isFilled)
		if filled == 0 {
			continue
		}
		if filled > widestHeader {
			break
		}
		h := newHeader(row)
		hasWord := slices.ContainsFunc(row.Cells, isWord)
		namesReading := h.first(readingRole) >= 0 || h.first(wordRole) >= 0
		switch {
		case isComment(row.Cells[0]) && (h.known < 2 || !namesReading):
			continue
		case namesReading && h.known >= 2 && h.known > h.words && !isNamePair(row.Cells):
			return h, true
		case h.first(readingRole) >= 0 && filled > 1 && h.words == 0 && !isNamePair(row.Cells) &&
			!slices.ContainsFunc(row.Cells, partOfSpeech.MatchString):
			return h, true
		case !hasWord && words == 0 && (namesReading || h.known >= 2):
			return h, true
		}
		if hasWord {
			words++ // one, alone in its row, may be a title
		}
		if seen++; seen == titleRows || words > 1 || hasWord && filled > 1 {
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
		if h.roles = append(h.roles, r); r != unknownRole {
			h.known++
		} else if isWord(cell) {
			h.words++
		}
	}
	return h
}

func (h header) first(r role) int { return slices.Index(h.roles, r) }

func isNamePair(cells []string) bool {
	return slices.ContainsFunc(namePairs, func(pair [2]string) bool {
		return slices.Contains(cells, pair[0]) && slices.Contains(cells, pair[1])
	})
}

// columns follows the names. If none is plainly the reading, it is the column
// with the most kana.
func (h header) columns(body []textfile.Row) columns {
	c := columns{reading: -1, spelling: h.first(spellingRole), meaning: h.first(meaningRole)}
	best := -1
	for _, candidates := range [][]role{{readingRole}, {wordRole, spellingRole, unknownRole, otherRole}} {
		for _, r := range candidates {
			for i := range h.roles {
				if h.roles[i] != r {
					continue
				}
				// A likelier name is passed over only for a clearly better column.
				if n := distinctKana(body, i); best < 0 || n*2 > best*3 {
					c.reading, best = i, n
				}
			}
		}
		if c.reading >= 0 {
			break
		}
	}
	c.reading = max(c.reading, 0)
	if word := h.first(wordRole); best == 0 && distinctKana(body, word) > 0 && most(cellsOf(body, c.reading), isRomaji) {
		c.reading = word
	} else if c.spelling < 0 && word != c.reading {
		c.spelling = word
	}
	if c.meaning < 0 {
		c.meaning = h.first(remarkRole)
	}
	return c
}
