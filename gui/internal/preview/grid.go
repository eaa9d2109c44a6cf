package preview

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const (
	rowHeight       = 24
	lineNumberWidth = 56
	narrowestColumn = 76
)

// A grid draws the rows of a Table as columns, under their roles.
type grid struct {
	Table
	roles []Role
	width int // in columns
}

func newGrid(table Table, roles []Role) fyne.CanvasObject {
	g := grid{Table: table, roles: roles, width: len(table.Names)}
	for _, row := range table.Rows {
		g.width = max(g.width, len(row.Cells))
	}
	if g.width == 0 {
		return container.NewStack()
	}
	header := parts.NewPicture(fyne.NewSize(float32(lineNumberWidth+g.width*narrowestColumn), rowHeight+4), g.drawHeader)
	rows := parts.NewList(rowHeight, func() int { return len(g.Rows) }, g.drawRow)
	return container.NewHScroll(container.NewBorder(header, nil, nil, nil, parts.Tall(3*rowHeight, rows)))
}

func plainType() parts.Type {
	return parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
}

// cell is the box of a column, counted from 0. It is tinted if the column has a role.
func (g grid) cell(pen *parts.Pen, column int) parts.Box {
	margin := lineNumberWidth * look.Scale()
	width := (pen.Size.Width - margin) / float32(g.width)
	box := parts.Box{X: margin + float32(column)*width, W: width - 2, H: pen.Size.Height}
	if slices.Contains(g.Columns, column+1) || slices.Contains(g.Columns, Every) {
		pen.Fill(box, 0, theme.Color(theme.ColorNameHover))
	}
	return parts.Box{X: box.X + 4, W: box.W - 8, H: box.H}
}

func (g grid) drawHeader(pen *parts.Pen) {
	pen.Fill(pen.Whole(), 4, theme.Color(theme.ColorNameButton))
	style := plainType()
	for column := range g.width {
		text := strconv.Itoa(column + 1)
		role := slices.Index(g.Columns, column+1)
		style.Bold = role >= 0
		if role >= 0 {
			text += " ▶ " + g.roles[role].Name
		} else if column < len(g.Names) {
			text += "  " + g.Names[column]
		}
		pen.Line(g.cell(pen, column), text, style)
	}
}

// drawRow marks a row that is passed over by a cross, as well as by its colour.
func (g grid) drawRow(pen *parts.Pen, index int) {
	row, style := g.Rows[index], plainType()
	faint := parts.Type{Size: style.Size, Color: theme.Color(theme.ColorNamePlaceHolder), Align: fyne.TextAlignTrailing}
	number := strconv.Itoa(row.Line)
	if row.Skipped {
		number, style.Color = "× "+number, faint.Color
	}
	pen.Text(parts.Box{W: lineNumberWidth*look.Scale() - 8, H: pen.Size.Height}, number, faint)
	for column := range g.width {
		box := g.cell(pen, column)
		if column < len(row.Cells) && row.Cells[column] != "" {
			pen.Line(box, strings.Join(strings.Fields(row.Cells[column]), " "), style)
		}
	}
}
