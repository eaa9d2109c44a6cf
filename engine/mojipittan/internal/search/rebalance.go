package search

import (
	"math"
	"slices"
)

// When every letter is pinned there is one board, and its tables are small. Then
// it pays to tune the shares themselves, until each cell's row and column agree
// on what it makes.

// The shares are adjusted at most balanceRounds times. The pace slows whenever the
// limit stops falling, and ends the work at slowestPace.
const (
	balanceRounds = 1000
	slowestPace   = 0.01
)

// rebalance lowers the limit of the full board towards target by subgradient
// steps. It reports false if the meter stopped it.
func (a *atlas) rebalance(target int, m *meter) bool {
	best, lowest := a.rowShares(), math.MaxInt
	pace, idle := 1.0, 0
	for range balanceRounds {
		if !m.spendMany(1 + a.size/fillingsPerStep/4) {
			return false
		}
		limit, roles := a.bestRoles()
		if idle++; limit < lowest {
			best, lowest, idle = a.rowShares(), limit, 0
		} else if idle%20 == 0 {
			pace *= 0.7
		}
		if limit < target+shareScale || pace < slowestPace || !a.shiftShares(roles, pace*float64(limit-target)) {
			break
		}
		a.settleShares()
	}
	for i, s := range a.slots {
		s.sides[0].shares = best[i]
	}
	a.settleShares()
	return true
}

func (a *atlas) rowShares() (shares [][]int32) {
	for _, s := range a.slots {
		shares = append(shares, slices.Clone(s.sides[0].shares))
	}
	return shares
}

// settleShares brings the columns' shares and the tables into line with the rows'.
func (a *atlas) settleShares() {
	for _, s := range a.slots {
		s.lowerShares(1)
		s.lowerShares(0)
	}
	for _, t := range a.tables {
		t.findBest()
	}
}

// bestRoles returns the limit of the full board, and the role of each cell in the
// best order of each line.
func (a *atlas) bestRoles() (limit int, roles *[2][maxCells]uint16) {
	roles = new([2][maxCells]uint16)
	for _, t := range a.tables {
		f := t.size - 1
		if t.best[f] == barred {
			return barred, roles
		}
		for limit += int(t.best[f]); f > 0; {
			for i, s := range t.slots {
				side, role := &s.sides[t.dir], t.roles[f*len(t.slots)+i]
				if f&side.weight != 0 && t.best[f-side.weight]+side.shares[role] == t.best[f] {
					roles[t.dir][s.cell] = role
					f -= side.weight
					break
				}
			}
		}
	}
	return limit, roles
}

// shiftShares moves shares from each row's role to the one that the column counts
// on it to have. It reports false if there is nothing to move.
func (a *atlas) shiftShares(roles *[2][maxCells]uint16, gap float64) bool {
	type shift struct{ from, to *int32 }
	var shifts []shift
	for _, s := range a.slots {
		row, column := &s.sides[0], &s.sides[1]
		down := column.roles[roles[1][s.cell]].words
		slack := func(i int) int32 { return row.shares[i] - int32((row.roles[i].words+down).score()*shareScale) }
		own := int(roles[0][s.cell])
		partner := -1
		if row.roles[own].words+down != 0 {
			partner = own
		}
		for i, r := range row.roles {
			if r.words+down != 0 && row.shares[i] != barred && (partner < 0 || slack(i) < slack(partner)) {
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
