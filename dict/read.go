package dict

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"kaiseki/internal/textfile"
)

const (
	maxFileSize = 128 << 20
	skipsKept   = 20
	shownLength = 40 // characters of a skipped entry that are kept to show
)

// Read reads a word list in any Format and any common Japanese encoding.
// Entries that are not words of the game are skipped and counted. A file that
// gives no word is an *Error; an error from r is returned as it is.
func Read(r io.Reader, name string) (*Dictionary, error) {
	text, encoding, err := textfile.Salvage(r, maxFileSize)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		return nil, &Error{Cause: Cause(bad.Cause), Limit: int(bad.Limit)}
	}
	if err != nil {
		return nil, err
	}
	if kind := foreignFormat(text); kind != "" {
		return nil, &Error{Cause: UnknownFormat, Text: kind}
	}
	layout := recognize(text)
	b := builder{dict: &Dictionary{name: name, encoding: encoding, format: layout.format}}
	b.entries = make([]entry, 0, min(strings.Count(text, "\n")+1, len(text)/(MinLength*letterSize)))
	for number, line := range entryLines(text) {
		b.line = number
		layout.parse(&b, line)
	}
	return b.finish()
}

// A builder collects the entries of one file.
type builder struct {
	dict    *Dictionary
	line    int
	entries []entry
}

type entry struct {
	key  key
	line int
	Entry
}

// New makes a list of entries, which count as its lines. Those that are no word
// are skipped and counted. The list may be empty.
func New(name string, entries []Entry) *Dictionary {
	b := builder{dict: &Dictionary{name: name, encoding: "UTF-8", format: List}}
	for i, e := range entries {
		b.line = i + 1
		reading := strings.TrimSpace(e.Word)
		b.addEntry(reading, cmp.Or(e.Spelling, reading), e.Meaning)
	}
	return b.build()
}

func (b *builder) add(reading, spelling string) { b.addEntry(reading, spelling, "") }

func (b *builder) addEntry(reading, spelling, meaning string) {
	k, word, cause := foldAndPack(reading)
	if cause != "" {
		b.skip(cause, reading)
		return
	}
	b.entries = append(b.entries, entry{k, b.line, Entry{word, spelling, meaning}})
}

func (b *builder) skip(cause Cause, text string) {
	d := b.dict
	d.skipped++
	if len(d.skips) == skipsKept {
		return
	}
	if strings.Contains(text, textfile.Replacement) {
		cause = Damaged
	}
	shown := []rune(text)
	d.skips = append(d.skips, Error{Cause: cause, Line: b.line, Text: string(shown[:min(len(shown), shownLength)])})
}

func (b *builder) finish() (*Dictionary, error) {
	d := b.dict
	if len(b.entries) == 0 {
		if d.skipped == 0 {
			return nil, &Error{Cause: Empty}
		}
		return nil, &Error{Cause: NoWords, Line: d.skips[0].Line, Text: d.skips[0].Text}
	}
	return b.build(), nil
}

func (b *builder) build() *Dictionary {
	d := b.dict
	slices.SortFunc(b.entries, func(x, y entry) int {
		if x.key == y.key {
			return x.line - y.line
		}
		return cmp.Compare(x.key, y.key)
	})
	entries := slices.CompactFunc(b.entries, func(x, y entry) bool { return x.key == y.key })
	d.reserve(len(entries))
	for _, e := range entries {
		if d.format != List {
			// Copies let go of the file's text, which is mostly glosses.
			e.Word, e.Spelling = strings.Clone(e.Word), strings.Clone(e.Spelling)
		}
		d.add(e.key, e.Entry)
	}
	return d
}
