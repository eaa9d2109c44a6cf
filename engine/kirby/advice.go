package kirby

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/engine/kirby/internal/curve"
)

// A Measure is something that could be measured next.
type Measure string

// The measures, from the easiest.
const (
	CountFrames Measure = "count"    // of Shot in Direction, exactly
	CountPixels Measure = "pixels"   // that Shot moves across the screen in Direction
	NewShot     Measure = "new-shot" // both counts of a shot that rolls for Frames toward +
	ReadUnits   Measure = "units"    // the exact distance of Shot in Direction, in an emulator
)

// Advice is a measurement, and what it is sure to achieve.
type Advice struct {
	Measure   Measure
	Shot      int
	Direction Direction
	Frames    Span
	// Of Before candidates at most After will be left, whatever is measured. They are
	// values of r while several fit, and after that the shot's pairs of V0 and offset.
	Before, After int
}

// advisedShots is how many of the fastest shots are considered.
const advisedShots = 64

// Advise finds the measurement whose worst outcome leaves the fewest candidates. It
// returns nil if nothing fits, or if nothing would help.
func (r Result) Advise(ctx context.Context) (*Advice, error) {
	if len(r.Fits) == 0 {
		return nil, nil
	}
	s := &search{Options: r.Options, ctx: ctx}
	var all []Advice
	if len(r.Losses()) > 1 {
		all = s.adviseOnLosses(r)
	} else {
		all = s.adviseOnSpeeds(r)
	}
	all = slices.DeleteFunc(all, func(a Advice) bool { return a.After >= a.Before })
	if len(all) == 0 || s.err != nil {
		return nil, s.err
	}
	best := slices.MinFunc(all, func(a, b Advice) int { return cmp.Compare(a.After*b.Before, b.After*a.Before) })
	return &best, nil
}

// missingReadings lists the readings of a kind that the shots lack, or have only roughly.
func (r Result) missingReadings(measure Measure) (all []Advice) {
	order := make([]int, len(r.Shots))
	for i := range order {
		order[i] = i
	}
	rows := r.Fits[0].Rows
	slices.SortStableFunc(order, func(a, b int) int { return rows[b].Max - rows[a].Max })
	for _, i := range order[:min(len(order), advisedShots)] {
		for _, d := range directions {
			taken, precision := r.Shots[i].Frames[d], 1
			if measure != CountFrames {
				taken = r.Shots[i].Distance[d]
			}
			if measure == CountPixels {
				precision = 2 * Pixel
			}
			if taken == nil || taken.size() > precision {
				all = append(all, Advice{Measure: measure, Shot: i, Direction: d})
			}
		}
	}
	return all
}

// outcomes bounds what a measurement would show at some speeds.
func (s *search) outcomes(a Advice, speeds Span, offset int) Span {
	if a.Measure == CountFrames {
		n := s.readingRange(a.Direction, speeds, (*curve.Side).Frames)
		return Span{n.Min + offset, n.Max + offset}
	}
	units := s.readingRange(a.Direction, speeds, (*curve.Side).Distance)
	if a.Measure == CountPixels { // the ball may start anywhere within a pixel
		return Span{floorDiv(units.Min, Pixel), floorDiv(units.Max, Pixel) + 1}
	}
	return units
}

// adviseOnLosses rates each measurement by how many values of r could give one outcome.
func (s *search) adviseOnLosses(r Result) []Advice {
	all := slices.Concat(r.missingReadings(CountFrames), r.missingReadings(CountPixels))
	longest := 0
	for _, shot := range r.Shots {
		if n := shot.Frames[Positive]; n != nil {
			longest = max(longest, n.Max)
		}
	}
	horizon := min(max(2*longest, 512), 4096) // the longest new shot to consider
	// For each reading, and then for each length of a new shot: its outcomes under each r.
	outcomes, lastLoss := make([][]Span, len(all)+horizon+1), make([]int, len(all)+horizon+1)
	add := func(i, loss int, span Span) {
		if last := len(outcomes[i]) - 1; lastLoss[i] == loss {
			outcomes[i][last] = outcomes[i][last].union(span)
		} else {
			outcomes[i], lastLoss[i] = append(outcomes[i], span), loss
		}
	}
	for f, fit := range r.Fits {
		if (f == 0 || fit.R != r.Fits[f-1].R) && !s.prepare(fit.R) || !s.spend(0) {
			return nil
		}
		for i, a := range all {
			add(i, fit.R, s.outcomes(a, fit.Rows[a.Shot].Span, fit.Offset))
		}
		if !s.sides[Positive].Monotonic || !s.sides[Negative].Monotonic {
			horizon = 0 // a new shot's length would say too little of its speed
		}
		for n := 1; n <= horizon; n++ {
			slowest, fastest := s.sides[Positive].Lasting(n-fit.Offset, n-fit.Offset)
			if speeds := (Span{slowest, fastest}).intersect(Span{1, s.MaxSpeed}); speeds.size() > 0 {
				add(len(all)+n, fit.R, s.outcomes(Advice{Measure: CountFrames, Direction: Negative}, speeds, fit.Offset))
			}
		}
	}
	losses, fresh := len(r.Losses()), outcomes[len(all):]
	for i := range all {
		all[i].Before, all[i].After = losses, maxOverlap(outcomes[i])
	}
	for horizon > 0 && len(fresh[horizon]) == 0 {
		horizon--
	}
	// Under Symmetric a long shot would only run into the limit on V0.
	if horizon == 0 || s.Model.Kind == Symmetric {
		return all
	}
	shot := Advice{Measure: NewShot, Frames: Span{horizon, horizon}, Before: losses}
	for n := horizon; n > 0; n-- {
		left := maxOverlap(fresh[n])
		if n < horizon*3/4 && left > shot.After { // nobody can aim at a narrower span
			break
		}
		shot.Frames.Min, shot.After = n, max(shot.After, left)
	}
	return append(all, shot)
}

// maxOverlap is the most spans that share a number.
func maxOverlap(spans []Span) (most int) {
	starts, ends := make([]int, len(spans)), make([]int, len(spans))
	for i, span := range spans {
		starts[i], ends[i] = span.Min, span.Max
	}
	slices.Sort(starts)
	slices.Sort(ends)
	ended := 0
	for i, start := range starts {
		for ends[ended] < start {
			ended++
		}
		most = max(most, i+1-ended)
	}
	return most
}

// adviseOnSpeeds turns to an emulator only if no recording would halve a shot's range.
func (s *search) adviseOnSpeeds(r Result) []Advice {
	if !s.prepare(r.Fits[0].R) {
		return nil
	}
	evaluate := func(all []Advice) []Advice {
		for i, a := range all {
			tally := map[int]int{}
			for _, fit := range r.Fits {
				row := fit.Rows[a.Shot]
				if !s.spend(row.size()) {
					return nil
				}
				for v := row.Min; v <= row.Max; v++ {
					if s.agrees(&r.Shots[a.Shot], v, fit.Offset) {
						shown := s.outcomes(a, Span{v, v}, fit.Offset)
						for k := range shown.size() {
							tally[shown.Min+k]++
							a.After = max(a.After, tally[shown.Min+k])
						}
						a.Before++
					}
				}
			}
			all[i] = a
		}
		return all
	}
	all := evaluate(slices.Concat(r.missingReadings(CountFrames), r.missingReadings(CountPixels)))
	if slices.ContainsFunc(all, func(a Advice) bool { return 2*a.After <= a.Before }) {
		return all
	}
	return append(all, evaluate(r.missingReadings(ReadUnits))...)
}
