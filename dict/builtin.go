package dict

import (
	"compress/gzip"
	"io"
	"strings"
	"sync"

	"kaiseki/resources"
)

// Builtin returns the list built into the program: the dictionary forms of
// IPADIC, proper nouns included. It is loaded on first use.
func Builtin() *Dictionary { return builtin() }

var builtin = sync.OnceValue(func() *Dictionary {
	d, err := loadBuiltin()
	if err != nil {
		panic("dict: the embedded word list is broken: " + err.Error())
	}
	return d
})

// loadBuiltin reads what internal/cmd/genwords wrote. Those words are already
// folded and sorted, which makes this several times faster than Read.
func loadBuiltin() (*Dictionary, error) {
	file, err := resources.Files.Open("words/ipadic.txt.gz")
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	text.Grow(4 << 20) // about its size
	if _, err := io.Copy(&text, unzipped); err != nil {
		return nil, err
	}
	d := &Dictionary{name: "IPADIC", encoding: "UTF-8", format: IPADIC}
	d.reserve(strings.Count(text.String(), "\n"))
	for line := range strings.Lines(text.String()) {
		word, spelling, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		k, cause := pack(word)
		if cause != "" {
			return nil, &Error{Cause: cause, Line: d.Len() + 1, Text: word}
		}
		d.add(k, Entry{Word: word, Spelling: spelling})
	}
	d.report = sync.OnceValue(func() *Report { return allKept(d.base) })
	return d, nil
}
