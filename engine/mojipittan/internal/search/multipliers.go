package search

import (
	"math"
	"slices"
)

// Left to itself, every line would take the best letters, and a row and a column would
// disagree on the cell that they share. A Lagrangian relaxation puts both constraints into
// the objective. A choice costs the row what it earns the column, and each letter has a cost
// that one term for the whole rack makes up for. No real board's total falls, whatever the
// multipliers.
//
// The work of the search depends on how many fillings come near a line's best, more than on
// that best. So the multipliers are tuned for a soft maximum: each filling is weighed by the
// exponential of its value, and they are adjusted until the weights meet the constraints.

const (
	// multiplierRounds is how many times the multipliers are adjusted.
	multiplierRounds = 40
	// softness is the temperature of the soft maximum, as a share of a line's best total.
	softness = 0.11
	// damping is the part of its own correction that a multiplier takes, since all move at once.
	damping = 0.5
	// weighedPerStep is how many fillings are weighed in one step.
	weighedPerStep = 512
)

// multipliers are costs, in the units of shares.
type multipliers struct {
	letter [numLetters + 1]float64           // for using one; the first is earned by an empty cell
	cell   [maxCells][numLetters + 1]float64 // by choice, from the row to the column
}

// cost returns what a choice costs a line.
func (a *lineTables) cost(p *multipliers, s *slot, dir, choice int) int32 {
	cellCost := int32(p.cell[s.cell][choice])
	switch {
	case choice == 0 && s.needed:
		return -infeasible
	case dir == 1:
		return -cellCost
	case choice == 0:
		return cellCost - int32(p.letter[0])
	case a.pin[s.cell] != 0:
		return cellCost
	}
	return cellCost + int32(p.letter[s.letters[choice]])
}

// supply returns how many of a letter a play can use. For the empty cells it is
// the least number, negated.
func (a *lineTables) supply(letter int) int {
	if letter == 0 {
		return a.mostMoves() - len(a.open)
	}
	return min(int(a.rack[letter]), len(a.open))
}

// rackTerm returns the most that the letters of a board can cost.
func (a *lineTables) rackTerm(p *multipliers) (sum int) {
	for letter, multiplier := range p.letter {
		sum += int(multiplier) * a.supply(letter)
	}
	return sum
}

// A softLine is a table under the soft maximum.
type softLine struct {
	*table
	weights []float32   // by filling, before its costs
	factors [][]float64 // by place and choice, for its cost
	usage   [][]float64 // by place and choice, its part of the line's whole weight
}

func newSoftLine(t *table, temperature float64) *softLine {
	l, top := &softLine{table: t, weights: make([]float32, t.size)}, slices.Max(t.best)
	for f, best := range t.best {
		l.weights[f] = float32(math.Exp(float64(best-top) / temperature))
	}
	for _, s := range t.slots {
		l.factors = append(l.factors, make([]float64, len(s.letters)))
		l.usage = append(l.usage, make([]float64, len(s.letters)))
	}
	return l
}

// weigh works out usage under the multipliers.
func (a *lineTables) weigh(l *softLine, p *multipliers, temperature float64) {
	const steepest = 40 // keeps the product of a line's factors finite
	for i, s := range l.slots {
		clear(l.usage[i])
		for choice := range s.letters {
			l.factors[i][choice] = math.Exp(min(-float64(a.cost(p, s, l.dir, choice))/temperature, steepest))
		}
	}
	if total := l.sumFrom(0, 0, 1); total > 0 {
		for _, usage := range l.usage {
			for choice := range usage {
				usage[choice] /= total
			}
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

// findMultipliers returns nil if the steps ran out.
func (a *lineTables) findMultipliers(m *stepCounter) *multipliers {
	p, temperature := new(multipliers), 1.0
	if a.oneBoard() {
		return p
	}
	for _, t := range a.tables {
		temperature += softness * float64(slices.Max(t.best)) / float64(len(a.tables))
	}
	var lines []*softLine
	for _, t := range a.tables {
		lines = append(lines, newSoftLine(t, temperature))
	}
	for range multiplierRounds {
		for _, l := range lines {
			if !m.spendMany(1 + l.size/weighedPerStep) {
				return nil
			}
			a.weigh(l, p, temperature)
		}
		a.adjust(p, lines, damping*temperature)
	}
	return p
}

// adjust raises the cost of what is used too much, and lowers that of what is used too little.
func (a *lineTables) adjust(p *multipliers, lines []*softLine, step float64) {
	var used [numLetters + 1]float64
	for _, s := range a.slots {
		across, down := &s.sides[0], &s.sides[1]
		row, column := lines[across.table].usage[across.place], lines[down.table].usage[down.place]
		for choice, letter := range s.letters {
			p.cell[s.cell][choice] += step * logRatio(row[choice], column[choice]) / 2
			if a.pin[s.cell] == 0 {
				used[letter] += (row[choice] + column[choice]) / 2
			}
		}
	}
	for letter := range p.letter {
		supply := float64(a.supply(letter))
		excess := logRatio(used[letter], supply)
		if letter == 0 {
			excess = logRatio(-supply, used[0])
		}
		p.letter[letter] = max(0, p.letter[letter]+step*excess)
	}
}

// logRatio returns log(a/b), kept moderate where either is near 0.
func logRatio(a, b float64) float64 {
	const tiny, most = 1e-9, 3
	return min(max(math.Log((a+tiny)/(b+tiny)), -most), most)
}
