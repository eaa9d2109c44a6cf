// Package wordlists gives both front ends the word list in use: a built-in list or a
// file, with other files layered on it and the user's marks above those.
package wordlists

import (
	"path/filepath"
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/app/open"
)

// The names of the built-in lists.
const (
	Standard = "standard"
	IPADIC   = "ipadic"
)

// Builtins are those names.
var Builtins = []string{IPADIC}

// A Source is a built-in list or a file.
type Source struct {
	Builtin string // one of Builtins, or "" for the file
	File    open.File
}

// Load returns the list. A built-in one is unpacked the first time that it is asked for.
func (s Source) Load() (*dict.Dictionary, error) {
	if s.Builtin == IPADIC {
		return dict.Builtin(), nil
	}
	return Read(s.File)
}

// Read reads a word list, which takes the name of its file.
func Read(file open.File) (*dict.Dictionary, error) {
	return dict.Read(file.Reader(), filepath.Base(file.Path))
}

// Format is asked last, since almost any Japanese text has some words in it.
var Format = open.Format{Game: "dict", Order: 80, Recognises: recognises, Inspect: inspect}

// recognises takes any large file, since no game's file is as large as a real dictionary.
// One line of words is more likely meant for an entry.
func recognises(head string, file open.File) bool {
	if len(file.Data) > 256<<10 {
		return true
	}
	head = strings.TrimSpace(head)
	if head != "" && !strings.ContainsAny(head, "\n[{<") {
		return false
	}
	list, err := Read(file)
	return err == nil && list.Len() > 1
}

func inspect(file open.File) (open.Summary, error) {
	list, err := Read(file)
	if err != nil {
		return open.Summary{}, err
	}
	summary := open.Summary{Records: 1, Position: ID(list)}
	report := list.Report()
	for _, i := range report.Select(isLoss) {
		note := report.Note(i)
		summary.Ignored = append(summary.Ignored, open.Ignored{Line: note.Line, Text: note.Text})
	}
	return summary, nil
}

// isLoss reports whether a note's entry gave no word, and was not a mere heading.
func isLoss(cause dict.Cause) bool { return cause.Skips() && cause != dict.Heading }
