package search

import (
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A gathering works out the windows that a sweep asks of one bag.
type gathering struct {
	sweeper
	bag     *bag
	summary *summary
	reach   *rangeSet // the pieces of the summary

	windows, skipped []bound.Range
	cost, tableCost  float64 // in windows kept
}

// gather sets the windows of a bag, unless its table would cost less.
func (s sweeper) gather(b *bag) bool {
	o := s.state(b.id)
	g := gathering{sweeper: s, bag: b, summary: s.summary(b), windows: s.windowScratch[:0], tableCost: math.Inf(1)}
	g.reach = newRangeSet(union(slices.Clone(g.summary.pieces)))
	if size := s.size(b); size <= maxSweptTable {
		g.tableCost = size * expressionCost
		if b.number {
			g.tableCost = size * numberCost
		}
	}
	for i := 0; i < len(o.given) && g.goesOn(); i++ {
		first := len(g.windows)
		for _, r := range o.given[i] {
			// A result may have been rounded into the window at the 60th digit.
			g.windows = append(g.windows, loosened(r.Lo, r.Hi, roundingMargin))
		}
		g.sift(first)
	}
	for i := 0; i < len(o.demands) && g.goesOn(); i++ {
		g.addDemand(o.demands[i])
	}
	s.windowScratch = g.windows
	if g.cost > g.tableCost {
		return false
	}
	o.skipped = s.unionOf(g.skipped)
	if b.number { // sift has left only those that it can write
		o.hits, g.windows = slices.Clone(g.windows), nil
	}
	o.windows = newRangeSet(s.unionOf(g.windows))
	o.windows.narrowest = math.Inf(1)
	for _, r := range o.windows.all {
		o.windows.narrowest = min(o.windows.narrowest, r.Hi-r.Lo)
	}
	return true
}

const (
	maxSweptTable = 1 << 20 // expressions in a table that is built in place of windows

	// What an entry of a table costs, in windows kept.
	expressionCost = 1.5
	numberCost     = 0.3
)

func (g *gathering) goesOn() bool {
	if len(g.windows)+len(g.skipped) > maxStored/4 {
		g.sweep.abandoned.Store(true)
	}
	return g.cost <= g.tableCost && !g.ended()
}

func (g *gathering) addDemand(d demand) {
	z := g.state(d.parent).windows
	if d.small == 0 {
		first := len(g.windows)
		for _, r := range z.all {
			if x := invertUnary(d.op, loosened(r.Lo, r.Hi, roundingMargin)); !x.Empty() {
				g.windows = append(g.windows, x)
			}
		}
		g.sift(first)
		return
	}
	x, y, unknown := g.reach, g.smallValues(d, z), leftPlace
	if !d.largeFirst {
		x, y, unknown = y, x, rightPlace
	}
	relations := g.relations(g.relationScratch[:0], d.op, z, x, y)
	for i := range relations {
		g.addRelation(&relations[i], unknown)
	}
}

func (g *gathering) addRelation(r *relation, unknown int) {
	reach, outer := r.terms[unknown].hull, resultPlace
	if !r.trim() {
		return
	}
	if r.op == exact.Multiply || r.op == exact.Divide {
		outer = r.shorter(unknown)
	}
	p, first := r.pairing(unknown, outer), len(g.windows)
	for i, a := range r.terms[outer].list {
		k, run := p.run(a, r.terms[p.inner].list, reach)
		g.windows = appendResults(g.windows, p.op, k, run, reach)
		if len(g.windows)-first < gatherBatch && i < len(r.terms[outer].list)-1 {
			continue
		}
		if kind := r.terms[unknown].set.kind; kind == logsAbove || kind == logsBelow {
			g.cost += float64(len(g.windows)-first) / 2
		}
		g.windows = g.windows[:first+len(r.terms[unknown].restore(g.windows[first:]))]
		g.sift(first)
		first = len(g.windows)
		if !g.goesOn() {
			return
		}
	}
}

const gatherBatch = 512

// appendResults appends k op x for each x of a run. It takes together the terms that are closer than
// k is wide.
func appendResults(out []bound.Range, op exact.Op, k bound.Range, run rangeList, reach bound.Range) []bound.Range {
	for i := 0; i < len(run); i++ {
		x := run[i]
		var r bound.Range
		switch op {
		case exact.Multiply:
			r = widened(k.Lo*x.Lo, k.Hi*x.Hi)
		case exact.Divide:
			r = widened(k.Lo/x.Hi, k.Hi/x.Lo)
		default:
			if limit := x.Lo + (k.Hi - k.Lo); i+1 < len(run) && run[i+1].Lo < limit {
				i += table(run[i+1:]).from(limit)
				x.Hi = run[i].Hi
			}
			r = loosely(op, k, x)
		}
		if r.Meets(reach) {
			out = append(out, r)
		}
	}
	return out
}

// sift keeps of the windows from first on those in which the bag may have a value.
func (g *gathering) sift(first int) {
	fresh, kept := g.windows[first:], g.windows[:first]
	g.cost += float64(len(fresh)+4) / 8
	g.addSteps(1 + len(fresh)/8)
	if g.bag.integral {
		fresh = keepWhole(fresh)
	} else if g.bag.number {
		fresh = keepDecimals(fresh, g.summary.formats)
	}
	g.cost += float64(len(fresh))
	for _, r := range fresh {
		if r.Lo > 0 {
			r = r.Meet(g.summary.bySign[2])
		} else {
			r = g.clip(g.bag, r)
		}
		switch {
		case r.Empty() || g.bag.number && !g.mayWrite(g.bag, r):
		case g.bag.number || isSweepable(r):
			kept = append(kept, r)
		default:
			g.skipped = append(g.skipped, r)
		}
	}
	g.windows = kept
}

// keepDecimals drops the ranges that hold no number with as few digits as the last format.
func keepDecimals(ranges []bound.Range, formats []format) []bound.Range {
	if len(formats) == 0 {
		return nil
	}
	kept, length := ranges[:0], formats[len(formats)-1].length
	for _, r := range ranges {
		places := length - 1
		for places > 1 && r.Lo >= float64(powersOfTen[length-places]) {
			places--
		}
		scale := float64(powersOfTen[places])
		if x := widened(r.Lo*scale, r.Hi*scale); math.Floor(x.Hi) >= x.Lo {
			kept = append(kept, r)
		}
	}
	return kept
}

// isSweepable reports whether a window is narrow, and holds none of 0, 1 and −1, which too many
// expressions come to.
func isSweepable(r bound.Range) bool {
	r = sizeOf(r)
	return r.Lo > 1e-80 && r.Hi < r.Lo*1.05 && !r.Has(1)
}
