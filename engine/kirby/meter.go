package kirby

import (
	"maps"
	"math"
	"slices"
)

const (
	// GameLoss is r on flat ground.
	GameLoss = 12
	// MeterSteps is the length of the power meter, whose steps run from 0.
	MeterSteps = 64
	// launchLoss is by how much a grounder toward +x leaves slower than its P: two products floor.
	launchLoss = 2
)

// A Step is a position of the power meter, and the values of P that it may stand for.
type Step struct {
	Number   int
	Power    Span
	Measured bool // or else the linear law gives it
}

// Likely is the P that is least wrong at worst.
func (s Step) Likely() int { return (s.Power.Min + s.Power.Max) / 2 }

// A Meter is the steps whose P is known, in ascending order.
type Meter []Step

// A Line is a linear law: V0 = floor(Slope·power + Intercept), to so many decimals.
type Line struct {
	Slope, Intercept float64
	Decimals         int
}

// speedsByPower gives each power's V0 at one r, whatever the offset. Rows of one power that
// disagree leave the whole of their ranges open.
func (r Result) speedsByPower(loss int) (powers []int, spans []Span) {
	byPower := map[int][]Span{}
	fits := slices.DeleteFunc(slices.Clone(r.Fits), func(fit Fit) bool { return fit.R != loss })
	for i, shot := range r.Shots {
		if power, ok := shot.Power(); ok && len(fits) > 0 {
			span := fits[0].Rows[i].Span
			for _, fit := range fits {
				span = span.union(fit.Rows[i].Span)
			}
			byPower[power] = append(byPower[power], span)
		}
	}
	powers = slices.Sorted(maps.Keys(byPower))
	for _, power := range powers {
		common, all := byPower[power][0], byPower[power][0]
		for _, span := range byPower[power] {
			common, all = common.intersect(span), all.union(span)
		}
		if common.size() == 0 {
			common = all
		}
		spans = append(spans, common)
	}
	return powers, spans
}

// minLinePowers is the fewest powers that can test a line, which any two would fit.
const minLinePowers = 3

// Line finds a linear law with the fewest decimals that gives every row a V0 that fits. There is
// none to state unless r is fixed.
func (r Result) Line() (line Line, ok bool) {
	losses := r.Losses()
	if len(losses) != 1 {
		return line, false
	}
	powers, spans := r.speedsByPower(losses[0])
	least, most := slopeRange(powers, spans)
	if len(powers) < minLinePowers || !least.less(most) {
		return line, false
	}
	middle := (float64(least.rise)/float64(least.run) + float64(most.rise)/float64(most.run)) / 2
	for decimals, scale := 0, 1; decimals <= 9; decimals, scale = decimals+1, scale*10 {
		rise := int(math.Round(middle * float64(scale)))
		intercepts := Span{math.MinInt, math.MaxInt}
		for k, span := range spans {
			scaled := Span{span.Min*scale - rise*powers[k], (span.Max+1)*scale - 1 - rise*powers[k]}
			intercepts = intercepts.intersect(scaled)
		}
		if intercepts.size() > 0 {
			intercept := floorDiv(intercepts.Min+intercepts.Max, 2)
			return Line{float64(rise) / float64(scale), float64(intercept) / float64(scale), decimals}, true
		}
	}
	return line, false
}

// Meter turns the powers of a fit at the game's r into P. If a linear law fits, it also gives the
// steps between those that were measured and, if extrapolate is set, the rest of the meter.
func (r Result) Meter(extrapolate bool) (Meter, error) {
	powers, spans := r.speedsByPower(GameLoss)
	if len(powers) == 0 || r.Options.Model.Kind != Asymmetric {
		return nil, &Error{Cause: NoMeter}
	}
	speeds := map[int]Span{}
	if len(powers) >= minLinePowers || extrapolate && len(powers) > 1 {
		steps := Span{powers[0], powers[len(powers)-1]}
		if extrapolate {
			steps = steps.Including(0, MeterSteps-1)
		}
		speeds = linearSpeeds(steps, powers, spans)
	}
	for k, power := range powers {
		speeds[power] = spans[k]
	}
	var meter Meter
	for _, number := range slices.Sorted(maps.Keys(speeds)) {
		power := Span{speeds[number].Min + launchLoss, speeds[number].Max + launchLoss}
		if power.Min > launchLoss && power.Max <= MaxSpeed {
			meter = append(meter, Step{number, power, slices.Contains(powers, number)})
		}
	}
	if meter == nil {
		return nil, &Error{Cause: NoMeter}
	}
	return meter, nil
}

// linearSpeeds bounds V0 at each of some steps, over every line that fits. It is empty if none does.
func linearSpeeds(steps Span, powers []int, spans []Span) map[int]Span {
	var numbers []int
	var bounds []Span
	for number := steps.Min; number <= steps.Max; number++ {
		span := Span{-maxPower * MaxSpeed, maxPower * MaxSpeed} // wide enough to bound no line
		if k, measured := slices.BinarySearch(powers, number); measured {
			span = spans[k]
		}
		numbers, bounds = append(numbers, number), append(bounds, span)
	}
	speeds := map[int]Span{}
	if narrowLinear(numbers, bounds) {
		for k, number := range numbers {
			speeds[number] = bounds[k]
		}
	}
	return speeds
}

// Nearest is the index of the step whose likely P is nearest to a power.
func (m Meter) Nearest(power int) (index int) {
	for i, step := range m {
		if abs(step.Likely()-power) < abs(m[index].Likely()-power) {
			index = i
		}
	}
	return index
}

// MeanStep is how much P a step of the meter would be if they were all alike.
const MeanStep = MaxGrounderPower / MeterSteps

// A Neighbour is where a stroke would end at another power.
type Neighbour struct {
	Step  int // −1 with no meter
	Power int
	End   Frame
}

// Neighbours plays a stroke at the known steps below and above its own. With no meter, they are
// MeanStep away.
func (m Meter) Neighbours(s Stroke) (all []Neighbour) {
	power, at := s.Power, m.Nearest(s.Power)
	for _, by := range []int{-1, 1} {
		n := Neighbour{Step: -1, Power: power + by*MeanStep}
		if i := at + by; i >= 0 && i < len(m) {
			n = Neighbour{Step: m[i].Number, Power: m[i].Likely()}
		} else if len(m) > 0 || n.Power < 0 || n.Power > MaxPower(s.Fly) {
			continue
		}
		s.Power = n.Power
		n.End = s.End()
		all = append(all, n)
	}
	return all
}

// Spread is how many squares from its own end a stroke may end, with P anywhere in a range. A wide
// range is sampled.
func (s Stroke) Spread(powers Span) (squares float64) {
	const samples = 64
	end := s.End()
	for i := range min(powers.size(), samples) {
		s.Power = powers.Min + i*(powers.size()-1)/max(min(powers.size(), samples)-1, 1)
		squares = max(squares, s.End().SquaresFrom(end.X, end.Y))
	}
	return squares
}
