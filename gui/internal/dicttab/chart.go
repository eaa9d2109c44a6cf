package dicttab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/dict"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
)

// lengthPlot has a slot for each length, and room above the bars for their counts.
func (t *Tab) lengthPlot() plot.Plot {
	most := 1
	for n := dict.MinLength; n <= dict.MaxLength && t.words.All.Dictionary != nil; n++ {
		most = max(most, t.words.All.CountOfLength(n))
	}
	lengths := plot.Slots(t.s.T("dict.length"), dict.MinLength, dict.MaxLength)
	return plot.Plot{X: lengths, Y: plot.Axis{Max: 1.5 * float64(most), Hidden: true}}
}

// drawChart draws a bar for the number of words of each length.
func (t *Tab) drawChart(pen *parts.Pen) {
	list := t.words.All.Dictionary
	if list == nil {
		return
	}
	area := t.lengthPlot().Draw(pen, pen.Whole())
	bars := plot.Series{Style: plot.Bar, Color: theme.Color(theme.ColorNamePrimary)}
	style := parts.Glyph(theme.CaptionTextSize(), theme.Color(theme.ColorNameForeground))
	style.Bold = false
	for n := dict.MinLength; n <= dict.MaxLength; n++ {
		count := list.CountOfLength(n)
		area.Bar(bars, float64(n), 0, float64(count), 0.6*area.UnitWidth())
		top, width, height := area.At(float64(n), float64(count)), area.UnitWidth(), 1.5*style.Size
		pen.Text(parts.Box{X: top.X - width/2, Y: top.Y - height, W: width, H: height}, t.s.Number(count), style)
	}
}

// drawNamedChart is the chart as a picture of its own, which must say what list it is of.
func (t *Tab) drawNamedChart(pen *parts.Pen) {
	t.drawChart(pen)
	if list := t.words.All.Dictionary; list != nil {
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: true}
		box := parts.Box{X: 12, Y: 8, W: pen.Size.Width - 24, H: 2 * style.Size}
		pen.Line(box, t.s.T("dict.named", list.Len(), list.Name()), style)
	}
}

// tapChart lists the words of the length under the pointer.
func (t *Tab) tapChart(point fyne.Position) {
	size := t.chart.Size()
	length := t.lengthPlot().SlotAt(parts.Box{W: size.Width, H: size.Height}, point)
	t.s.Edit(func() { t.state.Search.Query = strings.Repeat("?", length) })
}
