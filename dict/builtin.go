package dict

import (
	"compress/gzip"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"kaiseki/resources"
)

// Builtin returns the dictionary forms of IPADIC, proper nouns included. The list is
// built into the program, and loaded on first use.
func Builtin() *Dictionary { return builtin() }

// Standard returns a list like the game's own, made from EDICT and IPADIC: mostly nouns,
// each with its meaning and the Chance that the game counts it. The list is built into the
// program, and loaded on first use.
func Standard() *Dictionary { return standard() }

var (
	builtin  = sync.OnceValue(func() *Dictionary { return loadEmbedded("ipadic", "IPADIC", IPADIC) })
	standard = sync.OnceValue(func() *Dictionary { return loadEmbedded("standard", "standard", TSV) })
)

// loadEmbedded reads what internal/cmd/genwords wrote. Those words are already
// folded and sorted, which makes this several times faster than Read.
func loadEmbedded(file, name string, format Format) *Dictionary {
	d := &Dictionary{name: name, encoding: "UTF-8", format: format}
	text := unzipEmbedded(file)
	d.reserve(strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		k, entry, chance := parseEmbedded(line)
		d.add(k, entry)
		if percent, err := strconv.Atoi(chance); err == nil {
			d.percents = append(d.percents, uint8(percent))
		}
	}
	d.report = sync.OnceValue(func() *Report { return allKept(d.base) })
	d.homophones = sync.OnceValue(func() (all []homophone) {
		for line := range strings.Lines(unzipEmbedded(file + "-homophones")) {
			k, entry, _ := parseEmbedded(line)
			all = append(all, homophone{k, entry.Spelling, entry.Meaning})
		}
		return all
	})
	return d
}

// parseEmbedded splits a line at its tabs. The last fields may be missing.
func parseEmbedded(line string) (k key, e Entry, chance string) {
	rest := strings.TrimSuffix(line, "\n")
	e.Word, rest, _ = strings.Cut(rest, "\t")
	e.Spelling, rest, _ = strings.Cut(rest, "\t")
	e.Meaning, chance, _ = strings.Cut(rest, "\t")
	k, _ = pack(e.Word) // a test checks every word
	return k, e, chance
}

// unzipEmbedded panics on a fault, which any test of the list would have met.
func unzipEmbedded(file string) string {
	var text strings.Builder
	zipped, err := resources.Files.Open("words/" + file + ".txt.gz")
	if err == nil {
		err = unzip(&text, zipped)
	}
	if err != nil {
		panic(fmt.Sprintf("dict: the embedded list %s is broken: %v", file, err))
	}
	return text.String()
}

func unzip(text *strings.Builder, zipped io.Reader) error {
	unzipped, err := gzip.NewReader(zipped)
	if err != nil {
		return err
	}
	text.Grow(4 << 20) // a list is at least so large
	_, err = io.Copy(text, unzipped)
	return err
}
