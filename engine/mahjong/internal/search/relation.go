package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A relation is z = x op y among three lists, where op is one of + − × ÷. A product or a quotient is
// of sizes, and a power is the product of its exponent and the logarithm of its base.
type relation struct {
	op    exact.Op
	terms [3]term
}

// The places of a relation.
const (
	resultPlace = iota
	leftPlace
	rightPlace
)

// A term is all of a set, or its sizes on one side of 0.
type term struct {
	list    rangeList
	hull    bound.Range // of list
	set     *rangeSet
	negated bool
}

// relations appends those into which z = x op y falls, and whose bounds allow them. It leaves out a
// result of 0, 1 or −1.
func (s *bagSpace) relations(all []relation, op exact.Op, z, x, y *rangeSet) []relation {
	switch op {
	case exact.Add, exact.Subtract:
		if !x.hull.Empty() && !y.hull.Empty() && loosely(op, x.hull, y.hull).Meets(z.hull) {
			all = append(all, relation{op, [3]term{z.whole(), x.whole(), y.whole()}})
		}
		return all
	case exact.Multiply, exact.Divide:
		return relationsBySign(all, op, z, x, y)
	}
	exponents := y
	if s.WholePowers {
		exponents = y.image(wholes)
	}
	all = relationsBySign(all, exact.Multiply, z.image(logsAbove), x.image(logsAbove), exponents)
	if x.hull.Lo < 0 {
		all = relationsBySign(all, exact.Multiply, z.image(logsAbove), x.image(logsBelow), y.image(evens))
	}
	if x.hull.Lo < 0 && z.hull.Lo < 0 {
		all = relationsBySign(all, exact.Multiply, z.image(logsBelow), x.image(logsBelow), y.image(odds))
	}
	return all
}

func relationsBySign(all []relation, op exact.Op, z, x, y *rangeSet) []relation {
	for i, a := range &x.sizeHulls {
		if a.Empty() {
			continue
		}
		for j, b := range &y.sizeHulls {
			if c := z.sizeHulls[i^j]; !b.Empty() && !c.Empty() && loosely(op, a, b).Meets(c) {
				all = append(all, relation{op, [3]term{z.side(i ^ j), x.side(i), y.side(j)}})
			}
		}
	}
	return all
}

func (s *rangeSet) whole() term { return term{s.all, s.hull, s, false} }

func (s *rangeSet) side(sign int) term {
	return term{s.sizes[sign], s.sizeHulls[sign], s, sign == below}
}

// restore turns ranges like those of a term's list into the numbers that they stand for, in place.
func (t *term) restore(ranges []bound.Range) []bound.Range {
	if t.negated {
		negate(ranges)
	}
	switch t.set.kind {
	case original:
	case logsAbove, logsBelow:
		for i, r := range ranges {
			ranges[i] = r.Exp()
		}
		if t.set.kind == logsBelow {
			negate(ranges)
		}
	default:
		ranges = keepWhole(ranges)
	}
	return ranges
}

func negate(ranges []bound.Range) {
	for i, r := range ranges {
		ranges[i] = r.Neg()
	}
}

// keepWhole narrows ranges to their whole numbers, and drops those with none.
func keepWhole(ranges []bound.Range) []bound.Range {
	kept := ranges[:0]
	for _, r := range ranges {
		if hi := math.Floor(r.Hi); hi >= r.Lo {
			kept = append(kept, bound.Range{Lo: math.Ceil(r.Lo), Hi: hi})
		}
	}
	return kept
}

// solve tells how one place of z = x op y follows from the two others: as the first, solved, the second.
func solve(op exact.Op, place int) (solved exact.Op, first, second int) {
	switch {
	case place == resultPlace:
		return op, leftPlace, rightPlace
	case place == leftPlace:
		return inverse(op), resultPlace, rightPlace
	case commutes(op):
		return inverse(op), resultPlace, leftPlace
	}
	return op, leftPlace, resultPlace
}

func inverse(op exact.Op) exact.Op {
	switch op {
	case exact.Add:
		return exact.Subtract
	case exact.Subtract:
		return exact.Add
	case exact.Multiply:
		return exact.Divide
	}
	return exact.Multiply
}

