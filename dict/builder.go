package dict

import (
	"cmp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// A builder collects the entries of one file. It copies what it keeps, so that
// the file's text can be freed, unless that is much of a large file.
type builder struct {
	line     int // of the entries being added
	source   int // the length of the text that they come from
	limited  bool
	headings int   // notes that do not count as entries
	err      error // the limit that was passed; readers stop once it is set

	report   Report
	text     strings.Builder // becomes report.text
	words    []candidate
	meanings []string
	size     int // of the meanings
}

type candidate struct {
	key           key
	note, meaning int32 // meaning counts from 1, and 0 is none
}

// New makes a list of entries, which count as its lines. Those that are no word
// are skipped and counted. The list may be empty.
func New(name string, entries []Entry) *Dictionary {
	var b builder
	for i, e := range entries {
		b.line = i + 1
		b.add(e.Word, e.Spelling, e.Meaning)
	}
	return b.build(name, "UTF-8", List)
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

func (b *builder) add(reading, spelling, meaning string) {
	reading, spelling, meaning = textfile.Trim(reading), textfile.Trim(spelling), textfile.Trim(meaning)
	k, cause := keyOf(reading)
	if cause != "" {
		b.note(damagedOr(cause, reading), textfile.Excerpt(reading), textfile.Excerpt(spelling))
		return
	}
	c := candidate{key: k, note: int32(b.report.Len())}
	if !b.note(Kept, reading, spelling) {
		return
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

// finish is build for a file, which must give a word.
func (b *builder) finish(name, encoding string, format Format) (*Dictionary, error) {
	if b.err != nil {
		return nil, b.err
	}
	d := b.build(name, encoding, format)
	if d.Len() > 0 {
		return d, nil
	}
	r := d.Report()
	for i := range r.Len() {
		if n := r.Note(i); n.Cause != Heading {
			cause := NoWords
			if n.Cause == NoReading {
				cause = NoReading
			}
			return nil, &Error{Cause: cause, Sheet: n.Sheet, Line: n.Line, Text: n.Text}
		}
	}
	return nil, &Error{Cause: Empty}
}

func (b *builder) build(name, encoding string, format Format) *Dictionary {
	if b.report.text = b.text.String(); b.text.Len() <= largeText {
		b.report.text = strings.Clone(b.report.text)
	}
	b.text.Reset()
	collectAfter(b.source)
	words := b.merge()
	report := b.report
	d := &Dictionary{name: name, encoding: encoding, format: format, report: func() *Report { return &report }}
	d.reserve(len(words))

	// One block holds every word and meaning.
	var block strings.Builder
	size, copies := 0, b.size <= largeText
	if copies {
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
		if copies {
			block.WriteString(meaning)
			meaning = block.String()[middle:]
		}
		reading, spelling := report.texts(int(c.note))
		d.add(c.key, Entry{block.String()[start:middle], cmp.Or(spelling, reading), meaning})
	}
	return d
}

func (b *builder) meaningOf(c candidate) string {
	if c.meaning == 0 {
		return ""
	}
	return b.meanings[c.meaning-1]
}

// merge returns the first entry of each word, sorted, and notes the others.
func (b *builder) merge() []candidate {
	slices.SortFunc(b.words, func(x, y candidate) int {
		if x.key == y.key {
			return int(x.note - y.note)
		}
		return cmp.Compare(x.key, y.key)
	})
	r, kept := &b.report, b.words[:0]
	for _, c := range b.words {
		if len(kept) == 0 || kept[len(kept)-1].key != c.key {
			kept = append(kept, c)
			continue
		}
		first := &kept[len(kept)-1]
		r.notes[c.note].cause, r.notes[c.note].earlier = mergedCode, first.note
		r.counts[keptCode]--
		r.counts[mergedCode]++
		if first.meaning == 0 && c.meaning != 0 {
			// A homophone's meaning would be wrong beside the first spelling.
			_, shown := r.texts(int(first.note))
			if _, spelling := r.texts(int(c.note)); shown == "" || shown == spelling {
				first.meaning = c.meaning
			}
		}
	}
	return kept
}
