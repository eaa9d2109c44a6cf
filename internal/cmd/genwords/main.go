// Genwords builds the embedded word lists from the files that Debian's mecab-ipadic and
// edict packages install:
//
//	go run ./internal/cmd/genwords /usr/share/mecab/dic/ipadic /usr/share/edict/edict resources/words
//
// The ipadic list is every dictionary form of IPADIC whose reading folds to 2 to 9 letters,
// with proper nouns but without symbols. The standard list is the words of either source that
// are likely enough to count, by the classes of classes.go.
//
// A list is gzipped lines of word, spelling, meaning and chance in percent, with tabs between,
// sorted by word; empty fields at the end are left off. A second file holds each word's other
// spellings. The same input always gives the same text.
//
// With -fit FILE it writes nothing, and prints the weights for classes.go that suit that list.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	fitted := flag.String("fit", "", "a word list to fit the weights of the traits to")
	flag.Parse()
	if flag.NArg() != 3 {
		log.Fatal("usage: genwords [-fit FILE] IPADIC-FOLDER EDICT-FILE OUTPUT-FOLDER")
	}
	words, err := readSources(flag.Arg(0), flag.Arg(1))
	switch {
	case err != nil:
	case *fitted != "":
		err = fit(words, *fitted)
	default:
		err = generate(words, flag.Arg(2))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(words map[string]*word, folder string) error {
	var ipadic, standard list
	for _, reading := range slices.Sorted(maps.Keys(words)) {
		w := words[reading]
		ipadic.add(reading, w.ipadic, "")
		if percent := w.percent(); percent >= leastPercent {
			standard.add(reading, w.entries(), fmt.Sprint(percent))
		}
	}
	return errors.Join(ipadic.write(filepath.Join(folder, "ipadic")), standard.write(filepath.Join(folder, "standard")))
}

// A list is the text of its two files.
type list struct{ main, homophones bytes.Buffer }

// add takes a word's entries, the commonest first, and keeps the first of each spelling.
func (l *list) add(reading string, entries []entry, chance string) {
	file := &l.main
	for i, e := range entries {
		if slices.ContainsFunc(entries[:i], func(other entry) bool { return other.spelling == e.spelling }) {
			continue
		}
		line := strings.Join([]string{reading, e.spelling, e.meaning, chance}, "\t")
		file.WriteString(strings.TrimRight(line, "\t") + "\n")
		file, chance = &l.homophones, ""
	}
}

func (l *list) write(stem string) error {
	return errors.Join(writeZipped(stem+".txt.gz", &l.main), writeZipped(stem+"-homophones.txt.gz", &l.homophones))
}

func writeZipped(path string, text *bytes.Buffer) error {
	var out bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, err := text.WriteTo(zip)
	return errors.Join(err, zip.Close(), os.WriteFile(path, out.Bytes(), 0o644))
}
