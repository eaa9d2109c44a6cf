// Package kirbyapp is what the Kirby Bowl tab and commands share: their files, their analysis and
// their phrases.
package kirbyapp

import (
	"path/filepath"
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
var (
	settingStart     = `kaiseki (` + strings.Join(SettingNames, "|") + `):`
	settingLine      = regexp.MustCompile(`^('*)` + settingStart + ` *(.*)`)
	looksLikeSetting = regexp.MustCompile(`(?m)^(\s*)('*` + settingStart + `)`)
)

// Read reads a table, with any columns that the user chose. Like kirby.ReadTableWith, it returns what
// it can beside a faulty header.
func Read(file open.File, chosen map[kirby.Column]int) (Document, error) {
	table, headerFault := kirby.ReadTableWith(file.Reader(), chosen)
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
	return doc, headerFault
}

// ReadForWindow is Read within the window's limits.
func ReadForWindow(file open.File, chosen map[kirby.Column]int) (Document, error) {
	doc, err := Read(file, chosen)
	if len(doc.Table.Rows) > MaxWindowRows || len(doc.Table.String()) > maxWindowBytes {
		return Document{}, i18n.Errorf("kirby.too-long", MaxWindowRows, maxWindowBytes>>10)
	}
	return doc, err
}

// Text writes the document as Read takes it back.
func (d Document) Text() string { return d.withSettings().String() }

// TextFor is Text for a file of that name. Japanese Excel cuts a .csv file at commas alone.
func (d Document) TextFor(path string) string {
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		d.Table.Separator = ""
	}
	return d.Text()
}

func (d Document) withSettings() kirby.Table {
	table := d.Table
	table.Above = nil
	for _, comment := range d.Table.Above {
		table.Above = append(table.Above, looksLikeSetting.ReplaceAllString(comment, "$1'$2"))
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
func (d Document) CSV(a Analysis) string { return a.Shown().CSV(d.withSettings()) }

var syntheticWords = regexp.MustCompile(`(?i)synthetic|合成`)

// SaysSynthetic reports whether a title or comment says that its data was not measured.
func SaysSynthetic(comments ...string) bool {
	return slices.ContainsFunc(comments, syntheticWords.MatchString)
}
