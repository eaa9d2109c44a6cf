package kirby

import (
	"maps"
	"slices"
)

// A Law is a hypothesis about how V0 follows the power. Under each, shots of one power
// have one V0.
type Law string

// The laws.
const (
	Rising Law = "rising" // more power gives a greater V0
	Linear Law = "linear" // V0 = floor(a·power + b), for some real a and b
)

// maxPower is four times the length of the game's meter.
const maxPower = 255

// Power reads the label as a power, which is a whole number from 0 to 255.
func (s Shot) Power() (power int, ok bool) {
	power, cause := wholeNumber(fold(s.Label))
	return power, cause == "" && power <= maxPower
}

// Under keeps the fits that allow a law, with their ranges narrowed to what it allows.
// Shots whose label is no power are left alone. The law cannot be tested, and ok is
// false, if fewer than two shots have a power or if a range has gaps.
func (r Result) Under(law Law) (narrowed Result, ok bool) {
	shotsAt, count := map[int][]int{}, 0
	for i, shot := range r.Shots {
		if power, ok := shot.Power(); ok {
			shotsAt[power], count = append(shotsAt[power], i), count+1
		}
	}
	narrow := map[Law]func([]int, []Span) bool{Rising: narrowRising, Linear: narrowLinear}[law]
	if narrow == nil || count < 2 {
		return r, false
	}
	powers := slices.Sorted(maps.Keys(shotsAt))
	narrowed = r
	narrowed.Fits = nil
	for _, fit := range r.Fits {
		spans := make([]Span, len(powers))
		for k, power := range powers {
			spans[k] = Span{1, MaxSpeed}
			for _, i := range shotsAt[power] {
				if fit.Rows[i].Count < fit.Rows[i].size() {
					return r, false
				}
				spans[k] = spans[k].intersect(fit.Rows[i].Span)
			}
		}
		if anyEmpty(spans) || len(spans) > 1 && !narrow(powers, spans) {
			continue
		}
		fit.Rows = slices.Clone(fit.Rows)
		for k, power := range powers {
			for _, i := range shotsAt[power] {
				fit.Rows[i] = Speeds{spans[k], spans[k].size()}
			}
		}
		narrowed.Fits = append(narrowed.Fits, fit)
	}
	return narrowed, true
}

func anyEmpty(spans []Span) bool {
	return slices.ContainsFunc(spans, func(s Span) bool { return s.size() == 0 })
}

func narrowRising(_ []int, spans []Span) bool {
	for k := 1; k < len(spans); k++ {
		back := len(spans) - 1 - k
		spans[k].Min = max(spans[k].Min, spans[k-1].Min+1)
		spans[back].Max = min(spans[back].Max, spans[back+1].Max-1)
	}
	return !anyEmpty(spans)
}

// A gradient is rise/run, with run above 0.
type gradient struct{ rise, run int }

func (s gradient) less(other gradient) bool { return s.rise*other.run < other.rise*s.run }

// from is the height, rounded up, of a line through a height at a distance from there.
func (s gradient) from(height, distance int) int { return height - floorDiv(-s.rise*distance, s.run) }

func floorDiv(a, b int) int {
	if q := a / b; a%b == 0 || a < 0 == (b < 0) {
		return q
	}
	return a/b - 1
}

// narrowLinear keeps what lines that meet every interval [Min, Max+1) can give, in whole numbers only.
func narrowLinear(powers []int, spans []Span) bool {
	least, most := slopeRange(powers, spans)
	if !least.less(most) {
		return false
	}
	tops, bottoms := make([]int, len(spans)), make([]int, len(spans))
	for k, span := range spans {
		tops[k], bottoms[k] = span.Max+1, -span.Min
	}
	// The lowest line is the highest of the picture turned upside down.
	highest := ceilings(powers, tops, least, most)
	lowest := ceilings(powers, bottoms, gradient{-most.rise, most.run}, gradient{-least.rise, least.run})
	for k := range spans {
		spans[k] = Span{-lowest[k], highest[k] - 1}
	}
	return true
}

// slopeRange bounds the slopes of those lines. Both ends are excluded.
func slopeRange(powers []int, spans []Span) (least, most gradient) {
	least, most = gradient{-2 * MaxSpeed, 1}, gradient{2 * MaxSpeed, 1}
	for j, b := range spans {
		for i, a := range spans[:j] {
			if s := (gradient{b.Min - a.Max - 1, powers[j] - powers[i]}); least.less(s) {
				least = s
			}
			if s := (gradient{b.Max + 1 - a.Min, powers[j] - powers[i]}); s.less(most) {
				most = s
			}
		}
	}
	return least, most
}

// ceilings bounds a line at each power, rounded up, given that it passes under every
// top with a gradient between least and most.
func ceilings(powers, tops []int, least, most gradient) []int {
	between := func(i, j int) gradient { return gradient{tops[j] - tops[i], powers[j] - powers[i]} }
	var hull []int // the lower convex hull of the tops
	for k := range tops {
		for n := len(hull); n > 1 && !between(hull[n-2], hull[n-1]).less(between(hull[n-1], k)); n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, k)
	}
	bounds := slices.Clone(tops)
	for k, power := range powers {
		for h, i := range hull {
			if i > k {
				bounds[k] = min(bounds[k], least.from(tops[i], power-powers[i]))
				continue
			}
			bounds[k] = min(bounds[k], most.from(tops[i], power-powers[i]))
			if h+1 < len(hull) && hull[h+1] > k {
				bounds[k] = min(bounds[k], between(i, hull[h+1]).from(tops[i], power-powers[i]))
			}
		}
	}
	return bounds
}
