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
	roll := t.state.editor().Table.Roll
	if roll == l.roll && slices.EqualFunc(tables, l.tables, slices.Equal) && slices.Equal(before, l.before) {
		return
	}
	l.roll, l.tables, l.before = roll, tables, before
	l.box.Objects = nil
	for _, lines := range tables {
		table := dice.Table{Roll: roll, Equations: lines}
		picture := parts.NewPicture(fyne.NewSize(120, smallTableHeight(table)), func(pen *parts.Pen) {
			t.drawSmallTable(pen, pen.Whole(), table, before)
		})
		lay := parts.NewButton(t.s.T("dice.lay"), theme.NavigateBackIcon(), func() {
			t.s.Edit(func() { t.state.editor().setTable(table) })
		})
		l.box.Add(parts.Row(nil, picture, container.NewCenter(lay)))
	}
}

func smallTableHeight(table dice.Table) float32 {
	lines, leftovers := smallTableRows(table)
	return float32(len(lines)+min(len(leftovers), 1))*smallDie + 12
}

// smallTableRows shows a bare roll as it lies in the tray.
func smallTableRows(table dice.Table) (lines []string, leftovers string) {
	if len(table.Equations) > 0 {
		return table.Equations, table.Tray()
	}
	pieces, digits := table.Roll.Pieces(), table.Roll.Rules().Digits
	return []string{pieces[:digits], pieces[digits:]}, ""
}

func (t *Tab) drawSmallTable(pen *parts.Pen, box parts.Box, table dice.Table, before []string) {
	pen.Fill(box, 8, look.ByShade(0xdfeae3, 0x25352d))
	height := smallDie * look.Scale()
	row := parts.Box{X: box.X + 6, Y: box.Y + 6*look.Scale(), W: box.W - 12, H: height}
	lines, leftovers := smallTableRows(table)
	faults := dice.Check(table).Faults
	for i, line := range lines {
		drawPieces(pen, row, line, newPieces(line, before))
		if slices.ContainsFunc(faults, func(f dice.Fault) bool { return f.Equation == i }) {
			width := min(row.H*float32(len(line)), row.W)
			pen.Fill(parts.Box{X: row.X, Y: row.Middle().Y - 1, W: width, H: 2.5}, 0, look.Fixed(0xc4261d))
		}
		row = row.Moved(0, height)
	}
	if leftovers != "" {
		label, pieces := row.Split(1.4 * height / row.W)
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
		pen.Text(label.Moved(2, 0), t.s.T("dice.left-label"), style)
		drawPieces(pen, pieces.Inset(3), leftovers, nil)
	}
}

// newPieces marks the pieces of a line that the most similar of the earlier lines does
// not have in the same order. With no earlier lines it marks nothing.
func newPieces(line string, before []string) []bool {
	if len(before) == 0 {
		return nil
	}
	marked, most := slices.Repeat([]bool{true}, len(line)), 0
	for _, old := range before {
		kept := commonSubsequence(line, old)
		if 2*len(kept) > len(old) && len(kept) > most {
			marked, most = slices.Repeat([]bool{true}, len(line)), len(kept)
			for _, at := range kept {
				marked[at] = false
			}
		}
	}
	return marked
}

// commonSubsequence returns the indexes in a of a longest subsequence that it shares with b.
func commonSubsequence(a, b string) (indexes []int) {
	// lengths[i][j] is the length of that for a[i:] and b[j:].
	lengths := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		lengths[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if a[i] == b[j] {
				lengths[i][j] = lengths[i+1][j+1] + 1
			} else {
				lengths[i][j] = max(lengths[i+1][j], lengths[i][j+1])
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] == b[j]:
			indexes = append(indexes, i)
			i, j = i+1, j+1
		case lengths[i][j+1] > lengths[i+1][j]:
			j++
		default:
			i++
		}
	}
	return indexes
}
