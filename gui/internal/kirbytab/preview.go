package kirbytab

import (
	"errors"
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/preview"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

// previewRows bounds the rows and the notes of a preview.
const previewRows = 100

func (t *Tab) previewTable(file open.File) {
	lang, path := t.s.Lang, file.Path
	if xlsx.IsZip(file.Data) {
		path = "" // Save must not write text over a workbook
	}
	var roles []preview.Role
	for _, column := range kirby.ChoosableColumns() {
		roles = append(roles, preview.Role{Name: lang.T("kirby-column." + string(column)), Optional: true})
	}
	preview.Show(t.previewer, preview.Request[kirbyapp.Document]{
		File: file, Roles: roles,
		Read: func(choice preview.Choice) (kirbyapp.Document, preview.Table) {
			return readPreview(lang, file, choice)
		},
		Accept: func(doc kirbyapp.Document, _ preview.Choice) { t.replaceTable(path, doc) },
	})
}

func readPreview(lang i18n.Lang, file open.File, choice preview.Choice) (kirbyapp.Document, preview.Table) {
	chosen := map[kirby.Column]int{}
	for role, column := range kirby.ChoosableColumns() {
		if at := choice.Columns[role]; at != preview.Automatic {
			chosen[column] = max(at-1, -1)
		}
	}
	file.Encoding = choice.Encoding
	doc, err := kirbyapp.ReadForWindow(file, chosen)
	table := preview.Table{Format: lang.T("kirby-tab.frame-table"), Names: doc.Table.Header, Fault: err}
	if file.Path != "" {
		table.Encoding = encodingOf(file)
	}
	for _, column := range kirby.ChoosableColumns() {
		if at := slices.Index(doc.Table.Columns(), column); at >= 0 {
			table.Columns = append(table.Columns, at+1)
		} else {
			table.Columns = append(table.Columns, preview.None)
		}
	}
	rows := doc.Rows()
	var leftOut []*kirby.Error
	if err == nil {
		leftOut = rows.LeftOut()
		table.Kept, table.Skipped, table.Warning = len(rows.Shots)+rows.Uncounted(), len(leftOut), rows.Warning(lang)
	}
	for _, reason := range leftOut[:min(len(leftOut), previewRows)] {
		table.Notes = append(table.Notes, lang.Describe(reason))
	}
	for i, row := range doc.Table.Rows[:min(len(doc.Table.Rows), previewRows)] {
		table.Rows = append(table.Rows, preview.Row{Line: row.Line, Cells: row.Cells, Skipped: inRow(leftOut, i)})
	}
	return doc, table
}

// encodingOf is "" for a file that is no text, and the likeliest one for a damaged text.
func encodingOf(file open.File) string {
	_, encoding, err := textfile.Read(file.Reader(), kirbyapp.MaxFileSize)
	if fault, ok := errors.AsType[*textfile.Error](err); ok {
		return fault.Encoding
	}
	return encoding
}

// inRow reports whether one of the errors is about a row.
func inRow(all []*kirby.Error, row int) bool {
	return slices.ContainsFunc(all, func(e *kirby.Error) bool { return e.Row == row })
}
