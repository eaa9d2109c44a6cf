package mahjong

import (
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A listSearch finds the best n for some trees when each n has many values. Bisecting four ranges
// of n visits about 99³ boxes along an equation or the cap. So it takes each largest subtree that
// has a valueList as one unknown, and bisects those lists: about 99² boxes.
type listSearch struct {
	*referee
	best  *reading
	trees []*tree
	sides []*term
}

// A term is a tree in a listSearch: an operation on terms, a run of a valueList, or a number with
// too many n to list.
type term struct {
	tree        *tree
	left, right *term
	list, run   valueList
	bounds      bound.Range    // as last computed
	operands    [2]bound.Range // from which they were
}

func (r *referee) searchLists(best *reading, trees []*tree, c nRanges) {
	s := &listSearch{referee: r, best: best, trees: trees}
	for _, t := range trees {
		s.sides = append(s.sides, r.newTerm(t))
	}
	s.search(c)
}

func (r *referee) newTerm(s *tree) *term {
	if s == nil {
		return nil
	}
	if list, listed := r.list(s); listed {
		return &term{tree: s, list: list, run: list}
	}
	t := &term{tree: s, left: r.newTerm(s.left), right: r.newTerm(s.right)}
	t.bounds, t.operands[0] = bound.None, bound.None
	return t
}

// search tries all that is left of the runs, and of the ranges in c for the n in no list.
func (s *listSearch) search(c nRanges) {
	common := s.commonBounds(c)
	if s.mustStop() || !s.best.mayLoseTo(common) {
		return
	}
	floatsCanTell := slices.ContainsFunc(s.sides, func(t *term) bool { return !isNarrow(t.bounds) && !isTiny(t.bounds) })
	if !floatsCanTell && !s.mayHold(c) {
		return
	}
	var widest *term
	for _, side := range s.sides {
		if !s.isConstant(side, c) && (widest == nil || spread(side.bounds) > spread(widest.bounds)) {
			widest = side
		}
	}
	widest = s.weightiestUnknown(widest, c)
	switch {
	case widest == nil:
		s.try(s.best, s.trees, firstChoice(c, s.sides...))
	case widest.list == nil:
		upper, lower := s.bisectLiteral(widest.tree, c)
		if s.commonBounds(lower).Hi > s.commonBounds(upper).Hi {
			upper, lower = lower, upper
		}
		s.search(upper)
		s.search(lower)
	default:
		s.bisectRun(widest, c, common.Hi)
	}
}

// bisectRun searches each half of a term's run, first one that may give the highest value.
func (s *listSearch) bisectRun(t *term, c nRanges, highest float64) {
	whole := t.run
	upper, lower := whole[len(whole)/2:], whole[:len(whole)/2]
	t.run = upper
	halves := []valueList{upper, lower}
	if common := s.commonBounds(c); !s.best.mayLoseTo(common) {
		halves = halves[1:]
	} else if common.Hi < highest {
		slices.Reverse(halves)
	}
	for _, half := range halves {
		t.run = half
		s.search(c)
	}
	t.run = whole
}

// bisectLiteral settles how many digits each n of a number writes, and then its n from the left.
func (s *listSearch) bisectLiteral(number *tree, c nRanges) (upper, lower nRanges) {
	open := c.undecided(number)
	for i, n := range c {
		if open>>i&1 == 1 && n[0] <= 9 && n[1] > 9 {
			upper, lower = c, c
			lower[i][1], upper[i][0] = 9, 10
			return upper, lower
		}
	}
	return c.bisect(open & -open)
}

func (s *listSearch) commonBounds(c nRanges) bound.Range {
	common := bound.All
	for _, side := range s.sides {
		common = common.Meet(s.termBounds(side, c).Capped())
	}
	return common
}

func (s *listSearch) termBounds(t *term, c nRanges) bound.Range {
	switch {
	case t.list == nil && t.left == nil:
		t.bounds = s.bounds(t.tree, c)
	case t.list == nil:
		a := s.termBounds(t.left, c)
		b := a
		if t.right != nil {
			b = s.termBounds(t.right, c)
		}
		if t.operands == [2]bound.Range{a, b} {
			break
		}
		t.operands, t.bounds = [2]bound.Range{a, b}, bound.None
		if !a.Empty() && !b.Empty() {
			t.bounds = bound.Apply(s.arithmetic, t.tree.op(), a, b)
		}
	case len(t.run) == 0:
		t.bounds = bound.None
	case len(t.run) == 1:
		t.bounds = t.run[0].bounds
	default:
		t.bounds = bound.Range{Lo: t.run[0].bounds.Lo, Hi: t.run[len(t.run)-1].reach}
	}
	return t.bounds
}

// weightiestUnknown gives the unknown that does most to widen the bounds of t, which is nil or not constant.
func (s *listSearch) weightiestUnknown(t *term, c nRanges) *term {
	for t != nil && t.left != nil {
		switch {
		case t.right == nil || s.isConstant(t.right, c):
			t = t.left
		case s.isConstant(t.left, c) || rightWeighsMore(t.tree.op(), t.left.bounds, t.right.bounds):
			t = t.right
		default:
			t = t.left
		}
	}
	return t
}

// rightWeighsMore guesses whether the width of a op b comes more from b than from a.
func rightWeighsMore(op exact.Op, a, b bound.Range) bool {
	switch op {
	case exact.Add, exact.Subtract:
		return spread(b) > spread(a)
	case exact.Power:
		if a.Lo < 0 { // unless the base may be 0 or −1, all waits on whether the exponent is whole
			return a.Hi < 0 && !a.Has(-1)
		}
		return logSpread(b) > logSpread(a.Ln())
	}
	return logSpread(b) > logSpread(a)
}

func spread(r bound.Range) float64 { return r.Hi - r.Lo }

// logSpread grows with the ratio of the ends of a range, and is infinite if it holds 0.
func logSpread(r bound.Range) float64 {
	if r.Has(0) {
		return math.Inf(1)
	}
	return spread(r) / min(math.Abs(r.Lo), math.Abs(r.Hi))
}

// isConstant reports whether the first choice left for a term serves for them all, as in 1^n.
func (s *listSearch) isConstant(t *term, c nRanges) bool {
	switch {
	case t.list != nil:
		return len(t.run) == 1
	case t.left == nil:
		return c.undecided(t.tree) == 0
	case s.isConstant(t.left, c) && (t.right == nil || s.isConstant(t.right, c)):
		return true
	case t.bounds.Lo != t.bounds.Hi:
		return false
	}
	first := s.value(t.tree, firstChoice(c, t))
	return first.fault == "" && first.value.Exact()
}

// firstChoice fixes in c the n of the first choice in each run of some terms.
func firstChoice(c nRanges, terms ...*term) nRanges {
	for _, t := range terms {
		switch {
		case t == nil:
		case t.list != nil:
			c = c.with(t.tree.nMask, &t.run[0])
		default:
			c = firstChoice(c, t.left, t.right)
		}
	}
	return c
}
