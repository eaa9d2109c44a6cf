package dict

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

type rows = iter.Seq[textfile.Row]

// columns says where a table has each part of an entry, or -1.
type columns struct {
	reading, spelling, meaning int
	ipadic                     bool
	allWords                   bool  // every cell is a word of its own
	watched                    []int // guessed to hold no words, nor a category in kana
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
// A separator of prose, rather than of tables, favours a run of words.
func guessColumns(body []textfile.Row, prose bool) (columns, error) {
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
		case prose, len(kana)*10 >= used*8 && (ragged || len(body) == 1 || used > 3):
			c.allWords = true
			return c, nil
		case distinctKana(body, i)*2 > best:
			row := filled[slices.IndexFunc(filled, differs)]
			return c, &Error{Cause: Ambiguous, Line: row.Line, Text: textfile.Excerpt(row.Text)}
		}
	}
	for i := range width {
		cells := cellsOf(body, i)
		if i != c.reading && (!slices.Contains(kana, i) || distinctKana(body, i)*2 > len(cells)) {
			c.watched = append(c.watched, i)
		}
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

func isRomaji(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, r) })
}

func isFilled(cell string) bool   { return cell != "" }
func isKanji(r rune) bool         { return unicode.Is(unicode.Han, r) }
func hasLetters(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }
func holdsKana(cell string) bool  { return isKana(parseTyped(cell).Word) }
