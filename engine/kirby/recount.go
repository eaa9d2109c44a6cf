package kirby

import (
	"slices"

	"kaiseki/engine/kirby/internal/curve"
)

// A Recount is a set of shots without which the others fit.
type Recount struct {
	Shots  []int
	Losses []int // each r that then fits
	// Doubts has, for each of Shots, what would mend it under the first such r.
	Doubts []Doubt
}

// A Doubt says how a shot could be brought into line.
type Doubt struct {
	Swapped bool     // by exchanging its two directions
	Frames  [2]*Span // by a count within these bounds, if its other readings are right
}

func (s *search) addRecount(result *Result, bad []int, r, offset int) {
	known := slices.IndexFunc(result.Recounts, func(c Recount) bool { return slices.Equal(c.Shots, bad) })
	switch {
	case len(bad) == len(result.Shots): // nothing is left to speak for this r
		if known < 0 {
			result.Recounts = []Recount{{Shots: bad, Doubts: make([]Doubt, len(bad))}}
		}
	case known >= 0:
		result.Recounts[known].Losses = slices.Compact(append(result.Recounts[known].Losses, r))
	case len(result.Recounts) < maxRecounts:
		recount := Recount{Shots: bad, Losses: []int{r}}
		for _, i := range bad {
			recount.Doubts = append(recount.Doubts, s.doubt(result.Shots[i], offset))
		}
		result.Recounts = append(result.Recounts, recount)
	}
}

func (s *search) doubt(shot Shot, offset int) Doubt {
	doubt := Doubt{Swapped: s.speeds(&swap([]Shot{shot})[0], offset).Count > 0}
	for _, d := range directions {
		others := shot
		others.Frames[d] = nil
		if speeds := s.speeds(&others, offset); speeds.Count > 0 && shot.Frames[d] != nil {
			if n := s.readingRange(d, speeds.Span, (*curve.Side).Frames); n.Max != curve.Never {
				doubt.Frames[d] = &Span{n.Min + offset, n.Max + offset}
			}
		}
	}
	return doubt
}

func swap(shots []Shot) []Shot {
	shots = slices.Clone(shots)
	for i := range shots {
		slices.Reverse(shots[i].Frames[:])
		slices.Reverse(shots[i].Distance[:])
	}
	return shots
}
