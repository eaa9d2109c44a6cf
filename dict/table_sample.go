package dict

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

// widestTable is how many columns can be given a role.
const widestTable = 64

// A tableSample is some of a table's rows, or of a JSON list's objects, with the names of
// the columns. The columns are chosen from it.
type tableSample struct {
	names []string // "" where there is none
	roles []role
	body  []textfile.Row
	// separator is that of a text with no header, whose cells might be a mere run of words.
	separator string

	words map[int][]string // by column, once it is needed: each row's folded reading, or ""
}

func (s *tableSample) addColumn(name string, r role) {
	s.names, s.roles = append(s.names, name), append(s.roles, r)
}

// where returns the columns that pass a test.
func (s *tableSample) where(test func(column int) bool) (columns []int) {
	for i := range s.names {
		if test(i) {
			columns = append(columns, i)
		}
	}
	return columns
}

// withRoles returns the columns of each role in turn.
func (s *tableSample) withRoles(roles ...role) (columns []int) {
	for _, r := range roles {
		columns = append(columns, s.where(func(i int) bool { return s.roles[i] == r })...)
	}
	return columns
}

// cells returns the filled cells of a column.
func (s *tableSample) cells(column int) (cells []string) {
	for _, row := range s.body {
		if text := cell(row.Cells, column); text != "" {
			cells = append(cells, text)
		}
	}
	return cells
}

// readings returns what each row's reading would be if it were in a column.
func (s *tableSample) readings(column int) []string {
	if s.words == nil {
		s.words = map[int][]string{}
	}
	if s.words[column] == nil {
		for _, row := range s.body {
			s.words[column] = append(s.words[column], Fold(kanaIn(cell(row.Cells, column))))
		}
	}
	return s.words[column]
}

func (s *tableSample) hasKana(column int) bool {
	return slices.ContainsFunc(s.body, func(row textfile.Row) bool { return kanaIn(cell(row.Cells, column)) != "" })
}

// isKana reports whether nearly all of a column is kana.
func (s *tableSample) isKana(column int) bool {
	n := count(s.readings(column), isFilled)
	return n > 0 && n*10 >= len(s.cells(column))*8
}

// distinctWords counts a category, which repeats, for less than a reading.
func (s *tableSample) distinctWords(column int) int {
	return countDistinct(slices.DeleteFunc(slices.Clone(s.readings(column)), func(r string) bool { return !isWord(r) }))
}

// repeats reports whether a column looks like a category.
func (s *tableSample) repeats(column int) bool {
	cells := s.cells(column)
	return len(cells) > 0 && countDistinct(cells)*2 <= len(cells)
}

func countDistinct(texts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(texts))))
}

// conflict reports whether two columns differ in most of the rows where both are kana, and
// returns the first such row.
func (s *tableSample) conflict(a, b int) (example textfile.Row, conflicts bool) {
	both, different := 0, 0
	others := s.readings(b)
	for i, reading := range s.readings(a) {
		if reading == "" || others[i] == "" {
			continue
		}
		both++
		if reading != others[i] {
			if different == 0 {
				example = s.body[i]
			}
			different++
		}
	}
	return example, different*2 > both
}

// isRuby reports whether most of a column is like 猫（ねこ）.
func (s *tableSample) isRuby(column int) bool {
	return most(s.cells(column), func(text string) bool { return parseTyped(text).Spelling != "" })
}

// spells reports whether a column could be the spelling of another, in most rows that have both.
func (s *tableSample) spells(column, reading int) bool {
	both := slices.DeleteFunc(slices.Clone(s.body), func(row textfile.Row) bool {
		return cell(row.Cells, column) == "" || cell(row.Cells, reading) == ""
	})
	return most(both, func(row textfile.Row) bool { return maySpell(cell(row.Cells, column), cell(row.Cells, reading)) })
}

// maySpell reports whether text is the same kana as a reading, or has kanji and is no longer.
func maySpell(text, reading string) bool {
	if isKana(text) {
		return Fold(text) == Fold(reading)
	}
	return hasKanji(text) && utf8.RuneCountInString(text) <= utf8.RuneCountInString(reading)+1
}

func cell(cells []string, column int) string {
	if column >= len(cells) {
		return ""
	}
	return cells[column]
}

func isFilled(cell string) bool    { return cell != "" }
func isKanji(r rune) bool          { return unicode.Is(unicode.Han, r) }
func hasKanji(text string) bool    { return strings.ContainsFunc(text, isKanji) }
func hasJapanese(text string) bool { return strings.ContainsFunc(text, textfile.IsJapanese) }
func hasLetters(text string) bool  { return strings.ContainsFunc(text, unicode.IsLetter) }
