package kirbytab

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// The desk is a notebook's paper and inks.
func paper() color.NRGBA     { return look.ByShade(0xfffcf3, 0x22232a) }
func margin() color.NRGBA    { return look.ByShade(0xf1e9d4, 0x2f313b) }
func ruling() color.NRGBA    { return look.ByShade(0xe2dac4, 0x3c3f4b) }
func ink() color.NRGBA       { return look.ByShade(0x26262b, 0xeeeef0) }
func pencil() color.NRGBA    { return look.ByShade(0x6a6453, 0xa9adba) }
func plusInk() color.NRGBA   { return look.ByShade(0x1f5fc4, 0x72a9f7) }
func minusInk() color.NRGBA  { return look.ByShade(0xb85a00, 0xf2b24c) }
func findInk() color.NRGBA   { return look.ByShade(0xc2185b, 0xff8fb8) }
func faultInk() color.NRGBA  { return look.ByShade(0xc4261d, 0xff8078) }
func highlight() color.NRGBA { return look.Faded(look.Marker, 0.16) }

func directionInk(d int) color.NRGBA { return [...]color.NRGBA{plusInk(), minusInk()}[d] }

func text(c color.Color, align fyne.TextAlign) parts.Type {
	return parts.Type{Size: theme.TextSize(), Color: c, Align: align}
}

func small(c color.Color, align fyne.TextAlign) parts.Type {
	return parts.Type{Size: 12 * look.Scale(), Color: c, Align: align}
}

func bold(style parts.Type) parts.Type {
	style.Bold = true
	return style
}

func padded(b parts.Box) parts.Box { return parts.Box{X: b.X + 6, Y: b.Y, W: b.W - 12, H: b.H} }

// heading keeps the file's own words for a column that may name a unit there.
func (t *Tab) heading(c column) string {
	own := kirby.Row{Cells: t.state.Table.Header}.Cell(c.at)
	if c.kind == kirby.OtherColumn || strings.Contains(string(c.kind), "distance") && c.at >= 0 && own != string(c.kind) {
		return clipped(own)
	}
	return t.s.T("kirby-column." + strings.ReplaceAll(string(c.kind), "_", "-"))
}

// clipped is as much of a text as any line could show.
func clipped(text string) string {
	letters := []rune(strings.Join(strings.Fields(text[:min(len(text), 4*maxCell)]), " "))
	return string(letters[:min(len(letters), maxCell/2)])
}

func (t *Tab) drawGrid(pen *parts.Pen) {
	g, l, whole := &t.grid, t.gridLayout(pen.Size), pen.Whole()
	if len(g.columns) == 0 {
		return
	}
	g.top, g.first = max(min(g.top, t.gridRows()-l.rows), 0), max(min(g.first, len(g.columns)-l.columns), 0)
	pen.Fill(whole, 6, paper())
	pen.Fill(parts.Box{W: whole.W, H: l.line}, 6, margin())
	for i, c := range g.columns[g.first : g.first+l.columns] {
		box, style := parts.Box{X: l.gutter + float32(i)*l.cell, W: l.cell, H: l.line}, bold(small(ink(), fyne.TextAlignTrailing))
		if g.first+i > 2 {
			style = small(pencil(), fyne.TextAlignTrailing)
		}
		name := t.heading(c)
		if i == l.columns-1 && g.first+l.columns < len(g.columns) {
			name += " →"
		}
		pen.Text(padded(box), name, style)
		pen.Fill(parts.Box{X: box.X, W: 1, H: whole.H}, 0, ruling())
	}
	if l.finding.W > 0 {
		pen.Fill(parts.Box{X: l.finding.X, W: 2, H: whole.H}, 0, look.Faded(findInk(), 0.45))
		pen.Text(padded(parts.Box{X: l.finding.X + 4, W: l.finding.W, H: l.line}), t.s.T("kirby-tab.deduced"), bold(small(findInk(), fyne.TextAlignLeading)))
	}
	for i := range l.rows {
		y := float32(i+1) * l.line
		pen.Fill(parts.Box{Y: y + l.line, W: whole.W, H: 1}, 0, ruling())
		if g.top+i < t.gridRows() {
			t.drawRow(pen, l, g.top+i, y)
		}
	}
	if rows := float32(t.gridRows()); t.gridRows() > l.rows {
		thumb := parts.Box{X: l.track.X + 3, Y: l.track.Y + l.track.H*float32(g.top)/rows, W: 6, H: max(l.track.H*float32(l.rows)/rows, 6)}
		pen.Fill(thumb, 3, look.Faded(pencil(), 0.6))
	}
	pen.Outline(whole, 6, 1, theme.Color(theme.ColorNameInputBorder))
}

