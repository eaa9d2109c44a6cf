package doves

import "strings"

// The costs of mistakes in writing. They are on the scale of one more action that plays legally.
const (
	costDoubled = 0.5
	costSwap    = 1.5
	costPair    = 0.3 // for each further pair of a swap
	costSign    = 1
	costCase    = 1
	costWay     = 1.6 // north for south, or east for west
	costNear    = 1.8 // a distance that is off by one
	costFar     = 2.6 // any other change on one axis
	costLetter  = 2.2
	costMissing = 3.2
	costStray   = 3.4
	costEarlier = 0.3  // the slip was a legal action
	costWait    = 0.05 // for each action between it and the fault
	costFault   = 3    // the record meets another fault
	maxCost     = 5.5
)

// costAs says how unlikely it is that the step was written for an action.
func (st step) costAs(meant Action) (cost float64) {
	if !st.readable {
		return max(costSign, costLetter*float64(editDistance(st.text, meant.String())))
	}
	wrote := st.action
	if wrote.Colour != meant.Colour {
		cost += costCase
	}
	if wrote.Dove != meant.Dove {
		cost += costLetter
	}
	if wrote.Kind != meant.Kind && (wrote.Kind != Move || meant.Kind != Put) {
		cost += costSign
	}
	way := costOfAxis(wrote.South, meant.South) + costOfAxis(wrote.East, meant.East)
	size := func(n int) int { return max(n, -n) }
	if size(wrote.South) == size(meant.East) && size(wrote.East) == size(meant.South) {
		way = min(way, costFar) // the axes are confused
	}
	return cost + way
}

func costOfAxis(wrote, meant int) float64 {
	switch wrote {
	case meant:
		return 0
	case -meant:
		return costWay
	case meant + 1, meant - 1:
		return costNear
	}
	return costFar
}

// editDistance is the Levenshtein distance, apart from the sign.
func editDistance(wrote, meant string) int {
	wrote, meant = strings.TrimLeft(wrote, "+-"), strings.TrimLeft(meant, "+-")
	wrote = wrote[:min(len(wrote), 2*len(meant)+4)]
	row := make([]int, len(meant)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(wrote) {
		diagonal := row[0]
		row[0]++
		for j := range len(meant) {
			if wrote[i] != meant[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(meant)]
}
