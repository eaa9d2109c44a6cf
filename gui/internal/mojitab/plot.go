package mojitab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
)

// drawPlot draws the best score against the time searched, from zero on both axes.
func (t *Tab) drawPlot(pen *parts.Pen) {
	r := t.view.best
	if r == nil || len(r.Curve) == 0 || r.Seconds == 0 {
		return
	}
	label := parts.Type{Size: theme.CaptionTextSize(), Color: caption()}
	area := parts.Box{X: 4, Y: 4, W: pen.Size.Width - 8, H: pen.Size.Height - label.Size*1.4 - 4}
	top := float32(max(r.game.Score(), 1))
	x := func(seconds float64) float32 { return area.X + area.W*float32(seconds/r.Seconds) }
	line := theme.Color(theme.ColorNamePrimary)
	var last float32
	for i, p := range r.Curve {
		end, height := r.Seconds, area.H*float32(p.Score)/top
		if i+1 < len(r.Curve) {
			end = r.Curve[i+1].Seconds
		}
		step := parts.Box{X: x(p.Seconds), Y: area.Y + area.H - height, W: x(end) - x(p.Seconds) + 1, H: height}
		pen.Fill(step, 0, backdrop())
		pen.Fill(parts.Box{X: step.X, Y: step.Y, W: step.W, H: 2}, 0, line)
		pen.Fill(parts.Box{X: step.X - 1, Y: step.Y, W: 2, H: height - last + 2}, 0, line)
		last = height
	}
	axis := parts.Box{X: area.X, Y: area.Y + area.H, W: area.W, H: 1}
	pen.Fill(axis, 0, caption())
	axis.H = label.Size * 1.4
	pen.Text(axis, t.s.T("moji.plot"), label)
	label.Align = fyne.TextAlignTrailing
	pen.Text(axis, t.s.T("moji.plot-end", r.Seconds), label)
}
