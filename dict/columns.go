package dict

import (
	"slices"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

// columns says where a table has its entries.
type columns struct {
	blocks   []block // more than one if tables stand side by side
	allWords bool    // there are none, since every cell is a word of its own
	chosen   bool    // by the user
}

// A block is the columns of one entry. For each part, the first that is filled counts.
type block struct{ reading, spelling, meaning []int }

// choose takes the columns that the user named, and finds the others.
func (s *tableSample) choose(b *builder) (c columns, err error) {
	reading := s.named(b.options.Reading)
	c.chosen = reading != nil || b.options.Reading == AllColumns
	b.foundColumn = b.foundColumn || c.chosen
	if !c.chosen {
		c.blocks = s.separateTables()
	}
	switch {
	case c.blocks != nil:
		return c, nil
	case reading != nil:
	case c.chosen || s.isRunOfWords():
		c.allWords = true
		return c, nil
	default:
		reading, err = s.findReading()
		if err != nil {
			return c, err
		}
	}
	first := s.blockOf(reading)
	if b.options.Spelling != "" {
		first.spelling = s.named(b.options.Spelling)
	}
	if b.options.Meaning != "" {
		first.meaning = s.named(b.options.Meaning)
	}
	c.blocks = s.sideBySide(first)
	return c, nil
}

// named returns the column that the user means by a name or a number, or nil.
func (s *tableSample) named(typed string) []int {
	found := s.where(func(i int) bool {
		lastKey := s.names[i][strings.LastIndexByte(s.names[i], '.')+1:]
		return sameName(s.names[i], typed) || sameName(lastKey, typed)
	})
	if found != nil {
		return found[:1]
	}
	if n, isNumber := columnNumber(typed); isNumber && n >= 1 && n <= len(s.names) {
		return []int{n - 1}
	}
	return nil
}

func columnNumber(typed string) (n int, ok bool) {
	n, err := strconv.Atoi(Fold(typed))
	return n, err == nil
}

// isRunOfWords reports whether the cells of a text are words that only happen to form rows.
// Two or three even columns of kana may as well be words with their glosses.
func (s *tableSample) isRunOfWords() bool {
	if slices.ContainsFunc(s.names, isFilled) || len(s.names) < 2 {
		return false
	}
	used := s.where(func(i int) bool { return slices.ContainsFunc(s.cells(i), hasLetters) })
	kana := s.where(s.isKana)
	conflicts := func(i int) bool {
		_, conflicts := s.conflict(i, kana[0])
		return conflicts
	}
	if !slices.ContainsFunc(kana, conflicts) || slices.ContainsFunc(kana, s.repeats) {
		return false
	}
	width := count(s.body[0].Cells, isFilled)
	ragged := slices.ContainsFunc(s.body, func(row textfile.Row) bool { return count(row.Cells, isFilled) != width })
	inProse := s.separator == "、" || s.separator == "/"
	if len(kana)*10 < len(used)*8 {
		return inProse && (len(s.body) == 1 || ragged && len(used) > 3)
	}
	return len(s.body) == 1 || len(used) > 3 || len(used) == 3 && (ragged || inProse) || ragged && inProse
}

// findReading goes by the names of the columns, and failing those by what they hold.
func (s *tableSample) findReading() ([]int, error) {
	withKana := func(roles ...role) []int {
		return slices.DeleteFunc(s.withRoles(roles...), func(i int) bool { return !s.hasKana(i) })
	}
	for _, r := range []role{readingRole, soundRole} {
		if named := withKana(r); len(named) > 0 {
			return s.agreeing(named)
		}
	}
	candidates := withKana(wordRole, spellingRole, nameRole)
	if s.withRoles(readingRole) == nil { // or else the readings are missing, and other kana is no word
		candidates = append(candidates, withKana(unknownRole)...)
	}
	if len(candidates) == 0 {
		return []int{firstOr(s.withRoles(readingRole, wordRole, spellingRole, nameRole, unknownRole), len(s.names))}, nil
	}
	for _, isPlainlyTheWord := range []func(int) bool{
		func(i int) bool { return s.roles[i] == wordRole && s.isKana(i) },
		s.isRuby,
	} {
		plain := slices.DeleteFunc(slices.Clone(candidates), func(i int) bool { return !isPlainlyTheWord(i) })
		if len(plain) > 0 {
			return s.agreeing(plain)
		}
	}
	return s.guessReading(candidates)
}

// agreeing takes columns that are equally fit to be the reading. It leaves out repeats of
// the first one's name, and the rest must not contradict it.
func (s *tableSample) agreeing(candidates []int) ([]int, error) {
	reading := []int{candidates[0]}
	for _, i := range candidates[1:] {
		if slices.Contains(s.namesakes(reading[0]), i) {
			continue
		}
		if row, conflicts := s.conflict(reading[0], i); conflicts {
			return nil, ambiguous(row)
		}
		reading = append(reading, i)
	}
	return reading, nil
}

func ambiguous(row textfile.Row) *Error {
	return &Error{Cause: Ambiguous, Line: row.Line, Text: textfile.Excerpt(row.Text)}
}

// guessReading takes the column with the most different words, unless another has a claim.
func (s *tableSample) guessReading(candidates []int) ([]int, error) {
	best := slices.MaxFunc(candidates, func(a, b int) int { return s.distinctWords(a) - s.distinctWords(b) })
	for _, i := range candidates {
		// Readings may be given only beside the words that have kanji.
		_, conflicts := s.conflict(best, i)
		if !s.isKana(best) && s.isKana(i) && !conflicts && s.spells(best, i) {
			best = i
		}
	}
	for _, i := range candidates {
		hasAsMany := s.distinctWords(i)*2 > s.distinctWords(best) ||
			i < best && !s.repeats(i) && s.distinctWords(i)*4 >= s.distinctWords(best)
		// Beside words that are mostly in kanji, the kana may be a gloss.
		isHeadword := i < best && !s.repeats(i) && !s.isKana(i) && s.spells(i, best)
		row, conflicts := s.conflict(best, i)
		if conflicts && (hasAsMany || isHeadword) && !slices.Contains(s.namesakes(best), i) {
			return nil, ambiguous(row)
		}
	}
	const fewestToTell = 20
	rows := count(s.readings(best), isFilled)
	headwords := s.where(func(i int) bool { return !s.repeats(i) && most(s.cells(i), hasKanji) })
	if headwords != nil && rows >= fewestToTell && s.distinctWords(best)*10 <= rows { // a category, and no reading
		return nil, ambiguous(s.body[slices.IndexFunc(s.readings(best), isFilled)])
	}
	return []int{best}, nil
}

// blockOf finds the spelling and the meaning that go with a reading.
func (s *tableSample) blockOf(reading []int) block {
	others := func(roles ...role) []int {
		return slices.DeleteFunc(s.withRoles(roles...), func(i int) bool {
			return slices.Contains(reading, i) || s.namesakes(i)[0] != i
		})
	}
	b := block{reading, others(spellingRole, wordRole), others(meaningRole, remarkRole)}
	for _, i := range others(nameRole, unknownRole) {
		if len(b.spelling) > 0 && s.names[i] != "" {
			continue
		}
		switch cells := s.cells(i); {
		case !most(cells, hasLetters) || most(cells, partOfSpeech.MatchString):
		case len(b.spelling) == 0 && s.spells(i, reading[0]) && (s.names[i] == "" || !s.repeats(i)):
			b.spelling = []int{i}
		case len(b.meaning) == 0 && s.names[i] == "":
			b.meaning = []int{i}
		}
	}
	return b
}
