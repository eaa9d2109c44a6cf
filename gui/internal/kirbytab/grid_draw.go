package kirbytab

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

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
	pen.Fill(whole, 6, cardColor())
	pen.Fill(parts.Box{W: whole.W, H: l.line}, 6, headerColor())
	for i, c := range g.columns[g.first : g.first+l.columns] {
		box := parts.Box{X: l.gutter + float32(i)*l.cell, W: l.cell, H: l.line}
		style := bold(small(textColor(), right))
		if g.first+i > 2 {
			style = small(dimColor(), right)
		}
		name := t.heading(c)
		if i == l.columns-1 && g.first+l.columns < len(g.columns) {
			name += " →"
		}
		pen.Text(padded(box), name, style)
		pen.Fill(parts.Box{X: box.X, W: 1, H: whole.H}, 0, borderColor())
	}
	if l.result.W > 0 {
		pen.Fill(parts.Box{X: l.result.X, W: 2, H: whole.H}, 0, look.Faded(resultColor(), 0.45))
		heading := padded(parts.Box{X: l.result.X + 4, W: l.result.W, H: l.line})
		pen.Text(heading, t.s.T("kirby-tab.deduced"), bold(small(resultColor(), left)))
	}
	for i := range l.rows {
		y := float32(i+1) * l.line
		pen.Fill(parts.Box{Y: y + l.line, W: whole.W, H: 1}, 0, borderColor())
		if g.top+i < t.gridRows() {
			t.drawRow(pen, l, g.top+i, y)
		}
	}
	if rows := float32(t.gridRows()); t.gridRows() > l.rows {
		step := l.track.H / rows
		thumb := parts.Box{X: l.track.X + 3, Y: l.track.Y + step*float32(g.top), W: 6, H: max(step*float32(l.rows), 6)}
		pen.Fill(thumb, 3, look.Faded(dimColor(), 0.6))
	}
	pen.Outline(whole, 6, 1, theme.Color(theme.ColorNameInputBorder))
}

func (t *Tab) drawRow(pen *parts.Pen, l gridLayout, index int, y float32) {
	g := &t.grid
	var row kirby.Row
	number := "+"
	if index < len(t.state.Table.Rows) {
		row, number = t.state.Table.Rows[index], strconv.Itoa(index+1)
		if row.Remark != "" || len(row.Above) > 0 {
			number = "#" + number
		}
	}
	if index == g.row {
		pen.Fill(parts.Box{Y: y, W: pen.Size.Width, H: l.line}, 0, highlightColor())
	}
	pen.Text(padded(parts.Box{Y: y, W: l.gutter, H: l.line}), number, small(dimColor(), right))
	for i, c := range g.columns[g.first : g.first+l.columns] {
		box := parts.Box{X: l.gutter + float32(i)*l.cell, Y: y, W: l.cell + 1, H: l.line + 1}
		style := normal(textColor(), right)
		inside := padded(box)
		if slices.ContainsFunc(t.rows.Faults, func(e *kirby.Error) bool { return e.Row == index && e.Cell == c.at }) {
			pen.Fill(box, 0, look.Faded(faultColor(), 0.18))
			pen.Text(inside, "!", bold(normal(faultColor(), left)))
			style.Color, inside.X, inside.W = faultColor(), inside.X+style.Size*0.7, inside.W-style.Size*0.7
		}
		if cell := row.Cell(c.at); cell != "" {
			pen.Line(inside, clipped(cell), style)
		}
		if index == g.row && g.first+i == g.column {
			width := float32(1)
			if g.board.Focused() || g.typing {
				width = 2.5
			}
			pen.Outline(box, 2, width, plusColor())
		}
	}
	if result, c := t.rowResult(index); result != "" && l.result.W > 0 {
		pen.Text(padded(parts.Box{X: l.result.X + 4, Y: y, W: l.result.W, H: l.line}), result, normal(c, left))
	}
}

// shotOfRow is the shot that a row gives, or −1.
func shotOfRow(shots []kirby.Shot, row int) int {
	if i, found := slices.BinarySearchFunc(shots, row, func(s kirby.Shot, row int) int { return s.Row - row }); found {
		return i
	}
	return -1
}

// rowResult is what stands beside a row.
func (t *Tab) rowResult(row int) (string, color.Color) {
	a := t.answer()
	r := a.Shown()
	shot := shotOfRow(r.Shots, row)
	switch {
	case inRow(t.rows.PassedOver, row):
		return t.s.T("kirby-tab.mark-total"), dimColor()
	case inRow(t.rows.Faults, row):
		return t.s.T("kirby-tab.left-out"), faultColor()
	case !a.ready || shotOfRow(a.Result.Shots, row) < 0:
	case shot < 0:
		return t.s.T("kirby-tab.mark-recount"), faultColor()
	case len(r.Fits) == 1:
		return kirbyapp.Speeds(t.s.Lang, r.Fits[0].Rows[shot]), resultColor()
	case len(r.Fits) > 1:
		all := r.Fits[0].Rows[shot].Span
		for _, fit := range r.Fits {
			all = all.Including(fit.Rows[shot].Min, fit.Rows[shot].Max)
		}
		return t.s.T("kirby-tab.within", kirbyapp.Span(t.s.Lang, all)), dimColor()
	case r.Swapped:
		return t.s.T("kirby-tab.mark-swapped"), faultColor()
	case len(r.Recounts) > 0 && slices.Contains(r.Recounts[0].Shots, shot):
		return t.s.T("kirby-tab.mark-recount"), faultColor()
	}
	return "", nil
}
