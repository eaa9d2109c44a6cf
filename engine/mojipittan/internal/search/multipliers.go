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
	// multiplierRounds is how many times the multipliers are adjusted after a change of the shares.
	multiplierRounds = 4
	// softness is the temperature of the soft maximum, as a share of a line's best total.
	softness = 0.1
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

// findMultipliers tunes the shares too, between runs of adjustments. It returns nil if the steps ran out.
func (a *lineTables) findMultipliers(m *stepCounter) *multipliers {
	p, temperature := new(multipliers), 1.0
	if a.oneBoard() {
		return p
	}
	var lines []*softLine
	for _, t := range a.tables {
		temperature += softness * float64(slices.Max(t.best)) / float64(len(a.tables))
	}
	for _, t := range a.tables {
		lines = append(lines, newSoftLine(t, temperature))
	}
	if !a.settle(p, lines, 2*multiplierRounds, m) {
		return nil
	}
	for _, step := range shareSteps {
		if !a.balanceShares(lines, step, m) || !a.settle(p, lines, multiplierRounds, m) {
			return nil
		}
	}
	return p
}

// settle adjusts the multipliers several times, and reports false if the steps ran out.
func (a *lineTables) settle(p *multipliers, lines []*softLine, rounds int, m *stepCounter) bool {
	for round := 0; m.spendMany(len(lines) + a.size/weighedPerStep); round++ {
		for _, l := range lines {
			l.weigh(func(s *slot, choice int) int32 { return a.cost(p, s, l.dir, choice) })
		}
		if round == rounds {
			return true
		}
		a.adjust(p, lines, damping*lines[0].temperature)
	}
	return false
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
