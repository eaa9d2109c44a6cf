// Package kirbyapp is what the Kirby Bowl tab and commands share: their files, their analysis and
// their phrases.
package kirbyapp

import (
	"regexp"
	"slices"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// The window's limits keep its undo history, which holds every table whole, quick to save.
const (
	MaxWindowRows  = 1000
	maxWindowBytes = 256 << 10
)

// MaxFileSize is the limit of a log, which is above that of a table.
const MaxFileSize = 16 << 20

// A Document is a table and its assumptions. In the file those are comments above the table, such
// as "# kaiseki offset: 30".
type Document struct {
	Table  kirby.Table
	Assume Assumptions
}

// A comment of the user's that looks like a setting is saved with one more apostrophe in front.
var settingLine = regexp.MustCompile(`^('*)kaiseki (` + strings.Join(SettingNames, "|") + `): *(.*)`)

// Read reads a table.
func Read(file open.File) (Document, error) {
	table, err := kirby.ReadTable(file.Reader())
	if err != nil {
		return Document{}, err
	}
	doc := Document{Table: table, Assume: Default}
	doc.Table.Above = nil
	for _, comment := range table.Above {
		match := settingLine.FindStringSubmatch(comment)
		switch {
		case match == nil:
			doc.Table.Above = append(doc.Table.Above, comment)
		case match[1] != "":
			doc.Table.Above = append(doc.Table.Above, comment[1:])
		default:
			if err := doc.Assume.Set(match[2], match[3]); err != nil {
				return Document{}, err
			}
		}
	}
	return doc, nil
}

// ReadForWindow is Read within the window's limits.
func ReadForWindow(file open.File) (Document, error) {
	doc, err := Read(file)
	if len(doc.Table.Rows) > MaxWindowRows || len(doc.Table.String()) > maxWindowBytes {
		return Document{}, i18n.Errorf("kirby.too-long", MaxWindowRows, maxWindowBytes>>10)
	}
	return doc, err
}

// Text writes the document as Read takes it back.
func (d Document) Text() string { return d.withSettings().String() }

func (d Document) withSettings() kirby.Table {
	table := d.Table
	table.Above = nil
	for _, comment := range d.Table.Above {
		if settingLine.MatchString(strings.TrimSpace(comment)) {
			comment = "'" + strings.TrimSpace(comment)
		}
		table.Above = append(table.Above, comment)
	}
	values := d.Assume.settings()
	for _, name := range SettingNames {
		if value := strings.Join(strings.Fields(values[name]), " "); value != "" {
			table.Above = append(table.Above, "kaiseki "+name+": "+value)
		}
	}
	return table
}

// CSV writes the fits beside the table's rows. It reads back as the same question.
func (d Document) CSV(a Analysis) string { return a.Result.CSV(d.withSettings()) }

var syntheticWords = regexp.MustCompile(`(?i)synthetic|合成`)

// SaysSynthetic reports whether a title or comment says that its data was not measured.
func SaysSynthetic(comments ...string) bool {
	return slices.ContainsFunc(comments, syntheticWords.MatchString)
}
