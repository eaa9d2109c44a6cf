// Genwords builds the embedded word list from the CSV files of IPADIC, as
// Debian's mecab-ipadic package installs them:
//
//	go run ./internal/cmd/genwords /usr/share/mecab/dic/ipadic resources/words/ipadic.txt.gz
//
// It takes every entry in its dictionary form whose reading folds to 2 to 9
// letters, with proper nouns but without symbols. Among homophones it shows a
// common word before a proper noun, and then the one that IPADIC finds likeliest.
// The output is gzipped lines of "word<TAB>spelling", sorted by word; the same
// input always gives the same text.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
)

// properNounCost is above any cost in IPADIC.
const properNounCost = 1 << 20

type entry struct {
	line string
	cost int
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: genwords IPADIC-FOLDER OUTPUT")
	}
	if err := generate(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func generate(folder, output string) error {
	paths, err := filepath.Glob(filepath.Join(folder, "*.csv"))
	if err != nil {
		return err
	}
	var entries []entry
	for _, path := range paths {
		more, err := readEntries(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		entries = append(entries, more...)
	}
	// The dictionary keeps the first spelling that it meets.
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), strings.Compare(a.line, b.line))
	})
	var csv bytes.Buffer
	for _, e := range entries {
		csv.WriteString(e.line + "\n")
	}
	d, err := dict.Read(&csv, "IPADIC")
	if err != nil {
		return fmt.Errorf("%s: %w", folder, err)
	}
	return write(d, output)
}

func readEntries(path string) ([]entry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := textfile.Read(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	var entries []entry
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		fields := strings.Split(line, ",")
		if len(fields) < 6 {
			return nil, fmt.Errorf("too few columns in %q", line)
		}
		cost, err := strconv.Atoi(fields[3])
		if err != nil {
			return nil, err
		}
		if fields[5] == "固有名詞" {
			cost += properNounCost
		}
		entries = append(entries, entry{line, cost})
	}
	return entries, nil
}

func write(d *dict.Dictionary, path string) error {
	var out bytes.Buffer
	zip, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return err
	}
	for i := range d.Len() {
		if _, err := fmt.Fprintf(zip, "%s\t%s\n", d.Word(i), d.Spelling(i)); err != nil {
			return err
		}
	}
	if err := zip.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}
