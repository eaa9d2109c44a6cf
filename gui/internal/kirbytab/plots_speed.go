package kirbytab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// drawPowers shows the fits of the least and the greatest r.
func (t *Tab) drawPowers(pen *parts.Pen, box parts.Box, title string, r kirby.Result) bool {
	const most = 256
	shown, all := []kirby.Fit{r.Fits[0]}, []series{{"r = " + t.s.Number(r.Fits[0].R), dot, findInk()}}
	if last := r.Fits[len(r.Fits)-1]; last.R != shown[0].R {
		shown, all = append(shown, last), append(all, series{"r = " + t.s.Number(last.R), ring, plusInk()})
	}
	var powers, speeds kirby.Span
	var points [][2]int // the shot, and its power
	for i, shot := range r.Shots {
		if power, ok := shot.Power(); ok && (i%(len(r.Shots)/most+1) == 0 || i == t.focus()) {
			points, powers = append(points, [2]int{i, power}), grown(powers, power)
			speeds = grown(speeds, shown[0].Rows[i].Max, shown[len(shown)-1].Rows[i].Max)
		}
	}
	if points == nil {
		return false
	}
	slices.SortStableFunc(points, func(a, b [2]int) int { return a[1] - b[1] })
	c := t.newChart(pen, box, title, newAxis(t.s.T("kirby-axis.power"), powers, 0.03, 0.04), newAxis(t.s.T("kirby-axis.launch"), speeds, 0, 0.08), all...)
	width := min(max(c.area.W/float32(len(points))*0.8, 4), 9*look.Scale())
	for k, fit := range shown {
		c.curve(series{color: look.Faded(all[k].color, 0.5)}, len(points), func(i int) (int, int) { return points[i][1], fit.Rows[points[i][0]].Min })
		for _, p := range points {
			c.spanAt(all[k], p[1], fit.Rows[p[0]].Span, width)
		}
	}
	if power, ok := r.Shots[t.focus()].Power(); ok {
		row := shown[0].Rows[t.focus()]
		c.label(c.at(power, row.Min), t.s.KirbySpan(row.Span), findInk())
	}
	return true
}

// drawSpeeds plays the first fit's slowest shot both ways.
func (t *Tab) drawSpeeds(pen *parts.Pen, box parts.Box, title string, r kirby.Result) {
	fit := r.Fits[0]
	v0 := fit.Rows[t.focus()].Min
	var rolls [2][]int
	var frames, speeds kirby.Span
	var all []series
	for d, v := range []int{v0, -v0} {
		roll, stops := r.Options.Model.Roll(fit.R, v)
		name := t.s.T("kirby-tab.stops-at", i18n.KirbySign(kirby.Direction(d)), len(roll))
		if rolls[d] = append(roll, 0); !stops {
			rolls[d], name = roll[:min(len(roll), 1000)], t.s.T("kirby-tab.never-stops", i18n.KirbySign(kirby.Direction(d)))
		}
		for i, v := range rolls[d] {
			rolls[d][i] = max(v, -v)
		}
		frames, speeds = grown(frames, len(rolls[d])), grown(speeds, rolls[d]...)
		all = append(all, series{name, mark(d), directionInk(d)})
	}
	c := t.newChart(pen, box, title, newAxis(t.s.T("kirby-axis.frame"), frames, 0, 0.03), newAxis(t.s.T("kirby-axis.speed"), speeds, 0, 0.05), all...)
	for d, roll := range rolls {
		c.curve(all[d], len(roll), func(i int) (int, int) { return i, roll[i] })
	}
	c.label(fyne.NewPos(c.area.X+c.area.W, c.area.Y+20*look.Scale()), "V0 = "+t.s.Number(v0)+t.s.T("word.comma")+"r = "+t.s.Number(fit.R), ink())
}

// drawVelocity shows vx and vy against the frame.
func (t *Tab) drawVelocity(pen *parts.Pen, box parts.Box, count int, at func(i int) kirby.Sample, cursor int) {
	frames, speeds := kirby.Span{Min: at(0).Frame, Max: at(count - 1).Frame}, kirby.Span{}
	for i := range count {
		speeds = grown(speeds, at(i).VX, at(i).VY)
	}
	all := []series{{"vx", solidLine, plusInk()}, {"vy", dashedLine, minusInk()}}
	c := t.newChart(pen, box, t.s.T("kirby-tab.velocity"), newAxis(t.s.T("kirby-axis.frame"), frames, 0, 0.02), newAxis(t.s.T("kirby-axis.speed"), speeds, 0.04, 0.04), all...)
	c.curve(all[0], count, func(i int) (int, int) { return at(i).Frame, at(i).VX })
	c.curve(all[1], count, func(i int) (int, int) { return at(i).Frame, at(i).VY })
	if cursor >= 0 && cursor < count {
		pen.Fill(parts.Box{X: c.at(at(cursor).Frame, 0).X, Y: c.area.Y, W: 1.5, H: c.area.H}, 0, findInk())
	}
}
