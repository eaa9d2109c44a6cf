package mahjong

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A referee finds the best reading of a hand as laid. It tries every bracketing, and finds each n
// by branch and bound: it bisects the range of n until interval bounds rule the range out.
type referee struct {
	ctx        context.Context
	hand       Hand
	rules      Rules
	arithmetic exact.Rules
	asWritten  bool  // brackets are not free
	nIndex     []int // which n each tile is

	treesBySpan map[[2]int][]*tree
	numbers     map[[2]int64]*exact.Number
	operations  map[operation]evaluation
	lists       map[*tree]valueList // nil for one that is too long
	steps       int
	workLimit   int // at which bisection gives way to a listSearch
	stopped     bool
}

// A reading is a tree for each side and a value for each n.
type reading struct {
	sides  []*tree
	n      nRanges
	value  *exact.Number // nil until one is found
	bounds bound.Range
}

func newReferee(ctx context.Context, hand Hand, rules Rules) *referee {
	r := &referee{
		ctx: ctx, hand: hand, rules: rules, arithmetic: rules.arithmetic(), nIndex: make([]int, len(hand)),
		asWritten:   rules.Brackets > 0 || slices.Contains(hand, Open),
		treesBySpan: map[[2]int][]*tree{}, numbers: map[[2]int64]*exact.Number{}, operations: map[operation]evaluation{},
		lists: map[*tree]valueList{}, workLimit: math.MaxInt,
	}
	for i, t := range hand {
		if t == N && !rules.NAlike {
			r.nIndex[i] = hand[:i].count(N)
		}
	}
	return r
}

// search raises best to the best reading in which all the sides are equal.
func (r *referee) search(best *reading, sides [][]token) {
	options := make([][]*tree, len(sides))
	for i, side := range sides {
		options[i] = r.trees(side)
	}
	var unfinished [][]*tree
	var pick func(chosen []*tree, nMask uint8)
	pick = func(chosen []*tree, nMask uint8) {
		if len(chosen) == len(sides) {
			if !r.bisectTrees(best, chosen, nMask) {
				unfinished = append(unfinished, slices.Clone(chosen))
			}
			return
		}
		for _, s := range options[len(chosen)] {
			if longer := append(chosen, s); r.mayBeat(best, longer, r.anyN()) { //nolint:gocritic // chosen is a stack
				pick(longer, nMask|s.nMask)
			}
		}
	}
	pick(nil, 0)
	// These wait for the best of the others, and those that may go highest prune the rest.
	highest := func(sides []*tree) float64 { return r.bounds(sides[0], r.anyN()).Capped().Hi }
	slices.SortStableFunc(unfinished, func(a, b []*tree) int { return cmp.Compare(highest(b), highest(a)) })
	for _, sides := range unfinished {
		r.searchLists(best, sides, r.anyN())
	}
}

// How long bisection may go on before a listSearch is quicker: for a hand, whose lists are costly
// to make, and after that for each set of trees.
const (
	workPerHand  = 30_000
	workPerTrees = 300
)

// bisectTrees raises best to the best reading of these trees, which hold the n in nMask. It reports
// whether it finished, and did not leave them to a listSearch.
func (r *referee) bisectTrees(best *reading, sides []*tree, nMask uint8) bool {
	if r.rules.largestN() > 9 && bits.OnesCount8(nMask) > 2 {
		r.workLimit = max(r.work()+workPerTrees, workPerHand)
	}
	r.searchN(best, sides, r.anyN().only(nMask))
	finished := r.work() < r.workLimit
	r.workLimit = math.MaxInt
	return finished
}

// work is the steps so far, with each exact operation counted as several.
func (r *referee) work() int { return r.steps + 10*len(r.operations) }

// mustStop counts a step, and reports whether the context has ended.
func (r *referee) mustStop() bool {
	r.steps++
	if r.steps%64 == 0 && r.ctx.Err() != nil {
		r.stopped = true
	}
	return r.stopped
}

// mayLoseTo reports whether a value in some range may beat a reading.
func (best *reading) mayLoseTo(values bound.Range) bool {
	return !values.Empty() && best.value != exact.Largest && (best.value == nil || values.Hi > best.bounds.Lo)
}

// mayBeat is false if no reading of these trees within c can beat best.
func (r *referee) mayBeat(best *reading, sides []*tree, c nRanges) bool {
	if r.mustStop() {
		return false
	}
	common := bound.All
	for _, s := range sides {
		common = common.Meet(r.bounds(s, c).Capped())
	}
	return best.mayLoseTo(common)
}

// searchN raises best to the best reading of these trees with each n in its range in c.
func (r *referee) searchN(best *reading, sides []*tree, c nRanges) {
	if r.work() >= r.workLimit || !r.mayBeat(best, sides, c) {
		return
	}
	var open uint8
	for _, s := range sides {
		open |= c.undecided(s)
	}
	if open == 0 {
		r.try(best, sides, c)
		return
	}
	if top := c; len(sides) == 1 && !r.rules.NAlike {
		if unknown := r.extremeN(sides[0], c, 1, &top); unknown != 0 {
			open = unknown
		} else if !r.bounds(sides[0], top).Capped().Empty() && r.try(best, sides, top) {
			return
		}
	}
	upper, lower := c.bisect(open)
	r.searchN(best, sides, upper)
	r.searchN(best, sides, lower)
}

// try keeps a reading if it is the best, and reports whether it is legal.
func (r *referee) try(best *reading, sides []*tree, c nRanges) bool {
	value := r.commonValue(sides, c)
	if value != nil && (best.value == nil || value.Compare(best.value) > 0) {
		*best = reading{slices.Clone(sides), c, value, bound.Of(value)}
	}
	return value != nil
}

// commonValue is the value of all the sides, exact if any is, or nil if they differ.
func (r *referee) commonValue(sides []*tree, c nRanges) (value *exact.Number) {
	for i, s := range sides {
		o := r.sideValue(s, c)
		// Agreement to 60 digits is not transitive, so every pair is compared.
		differs := func(earlier *tree) bool { return r.value(earlier, c).value.Compare(o.value) != 0 }
		if o.fault != "" || slices.ContainsFunc(sides[:i], differs) {
			return nil
		}
		if value == nil || o.value.Exact() {
			value = o.value
		}
	}
	return value
}

// firstFault says why sides have no reading: the first that has no value fails as it
// does in the usual precedence, or else an = does not hold.
func (r *referee) firstFault(sides [][]token) *Error {
	for _, side := range sides {
		var alone reading
		r.search(&alone, [][]token{side})
		if alone.value == nil {
			o := r.sideValue(r.trees(side)[0], r.anyN())
			return faultAt(r.hand, o.at, o.fault)
		}
	}
	last := 1
	for ; last < len(sides)-1; last++ {
		var start reading
		r.search(&start, sides[:last+1])
		if start.value == nil {
			break
		}
	}
	return faultAt(r.hand, sides[last][0].from-1, Unbalanced)
}
