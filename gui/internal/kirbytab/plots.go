package kirbytab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

type plot string

const (
	regionPlot  plot = "region"
	closeUpPlot plot = "close-up"
	powerPlot   plot = "power"
	speedPlot   plot = "speed"
)

var plots = []plot{regionPlot, closeUpPlot, powerPlot, speedPlot}

// closeUpWidth is the most values of r that are shown one by one.
const closeUpWidth = 20

// focus is the shot of the cursor's row, or else the last.
func (t *Tab) focus() int {
	shots := t.answer().result.Shots
	if shot := shotIn(shots, t.grid.row); shot >= 0 {
		return shot
	}
	return len(shots) - 1
}

func (t *Tab) drawPlot(pen *parts.Pen, box parts.Box, p plot) {
	a, title := t.answer(), t.s.T("kirby-plot-title."+string(p))
	if !a.ready || t.state.Mode != fitMode { // a hidden pane is laid out too
		card(pen, box, title)
		return
	}
	ofRow := t.s.T("kirby-tab.plot-of", title, t.s.KirbyShot(a.result.Shots[t.focus()]))
	excuse := "kirby-tab.plot-needs-fit"
	switch fitted := len(a.result.Fits) > 0; {
	case p == closeUpPlot || p == regionPlot && !fitted: // there is no region, and this shows why
		if excuse = "kirby-tab.plot-needs-counts"; t.drawCloseUp(pen, box, &a.findings) {
			return
		}
	case !fitted:
	case p == regionPlot:
		t.drawRegion(pen, box, ofRow, &a.findings)
		return
	case p == speedPlot:
		t.drawSpeeds(pen, box, ofRow, a.result)
		return
	default:
		if excuse = "kirby-tab.plot-needs-powers"; t.drawPowers(pen, box, title, a.result) {
			return
		}
	}
	pen.Text(card(pen, box, title), t.s.T(excuse), small(pencil(), fyne.TextAlignCenter))
}

// allowed is what a shot's count in one direction allows at some r.
func (f *findings) allowed(d, shot, r int) (kirby.Span, bool) {
	i := slices.IndexFunc(f.alone[d].Fits, func(fit kirby.Fit) bool { return fit.R == r })
	if i < 0 || f.result.Shots[shot].Frames[d] == nil {
		return kirby.Span{}, false
	}
	return f.alone[d].Fits[i].Rows[shot].Span, true
}

// byLoss gives a shot's speeds at each r that fits, whatever the offset.
func byLoss(r kirby.Result, shot int) map[int]kirby.Span {
	spans := map[int]kirby.Span{}
	for _, fit := range r.Fits {
		span := fit.Rows[shot].Span
		if known, ok := spans[fit.R]; ok {
			span = grown(span, known.Min, known.Max)
		}
		spans[fit.R] = span
	}
	return spans
}

func (t *Tab) countSeries(d int, m mark) series {
	return series{t.s.T("kirby-tab.count-allows", i18n.KirbySign(kirby.Direction(d))), m, directionInk(d)}
}

func (t *Tab) lossAxis(losses kirby.Span) axis {
	return axis{t.s.T("kirby-axis.loss"), float64(losses.Min) - 0.6, float64(losses.Max) + 0.6}
}

// drawRegion shows the article's two equations as lines, and the fits where they meet.
func (t *Tab) drawRegion(pen *parts.Pen, box parts.Box, title string, f *findings) {
	shot, losses := t.focus(), f.result.Losses()
	fits := byLoss(f.result, shot)
	speeds := fits[losses[0]]
	for _, span := range fits {
		speeds = grown(speeds, span.Min, span.Max)
	}
	var lines [2][][2]int
	for d := range lines {
		for r := f.losses.Min; r <= f.losses.Max; r++ {
			if span, ok := f.allowed(d, shot, r); ok {
				lines[d], speeds = append(lines[d], [2]int{r, (span.Min + span.Max) / 2}), grown(speeds, span.Min, span.Max)
			}
		}
	}
	all := []series{t.countSeries(0, solidLine), t.countSeries(1, dashedLine), {t.s.T("kirby-tab.fits-all"), dot, findInk()}}
	c := t.newChart(pen, box, title, t.lossAxis(f.losses), newAxis(t.s.T("kirby-axis.launch"), speeds, 0.06, 0.06), all...)
	for d, line := range lines {
		c.curve(all[d], len(line), func(i int) (int, int) { return line[i][0], line[i][1] })
	}
	width := min(max(c.area.W/float32(f.losses.Max-f.losses.Min+1)*0.7, 3), 11*look.Scale())
	for _, r := range losses {
		c.spanAt(all[2], r, fits[r], width)
	}
	if len(losses) == 1 {
		c.label(c.at(losses[0], fits[losses[0]].Min), "V0 = "+t.s.KirbySpan(fits[losses[0]]), findInk())
	}
}

// drawCloseUp levels the region, so that each count's few values of V0 can be seen.
func (t *Tab) drawCloseUp(pen *parts.Pen, box parts.Box, f *findings) bool {
	type bar struct {
		r, series int
		kirby.Span
	}
	var bars []bar
	var heights kirby.Span
	shot, losses := t.focus(), kirby.Span{Min: f.losses.Min, Max: min(f.losses.Max, f.losses.Min+closeUpWidth)}
	if recounts := f.result.Recounts; len(recounts) > 0 && t.state.Plot == regionPlot {
		shot = recounts[0].Shots[max(slices.Index(recounts[0].Shots, shot), 0)]
	}
	fits, level := byLoss(f.result, shot), 0
	if f.result.Shots[shot].Frames[0] == nil {
		level = 1
	}
	for r := losses.Min; r <= losses.Max; r++ {
		base, ok := f.allowed(level, shot, r)
		add := func(series int, span kirby.Span, known bool) {
			if span = (kirby.Span{Min: span.Min - base.Min, Max: span.Max - base.Min + 1}); ok && known {
				bars, heights = append(bars, bar{r, series, span}), grown(heights, span.Min, span.Max)
			}
		}
		span, fitted := fits[r]
		add(2, span, fitted)
		for d := range 2 {
			span, known := f.allowed(d, shot, r)
			add(d, span, known)
		}
	}
	if bars == nil {
		return false
	}
	all := []series{t.countSeries(0, solidBar), t.countSeries(1, hollowBar), {t.s.T("kirby-tab.fits-all"), dot, findInk()}}
	title := t.s.T("kirby-tab.plot-of", t.s.T("kirby-plot-title."+string(closeUpPlot)), t.s.KirbyShot(f.result.Shots[shot]))
	c := t.newChart(pen, box, title, t.lossAxis(losses), newAxis(t.s.T("kirby-axis.above", i18n.KirbySign(kirby.Direction(level))), heights, 0.05, 0.05), all...)
	width := min(c.area.W/float32(losses.Max-losses.Min+1)/3.6, 12*look.Scale())
	for _, b := range bars {
		x := c.at(b.r, 0).X
		if b.series == 2 {
			pen.Fill(parts.Box{X: x - 1.8*width, Y: c.area.Y, W: 3.6 * width, H: c.area.H}, 0, highlight())
		}
		c.span(all[b.series], x+[...]float32{-1.1, 1.1, 0}[b.series]*width, c.at(0, b.Max).Y, c.at(0, b.Min).Y, width)
	}
	return true
}
