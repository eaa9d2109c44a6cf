package kirbytab

import (
	"fmt"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

// maxCell bounds what is typed into one cell.
const maxCell = 200

// A grid is the table, worked as a spreadsheet is.
type grid struct {
	gridCursor
	board   *parts.Board
	columns []column
}

type gridCursor struct {
	row, column int
	typing      bool // the next key adds to the cell, and does not replace it
	top, first  int  // the first row and column in view
}

// A column of the grid. Its place in the table is −1 until something is typed in it.
type column struct {
	kind kirby.Column
	at   int
}

// gridColumns puts the usual columns first, whatever their order in the file.
func gridColumns(table kirby.Table) []column {
	columns := []column{
		{kirby.PowerColumn, -1}, {kirby.PositiveColumn, -1}, {kirby.NegativeColumn, -1},
		{kirby.ToleranceColumn, -1}, {kirby.DistanceColumn, -1},
	}
	kinds := table.Columns()
	for _, row := range table.Rows {
		for len(kinds) < len(row.Cells) {
			kinds = append(kinds, kirby.OtherColumn)
		}
	}
	for at, kind := range kinds {
		if usual := slices.Index(columns, column{kind, -1}); usual >= 0 {
			columns[usual].at = at
		} else {
			columns = append(columns, column{kind, at})
		}
	}
	return columns
}

// setCell is called inside an edit.
func (t *Tab) setCell(row, gridColumn int, text string) {
	table, c := t.state.Table, t.grid.columns[gridColumn]
	if c.at < 0 && text == "" {
		return
	} else if c.at < 0 {
		table, c.at = table.WithColumn(c.kind)
	}
	t.state.Table = table.WithCell(row, c.at, text)
	t.grid.columns = gridColumns(t.state.Table)
}

func (t *Tab) newGrid() fyne.CanvasObject {
	g := &t.grid
	g.board = parts.NewBoard(fyne.NewSize(270, 150), t.drawGrid)
	g.board.OnKey, g.board.OnRune = t.gridKey, t.gridRune
	g.board.OnTap = func(at fyne.Position) {
		if l := t.gridLayout(g.board.Size()); l.track.Holds(at) {
			g.board.OnDrag(at, at)
		} else if row := int(at.Y/l.line) - 1; row >= 0 {
			t.moveTo(g.top+row, min(g.first+max(int((at.X-l.gutter)/l.cell), 0), g.first+l.columns-1))
		}
	}
	g.board.OnDrag = func(from, to fyne.Position) {
		if l := t.gridLayout(g.board.Size()); l.track.Holds(from) {
			g.top = int((to.Y-l.track.Y)/l.track.H*float32(t.gridRows())) - l.rows/2
			g.board.Refresh()
		}
	}
	return newWheel(g.board, func(steps int) {
		g.top += steps
		g.board.Refresh()
	})
}

// gridRows counts the blank row at the end too.
func (t *Tab) gridRows() int { return min(len(t.state.Table.Rows)+1, kirbyapp.MaxWindowRows) }

type gridLayout struct {
	line, gutter, cell float32
	rows, columns      int // in view
	result, track      parts.Box
}

func (t *Tab) gridLayout(size fyne.Size) gridLayout {
	scale := look.Scale()
	l := gridLayout{line: 28 * scale, gutter: 38 * scale}
	l.track = parts.Box{X: size.Width - 12, Y: l.line, W: 12, H: size.Height - l.line}
	if t.state.Mode == fitMode {
		l.result.W = max(size.Width*0.25, 100*scale)
	}
	l.result.X = l.track.X - l.result.W
	room := l.result.X - l.gutter
	l.rows = max(int(size.Height/l.line)-1, 1)
	l.columns = min(max(int(room/(62*scale)), 1), max(len(t.grid.columns), 1))
	l.cell = room / float32(l.columns)
	return l
}

func (t *Tab) cellText() string {
	if g, rows := &t.grid, t.state.Table.Rows; g.row < len(rows) {
		return rows[g.row].Cell(g.columns[g.column].at)
	}
	return ""
}

func (t *Tab) typeCell(text string) {
	g := &t.grid
	if len([]rune(text)) <= max(maxCell, len([]rune(t.cellText()))) {
		t.s.Type(fmt.Sprint("cell ", g.row, g.column), func() { t.setCell(g.row, g.column, text) })
	}
}

// moveTo puts the cursor on the nearest cell that exists, and brings it into view.
func (t *Tab) moveTo(row, column int) {
	g, l := &t.grid, t.gridLayout(t.grid.board.Size())
	g.row, g.column = min(max(row, 0), t.gridRows()-1), min(max(column, 0), len(g.columns)-1)
	g.typing = false
	g.top, g.first = max(min(g.top, g.row), g.row-l.rows+1), max(min(g.first, g.column), g.column-l.columns+1)
	t.s.Changed(t.s, true)
}

// advance goes along the power and the two counts, and then to the next row.
func (t *Tab) advance() {
	switch g := &t.grid; {
	case g.column < 2:
		t.moveTo(g.row, g.column+1)
	case g.column == 2:
		t.moveTo(g.row+1, 0)
	default:
		t.moveTo(g.row+1, g.column)
	}
}

func (t *Tab) gridRune(r rune) {
	g := &t.grid
	if !unicode.IsGraphic(r) || !g.typing && unicode.IsSpace(r) {
		return
	}
	text := t.cellText()
	if !g.typing {
		t.moveTo(g.row, g.column)
		text, g.typing = "", true
	}
	t.typeCell(text + string(r))
}

func (t *Tab) gridKey(key fyne.KeyName) {
	g, page := &t.grid, t.gridLayout(t.grid.board.Size()).rows
	moves := map[fyne.KeyName][2]int{
		fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1},
		fyne.KeyPageUp: {-page, 0}, fyne.KeyPageDown: {page, 0},
		fyne.KeyHome: {-kirbyapp.MaxWindowRows, 0}, fyne.KeyEnd: {kirbyapp.MaxWindowRows, 0},
	}
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		t.advance()
	case fyne.KeyDelete:
		t.typeCell("")
	case fyne.KeyBackspace:
		text := []rune(t.cellText())
		g.typing = true
		t.typeCell(string(text[:max(len(text)-1, 0)]))
	case fyne.KeyF2:
		parts.Focus(t.table.cell)
	default:
		if by, moved := moves[key]; moved {
			t.moveTo(g.row+by[0], g.column+by[1])
		}
	}
}
