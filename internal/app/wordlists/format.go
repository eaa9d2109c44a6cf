package wordlists

import (
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// Format is asked last, since almost any Japanese text has some words in it.
var Format = open.Format{Game: "dict", Order: 80, Recognises: recognises, Inspect: inspect}

// recognises takes any large file, since no game's file is as large as a real dictionary.
// One line of words is more likely meant for an entry, and one word proves nothing.
func recognises(head string, file open.File) bool {
	if len(file.Data) > 256<<10 {
		return true
	}
	head = strings.TrimSpace(head)
	if head != "" && !strings.ContainsAny(head, "\n[{<") {
		return false
	}
	list, layout, err := Source{File: file}.Read()
	switch CauseOf(err) {
	case "":
		isPlainText := layout.Format == dict.List || layout.Format == dict.CSV || layout.Format == dict.TSV
		return list.Len() > 1 || !isPlainText
	case dict.Ambiguous, dict.NoSuchColumn:
		return true
	case dict.UnknownEncoding:
		return recognises(head, open.File{Data: []byte(head)})
	case dict.Syntax, dict.CutShort:
		return strings.ContainsFunc(head, textfile.IsJapanese)
	}
	return false
}

func inspect(file open.File) (open.Summary, error) {
	list, err := Source{File: file}.Load()
	if err != nil {
		return open.Summary{}, err
	}
	summary := open.Summary{Records: 1, Position: ID(list)}
	report := list.Report()
	for _, i := range PassedOver(report) {
		note := report.Note(i)
		summary.Ignored = append(summary.Ignored, open.Ignored{Line: note.Line, Text: note.Text})
	}
	if warning := Warning(report); warning != nil {
		summary.Faults = []error{warning}
	}
	return summary, nil
}
