package dicetab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const smallDie = 30

// A tableList shows tables for the roll in view, each with a button that lays it.
type tableList struct {
	tab    *Tab
	box    *fyne.Container
	roll   dice.Roll
	tables [][]string
	before []string
}

func (t *Tab) newTableList() *tableList { return &tableList{tab: t, box: container.NewVBox()} }

// put sets the tables. Pieces that are not in the lines before are marked.
func (l *tableList) put(tables [][]string, before []string) {
	t := l.tab
	now, _ := t.state.sheet().table()
	if now.Roll == l.roll && slices.EqualFunc(tables, l.tables, slices.Equal) && slices.Equal(before, l.before) {
		return
	}
	l.roll, l.tables, l.before, l.box.Objects = now.Roll, tables, before, nil
	for _, lines := range tables {
		table := dice.Table{Roll: now.Roll, Equations: lines}
		rows := len(lines) + min(len(table.Tray()), 1)
		picture := parts.NewPicture(fyne.NewSize(120, float32(rows)*smallDie+12), func(pen *parts.Pen) { t.drawSmall(pen, table, before) })
		lay := parts.NewButton(t.s.T("dice.lay"), theme.NavigateBackIcon(), func() {
			t.s.Edit(func() { t.state.sheet().lay(table) })
		})
		l.box.Add(parts.Row(nil, picture, container.NewCenter(lay)))
	}
}

func (t *Tab) drawSmall(pen *parts.Pen, table dice.Table, before []string) {
	pen.Fill(pen.Whole(), 8, look.ByShade(0xdfeae3, 0x25352d))
	height := smallDie * look.Scale()
	row := parts.Box{X: 6, Y: 6 * look.Scale(), W: pen.Size.Width - 12, H: height}
	draw := func(row parts.Box, line string, marked []bool) {
		unit := min(row.H, row.W/float32(len(line)))
		for at, piece := range []byte(line) {
			cell := parts.Box{X: row.X + float32(at)*unit, Y: row.Y + (row.H-unit)/2, W: unit, H: unit}
			drawPiece(pen, cell, piece)
			if marked != nil && marked[at] {
				pen.Outline(cell, unit*0.2, 2.5, theme.Color(theme.ColorNameError))
			}
		}
	}
	for _, line := range table.Equations {
		draw(row, line, newPieces(line, before))
		row = row.Moved(0, height)
	}
	if tray := table.Tray(); tray != "" {
		label := parts.Box{X: row.X + 2, Y: row.Y, W: 1.8 * height, H: height}
		pen.Text(label, t.s.T("dice.left-label"), parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)})
		draw(parts.Box{X: row.X + 2*height, Y: row.Y, W: row.W - 2*height, H: height}.Inset(3), tray, nil)
	}
}

// newPieces marks the pieces of a line that the likest of the earlier lines does
// not have in the same order. With no earlier lines it marks nothing.
func newPieces(line string, before []string) (marked []bool) {
	most := -1
	for _, old := range before {
		// common[i][j] is the longest subsequence that line[i:] and old[j:] share.
		common := make([][]int, len(line)+1)
		for i := len(line); i >= 0; i-- {
			common[i] = make([]int, len(old)+1)
			for j := len(old) - 1; j >= 0 && i < len(line); j-- {
				if common[i][j] = max(common[i+1][j], common[i][j+1]); line[i] == old[j] {
					common[i][j] = common[i+1][j+1] + 1
				}
			}
		}
		if 2*common[0][0] <= len(old) || common[0][0] <= most {
			continue
		}
		most, marked = common[0][0], make([]bool, len(line))
		for i, j := 0, 0; i < len(line); {
			switch {
			case j < len(old) && line[i] == old[j]:
				i, j = i+1, j+1
			case j < len(old) && common[i][j+1] > common[i+1][j]:
				j++
			default:
				marked[i] = true
				i++
			}
		}
	}
	if marked == nil && len(before) > 0 {
		return slices.Repeat([]bool{true}, len(line))
	}
	return marked
}
