package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/boardgame"
)

const (
	graphHeight = 124 // at a text scale of 1
	// graphRange leaves room beyond a certain result for the signs of mistakes.
	graphRange = 1.35
)

// reviewPlot has a slot for each position, and the first side's advantage upwards.
func (t *Tab) reviewPlot() plot.Plot {
	line := t.review.Line
	x := plot.Slots("", line[0].Ply, max(line[len(line)-1].Ply, line[0].Ply+12))
	x.Format = func(ply float64) string { // the numbers of the record, which a called move does not advance
		last := line[len(line)-1]
		n := line[min(int(ply), last.Ply)-line[0].Ply]
		return t.s.Number(n.Number + int(ply) - n.Ply)
	}
	names := map[float64]string{1: t.sideName(0), 0: t.s.T("board-brief.level"), -1: t.sideName(1)}
	y := plot.Axis{Min: -graphRange, Max: graphRange, Format: func(value float64) string { return names[value] }}
	return plot.Plot{X: x, Y: y}
}

func (t *Tab) tapGraph(point fyne.Position) {
	size, line := t.review.graph.Size(), t.review.Line
	ply := t.reviewPlot().SlotAt(parts.Box{W: size.Width, H: size.Height}, point)
	t.goTo(line[min(ply-line[0].Ply, len(line)-1)])
}

// advantage is the height of a position's bar. A proven win stands taller the nearer it is.
func (t *Tab) advantage(n *boardgame.Node) float64 {
	if n.Ending != nil && n.Ending.Winner == boardgame.Nobody {
		return 0
	}
	a, _ := t.analysis(n)
	nearness := 1 - 0.6*float64(min(a.Rating.Distance, 50))/50
	return a.Rating.Expected() * nearness * float64(1-2*n.Turn())
}

// drawGraph draws a bar for each position, and a mistake's sign on the side of whoever made it.
func (t *Tab) drawGraph(pen *parts.Pen) {
	if len(t.review.Line) == 0 {
		return
	}
	area := t.reviewPlot().Draw(pen, pen.Whole())
	pen.Fill(area.Box, 0, look.Faded(woodColour, 0.6))
	width := max(area.UnitWidth()*0.8, 1)
	for _, n := range t.review.Line {
		x, lead := float64(n.Ply), t.advantage(n)
		if n == t.view.at {
			area.Band(x, max(area.UnitWidth(), 3), look.Faded(look.Marker, 0.8))
		}
		leader := 0
		if lead < 0 {
			leader = 1
		}
		area.Bar(plot.Series{Style: plot.Bar, Color: look.Fixed(t.config.Colours[leader])}, x, 0, lead, width)
		if t.review.Luck[n] != 0 {
			area.Point(plot.Series{Style: plot.Ring, Color: offerColour}, x, 0, 12*look.Scale())
		}
	}
	for _, m := range t.review.Mistakes {
		fill, at := warningColour, area.At(float64(m.Node.Ply), float64(1-2*m.Side)*(1+graphRange)/2)
		if m.Grave() {
			fill = badColour
		}
		size := theme.CaptionTextSize()
		tag := parts.Box{X: at.X, Y: at.Y}.Inset(-0.65 * size)
		pen.Fill(tag, 3, fill)
		pen.Text(tag, m.Sign(), parts.Glyph(size, look.White))
	}
}
