package dict

import (
	"cmp"
	"slices"
	"strings"
)

// finish is build for a file, which must give a word.
func (b *builder) finish(name string) (*Dictionary, error) {
	if b.err != nil {
		return nil, b.err
	}
	d := b.build(name)
	if d.Len() > 0 {
		return d, nil
	}
	r := d.Report()
	for i := range r.Len() {
		if n := r.Note(i); n.Cause != Heading {
			cause := NoWords
			if slices.Contains([]Cause{NoReading, Hidden, Unused, SearchOnly, Suppressed, Shortcut}, n.Cause) {
				cause = n.Cause // which says more
			}
			return nil, &Error{Cause: cause, Sheet: n.Sheet, Line: n.Line, Text: n.Text}
		}
	}
	return nil, &Error{Cause: Empty}
}

func (b *builder) build(name string) *Dictionary {
	b.report.text = b.text.String()
	if b.text.Len() <= largeText {
		b.report.text = strings.Clone(b.report.text)
	}
	b.text.Reset()
	collectAfter(b.source)
	words, homophones := b.merge()
	report := b.report
	d := &Dictionary{
		name: name, encoding: cmp.Or(b.layout.Encoding, "UTF-8"), format: b.layout.Format,
		report: func() *Report { return &report }, homophones: func() []homophone { return homophones },
	}
	d.reserve(len(words))

	// One block holds every word and meaning.
	var block strings.Builder
	size := 0
	if b.copiesMeanings() {
		size = b.size
	}
	for _, c := range words {
		size += c.key.length() * letterSize
	}
	block.Grow(size)
	for _, c := range words {
		start := block.Len()
		c.key.writeTo(&block)
		middle, meaning := block.Len(), b.meaningOf(c)
		if b.copiesMeanings() {
			block.WriteString(meaning)
			meaning = block.String()[middle:]
		}
		d.add(c.key, Entry{block.String()[start:middle], b.spellingOf(c), meaning})
	}
	return d
}

func (b *builder) copiesMeanings() bool { return b.size <= largeText }

func (b *builder) meaningOf(c candidate) string {
	if c.meaning == 0 {
		return ""
	}
	return b.meanings[c.meaning-1]
}

// spellingOf is the reading as it was written, if the entry has no other.
func (b *builder) spellingOf(c candidate) string {
	reading, spelling := b.report.texts(int(c.note))
	return cmp.Or(spelling, reading)
}

// merge returns the entry to show for each word, sorted, and the other spellings.
func (b *builder) merge() (words []candidate, homophones []homophone) {
	sortCandidates(b.words, firstShift)
	words = b.words[:0]
	for rest := b.words; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].key == rest[0].key {
			b.report.merge(rest[n].note, rest[0].note)
			n++
		}
		if n > 1 {
			homophones = b.rankEntries(rest[:n], homophones)
		}
		words, rest = append(words, rest[0]), rest[n:]
	}
	homophones = append(homophones, b.variants...)
	if b.variants != nil {
		slices.SortStableFunc(homophones, func(x, y homophone) int { return cmp.Compare(x.key, y.key) })
	}
	return words, homophones
}

// rankEntries puts the commonest of a word's entries first, and appends the others to homophones.
func (b *builder) rankEntries(entries []candidate, homophones []homophone) []homophone {
	slices.SortStableFunc(entries, func(x, y candidate) int { return cmp.Compare(x.rarity, y.rarity) })
	shown := &entries[0]
	_, shownSpelling := b.report.texts(int(shown.note))
	for _, c := range entries[1:] {
		// A homophone's meaning would be wrong beside another spelling.
		_, spelling := b.report.texts(int(c.note))
		if shown.meaning == 0 && (shownSpelling == "" || shownSpelling == spelling) {
			shown.meaning = c.meaning
		}
		if b.spellingOf(c) == b.spellingOf(*shown) {
			continue
		}
		meaning := b.meaningOf(c)
		if b.copiesMeanings() {
			meaning = strings.Clone(meaning)
		}
		homophones = append(homophones, homophone{c.key, b.spellingOf(c), meaning})
	}
	return homophones
}
