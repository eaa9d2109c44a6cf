package mojitab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
)

// drawPlot draws the best score against the time searched, from zero on both axes.
func (t *Tab) drawPlot(pen *parts.Pen) {
	r := t.view.best
	if r == nil || len(r.Curve) == 0 || r.Seconds == 0 {
		return
	}
	top := 1
	for _, point := range r.Curve {
		top = max(top, point.Score)
	}
	label := parts.Type{Size: theme.CaptionTextSize(), Color: caption()}
	box := parts.Box{X: 4, Y: 4, W: pen.Size.Width - 8, H: pen.Size.Height - label.Size*1.4 - 4}
	pen.Fill(box, 0, backdrop())
	axes := plot.Plot{X: plot.Axis{Max: r.Seconds, Hidden: true}, Y: plot.Axis{Max: float64(top), Hidden: true}}
	area := axes.Draw(pen, box)
	area.Steps(plot.Series{Color: caption()}, len(r.Curve)+1, func(i int) (x, y float64) {
		if i == len(r.Curve) {
			return r.Seconds, float64(r.Curve[i-1].Score)
		}
		return r.Curve[i].Seconds, float64(r.Curve[i].Score)
	})
	below := parts.Box{X: box.X, Y: box.Y + box.H, W: box.W, H: label.Size * 1.4}
	pen.Text(below, t.s.T("moji.plot"), label)
	label.Align = fyne.TextAlignTrailing
	pen.Text(below, t.s.T("moji.plot-end", r.Seconds), label)
}
