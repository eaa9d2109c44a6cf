package kirbytab

import (
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

// drawPowers shows the fits of the least and the greatest r.
func (t *Tab) drawPowers(pen *parts.Pen, room parts.Box, r kirby.Result) bool {
	const maxPoints = 256
	fits := []kirby.Fit{r.Fits[0]}
	series := []plot.Series{{Name: "r = " + t.s.Number(fits[0].R), Style: plot.Dot, Color: resultColor()}}
	if last := r.Fits[len(r.Fits)-1]; last.R != fits[0].R {
		fits = append(fits, last)
		series = append(series, plot.Series{Name: "r = " + t.s.Number(last.R), Style: plot.Ring, Color: plusColor()})
	}
	type point struct{ shot, power int }
	var points []point
	var powers, speeds kirby.Span
	cursor := t.shotAtCursor(r.Shots)
	for i, shot := range r.Shots {
		if power, ok := shot.Power(); ok && (i%(len(r.Shots)/maxPoints+1) == 0 || i == cursor) {
			points = append(points, point{i, power})
			powers = powers.Including(power)
			speeds = speeds.Including(fits[0].Rows[i].Max, fits[len(fits)-1].Rows[i].Max)
		}
	}
	if points == nil {
		return false
	}
	slices.SortStableFunc(points, func(a, b point) int { return a.power - b.power })
	area := plot.Plot{
		X: t.axis("power", powers).Padded(0.03, 0.04), Y: t.axis("launch", speeds).Padded(0, 0.08), Legend: series,
	}.Draw(pen, room)
	width := min(max(area.W/float32(len(points))*0.8, 4), 9*look.Scale())
	for k, fit := range fits {
		area.Line(plot.Series{Style: plot.Thin, Color: series[k].Color}, len(points), func(i int) (x, y float64) {
			return float64(points[i].power), float64(fit.Rows[points[i].shot].Min)
		})
		for _, p := range points {
			area.Bar(series[k], float64(p.power), float64(fit.Rows[p.shot].Min), float64(fit.Rows[p.shot].Max), width)
		}
	}
	if power, ok := r.Shots[cursor].Power(); ok {
		row := fits[0].Rows[cursor]
		area.Label(float64(power), float64(row.Min), kirbyapp.Span(t.s.Lang, row.Span), resultColor())
	}
	return true
}

// drawSpeeds plays a shot both ways, at the least V0 of the first fit.
func (t *Tab) drawSpeeds(pen *parts.Pen, room parts.Box, r kirby.Result, shot int) {
	fit := r.Fits[0]
	v0 := fit.Rows[shot].Min
	var rolls [2][]int
	var frames, speeds kirby.Span
	series := []plot.Series{{Style: plot.Solid, Color: plusColor()}, {Style: plot.Dashed, Color: minusColor()}}
	for d, v := range []int{v0, -v0} {
		roll, stops := r.Options.Model.Roll(fit.R, v)
		sign := kirbyapp.Sign(kirby.Direction(d))
		if stops {
			series[d].Name = t.s.T("kirby-tab.stops-at", sign, len(roll))
			roll = append(roll, 0)
		} else {
			series[d].Name = t.s.T("kirby-tab.never-stops", sign)
			roll = roll[:min(len(roll), 1000)]
		}
		for i, v := range roll {
			roll[i] = max(v, -v)
		}
		rolls[d], frames, speeds = roll, frames.Including(len(roll)), speeds.Including(roll...)
	}
	area := plot.Plot{
		X: t.axis("frame", frames).Padded(0, 0.03), Y: t.axis("speed", speeds).Padded(0, 0.05), Legend: series,
	}.Draw(pen, room)
	for d, roll := range rolls {
		area.Line(series[d], len(roll), func(i int) (x, y float64) { return float64(i), float64(roll[i]) })
	}
	label := "V0 = " + t.s.Number(v0) + t.s.T("word.comma") + "r = " + t.s.Number(fit.R)
	area.Label(float64(frames.Max), 0.9*float64(speeds.Max), label, textColor())
}

// drawVelocity shows vx and vy against the frame.
func (t *Tab) drawVelocity(pen *parts.Pen, box parts.Box, samples []kirby.Sample, cursor int) {
	room := card(pen, box, t.s.T("kirby-tab.velocity"))
	if len(samples) == 0 {
		return
	}
	frames := kirby.Span{Min: samples[0].Frame, Max: samples[len(samples)-1].Frame}
	var speeds kirby.Span
	for _, s := range samples {
		speeds = speeds.Including(s.VX, s.VY)
	}
	vx := plot.Series{Name: "vx", Style: plot.Solid, Color: plusColor()}
	vy := plot.Series{Name: "vy", Style: plot.Dashed, Color: minusColor()}
	area := plot.Plot{
		X: t.axis("frame", frames).Padded(0, 0.02), Y: t.axis("speed", speeds).Padded(0.04, 0.04),
		Legend: []plot.Series{vx, vy},
	}.Draw(pen, room)
	area.Line(vx, len(samples), func(i int) (x, y float64) { return float64(samples[i].Frame), float64(samples[i].VX) })
	area.Line(vy, len(samples), func(i int) (x, y float64) { return float64(samples[i].Frame), float64(samples[i].VY) })
	if cursor >= 0 && cursor < len(samples) {
		area.Band(float64(samples[cursor].Frame), 1.5, resultColor())
	}
}
