package kirbyapp

import (
	"context"
	"fmt"
	"math"
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

// A Meter is what a table says of the game's power meter. The zero Meter is that of no table.
type Meter struct {
	kirby.Meter
	fit     kirby.Result
	leftOut []kirby.Shot // that need recounting
}

// Meter fits the table under the game's own model, whichever is assumed.
func (d Document) Meter(ctx context.Context) (Meter, error) {
	assumed, _, err := d.Assume.Options()
	if err != nil {
		return Meter{}, err
	}
	shots := d.Rows().Shots
	result, err := kirby.Solve(ctx, shots, kirby.Options{Offset: assumed.Offset, MaxLoss: kirby.GameLoss})
	if err != nil {
		return Meter{}, err
	}
	m := Meter{fit: result}
	if at := slices.IndexFunc(result.Recounts, leavesGameLoss); at >= 0 && !result.Swapped {
		if bad := result.Recounts[at].Shots; 2*len(bad) <= len(shots) {
			m.fit, err = solveWithout(ctx, result, bad)
			for _, i := range bad {
				m.leftOut = append(m.leftOut, shots[i])
			}
		}
	}
	if err != nil {
		return Meter{}, err
	}
	m.fit.Fits = slices.DeleteFunc(m.fit.Fits, func(fit kirby.Fit) bool { return fit.R != kirby.GameLoss })
	if under, _ := m.fit.Under(d.Assume.Law); len(under.Fits) > 0 {
		m.fit = under
	}
	m.Meter, err = m.fit.Meter(d.Assume.Law == kirby.Linear)
	return m, err
}

// StepOf is the step that a power may stand for.
func (m Meter) StepOf(power int) (kirby.Step, bool) {
	if len(m.Meter) == 0 {
		return kirby.Step{}, false
	}
	step := m.Meter[m.Nearest(power)]
	return step, step.Power.Holds(power)
}

// Notes says where the meter's steps come from.
func (m Meter) Notes(l i18n.Lang, fly bool) []string {
	if len(m.Meter) == 0 {
		return nil
	}
	byLaw := len(slices.DeleteFunc(slices.Clone(m.Meter), func(s kirby.Step) bool { return s.Measured }))
	notes := []string{l.T("kirby.meter-measured", len(m.Meter))}
	if byLaw > 0 {
		notes[0] = l.T("kirby.meter-by-law", len(m.Meter)-byLaw, byLaw)
	}
	if law := LineText(l, m.fit); law != "" {
		notes = append(notes, law)
	}
	var names []string
	for _, shot := range m.leftOut {
		names = append(names, RowName(l, shot))
	}
	if names != nil {
		notes = append(notes, l.T("kirby.meter-without", list(l, names)))
	}
	if fly {
		notes = append(notes, l.T("kirby.meter-fly"))
	}
	return notes
}

// LineText states a linear law that fits, or is "".
func LineText(l i18n.Lang, r kirby.Result) string {
	line, ok := r.Line()
	if !ok {
		return ""
	}
	sign := "+"
	if line.Intercept < 0 {
		sign = "−"
	}
	digits := func(x float64) string { return fmt.Sprintf("%.*f", line.Decimals, x) }
	return l.T("kirby.line", digits(line.Slope), sign, digits(math.Abs(line.Intercept)))
}

// A Distance is how far a shot with no spin goes on the flat, at one power.
type Distance struct {
	kirby.Step                 // whose Number is −1 with no meter
	Squares, Spread [2]float64 // by kirby.Direction
}

// Distances has a row for each step of the meter or, with no table, for as many evenly spaced values of P.
func (m Meter) Distances(fly bool) (rows []Distance) {
	steps := m.Meter
	for i := 1; i <= kirby.MeterSteps && len(m.Meter) == 0; i++ {
		power := kirby.MaxPower(fly) * i / kirby.MeterSteps
		steps = append(steps, kirby.Step{Number: -1, Power: kirby.Span{Min: power, Max: power}})
	}
	for _, step := range steps {
		row := Distance{Step: step}
		for d := range row.Squares {
			s := kirby.Stroke{Power: step.Likely(), Aim: 180 * d, Fly: fly, Side: kirby.NoSpin, Top: kirby.NoSpin}
			row.Squares[d], row.Spread[d] = s.End().SquaresFrom(0, 0), s.Spread(step.Power)
		}
		rows = append(rows, row)
	}
	return rows
}
