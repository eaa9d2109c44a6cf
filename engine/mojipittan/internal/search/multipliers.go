package search

import "math"

// Left to itself, every line would take the best letters, and a row and a column would
// disagree on the cell that they share. A Lagrangian relaxation puts both constraints into
// the objective. A choice costs the row what it earns the column, and each letter has a cost
// that one term for the whole rack makes up for. No real board's total falls, whatever the
// multipliers, so they are tuned by subgradient steps to lower the bound.

const (
	// subgradientRounds is how many times the multipliers are adjusted.
	subgradientRounds = 200
	// boundedPerStep is how many fillings are bounded in one step.
	boundedPerStep = 512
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

// suffixBounds holds, for each number of a table's slots that are chosen and each
// way to choose them, the best that the line can still come to. It counts the
// costs of the slots to come, but not of those chosen.
type suffixBounds [][]int32

// boundSuffixes fills in f, which may be nil.
func (a *lineTables) boundSuffixes(t *table, p *multipliers, f suffixBounds) suffixBounds {
	if f == nil {
		f = make(suffixBounds, len(t.slots)+1)
	}
	f[len(t.slots)] = t.best
	for i := len(t.slots) - 1; i >= 0; i-- {
		var buffer [numLetters + 1]int32
		costs := buffer[:len(t.slots[i].letters)]
		for choice := range costs {
			costs[choice] = a.cost(p, t.slots[i], t.dir, choice)
		}
		if f[i] == nil {
			f[i] = make([]int32, len(f[i+1])/len(costs))
		}
		for n := range f[i] {
			best := int32(infeasible)
			for choice, value := range f[i+1][n*len(costs):][:len(costs)] {
				best = max(best, value-costs[choice])
			}
			f[i][n] = best
		}
	}
	return f
}

// findMultipliers lowers the bound towards target by subgradient steps. It returns nil
// if the steps ran out.
func (a *lineTables) findMultipliers(target int, m *stepCounter) *multipliers {
	p, best, lowest := new(multipliers), new(multipliers), math.MaxInt
	suffixes := make([]suffixBounds, len(a.tables))
	stepSize, idle := 1.0, 0
	for range subgradientRounds {
		limit, gradient := a.rackTerm(p), new(multipliers)
		for i, t := range a.tables {
			if !m.spendMany(1 + t.size/boundedPerStep) {
				return nil
			}
			suffixes[i] = a.boundSuffixes(t, p, suffixes[i])
			limit += int(suffixes[i][0][0])
			a.addSubgradient(t, p, suffixes[i], gradient)
		}
		idle++
		if limit < lowest {
			*best, lowest, idle = *p, limit, 0
		} else if idle%5 == 0 {
			stepSize *= 0.7
		}
		if limit <= target || !a.adjust(p, gradient, stepSize*float64(limit-target)) {
			break
		}
	}
	return best
}

// addSubgradient counts the choices of a line's best filling.
func (a *lineTables) addSubgradient(t *table, p *multipliers, f suffixBounds, gradient *multipliers) {
	n := 0
	for i, s := range t.slots {
		choice := 0
		for choice < len(s.letters)-1 && f[i+1][n*len(s.letters)+choice]-a.cost(p, s, t.dir, choice) < f[i][n] {
			choice++
		}
		n = n*len(s.letters) + choice
		gradient.cell[s.cell][choice] += float64(1 - 2*t.dir)
		switch {
		case t.dir == 1 || a.pin[s.cell] != 0:
		case choice == 0:
			gradient.letter[0]--
		default:
			gradient.letter[s.letters[choice]]++
		}
	}
}

// adjust moves the multipliers along the subgradient, by enough to lower the bound by
// gap if nothing else changed. It reports false if all lines agree already.
func (a *lineTables) adjust(p, gradient *multipliers, gap float64) bool {
	norm := 0.0
	for letter := range gradient.letter {
		excess := &gradient.letter[letter]
		*excess -= float64(a.supply(letter))
		if *excess < 0 && p.letter[letter] == 0 {
			*excess = 0
		}
		norm += *excess * *excess
	}
	for _, s := range a.slots {
		for _, excess := range gradient.cell[s.cell][:len(s.letters)] {
			norm += excess * excess
		}
	}
	if norm == 0 {
		return false
	}
	for letter, excess := range gradient.letter {
		p.letter[letter] = max(0, p.letter[letter]+excess*gap/norm)
	}
	for _, s := range a.slots {
		for choice := range s.letters {
			p.cell[s.cell][choice] += gradient.cell[s.cell][choice] * gap / norm
		}
	}
	return true
}