// loosely encloses a op b. It is quicker than package bound, and a little wider.
func loosely(op exact.Op, a, b bound.Range) bound.Range {
	switch op {
	case exact.Multiply:
		return widened(a.Lo*b.Lo, a.Hi*b.Hi)
	case exact.Divide:
		return widened(a.Lo/b.Hi, a.Hi/b.Lo)
	case exact.Add:
		return loosened(a.Lo+b.Lo, a.Hi+b.Hi, roundingMargin)
	}
	return loosened(a.Lo-b.Hi, a.Hi-b.Lo, roundingMargin)
}

// A pairing takes two places of a relation to the third. For each range of the outer place, the third
// is a constant, op, and a range of the inner place.
type pairing struct {
	op           exact.Op
	outer, inner int
	inverted     bool // the constant is the negative or the reciprocal of the outer range
}

func (r *relation) pairing(third, outer int) pairing {
	op, first, second := solve(r.op, third)
	switch {
	case first == outer:
		return pairing{op, first, second, false}
	case commutes(op):
		return pairing{op, second, first, false}
	}
	return pairing{inverse(op), second, first, true}
}

// shorter is the place with the shorter list, of the two other than third.
func (r *relation) shorter(third int) int {
	a, b := (third+1)%3, (third+2)%3
	if len(r.terms[a].list) < len(r.terms[b].list) {
		return a
	}
	return b
}

// shortList is a length that is quicker to go through than to search.
const shortList = 24

// run gives the constant for an outer range, and the inner ranges with which it may come within reach.
func (p pairing) run(outer bound.Range, inner rangeList, reach bound.Range) (bound.Range, rangeList) {
	k := outer
	if p.inverted && p.op == exact.Add {
		k = k.Neg()
	} else if p.inverted {
		k = widened(1/k.Hi, 1/k.Lo)
	}
	switch {
	case len(inner) <= shortList:
		return k, inner
	case commutes(p.op):
		return k, inner.within(loosely(inverse(p.op), reach, k))
	}
	return k, inner.within(loosely(p.op, k, reach))
}

// fewPairs is a number that is quicker to go through than to trim.
const fewPairs = 64

// trim drops from each list the ends that the two others cannot reach, and reports whether any is left.
func (r *relation) trim() bool {
	for _, place := range [3]int{leftPlace, rightPlace, resultPlace} {
		a, b, c := len(r.terms[0].list), len(r.terms[1].list), len(r.terms[2].list)
		if min(a*b, a*c, b*c) <= fewPairs {
			break
		}
		op, first, second := solve(r.op, place)
		t := &r.terms[place]
		reach := loosely(op, r.terms[first].hull, r.terms[second].hull)
		if reach.Lo <= t.hull.Lo && t.hull.Hi <= reach.Hi {
			continue
		}
		t.list = t.list.within(reach)
		t.hull = t.list.hull()
		if len(t.list) == 0 {
			return false
		}
	}
	return true
}

// join appends the results that all three lists allow. It pairs the two shorter lists, and looks each
// outcome up in the longest.
func (w *worker) join(r *relation, hits []bound.Range) []bound.Range {
	if !r.trim() {
		return hits
	}
	longest := resultPlace
	for place := range r.terms {
		if len(r.terms[place].list) > len(r.terms[longest].list) {
			longest = place
		}
	}
	p, third, first := r.pairing(longest, r.shorter(longest)), r.terms[longest].list, len(hits)
	filter, reach, pairs := r.terms[longest].set.cells(), r.terms[longest].hull, 0
	var at [3]bound.Range
	for _, outer := range r.terms[p.outer].list {
		k, run := p.run(outer, r.terms[p.inner].list, reach)
		pairs += len(run) + 4
		if pairs > pollEvery*rangesPerStep {
			w.addSteps(pairs / rangesPerStep)
			pairs = 0
		}
		if w.stopped {
			break
		}
		for run = filter.skip(p.op, k, run); len(run) > 0; run = filter.skip(p.op, k, run[1:]) {
			outcome := loosely(p.op, k, run[0])
			if filter.misses(outcome) {
				continue
			}
			pairs += 8
			for rest := third.from(outcome.Lo); len(rest) > 0 && rest[0].Lo <= outcome.Hi; rest = rest[1:] {
				at[p.outer], at[p.inner], at[longest] = outer, run[0], rest[0]
				if hit := loosely(r.op, at[leftPlace], at[rightPlace]).Meet(at[resultPlace]); !hit.Empty() {
					hits = append(hits, hit)
				}
				pairs += 8
			}
		}
	}
	w.addSteps(1 + pairs/rangesPerStep)
	return hits[:first+len(r.terms[resultPlace].restore(hits[first:]))]
}

const rangesPerStep = 24
