package mahjong

import (
	"context"
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
)

// Sides gives a reading of each side of a scored hand, even if they are not equal. It is
// nil for a hand with no =, and has nil for a side with no value.
//
// The sides of an equation that fails are read in the usual precedence, or with other
// brackets if they have no value so. Every n is the one number that brings them closest.
func Sides(hand Hand, score Score, rules Rules) []*Formula {
	switch {
	case score.Class == Equation:
		return score.Formula.Children
	case !slices.Contains(hand, Equals) || rules.checkInput(hand) != nil:
		return nil
	}
	r := newReferee(context.Background(), hand, rules)
	var sides [][]*tree
	for from := 0; from <= len(hand); {
		to := from + slices.Index(slices.Concat(hand[from:], Hand{Equals}), Equals)
		var trees []*tree
		if tokens, fault := tokenize(hand, from, to, rules); fault == nil {
			trees = r.trees(tokens[0])
		}
		sides = append(sides, trees)
		from = to + 1
	}
	n := r.closestN(sides)
	formulas := make([]*Formula, len(sides))
	for i, trees := range sides {
		hasValue := func(t *tree) bool { return !r.bounds(t, n).Empty() && r.sideValue(t, n).fault == "" }
		if first := slices.IndexFunc(trees, hasValue); first >= 0 {
			formulas[i] = r.formula(trees[first], n)
		}
	}
	return formulas
}

// closestN finds the n for which the most sides have a value, and then the least spread.
func (r *referee) closestN(sides [][]*tree) (closest nRanges) {
	mostValued, leastSpread := -1, math.Inf(1)
	for n := r.rules.smallestN(); n <= r.rules.largestN(); n++ {
		one := [2]uint8{uint8(n), uint8(n)}
		ns, valued, values := nRanges{one, one, one, one}, 0, bound.None
		for _, trees := range sides {
			hasValue := func(t *tree) bool { return !r.bounds(t, ns).Capped().Empty() }
			if first := slices.IndexFunc(trees, hasValue); first >= 0 {
				values = values.Join(r.bounds(trees[first], ns))
				valued++
			}
		}
		if spread := values.Hi - values.Lo; valued > mostValued || valued == mostValued && spread < leastSpread {
			closest, mostValued, leastSpread = ns, valued, spread
		}
	}
	return closest
}
