package mahjong

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// mayHold is false if a side whose value is settled does not beat the best, or another side cannot
// equal it. It decides what floats cannot, as in 5+(n/n)^n=5.
func (s *listSearch) mayHold(c nRanges) bool {
	for _, settled := range s.sides {
		if !s.isConstant(settled, c) {
			continue
		}
		value := s.value(settled.tree, firstChoice(c, settled)).value
		if value == nil || s.best.value != nil && value.Exact() && value.Compare(s.best.value) <= 0 {
			return false
		}
		for _, side := range s.sides {
			if side != settled && !s.mayEqual(side, c, newRequirement(value)) {
				return false
			}
		}
		break
	}
	return true
}

// A requirement is the value that a term must have.
type requirement struct {
	value     *exact.Number
	tolerance float64 // covers agreement to 60 digits
	whole     bool    // it was worked out in exact whole numbers
}

const toleranceShare = 1e-58

func newRequirement(value *exact.Number) requirement {
	return requirement{value, toleranceShare * math.Abs(value.Float()), isWhole(value)}
}

func isWhole(x *exact.Number) bool {
	_, denominator, small := x.Small()
	return small && denominator == 1
}

// mayEqual solves for the unsettled operand of each operation in turn, as far as it can.
func (s *listSearch) mayEqual(t *term, c nRanges, want requirement) bool {
	margin := bound.Range{Lo: -want.tolerance - 1e-300, Hi: want.tolerance + 1e-300}
	switch {
	case !bound.Of(want.value).Add(margin).Meets(t.bounds):
		return false
	case want.whole && want.value.Sign() == 0 && s.isNonzeroRational(t):
		return false
	case t.left == nil || t.right == nil || s.arithmetic.Clamp && max(t.bounds.Hi, -t.bounds.Lo) > bound.Cap/2:
		return true
	}
	unknown, known := t.left, t.right
	if s.isConstant(t.left, c) {
		unknown, known = known, unknown
	} else if !s.isConstant(t.right, c) {
		return true
	}
	operand := s.value(known.tree, firstChoice(c, known)).value
	if operand == nil {
		return false
	}
	want, solved := want.solve(t.tree.op(), operand, unknown == t.left)
	return !solved || s.mayEqual(unknown, c, want)
}

// solve gives the requirement on one operand of op, given the other. first says that it is the left.
func (want requirement) solve(op exact.Op, other *exact.Number, first bool) (requirement, bool) {
	x, y, size := want.value, other, math.Abs(other.Float())
	switch {
	case size < 1e-30 || size > 1e30:
		return want, false
	case op == exact.Add:
		op, want.tolerance = exact.Subtract, want.tolerance+toleranceShare*size
	case op == exact.Subtract && first:
		op, want.tolerance = exact.Add, want.tolerance+toleranceShare*size
	case op == exact.Subtract:
		x, y, want.tolerance = y, x, want.tolerance+toleranceShare*size
	case op == exact.Multiply:
		op, want.tolerance = exact.Divide, 2*want.tolerance/size
	case op == exact.Divide && first:
		op, want.tolerance = exact.Multiply, 2*want.tolerance*size
	default:
		return want, false
	}
	value, _, fault := exact.Rules{FinalCap: true}.Apply(op, x, y)
	if fault != "" {
		return want, false
	}
	return requirement{value, want.tolerance, want.whole && isWhole(other) && isWhole(value)}, true
}

// isNonzeroRational reports whether a term is surely a fraction other than 0, however small.
func (s *listSearch) isNonzeroRational(t *term) bool {
	switch op := t.tree.op(); {
	case t.left == nil && (t.bounds.Lo > 0 || t.bounds.Hi < 0):
		return s.isRational(t.tree)
	case t.left == nil:
		return false
	case op == exact.Multiply || op == exact.Divide:
		return s.isNonzeroRational(t.left) && s.isNonzeroRational(t.right)
	case op == exact.Power:
		return s.isNonzeroRational(t.left) && s.isWholeNumber(t.right.tree)
	}
	return !t.bounds.Has(0) && s.isRational(t.tree)
}

// isRational reports whether no irrational can arise in a tree.
func (r *referee) isRational(s *tree) bool {
	if s == nil || s.tile == 0 {
		return true
	}
	switch s.op() {
	case exact.Root, exact.Log:
		return false
	case exact.Power:
		return r.isRational(s.left) && r.isWholeNumber(s.right)
	}
	return r.isRational(s.left) && r.isRational(s.right)
}

// isWholeNumber reports whether every value of a tree is whole.
func (r *referee) isWholeNumber(s *tree) bool {
	if s == nil {
		return true
	}
	if s.tile == 0 {
		return r.hand[s.from:s.to].count(Point) == 0
	}
	switch s.op() {
	case exact.Divide, exact.Root, exact.Log:
		return false
	case exact.Power:
		if r.bounds(s.right, r.anyN()).Lo < 0 {
			return false
		}
	}
	return r.isWholeNumber(s.left) && r.isWholeNumber(s.right)
}
