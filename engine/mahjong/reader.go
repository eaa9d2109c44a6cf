package mahjong

import (
	"context"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A reader finds the best reading of a hand as laid. It tries every bracketing,
// and halves the range of each n until bounds rule the range out.
type reader struct {
	ctx        context.Context
	hand       Hand
	rules      Rules
	arithmetic exact.Rules
	written    bool  // brackets are not free
	slot       []int // which n each tile is

	spans   map[[2]int][]*shape
	numbers map[[2]int64]*exact.Number
	done    map[operation]outcome
	steps   int
	stopped bool
}

// A reading is a shape for each side and a value for each n.
type reading struct {
	sides  []*shape
	n      choice
	value  *exact.Number // nil until one is found
	bounds bound.Range
}

func newReader(ctx context.Context, hand Hand, rules Rules) *reader {
	r := &reader{
		ctx: ctx, hand: hand, rules: rules, arithmetic: rules.arithmetic(), slot: make([]int, len(hand)),
		written: rules.Brackets > 0 || slices.Contains(hand, Open),
		spans:   map[[2]int][]*shape{}, numbers: map[[2]int64]*exact.Number{}, done: map[operation]outcome{},
	}
	for i, t := range hand {
		if t == N && !rules.NAlike {
			r.slot[i] = hand[:i].count(N)
		}
	}
	return r
}

// improve raises best to the best reading in which all the sides are equal.
func (r *reader) improve(best *reading, sides [][]token) {
	options := make([][]*shape, len(sides))
	for i, side := range sides {
		options[i] = r.shapes(side)
	}
	var pick func(chosen []*shape, ns uint8)
	pick = func(chosen []*shape, ns uint8) {
		if len(chosen) == len(sides) {
			r.chooseN(best, chosen, r.anyN().only(ns))
			return
		}
		for _, s := range options[len(chosen)] {
			if longer := append(chosen, s); r.promising(best, longer, r.anyN()) { //nolint:gocritic // chosen is a stack
				pick(longer, ns|s.ns)
			}
		}
	}
	pick(nil, 0)
}

// promising is false if no reading of these shapes within c can beat best.
func (r *reader) promising(best *reading, sides []*shape, c choice) bool {
	if r.steps++; r.steps%64 == 0 && r.ctx.Err() != nil {
		r.stopped = true
	}
	if r.stopped || best.value == exact.Largest {
		return false
	}
	common := bound.All
	for _, s := range sides {
		common = common.Meet(r.bounds(s, c).Capped())
	}
	return !common.Empty() && (best.value == nil || common.Hi > best.bounds.Lo)
}

func (r *reader) chooseN(best *reading, sides []*shape, c choice) {
	if !r.promising(best, sides, c) {
		return
	}
	var open uint8
	for _, s := range sides {
		open |= c.open(s)
	}
	if open == 0 {
		r.try(best, sides, c)
		return
	}
	if top := c; len(sides) == 1 && !r.rules.NAlike {
		if doubtful := r.corner(sides[0], c, 1, &top); doubtful != 0 {
			open = doubtful
		} else if !r.bounds(sides[0], top).Capped().Empty() && r.try(best, sides, top) {
			return
		}
	}
	upper, lower := c.halves(open)
	r.chooseN(best, sides, upper)
	r.chooseN(best, sides, lower)
}

// try keeps a reading if it is the best, and reports whether it is legal.
func (r *reader) try(best *reading, sides []*shape, c choice) bool {
	value := r.common(sides, c)
	if value != nil && (best.value == nil || value.Compare(best.value) > 0) {
		*best = reading{slices.Clone(sides), c, value, bound.Of(value)}
	}
	return value != nil
}

// common is the value of all the sides, exact if any is, or nil if they differ.
func (r *reader) common(sides []*shape, c choice) (value *exact.Number) {
	for i, s := range sides {
		o := r.sideValue(s, c)
		// Agreement to 60 digits is not transitive, so every pair is compared.
		differs := func(earlier *shape) bool { return r.value(earlier, c).value.Compare(o.value) != 0 }
		if o.fault != "" || slices.ContainsFunc(sides[:i], differs) {
			return nil
		}
		if value == nil || o.value.Exact() {
			value = o.value
		}
	}
	return value
}

// fault says why sides have no reading: the first that has no value fails as it
// does in the usual precedence, or else an = does not hold.
func (r *reader) fault(sides [][]token) *Error {
	for _, side := range sides {
		var alone reading
		if r.improve(&alone, [][]token{side}); alone.value == nil {
			o := r.sideValue(r.shapes(side)[0], r.anyN())
			return faultAt(r.hand, o.at, o.fault)
		}
	}
	last := 1
	for ; last < len(sides)-1; last++ {
		var start reading
		if r.improve(&start, sides[:last+1]); start.value == nil {
			break
		}
	}
	return faultAt(r.hand, sides[last][0].from-1, Unbalanced)
}
