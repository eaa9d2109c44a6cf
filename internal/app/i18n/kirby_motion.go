package i18n

import (
	"math"

	"kaiseki/engine/kirby"
)

// KirbyPath says how a shot ends: in a few words, where, and how far off its line.
func (l Lang) KirbyPath(p kirby.Path) (headline, place, drift string) {
	end := p[len(p)-1]
	if headline = l.T("kirby.stops-after", len(p)-1); !p.Stops() {
		headline = l.T("kirby.still-rolling", len(p)-1)
	}
	x, y := end.Screen()
	place = l.T("kirby.ends-at", math.Hypot(float64(end.X), float64(end.Y))/kirby.Square, x, y)
	if drift = l.T("kirby.no-drift"); end.Drift != 0 {
		drift = l.T("kirby.drifts", max(end.Drift, -end.Drift), math.Abs(float64(end.Drift))/kirby.Square)
	}
	return headline, place, drift
}

// KirbyRoll says what a stretch of a log shows: in a few words, and then in full.
func (l Lang) KirbyRoll(log kirby.Log, r kirby.Roll) (headline string, lines []string) {
	if headline = "V0 = " + l.Number(r.Speed); r.R >= 0 {
		headline += l.T("word.comma") + "r = " + l.Number(r.R)
	}
	span := "kirby.roll-stops"
	if !r.Stops {
		span = "kirby.roll-cut"
	}
	lines = []string{l.T(span, r.Frames, log.Samples[r.First].Frame, r.Heading)}
	var losses []string
	for _, loss := range r.Losses[:min(len(r.Losses), 4)] {
		losses = append(losses, l.T("kirby.loss-of", loss.Frames, loss.Amount, KirbySign(loss.Direction)+loss.Axis))
	}
	if len(r.Losses) > len(losses) {
		losses = append(losses, "…")
	}
	if losses != nil {
		lines = append(lines, l.T("kirby.losses", l.kirbyList(losses)))
	}
	switch {
	case r.Steps == 0:
	case r.Agree == r.Steps:
		lines = append(lines, l.T("kirby.surface-all", l.KirbySurface(r.Surface)))
	case 2*r.Agree > r.Steps:
		lines = append(lines, l.T("kirby.surface-most", l.KirbySurface(r.Surface), r.Agree, r.Steps))
	default:
		lines = append(lines, l.T("kirby.surface-none"))
	}
	if !r.FromRest {
		lines = append(lines, l.T("kirby.not-from-rest"))
	}
	return headline, lines
}
