package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// graphMargin is the room at the right for the names of the sides.
func (t *Tab) graphMargin() float32 { return 44 * look.Scale() }

func (t *Tab) graphStep() float32 {
	return (t.review.graph.Size().Width - t.graphMargin()) / float32(max(len(t.review.line), 24))
}

// drawGraph draws a bar for each position: up where the first side is ahead, and
// taller the nearer its win.
func (t *Tab) drawGraph(pen *parts.Pen) {
	step, middle := t.graphStep(), pen.Size.Height/2
	pen.Fill(pen.Whole(), 4, look.Fixed(0xcdbb99))
	for i, n := range t.review.line {
		column := parts.Box{X: float32(i) * step, W: max(step-1, 1), H: pen.Size.Height}
		if n == t.view.at {
			pen.Fill(column, 0, look.Marker)
		}
		a, _ := t.analysis(n)
		if t.review.drawn && i == len(t.review.line)-1 {
			a = Analysis{}
		}
		lead := float32(a.Rating.outlook()) * float32(1-2*n.side) * (middle - 4) * (1 - 0.75*float32(min(a.Rating.Distance, 50))/50)
		if lead > 0 {
			pen.Fill(parts.Box{X: column.X, Y: middle - lead, W: column.W, H: lead}, 0, look.Fixed(t.info.Colours[0]))
		} else {
			pen.Fill(parts.Box{X: column.X, Y: middle, W: column.W, H: -lead}, 0, look.Fixed(t.info.Colours[1]))
		}
		if luck := t.review.luck[n]; luck != 0 {
			pen.Outline(parts.Box{X: column.X + column.W/2 - 6, Y: middle - 6, W: 12, H: 12}, 6, 2, offered)
		}
		if m, ok := t.review.mistakes[n]; ok {
			dot := parts.Box{X: column.X + column.W/2 - 4, Y: middle - 4, W: 8, H: 8}
			if !m.grave() {
				pen.Fill(dot.Inset(1), 4, slight)
			} else {
				pen.Fill(dot, 0, look.White)
				pen.Fill(dot.Inset(1), 0, bad)
			}
		}
	}
	label := parts.Type{Size: theme.CaptionTextSize(), Color: look.Ink, Align: fyne.TextAlignTrailing}
	for side := range 2 {
		pen.Text(parts.Box{X: pen.Size.Width - t.graphMargin(), Y: float32(side) * middle, W: t.graphMargin() - 4, H: middle}, t.side(side), label)
	}
}
