package kirbytab

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

// A distanceChart is a page to print, so it is black on white in either theme.
type distanceChart struct {
	*Tab
	rows []kirbyapp.Distance
}

func (t *Tab) showChart() {
	chart := distanceChart{t, t.shot.meter.Distances(t.state.Shot.Fly)}
	picture := parts.NewPicture(fyne.NewSize(780, 760), chart.draw)
	export := parts.NewButton(t.s.T("menu.export"), theme.DownloadIcon(), func() {
		t.s.Export("menu.export", ".png", picture.PNG())
	})
	t.s.LargeDialog(t.s.T("kirby-shot.chart"), picture, export.Stress(true))
}

func (c distanceChart) hasSteps() bool { return c.rows[0].Number >= 0 }

// power is a row's step or, with no table, its P.
func (c distanceChart) power(row int) int {
	if c.hasSteps() {
		return c.rows[row].Number
	}
	return c.rows[row].Likely()
}

func (c distanceChart) powerName() string {
	if c.hasSteps() {
		return c.s.T("kirby-chart.step")
	}
	return "P"
}

func (c distanceChart) draw(pen *parts.Pen) {
	pen.Fill(pen.Whole(), 0, look.White)
	page, line := pen.Whole().Inset(16), 20*look.Scale()
	fly := c.state.Shot.Fly
	title := c.s.T("kirby-chart.title", c.kindName(fly))
	if c.hasSteps() && c.state.synthetic() {
		title = c.s.T("kirby-tab.plot-of", title, c.s.T("kirby-tab.synthetic"))
	}
	row := parts.Box{X: page.X, Y: page.Y, W: page.W, H: line}
	pen.Text(row, title, bold(normal(look.Ink, left)))
	top := line
	for _, note := range c.shot.meter.Notes(c.s.Lang, fly) {
		pen.Text(row.Moved(0, top), note, small(look.Ink, left))
		top += line
	}
	tableHeight := (tableRows + 1) * 17 * look.Scale()
	c.drawPlot(pen, parts.Box{X: page.X, Y: page.Y + top, W: page.W, H: page.H - top - tableHeight - line})
	c.drawTable(pen, parts.Box{X: page.X, Y: page.Y + page.H - tableHeight - line, W: page.W, H: tableHeight})
	if c.hasSteps() {
		pen.Text(row.Moved(0, page.H-line), c.s.T("kirby-chart.measured"), small(look.Ink, right))
	}
}

func (c distanceChart) drawPlot(pen *parts.Pen, box parts.Box) {
	series := []plot.Series{
		{Name: c.s.T("kirby-chart.toward", "+"), Style: plot.Solid, Color: look.Fixed(0x1f5fc4)},
		{Name: c.s.T("kirby-chart.toward", "−"), Style: plot.Dashed, Color: look.Fixed(0xb85a00)},
	}
	farthest := 0.0
	for _, row := range c.rows {
		farthest = max(farthest, row.Squares[kirby.Positive])
	}
	area := plot.Plot{
		X:      plot.Axis{Name: c.powerName(), Max: float64(c.power(len(c.rows) - 1))}.Padded(0, 0.02),
		Y:      plot.Axis{Name: c.s.T("kirby-chart.squares"), Max: farthest}.Padded(0, 0.04),
		Legend: series, Ink: look.Ink,
	}.Draw(pen, box)
	for d, line := range series {
		area.Line(line, len(c.rows), func(i int) (x, y float64) { return float64(c.power(i)), c.rows[i].Squares[d] })
		line.Style = plot.Dot
		for i, row := range c.rows {
			if row.Measured {
				area.Bar(line, float64(c.power(i)), row.Squares[d]-row.Spread[d], row.Squares[d]+row.Spread[d], 6)
			}
		}
	}
}

// The table has room for each step of the game's meter.
const tableBlocks, tableRows = 4, kirby.MeterSteps / 4

func (c distanceChart) drawTable(pen *parts.Pen, box parts.Box) {
	shown := min(len(c.rows), tableBlocks*tableRows)
	first := parts.Box{X: box.X, Y: box.Y, W: box.W/tableBlocks - 10, H: box.H / (tableRows + 1)}
	write := func(row parts.Box, style parts.Type, cells ...string) {
		row.W /= float32(len(cells))
		for i, cell := range cells {
			pen.Text(row.Moved(float32(i)*row.W, 0), cell, style)
		}
	}
	for k := range shown {
		heading := first.Moved(float32(k/tableRows)*box.W/tableBlocks, 0)
		if k%tableRows == 0 {
			write(heading, bold(small(look.Ink, right)), c.powerName(), "+", "−", c.s.T("kirby-chart.spread"))
			pen.Fill(parts.Box{X: heading.X, Y: heading.Y + heading.H - 1, W: heading.W, H: 1}, 0, look.Ink)
		}
		i := k * len(c.rows) / shown
		row, style := c.rows[i], small(look.Ink, right)
		style.Bold = row.Measured
		write(heading.Moved(0, float32(k%tableRows+1)*heading.H), style, strconv.Itoa(c.power(i)),
			fmt.Sprintf("%.2f", row.Squares[0]), fmt.Sprintf("%.2f", row.Squares[1]),
			fmt.Sprintf("±%.2f", max(row.Spread[0], row.Spread[1])))
	}
}
