package kirbytab

import (
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

type plotKind string

const (
	regionPlot  plotKind = "region"
	closeUpPlot plotKind = "close-up"
	powerPlot   plotKind = "power"
	speedPlot   plotKind = "speed"
)

var plotKinds = []plotKind{regionPlot, closeUpPlot, powerPlot, speedPlot}

// closeUpWidth is the most values of r that are shown one by one.
const closeUpWidth = 20

// shotAtCursor is the index of the cursor's row among some shots, or else of the last.
func (t *Tab) shotAtCursor(shots []kirby.Shot) int {
	if shot := shotOfRow(shots, t.grid.row); shot >= 0 {
		return shot
	}
	return len(shots) - 1
}

func (t *Tab) drawPlot(pen *parts.Pen, box parts.Box, kind plotKind) {
	a, title := t.answer(), t.s.T("kirby-plot-title."+string(kind))
	if !a.ready || t.state.Mode != fitMode { // a hidden pane is laid out too
		card(pen, box, title)
		return
	}
	shown, shots := a.Shown(), a.Result.Shots
	if kind == speedPlot {
		shots = shown.Shots
	}
	shot := t.shotAtCursor(shots)
	if kind != powerPlot {
		title = t.s.T("kirby-tab.plot-of", title, kirbyapp.RowName(t.s.Lang, shots[shot]))
	}
	room := card(pen, box, title)
	drawn, missing := true, "kirby-tab.plot-needs-counts"
	switch {
	case kind == regionPlot:
		drawn = t.drawRegion(pen, room, a, shot)
	case kind == closeUpPlot:
		drawn = t.drawCloseUp(pen, room, a, shot)
	case len(shown.Fits) == 0:
		drawn, missing = false, "kirby-tab.plot-needs-fit"
	case kind == speedPlot:
		t.drawSpeeds(pen, room, shown, shot)
	default:
		drawn, missing = t.drawPowers(pen, room, shown), "kirby-tab.plot-needs-powers"
	}
	if !drawn {
		pen.Text(room, t.s.T(missing), small(dimColor(), middle))
	}
}

// allowed is what a shot's count in one direction allows at some r.
func (a *answer) allowed(d, shot, r int) (kirby.Span, bool) {
	i := slices.IndexFunc(a.oneWay[d].Fits, func(fit kirby.Fit) bool { return fit.R == r })
	if i < 0 || a.oneWay[d].Shots[shot].Frames[d] == nil {
		return kirby.Span{}, false
	}
	return a.oneWay[d].Fits[i].Rows[shot].Span, true
}

// speedsByLoss gives a shot's speeds at each r that fits, whatever the offset.
func (a *answer) speedsByLoss(shot int) map[int]kirby.Span {
	r, spans := a.Shown(), map[int]kirby.Span{}
	shot = shotOfRow(r.Shots, a.Result.Shots[shot].Row)
	if shot < 0 { // it is to be recounted
		return nil
	}
	for _, fit := range r.Fits {
		span := fit.Rows[shot].Span
		if known, ok := spans[fit.R]; ok {
			span = span.Including(known.Min, known.Max)
		}
		spans[fit.R] = span
	}
	return spans
}

func (t *Tab) axis(name string, values kirby.Span) plot.Axis {
	return plot.Axis{Name: t.s.T("kirby-axis." + name), Min: float64(values.Min), Max: float64(values.Max)}
}

// countSeries are the two counts, and then what fits.
func (t *Tab) countSeries(plus, minus plot.Style) []plot.Series {
	return []plot.Series{
		{Name: t.s.T("kirby-tab.count-allows", kirbyapp.Sign(kirby.Positive)), Style: plus, Color: plusColor()},
		{Name: t.s.T("kirby-tab.count-allows", kirbyapp.Sign(kirby.Negative)), Style: minus, Color: minusColor()},
		{Name: t.s.T("kirby-tab.fits-all"), Style: plot.Dot, Color: resultColor()},
	}
}

// drawRegion shows what each count allows as a line, and the fits where the lines meet.
func (t *Tab) drawRegion(pen *parts.Pen, room parts.Box, a *answer, shot int) bool {
	fits := a.speedsByLoss(shot)
	var lines [2][][2]float64
	var speeds []int
	for r := a.losses.Min; r <= a.losses.Max; r++ {
		if span, ok := fits[r]; ok {
			speeds = append(speeds, span.Min, span.Max)
		}
		for d := range lines {
			if span, ok := a.allowed(d, shot, r); ok {
				lines[d] = append(lines[d], [2]float64{float64(r), float64(span.Min+span.Max) / 2})
				speeds = append(speeds, span.Min, span.Max)
			}
		}
	}
	if speeds == nil {
		return false
	}
	series := t.countSeries(plot.Solid, plot.Dashed)
	area := plot.Plot{
		X:      plot.Slots(t.s.T("kirby-axis.loss"), a.losses.Min, a.losses.Max),
		Y:      t.axis("launch", kirby.Span{Min: slices.Min(speeds), Max: slices.Max(speeds)}).Padded(0.06, 0.06),
		Legend: series,
	}.Draw(pen, room)
	for d, line := range lines {
		area.Line(series[d], len(line), func(i int) (x, y float64) { return line[i][0], line[i][1] })
	}
	width := min(max(area.UnitWidth()*0.7, 3), 11*look.Scale())
	for r, span := range fits {
		area.Bar(series[2], float64(r), float64(span.Min), float64(span.Max), width)
		if len(fits) == 1 {
			area.Label(float64(r), float64(span.Min), "V0 = "+kirbyapp.Span(t.s.Lang, span), resultColor())
		}
	}
	return true
}

// drawCloseUp measures V0 from one count's least value, so that each count's few values can be seen.
func (t *Tab) drawCloseUp(pen *parts.Pen, room parts.Box, a *answer, shot int) bool {
	type bar struct{ r, series, from, to int }
	var bars []bar
	var heights kirby.Span
	fits := a.speedsByLoss(shot)
	base := kirby.Positive
	if a.Result.Shots[shot].Frames[base] == nil {
		base = kirby.Negative
	}
	lastLoss := min(a.losses.Max, a.losses.Min+closeUpWidth)
	for r := a.losses.Min; r <= lastLoss; r++ {
		zero, hasZero := a.allowed(int(base), shot, r)
		for _, series := range []int{2, 0, 1} { // the fit's highlight lies under the counts
			span, known := fits[r]
			if series < 2 {
				span, known = a.allowed(series, shot, r)
			}
			if hasZero && known {
				b := bar{r, series, span.Min - zero.Min, span.Max - zero.Min + 1}
				bars = append(bars, b)
				heights = heights.Including(b.from, b.to)
			}
		}
	}
	if bars == nil {
		return false
	}
	series := t.countSeries(plot.Bar, plot.HollowBar)
	name := t.s.T("kirby-axis.above", kirbyapp.Sign(base))
	area := plot.Plot{
		X:      plot.Slots(t.s.T("kirby-axis.loss"), a.losses.Min, lastLoss),
		Y:      plot.Axis{Name: name, Min: float64(heights.Min), Max: float64(heights.Max)}.Padded(0.05, 0.05),
		Legend: series,
	}.Draw(pen, room)
	width := min(area.UnitWidth()/3.6, 12*look.Scale())
	for _, b := range bars {
		if b.series == 2 {
			area.Band(float64(b.r), 3.6*width, highlightColor())
		}
		aside := [...]float32{-1.1, 1.1, 0}[b.series] * width / area.UnitWidth()
		area.Bar(series[b.series], float64(b.r)+float64(aside), float64(b.from), float64(b.to), width)
	}
	return true
}
