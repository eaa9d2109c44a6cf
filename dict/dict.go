// Package dict reads Japanese word lists and folds them to the 72 letters of
// Mojipittan.
package dict

import (
	"slices"
	"sync"
)

// An Entry is a reading, with how it is written and what it means. Either of
// those may be empty.
type Entry struct{ Word, Spelling, Meaning string }

// A Dictionary is a sorted list of distinct folded words. It never changes, and
// is safe for concurrent use.
type Dictionary struct {
	name     string
	encoding string
	format   Format
	keys     []key
	places   []int32 // of each word's entry, in base followed by added
	base     []Entry // shared with the layers on this list
	added    []Entry
	percents []uint8 // each word's chance; nil if all are certain
	byLength [MaxLength + 1]int
	report   func() *Report
	// homophones returns the entries besides each word's main one, sorted by key and
	// then the commonest first. It may be nil.
	homophones func() []homophone

	chainsOnce sync.Once
	chains     []uint8 // the chain value of each word
}

// A homophone is another entry with the reading of a word.
type homophone struct {
	key               key
	spelling, meaning string
}

// Name returns the name that the list was read under.
func (d *Dictionary) Name() string { return d.name }

// Encoding returns the name of the file's encoding, such as "UTF-8" or "EUC-JP".
func (d *Dictionary) Encoding() string { return d.encoding }

// Format returns the layout that the file was recognised as.
func (d *Dictionary) Format() Format { return d.format }

// Len returns the number of words.
func (d *Dictionary) Len() int { return len(d.keys) }

// Word returns folded word number i, counted from 0.
func (d *Dictionary) Word(i int) string { return d.Entry(i).Word }

// Entry returns word number i, folded, with its spelling and meaning.
func (d *Dictionary) Entry(i int) Entry {
	place := int(d.places[i])
	if place < len(d.base) {
		return d.base[place]
	}
	return d.added[place-len(d.base)]
}

// Meaning returns what word number i means, or "" if the list does not say.
func (d *Dictionary) Meaning(i int) string { return d.Entry(i).Meaning }

// Spelling returns word number i as its first entry wrote it: the headword in
// a format that has one, else the kana before folding.
func (d *Dictionary) Spelling(i int) string { return d.Entry(i).Spelling }

// CountOfLength returns the number of words of n letters.
func (d *Dictionary) CountOfLength(n int) int {
	if n < MinLength || n > MaxLength {
		return 0
	}
	return d.byLength[n]
}

// Report tells what became of each entry of the file.
func (d *Dictionary) Report() *Report {
	if d.report == nil {
		return &Report{}
	}
	return d.report()
}

// Skipped returns the number of entries that gave no word. Comments, blank
// lines and repeats of a word are not among them.
func (d *Dictionary) Skipped() int { return d.Report().Skipped() }

// FirstSkipped returns the line and cause of the first few skipped entries.
func (d *Dictionary) FirstSkipped() []Error {
	const few = 20
	var skips []Error
	r := d.Report()
	for i := 0; len(skips) < min(few, r.Skipped()); i++ {
		if n := r.Note(i); n.Cause.Skips() {
			skips = append(skips, Error{Cause: n.Cause, Sheet: n.Sheet, Line: n.Line, Text: n.Text})
		}
	}
	return skips
}

// All returns the number of every word, to start a search or an export from.
func (d *Dictionary) All() []int {
	all := make([]int, d.Len())
	for i := range all {
		all[i] = i
	}
	return all
}

// Index folds word and returns its number, and whether it is in the list.
func (d *Dictionary) Index(word string) (int, bool) {
	k, _, cause := foldAndPack(word)
	if cause != "" {
		return 0, false
	}
	return slices.BinarySearch(d.keys, k)
}

// Contains reports whether word, once folded, is in the list.
func (d *Dictionary) Contains(word string) bool {
	_, ok := d.Index(word)
	return ok
}

// reserve makes room for n words in an empty Dictionary.
func (d *Dictionary) reserve(n int) {
	d.keys, d.places, d.base = make([]key, 0, n), make([]int32, 0, n), make([]Entry, 0, n)
}

// add appends a word that sorts after all the others.
func (d *Dictionary) add(k key, e Entry) {
	d.keys = append(d.keys, k)
	d.places = append(d.places, int32(len(d.base)))
	d.base = append(d.base, e)
	d.byLength[k.length()]++
}
