package search

import (
	"math"
	"slices"
)

// When every letter is pinned there is one board, and its tables are small. Then
// it pays to tune the shares themselves, until each cell's row and column agree
// on what it makes.

// The shares are adjusted at most shareRounds times. The step size shrinks whenever the
// bound stops falling, and ends the work at minStepSize.
const (
	shareRounds = 1000
	minStepSize = 0.01
)

// tuneShares lowers the bound of the full board towards target by subgradient
// steps. It reports false if the steps ran out.
func (a *lineTables) tuneShares(target int, m *stepCounter) bool {
	best, lowest := a.rowShares(), math.MaxInt
	stepSize, idle := 1.0, 0
	for range shareRounds {
		if !m.spendMany(1 + a.size/fillingsPerStep/4) {
			return false
		}
		limit, lineMoves := a.bestLineMoves()
		idle++
		if limit < lowest {
			best, lowest, idle = a.rowShares(), limit, 0
		} else if idle%20 == 0 {
			stepSize *= 0.7
		}
		if limit < target+shareScale || stepSize < minStepSize || !a.shiftShares(lineMoves, stepSize*float64(limit-target)) {
			break
		}
		a.propagateShares()
	}
	for i, s := range a.slots {
		s.sides[0].shares = best[i]
	}
	a.propagateShares()
	return true
}

func (a *lineTables) rowShares() (shares [][]int32) {
	for _, s := range a.slots {
		shares = append(shares, slices.Clone(s.sides[0].shares))
	}
	return shares
}

// propagateShares brings the columns' shares and the tables into line with the rows'.
func (a *lineTables) propagateShares() {
	for _, s := range a.slots {
		s.lowerShares(1)
		s.lowerShares(0)
	}
	for _, t := range a.tables {
		t.findBest()
	}
}

// bestLineMoves returns the bound of the full board, and the lineMove of each cell in the
// best order of each line.
func (a *lineTables) bestLineMoves() (limit int, lineMoves *[2][maxCells]uint16) {
	lineMoves = new([2][maxCells]uint16)
	for _, t := range a.tables {
		f := t.size - 1
		if t.best[f] == infeasible {
			return infeasible, lineMoves
		}
		limit += int(t.best[f])
		var full choices
		for i := range t.slots {
			full[i] = 1
		}
		t.traceOrder(f, full, func(place int, lineMove uint16) { lineMoves[t.dir][t.slots[place].cell] = lineMove })
	}
	return limit, lineMoves
}

// shiftShares moves shares from each row's lineMove to the one that the column counts
// on it to have. It reports false if there is nothing to move.
func (a *lineTables) shiftShares(lineMoves *[2][maxCells]uint16, gap float64) bool {
	type shift struct{ from, to *int32 }
	var shifts []shift
	for _, s := range a.slots {
		row, column := &s.sides[0], &s.sides[1]
		down := column.lineMoves[lineMoves[1][s.cell]].words
		slack := func(i int) int32 {
			return row.shares[i] - int32((row.lineMoves[i].words+down).score()*shareScale)
		}
		own := int(lineMoves[0][s.cell])
		partner := -1
		if row.lineMoves[own].words+down != 0 {
			partner = own
		}
		for i, r := range row.lineMoves {
			if r.words+down != 0 && row.shares[i] != infeasible && (partner < 0 || slack(i) < slack(partner)) {
				partner = i
			}
		}
		if partner >= 0 && partner != own {
			shifts = append(shifts, shift{&row.shares[own], &row.shares[partner]})
		}
	}
	step := int32(math.Ceil(gap / float64(2*max(1, len(shifts)))))
	for _, s := range shifts {
		*s.from -= step
		*s.to += step
	}
	return len(shifts) > 0
}
