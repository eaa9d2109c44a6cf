package search

import "math"

// A column's share is the least that makes up the score with any lineMove of the row, so it
// counts on the one that leaves it the most to make up. If columns count on a lineMove more
// often than the row's good fillings have it, raising its share saves more than it costs.

// balancedPerStep is how many fillings each half of balanceShares gets through in one step.
const balancedPerStep = 32

// shareSteps are the sizes of the changes to the shares, as parts of the temperature. Larger
// ones overshoot.
var shareSteps = []float64{0.16, 0.14, 0.11, 0.08}

// balanceShares moves each row's shares by one step, and brings the rest up to date. Any
// shares are sound once the columns' have been worked out from them. It reports false if the
// steps ran out.
func (a *lineTables) balanceShares(lines []*softLine, step float64, m *stepCounter) bool {
	const rare = 1e-5 // lineMoves that neither side uses stay as they are
	var usage [][][]float64
	for _, l := range lines {
		if !m.spendMany(1 + l.size/balancedPerStep) {
			return false
		}
		usage = append(usage, l.lineMoveUsage())
	}
	for _, s := range a.slots {
		row, column := &s.sides[0], &s.sides[1]
		temperature := lines[row.table].temperature
		for i, demand := range s.demand(usage[column.table][column.place], temperature) {
			if row.shares[i] != infeasible {
				excess := logRatio(demand+rare, usage[row.table][row.place][i]+rare)
				row.shares[i] += int32(math.Round(step * temperature * excess))
			}
		}
		s.lowerShares(1)
		s.lowerShares(0)
	}
	for _, l := range lines {
		if !m.spendMany(1 + l.size/balancedPerStep) {
			return false
		}
		l.findBest()
		l.setWeights()
	}
	return true
}

// demand returns how much the column counts on each lineMove of the row, given the usage of its own.
func (s *slot) demand(usage []float64, temperature float64) []float64 {
	const nearTie = 0.1 // of the temperature; lineMoves so close share the demand
	row, column := &s.sides[0], &s.sides[1]
	demand, weights := make([]float64, len(row.lineMoves)), make([]float64, len(row.lineMoves))
	for j, down := range column.lineMoves {
		if usage[j] == 0 {
			continue
		}
		clear(weights)
		sum := 0.0
		for i, across := range row.lineMoves {
			if t := across.words + down.words; across.choice == down.choice && t != 0 && row.shares[i] != infeasible {
				slack := row.shares[i] + column.shares[j] - int32(t.score()*shareScale)
				weights[i] = math.Exp(-float64(slack) / (nearTie * temperature))
				sum += weights[i]
			}
		}
		for i, weight := range weights {
			if weight > 0 {
				demand[i] += usage[j] * weight / sum
			}
		}
	}
	return demand
}