func (t *Tab) drawRow(pen *parts.Pen, l gridLayout, index int, y float32) {
	g := &t.grid
	var row kirby.Row
	number := "+"
	if index < len(t.state.Table.Rows) {
		if row, number = t.state.Table.Rows[index], strconv.Itoa(index+1); row.Remark != "" || len(row.Above) > 0 {
			number = "#" + number
		}
	}
	if index == g.row {
		pen.Fill(parts.Box{Y: y, W: pen.Size.Width, H: l.line}, 0, highlight())
	}
	pen.Text(padded(parts.Box{Y: y, W: l.gutter, H: l.line}), number, small(pencil(), fyne.TextAlignTrailing))
	for i, c := range g.columns[g.first : g.first+l.columns] {
		box, style := parts.Box{X: l.gutter + float32(i)*l.cell, Y: y, W: l.cell + 1, H: l.line + 1}, text(ink(), fyne.TextAlignTrailing)
		inside := padded(box)
		if slices.ContainsFunc(t.faults, func(e *kirby.Error) bool { return e.Row == index && e.Cell == c.at }) {
			pen.Fill(box, 0, look.Faded(faultInk(), 0.18))
			pen.Text(inside, "!", bold(text(faultInk(), fyne.TextAlignLeading)))
			style.Color, inside.X, inside.W = faultInk(), inside.X+style.Size*0.7, inside.W-style.Size*0.7
		}
		if cell := row.Cell(c.at); cell != "" {
			pen.Line(inside, clipped(cell), style)
		}
		if index == g.row && g.first+i == g.column {
			width := float32(1)
			if g.board.Focused() || g.typing {
				width = 2.5
			}
			pen.Outline(box, 2, width, plusInk())
		}
	}
	if finding, c := t.finding(index); finding != "" && l.finding.W > 0 {
		pen.Text(padded(parts.Box{X: l.finding.X + 4, Y: y, W: l.finding.W, H: l.line}), finding, text(c, fyne.TextAlignLeading))
	}
}

// shotIn is the shot that a row gives, or −1.
func shotIn(shots []kirby.Shot, row int) int {
	if i, found := slices.BinarySearchFunc(shots, row, func(s kirby.Shot, row int) int { return s.Row - row }); found {
		return i
	}
	return -1
}

// finding is what is pencilled in beside a row.
func (t *Tab) finding(row int) (string, color.Color) {
	a := t.answer()
	shot, r := shotIn(a.result.Shots, row), a.result
	switch {
	case slices.ContainsFunc(t.faults, func(e *kirby.Error) bool { return e.Row == row }):
		return t.s.T("kirby-tab.left-out"), faultInk()
	case shot < 0 || !a.ready:
	case len(r.Fits) == 1:
		return t.s.KirbySpeeds(r.Fits[0].Rows[shot]), findInk()
	case len(r.Fits) > 1:
		all := r.Fits[0].Rows[shot].Span
		for _, fit := range r.Fits {
			all = kirby.Span{Min: min(all.Min, fit.Rows[shot].Min), Max: max(all.Max, fit.Rows[shot].Max)}
		}
		return t.s.T("kirby-tab.within", t.s.KirbySpan(all)), pencil()
	case r.Swapped:
		return t.s.T("kirby-tab.mark-swapped"), faultInk()
	case len(r.Recounts) > 0 && slices.Contains(r.Recounts[0].Shots, shot):
		return t.s.T("kirby-tab.mark-recount"), faultInk()
	}
	return "", nil
}
