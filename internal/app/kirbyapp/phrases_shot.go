package kirbyapp

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

// Place writes where the ball is, in squares.
func Place(f kirby.Frame) string {
	squares := func(units int) float64 {
		return float64(int(math.Round(100*float64(units)/kirby.Square))) / 100 // an int has no −0
	}
	return fmt.Sprintf("(%.2f, %.2f)", squares(f.X), squares(f.Y))
}

// ShotSummary says how a stroke ends: in a few words, and then in full.
func ShotSummary(l i18n.Lang, s kirby.Stroke, t kirby.Trajectory) (headline string, lines []string) {
	headline = l.T("kirby-ending."+string(t.Ending), Place(t.Last()))
	lines = []string{l.T("kirby.travels", len(t.Path)-1, t.Last().SquaresFrom(0, 0))}
	var landings []string
	for _, frame := range t.Landings {
		landings = append(landings, strconv.Itoa(frame))
	}
	if landings != nil {
		lines[0] += l.T("kirby.lands", list(l, landings))
	}
	if t.Ending != kirby.AtRest {
		lines = append(lines, l.T("kirby.not-modelled"))
	}
	if s.Power > kirby.MaxPower(s.Fly) {
		lines = append(lines, l.T("kirby.above-measured", kirby.MaxPower(s.Fly)))
	}
	return headline, lines
}

// Uncertainty says where a stroke would end at the neighbouring steps, and what its own step leaves open.
func (m Meter) Uncertainty(l i18n.Lang, s kirby.Stroke) (lines []string) {
	if step, ok := m.StepOf(s.Power); ok {
		key := "kirby.step-by-law"
		if step.Measured {
			key = "kirby.step-measured"
		}
		lines = []string{l.T(key, step.Number, Span(l, step.Power), math.Ceil(100*s.Spread(step.Power))/100)}
	}
	var ends []string
	for _, n := range m.Neighbours(s) {
		if n.Step < 0 {
			ends = append(ends, l.T("kirby.power-ends", n.Power, Place(n.End)))
		} else {
			ends = append(ends, l.T("kirby.step-ends", n.Step, Place(n.End)))
		}
	}
	key := "kirby.neighbours"
	if len(m.Meter) == 0 {
		key = "kirby.neighbours-roughly"
	}
	if ends != nil {
		lines = append(lines, l.T(key, strings.Join(ends, l.T("word.comma"))))
	}
	return lines
}

// PlanVerdict says how near the best stroke that stops comes.
func PlanVerdict(l i18n.Lang, plan kirby.Plan) string {
	switch {
	case plan.Uphill:
		return l.T("kirby.plan-uphill")
	case len(plan.Stopping) == 0:
		return l.T("kirby.plan-none")
	case plan.Stopping[0].Miss <= kirby.OnTarget:
		return l.T("kirby.plan-found")
	case plan.Stopping[0].Miss <= kirby.HitRadius:
		return l.T("kirby.plan-near", plan.Stopping[0].Miss)
	}
	return l.T("kirby.plan-far", plan.Stopping[0].Miss)
}

// SideText names a setting of side spin by its steps from none.
func SideText(l i18n.Lang, side int) string { return spinText(l, side, "kirby.left", "kirby.right") }

// TopText is SideText for top and back spin.
func TopText(l i18n.Lang, top int) string { return spinText(l, top, "kirby.top", "kirby.back") }

func spinText(l i18n.Lang, setting int, below, above string) string {
	switch {
	case setting < kirby.NoSpin:
		return l.T(below, kirby.NoSpin-setting)
	case setting > kirby.NoSpin:
		return l.T(above, setting-kirby.NoSpin)
	}
	return l.T("kirby.no-spin")
}

// SlackText is an error that a candidate forgives, of which the plan tried up to most.
func SlackText(slack, most int, unit string) string {
	switch {
	case slack < 0:
		return "–"
	case slack >= most:
		return fmt.Sprintf("±%d%s+", slack, unit)
	}
	return fmt.Sprintf("±%d%s", slack, unit)
}
