package dict

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/textfile"
)

type rows = iter.Seq[textfile.Row]

// columns says where a table has each part of an entry, or -1.
type columns struct {
	reading, spelling, meaning int
	ipadic                     bool
	allWords                   bool // every cell is a word of its own
}

// A header is the row of a table that names its columns.
type header struct {
	textfile.Row
	roles []role
	known int // how many of the names mean something
}

// findHeader looks for the names of the columns above the first entry.
func findHeader(table rows) (header, bool) {
	const titleRows = 20
	seen, words := 0, 0
	for row := range table {
		filled := count(row.Cells, isFilled)
		if filled == 0 {
			continue
		}
		hasWord := slices.ContainsFunc(row.Cells, isWord)
		h := newHeader(row)
		namesReading := h.first(readingRole) >= 0 || h.first(wordRole) >= 0
		switch {
		case isComment(row.Cells[0]) && (h.known < 2 || !namesReading):
			continue
		case namesReading && h.known >= 2 && !isNamePair(row.Cells):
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
	if word := h.first(wordRole); c.spelling < 0 && word != c.reading {
		c.spelling = word
	}
	if c.meaning < 0 {
		c.meaning = h.first(remarkRole)
	}
	return c
}

// distinctKana counts a category, which repeats, for less than a reading.
func distinctKana(body []textfile.Row, column int) int {
	seen := map[string]bool{}
	for _, cell := range cellsOf(body, column) {
		if holdsKana(cell) {
			seen[cell] = true
		}
	}
	return len(seen)
}

// guessColumns tells the columns of a table with no header by what they hold.
func guessColumns(body []textfile.Row) (columns, error) {
	c := columns{spelling: -1, meaning: -1}
	if most(body, isIPADIC) {
		c.reading, c.ipadic = ipadicReading, true
		return c, nil
	}
	const widest = 64
	width, ragged := 0, false
	for i, row := range body {
		ragged = ragged || i > 0 && count(row.Cells, isFilled) != count(body[0].Cells, isFilled)
		width = max(width, min(len(row.Cells), widest))
	}
	var kana []int // the columns that are nearly all kana
	used, best := 0, 0
	for i := range width {
		cells := cellsOf(body, i)
		if !slices.ContainsFunc(cells, hasLetters) {
			continue
		}
		used++
		if n := distinctKana(body, i); n > best {
			c.reading, best = i, n
		}
		if count(cells, holdsKana)*10 >= len(cells)*8 {
			kana = append(kana, i)
		}
	}
	for _, i := range kana {
		differs := func(row textfile.Row) bool { return Fold(cell(row, i)) != Fold(cell(row, c.reading)) }
		filled := slices.DeleteFunc(slices.Clone(body), func(row textfile.Row) bool { return cell(row, i) == "" })
		switch {
		case !most(filled, differs):
			c.reading = min(c.reading, i)
		case len(kana)*10 >= used*8 && (ragged || len(body) == 1 || used > 3):
			c.allWords = true
			return c, nil
		case distinctKana(body, i)*2 > best:
			row := filled[slices.IndexFunc(filled, differs)]
			return c, &Error{Cause: Ambiguous, Line: row.Line, Text: shorten(row.Text)}
		}
	}
	for i := range width {
		cells := cellsOf(body, i)
		switch {
		case i == c.reading || !most(cells, hasLetters) || most(cells, partOfSpeech.MatchString):
		case c.spelling < 0 && spells(body, i, c.reading):
			c.spelling = i
		case c.meaning < 0:
			c.meaning = i
		}
	}
	return c, nil
}

// spells reports whether a column is mostly Japanese no longer than the reading.
func spells(body []textfile.Row, column, reading int) bool {
	n := count(body, func(row textfile.Row) bool {
		text, kana := cell(row, column), cell(row, reading)
		if isKana(text) {
			return Fold(text) == Fold(kana)
		}
		return strings.ContainsFunc(text, isKanji) && utf8.RuneCountInString(text) <= utf8.RuneCountInString(kana)+1
	})
	return n*2 > len(cellsOf(body, column))
}

func cell(row textfile.Row, column int) string {
	if column < 0 || column >= len(row.Cells) {
		return ""
	}
	return row.Cells[column]
}

// cellsOf returns the filled cells of a column.
func cellsOf(body []textfile.Row, column int) []string {
	var cells []string
	for _, row := range body {
		if text := cell(row, column); text != "" {
			cells = append(cells, text)
		}
	}
	return cells
}

func isFilled(cell string) bool   { return cell != "" }
func isKanji(r rune) bool         { return unicode.Is(unicode.Han, r) }
func hasLetters(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }
func holdsKana(cell string) bool  { return isKana(parseTyped(cell).Word) }
