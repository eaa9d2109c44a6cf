package dicttab

import (
	"context"
	"strconv"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/preview"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/wordlists"
)

// Format implements tab.Tab.
func (t *Tab) Format() open.Format { return wordlists.Format }

// Open implements tab.Tab. Save is not tied to the file, which holds more than this
// tab could write back.
func (t *Tab) Open(file open.File) error {
	t.open(t.s, file, func(base source) {
		t.state.setBase(base)
		t.state.Search = search{} // or the new list could look empty
	})
	return nil
}

// askFor asks for a file, and previews it over the tab in view.
func (t *Tab) askFor(over *tab.Session, use func(source)) {
	t.s.AskData(func(file open.File) { t.open(over, file, use) })
}

// open previews a file. Once it is accepted and copied, use puts it in the state; the list
// in use stays until then.
func (t *Tab) open(over *tab.Session, file open.File, use func(source)) {
	name, lang := t.s.NameOf(file), t.s.Lang
	preview.Show(t.previewer, preview.Request[*dict.Dictionary]{
		File: file, Over: over,
		Roles: []preview.Role{
			{Name: t.s.T("dict.reading"), Every: t.s.T("dict.every-column")},
			{Name: t.s.T("dict.spelling"), Optional: true},
			{Name: t.s.T("dict.meaning"), Optional: true},
		},
		Read: func(choice preview.Choice) (*dict.Dictionary, preview.Table) {
			list, layout, err := newSource(name, choice).withData(file.Data).Read()
			return list, previewTable(lang, list, layout, err)
		},
		Accept: func(list *dict.Dictionary, choice preview.Choice) {
			job.Start(t.copying, func(context.Context, func(string)) (string, error) {
				return t.s.Store.Keep(file.Data)
			}, nil, func(copyID string, notKept error) {
				from := newSource(name, choice)
				from.Copy = copyID
				t.loaded[from.file()] = list
				t.s.Replace("", func() { use(from) })
				if notKept != nil {
					over.Fail(i18n.Errorf("store.not-saved", notKept))
				}
			})
		},
	})
}

func newSource(name string, choice preview.Choice) source {
	column := func(role int) string {
		switch number := choice.Columns[role]; number {
		case preview.Automatic:
			return ""
		case preview.None:
			return dict.NoColumn
		case preview.Every:
			return dict.AllColumns
		default:
			return strconv.Itoa(number)
		}
	}
	return source{Name: name, Encoding: choice.Encoding, Reading: column(0), Spelling: column(1), Meaning: column(2)}
}

// file is the source whatever it is used for.
func (s source) file() source {
	s.Verdict, s.Edition = "", ""
	return s
}

func (s source) withData(data []byte) wordlists.Source {
	file := open.File{Data: data, Options: open.Options{Encoding: s.Encoding, Column: s.Reading}}
	return wordlists.Source{File: file, Name: s.Name, Spelling: s.Spelling, Meaning: s.Meaning}
}

const mostNotes, mostRows = 500, 50

func previewTable(lang i18n.Lang, list *dict.Dictionary, layout dict.Layout, err error) preview.Table {
	table := preview.Table{
		Encoding: layout.Encoding, Names: layout.Names, Fault: err,
		Columns: []int{layout.Reading, orNone(layout.Spelling), orNone(layout.Meaning)},
	}
	for _, row := range layout.Rows {
		table.Rows = append(table.Rows, preview.Row(row))
	}
	switch wordlists.CauseOf(err) {
	case dict.UnknownEncoding:
		table.Encoding = "?"
	case dict.Empty, dict.Syntax, dict.CutShort, dict.TooMany, dict.TooDeep, dict.UnknownFormat:
		return preview.Table{Fault: err} // no correction would help
	}
	if err != nil {
		return table
	}
	report := list.Report()
	table.Format = lang.T("dict-format." + string(list.Format()))
	table.Kept, table.Skipped = report.Len()-report.Skipped(), wordlists.CountPassedOver(report)
	table.Warning = lang.Describe(wordlists.Warning(report))
	notes := wordlists.PassedOver(report)
	for _, i := range notes[:min(len(notes), mostNotes)] {
		table.Notes = append(table.Notes, tab.WithoutFlags(wordlists.DescribeNote(lang, report, i)))
	}
	if layout.Names == nil {
		table.Columns, table.Rows = []int{1, 2, 3}, entryRows(list)
	} else if layout.Reading == 0 {
		table.Columns[0] = preview.Every
	}
	return table
}

func orNone(column int) int {
	if column == 0 {
		return preview.None
	}
	return column
}

// entryRows shows a format whose parts are fixed by its first entries.
func entryRows(list *dict.Dictionary) (rows []preview.Row) {
	report := list.Report()
	for i := range min(report.Len(), mostRows) {
		note, meaning := report.Note(i), ""
		if word, listed := list.Index(note.Word); listed {
			meaning = list.EntriesWith(word, note.Spelling)[0].Meaning
		}
		cells := []string{note.Text, note.Spelling, meaning}
		rows = append(rows, preview.Row{Line: note.Line, Cells: cells, Skipped: note.Cause.Skips()})
	}
	return rows
}
