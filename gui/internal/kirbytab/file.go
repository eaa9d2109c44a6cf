package kirbytab

import (
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/open"
)

// Format implements tab.Tab.
func (*Tab) Format() open.Format { return kirbyapp.Format }

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	var cells [][]string
	if file.Path == "" && t.state.Mode.hasTable() {
		text, _ := file.Text(tab.Short) // the preview reports any fault
		cells = kirbyapp.PastedCells(text)
	}
	switch {
	case kirbyapp.IsLog(file, t.state.Mode == logMode):
		t.openLog(file)
	case cells != nil && t.grid.row+len(cells) <= kirbyapp.MaxWindowRows:
		t.pasteCells(cells)
	default:
		t.previewTable(file)
	}
	return nil
}

// replaceTable takes the document's assumptions too, since an offset left behind would mislead. Only
// a formula carries over, to be tried on the new table.
func (t *Tab) replaceTable(path string, doc kirbyapp.Document) {
	t.grid.gridCursor = gridCursor{}
	t.s.Replace(path, func() {
		s := &t.state
		if doc.Assume == kirbyapp.Default {
			doc.Assume.Formula = s.Assume.Formula
		}
		s.Table, s.Assume = doc.Table, doc.Assume
		if !s.Mode.hasTable() {
			s.Mode = fitMode
		}
	})
}

func (t *Tab) openLog(file open.File) {
	store := t.s.Store
	tab.Load(t.s, file, func() (string, error) {
		text, err := kirbyapp.LogText(file)
		if err != nil {
			return "", err
		}
		return store.Keep([]byte(text))
	}, func(id string) {
		t.s.Edit(func() { t.state.Mode, t.state.Log = logMode, logFile{Copy: id, Name: t.s.NameOf(file)} })
	})
}

// pasteCells puts rows of cells at the cursor.
func (t *Tab) pasteCells(rows [][]string) {
	g := &t.grid
	t.s.Edit(func() {
		for i, cells := range rows {
			for k, cell := range cells[:min(len(cells), len(g.columns)-g.column)] {
				t.setCell(g.row+i, g.column+k, strings.TrimSpace(cell))
			}
		}
	})
}

func newDocument(table kirby.Table) kirbyapp.Document {
	return kirbyapp.Document{Table: table, Assume: kirbyapp.Default}
}

func (t *Tab) document() kirbyapp.Document {
	return kirbyapp.Document{Table: t.state.Table, Assume: t.state.Assume}
}

// Text implements tab.Tab.
func (t *Tab) Text() string {
	switch t.state.Mode {
	case shotMode:
		_, played, _ := t.state.Shot.Play() // a faulty one has no frames
		return played.CSV()
	case replayMode:
		return t.path().CSV()
	case logMode:
		return t.logged().text
	}
	return t.document().Text()
}

// TextFor is Text as Save writes it.
func (t *Tab) TextFor(path string) string {
	if t.state.Mode.hasTable() {
		return t.document().TextFor(path)
	}
	return t.Text()
}

// FileName proposes the table's title.
func (t *Tab) FileName() (name, extension string) {
	switch {
	case t.state.Mode == logMode:
		return "", ".txt"
	case t.state.Mode.hasTable():
		return t.title(), ".csv"
	}
	return "", ".csv"
}

func (t *Tab) title() string { return kirby.Row{Cells: t.state.Table.Above}.Cell(0) }
