package dict

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// A builder collects the entries of one file. It copies what it keeps, so that
// the file's text can be freed, unless that is much of a large file.
type builder struct {
	options     Options
	foundColumn bool // some table has the column that the options name for the reading
	layout      Layout

	line     int // of the entries being added
	rarity   int // of those: among the entries of a word, the lowest is shown
	source   int // the length of the text that they come from
	limited  bool
	headings int   // notes that do not count as entries
	err      error // why to stop, such as a limit that was passed

	report   Report
	text     strings.Builder // becomes report.text
	words    []candidate
	variants []homophone // further spellings of entries, which have no notes
	meanings []string
	size     int // of the meanings
}

type candidate struct {
	key           key
	note, meaning int32 // meaning counts from 1, and 0 is none
	rarity        int32
}

// rarityOf is for a format that only marks its common words.
func rarityOf(common bool) int {
	if common {
		return 0
	}
	return 1
}

// New makes a list of entries, which count as its lines. Those that are no word
// are skipped and counted. The list may be empty.
func New(name string, entries []Entry) *Dictionary {
	var b builder
	for i, e := range entries {
		b.line = i + 1
		b.add(e.Word, e.Spelling, e.Meaning)
	}
	b.layout.Format = List
	return b.build(name)
}

// expect makes room for about n entries.
func (b *builder) expect(n int) {
	n = min(n, maxEntries+maxHeadings)
	b.report.notes = slices.Grow(b.report.notes, n)
	b.words = slices.Grow(b.words, n)
}

func (b *builder) startSheet(name string) {
	b.report.sheets = append(b.report.sheets, sheet{name, b.report.Len()})
}

// add reports whether the entry is a word.
func (b *builder) add(reading, spelling, meaning string) bool {
	reading, spelling, meaning = textfile.Trim(reading), textfile.Trim(spelling), textfile.Trim(meaning)
	k, cause := keyOf(reading)
	if cause != "" {
		b.note(damagedOr(cause, reading), textfile.Excerpt(reading), textfile.Excerpt(spelling))
		return false
	}
	return b.addWord(k, reading, spelling, meaning)
}

// addWord is add for trimmed texts, whose reading has the key k.
func (b *builder) addWord(k key, reading, spelling, meaning string) bool {
	c := candidate{key: k, note: int32(b.report.Len()), rarity: int32(b.rarity)}
	if !b.note(Kept, reading, spelling) {
		return false
	}
	if meaning != "" {
		if b.meanings == nil {
			b.meanings = make([]string, 0, cap(b.words)-len(b.words))
		}
		b.meanings = append(b.meanings, meaning)
		b.size += len(meaning)
		c.meaning = int32(len(b.meanings))
	}
	b.words = append(b.words, c)
	for _, text := range [...]string{spelling, meaning} {
		if strings.Contains(text, textfile.Replacement) {
			b.note(Damaged, textfile.Excerpt(text), "")
		}
	}
	return true
}

// addSpellings adds an entry that has any number of spellings.
func (b *builder) addSpellings(reading string, spellings []string, meaning string) {
	if b.add(reading, firstOr(spellings, ""), meaning) && len(spellings) > 1 {
		for _, spelling := range spellings[1:] {
			b.addVariant(spelling, "")
		}
	}
}

// addVariant gives the word that was added last another spelling.
func (b *builder) addVariant(spelling, meaning string) {
	spelling = textfile.Trim(spelling)
	if spelling != "" && len(b.variants) < maxEntries {
		last := b.words[len(b.words)-1]
		b.variants = append(b.variants, homophone{last.key, strings.Clone(spelling), strings.Clone(meaning)})
	}
}

func (b *builder) skip(cause Cause, text string) {
	b.note(damagedOr(cause, text), textfile.Excerpt(text), "")
}

func damagedOr(cause Cause, text string) Cause {
	if strings.Contains(text, textfile.Replacement) {
		return Damaged
	}
	return cause
}

// note adds to the report, and says whether that was within the limits.
func (b *builder) note(cause Cause, text, spelling string) bool {
	switch {
	case !b.limited:
	case cause == Heading && b.headings < maxHeadings:
		b.headings++
	case b.report.Len()-b.headings >= maxEntries:
		b.err = tooMany()
	case b.text.Len()+b.size > max(b.source, maxFileSize): // one long meaning can have many readings
		b.err = &Error{Cause: TooLarge, Limit: maxFileSize}
	}
	if b.err != nil {
		return false
	}
	n := note{line: int32(b.line), cause: uint8(slices.Index(noteCauses[:], cause))}
	if b.text.Len() > largeText && b.text.Cap() < b.source {
		b.text.Grow(b.source - b.text.Len()) // for the last time
	}
	b.text.Grow(len(text) + len(spelling)) // doubles, where appending would add a quarter
	b.text.WriteString(text)
	n.textEnd = uint32(b.text.Len())
	if spelling != text {
		b.text.WriteString(spelling)
	}
	n.spellingEnd = uint32(b.text.Len())
	b.report.notes = append(b.report.notes, n)
	b.report.counts[n.cause]++
	return true
}
