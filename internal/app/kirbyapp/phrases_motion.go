package kirbyapp

import (
	"math"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

// PathSummary says how a shot ends: in a few words, where, and how far off its line.
func PathSummary(l i18n.Lang, p kirby.Path) (headline, place, drift string) {
	end := p[len(p)-1]
	headline = l.T("kirby.stops-after", len(p)-1)
	if !p.Stops() {
		headline = l.T("kirby.still-rolling", len(p)-1)
	}
	x, y := end.Screen()
	place = l.T("kirby.ends-at", math.Hypot(float64(end.X), float64(end.Y))/kirby.Square, x, y)
	drift = l.T("kirby.no-drift")
	if end.Drift != 0 {
		drift = l.T("kirby.drifts", max(end.Drift, -end.Drift), math.Abs(float64(end.Drift))/kirby.Square)
	}
	return headline, place, drift
}

// RollSummary says what a stretch of a log shows: in a few words, and then in full.
func RollSummary(l i18n.Lang, log kirby.Log, r kirby.Roll) (headline string, lines []string) {
	headline = "V0 = " + l.Number(r.Speed)
	if r.R >= 0 {
		headline += l.T("word.comma") + "r = " + l.Number(r.R)
	}
	span := "kirby.roll-stops"
	if !r.Stops {
		span = "kirby.roll-cut"
	}
	lines = []string{l.T(span, r.Frames, log.Samples[r.First].Frame, r.Heading)}
	var losses []string
	for _, loss := range r.Losses[:min(len(r.Losses), 4)] {
		losses = append(losses, l.T("kirby.loss-of", loss.Frames, loss.Amount, Sign(loss.Direction)+loss.Axis))
	}
	if len(r.Losses) > len(losses) {
		losses = append(losses, "…")
	}
	if losses != nil {
		lines = append(lines, l.T("kirby.losses", list(l, losses)))
	}
	switch {
	case r.Steps == 0:
	case r.Stretches != nil:
		lines = append(lines, l.T("kirby.stretches", stretchesText(l, r.Stretches), r.Agree, r.Steps))
	case r.Agree == r.Steps:
		lines = append(lines, l.T("kirby.surface-all", SurfaceName(l, r.Surface)))
	case 2*r.Agree > r.Steps:
		lines = append(lines, l.T("kirby.surface-most", SurfaceName(l, r.Surface), r.Agree, r.Steps))
	default:
		lines = append(lines, l.T("kirby.surface-none"))
	}
	if !r.FromRest {
		lines = append(lines, l.T("kirby.not-from-rest"))
	}
	return headline, lines
}

func stretchesText(l i18n.Lang, stretches []kirby.Stretch) string {
	var texts []string
	for _, s := range stretches {
		ground := SurfaceName(l, s.Surface)
		if s.Rises != "" {
			ground = RampName(l, s.Rises)
		}
		texts = append(texts, l.T("kirby.stretch", s.Steps, ground))
	}
	return list(l, texts)
}

// RampName names level ground too.
func RampName(l i18n.Lang, rises kirby.Uphill) string {
	if rises == "" {
		return SurfaceName(l, kirby.Flat)
	}
	return l.T("kirby.ramp-rising", strings.Replace(string(rises), "-", "−", 1))
}
