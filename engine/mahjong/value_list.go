package mahjong

import (
	"cmp"
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
)

// A choice is a value for each n of a tree, and the bounds of the tree's value with them.
type choice struct {
	bounds bound.Range
	n      [4]uint8 // 0 for an n that the tree does not hold
	reach  float64  // the highest bound of this choice and those before it in its list
}

// A valueList has the choices of a tree by rising value, with one for each value that is known to
// repeat.
type valueList []choice

// maxListed is the most choices that are tried to make a list: enough for any two n.
const maxListed = (MaxN + 1) * (MaxN + 1)

// with fixes the n in nMask as a choice has them.
func (c nRanges) with(nMask uint8, chosen *choice) nRanges {
	for i, n := range chosen.n {
		if nMask>>i&1 == 1 {
			c[i] = [2]uint8{n, n}
		}
	}
	return c
}

// list gives the valueList of a tree, or false if it would be too long.
func (r *referee) list(s *tree) (valueList, bool) {
	if list, known := r.lists[s]; known {
		return list, list != nil
	}
	var list valueList
	if s.tile == 0 {
		list = r.literalChoices(s)
	} else {
		list = r.operationChoices(s)
	}
	slices.SortFunc(list, func(a, b choice) int { return cmp.Compare(a.bounds.Lo, b.bounds.Lo) })
	list = r.withoutRepeats(s, list)
	reach := math.Inf(-1)
	for i := range list {
		reach = max(reach, list[i].bounds.Hi)
		list[i].reach = reach
	}
	r.lists[s] = list
	return list, list != nil
}

// literalChoices is nil if there are too many.
func (r *referee) literalChoices(s *tree) valueList {
	all, least, most := valueList{{}}, r.rules.smallestN(), r.rules.largestN()
	for i := range all[0].n {
		if s.nMask>>i&1 == 0 {
			continue
		}
		if len(all)*(most-least+1) > maxListed {
			return nil
		}
		var longer valueList
		for _, c := range all {
			for n := least; n <= most; n++ {
				c.n[i] = uint8(n)
				longer = append(longer, c)
			}
		}
		all = longer
	}
	for i := range all {
		all[i].bounds = r.literalBounds(s, nRanges{}.with(s.nMask, &all[i]))
	}
	return slices.DeleteFunc(all, func(c choice) bool { return c.bounds.Empty() })
}

// operationChoices is nil if there are too many.
func (r *referee) operationChoices(s *tree) valueList {
	xs, listed := r.list(s.left)
	ys := valueList{{}}
	if listed && s.right != nil {
		ys, listed = r.list(s.right)
	}
	if !listed || len(xs)*len(ys) > maxListed {
		return nil
	}
	all := valueList{}
	for _, x := range xs {
		for _, y := range ys {
			c := choice{bounds: bound.Apply(r.arithmetic, s.op(), x.bounds, y.bounds)}
			if r.mustStop() {
				return valueList{}
			}
			if c.bounds.Empty() {
				continue
			}
			for i := range c.n {
				c.n[i] = x.n[i] | y.n[i]
			}
			// Where digits were lost, as in 0.3−0.3, only the exact value can be put in order. A point
			// stands for its value, so one that comes of a rounded operand is checked too.
			rounded := x.bounds.Lo != x.bounds.Hi || y.bounds.Lo != y.bounds.Hi
			if !isNarrow(c.bounds) && !isTiny(c.bounds) || rounded && c.bounds.Lo == c.bounds.Hi {
				o := r.chosenValue(s, &c)
				if o.fault != "" {
					continue
				}
				c.bounds = bound.Of(o.value)
			}
			all = append(all, c)
		}
	}
	return all
}

// isNarrow reports whether the ends of a range agree to about ten digits.
func isNarrow(r bound.Range) bool { return r.Hi-r.Lo <= 1e-10*math.Abs(r.Lo) }

// isTiny reports whether a range is too near 0 for floats to tell its values apart.
func isTiny(r bound.Range) bool { return r.Lo > -1e-200 && r.Hi < 1e-200 && r.Lo != r.Hi }

func (r *referee) chosenValue(s *tree, chosen *choice) evaluation {
	return r.value(s, nRanges{}.with(s.nMask, chosen))
}

// withoutRepeats drops from a sorted list the choices that give the same short fraction as the one
// before.
func (r *referee) withoutRepeats(s *tree, list valueList) valueList {
	return slices.CompactFunc(list, func(a, b choice) bool {
		if a.bounds.Lo == a.bounds.Hi {
			return a.bounds == b.bounds
		}
		if !a.bounds.Meets(b.bounds) || s.mayBeLong() || r.mustStop() {
			return false
		}
		x := r.chosenValue(s, &a).value
		return x != nil && x == r.chosenValue(s, &b).value
	})
}

// mayBeLong reports whether a tree has an operation whose exact value can be costly.
func (s *tree) mayBeLong() bool {
	if s == nil || s.tile == 0 {
		return false
	}
	return s.tile == Power || s.prefix() || s.left.mayBeLong() || s.right.mayBeLong()
}
