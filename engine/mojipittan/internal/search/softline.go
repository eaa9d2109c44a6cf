package search

import (
	"math"
	"slices"
)

// A softLine is a table under a soft maximum: each filling has a weight, the exponential of its
// value over the temperature. It only steers the tuning, so its rounding cannot harm a proof.
type softLine struct {
	*table
	temperature float64
	weights     []float32   // by filling, before its costs
	factors     [][]float64 // by place and choice, for its cost
	total       float64     // of the weights with their factors
	usage       [][]float64 // by place and choice, its part of the total
}

func newSoftLine(t *table, temperature float64) *softLine {
	l := &softLine{table: t, temperature: temperature, weights: make([]float32, t.size)}
	for _, s := range t.slots {
		l.factors = append(l.factors, make([]float64, len(s.letters)))
		l.usage = append(l.usage, make([]float64, len(s.letters)))
	}
	l.setWeights()
	return l
}

// setWeights brings the weights up to date with the table.
func (l *softLine) setWeights() {
	const reach = 40 // temperatures under the best, beyond which a weight is 0
	top := slices.Max(l.best)
	byDistance := make([]float32, int(reach*l.temperature)) // most totals recur
	for f, best := range l.best {
		distance := int(top - best)
		if distance >= len(byDistance) {
			l.weights[f] = 0
			continue
		}
		if byDistance[distance] == 0 {
			byDistance[distance] = float32(math.Exp(-float64(distance) / l.temperature))
		}
		l.weights[f] = byDistance[distance]
	}
}

// weigh works out the factors, total and usage under some costs.
func (l *softLine) weigh(cost func(s *slot, choice int) int32) {
	const steepest = 40 // keeps the product of a line's factors finite
	for i, s := range l.slots {
		clear(l.usage[i])
		for choice := range s.letters {
			l.factors[i][choice] = math.Exp(min(-float64(cost(s, choice))/l.temperature, steepest))
		}
	}
	l.total = max(l.sumFrom(0, 0, 1), 1e-300)
	for _, usage := range l.usage {
		for choice := range usage {
			usage[choice] /= l.total
		}
	}
}

// sumFrom returns the weight of the fillings whose first slots, up to a place, are chosen as in
// number. It leaves out the factors of those, which come to before, and adds to usage.
func (l *softLine) sumFrom(place, number int, before float64) (sum float64) {
	factors, usage := l.factors[place], l.usage[place]
	number *= len(factors)
	for choice, weight := range factors {
		if place == len(l.slots)-1 {
			weight *= float64(l.weights[number+choice])
		} else if weight > 0 {
			weight *= l.sumFrom(place+1, number+choice, before*weight)
		}
		usage[choice] += before * weight
		sum += weight
	}
	return sum
}

// lineMoveUsage returns, by place and lineMove, the part of the total from the fillings whose
// best order has it.
func (l *softLine) lineMoveUsage() [][]float64 {
	const negligible = 1e-5
	usage := make([][]float64, len(l.slots))
	for i, s := range l.slots {
		usage[i] = make([]float64, len(s.sides[l.dir].lineMoves))
	}
	var c choices
	var visit func(place, number int, before float64)
	visit = func(place, number int, before float64) {
		for choice, factor := range l.factors[place] {
			c[place] = uint8(choice)
			f := number*len(l.factors[place]) + choice
			if place < len(l.slots)-1 {
				visit(place+1, f, before*factor)
			} else if part := before * factor * float64(l.weights[f]) / l.total; part > negligible {
				l.traceOrder(f, c, func(place int, lineMove uint16) { usage[place][lineMove] += part })
			}
		}
	}
	visit(0, 0, 1)
	return usage
}
