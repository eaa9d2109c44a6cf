// Package wordlists gives both front ends the word list in use: a built-in list or a
// file, with other files layered on it and the user's marks above those.
package wordlists

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strconv"

	"kaiseki/dict"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// The names of the built-in lists.
const (
	Standard = "standard"
	IPADIC   = "ipadic"
)

// Builtins are those names.
var Builtins = []string{Standard, IPADIC}

// A Source is a built-in list or a file.
type Source struct {
	Builtin string    // one of Builtins, or "" for the file
	File    open.File // its Column is that of the readings
	Name    string    // of the list, if not the file's
	// These columns are chosen as in dict.Options.
	Spelling, Meaning string
}

// Load returns the list. A built-in one is unpacked the first time that it is asked for.
func (s Source) Load() (*dict.Dictionary, error) {
	switch s.Builtin {
	case Standard:
		return dict.Standard(), nil
	case IPADIC:
		return dict.Builtin(), nil
	}
	list, _, err := s.Read()
	return list, err
}

// Read reads the file, and tells how it was understood even if that fails.
func (s Source) Read() (*dict.Dictionary, dict.Layout, error) {
	options := dict.Options{Encoding: s.File.Encoding, Reading: s.File.Column, Spelling: s.Spelling, Meaning: s.Meaning}
	return dict.ReadWith(s.File.Reader(), cmp.Or(s.Name, filepath.Base(s.File.Path)), options)
}

// Reload is Load for the copy of a file in saved work, which must open with no question.
// Release 1.0.0 saved no answers beside it, so here the one that gives the most words is taken.
func (s Source) Reload() (*dict.Dictionary, error) {
	best, err := s.Load()
	if err == nil {
		return best, nil
	}
	for _, answered := range s.answers() {
		if list, _ := answered.Reload(); list != nil && (best == nil || list.Len() > best.Len()) {
			best = list
		}
	}
	if best == nil {
		return nil, err
	}
	return best, nil
}

// answers returns the source with each answer to the question that reading it raises.
func (s Source) answers() (all []Source) {
	_, layout, err := s.Read()
	answer := func(encoding, column string) {
		answered := s
		answered.File.Encoding, answered.File.Column = encoding, column
		all = append(all, answered)
	}
	switch {
	case CauseOf(err) != dict.Ambiguous && s.File.Encoding == "":
		for _, encoding := range textfile.Encodings {
			answer(encoding, s.File.Column)
		}
	case CauseOf(err) != dict.Ambiguous || s.File.Column != "":
	case slices.ContainsFunc(layout.Names, func(name string) bool { return name != "" }):
		for column := len(layout.Names); column > 0; column-- { // of {"a": [...]}, the values were read
			answer(s.File.Encoding, strconv.Itoa(column))
		}
	default:
		answer(s.File.Encoding, dict.AllColumns)
	}
	return all
}

// CauseOf returns the cause of a *dict.Error, and otherwise "".
func CauseOf(err error) dict.Cause {
	if bad, ok := errors.AsType[*dict.Error](err); ok {
		return bad.Cause
	}
	return ""
}
