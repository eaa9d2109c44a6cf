package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A splitSifting carries the probes of a bag through one of its splits, to the large operand.
type splitSifting struct {
	sifting
	*sieveLevel
	split *split
	large *bag
	reach bound.Range // of the large operand
	depth int
}

func (s sifting) siftSplit(sp *split, depth int) {
	large := &s.bags[sp.large]
	v := splitSifting{s, &s.levels[depth], sp, large, s.summary(large).bounds, depth}
	v.next = v.next[:0]
	switch {
	case sp.small == 0 || sp.op == exact.Remainder:
		v.siftAny()
	case sp.op == exact.Add || sp.op == exact.Subtract:
		v.siftSums()
	case sp.op != exact.Power:
		v.siftProducts()
	case sp.largeFirst:
		v.siftBases()
	default:
		v.siftExponents()
	}
	v.flush()
}

// selectFrom keeps of some images of the probes those whose probe the split may reach. It returns
// their hull, and the entries of the small operand if there are any.
func (v *splitSifting) selectFrom(images []probe) (bound.Range, table) {
	selected, all := v.selected[:0], bound.None
	for i := range v.probes {
		if p := &v.probes[i]; p.Meets(v.split.bounds) && !v.hit[p.origin] {
			selected, all = append(selected, images[i]), all.Join(images[i].Range)
		}
	}
	v.selected = selected
	v.addSteps(len(v.probes) / probesPerStep)
	if len(selected) == 0 {
		return all, nil
	}
	if v.split.small == 0 {
		return all, noOperand
	}
	entries := v.table(&v.bags[v.split.small])
	v.addSteps(len(entries) / 8)
	return all, entries
}

// flush sends down the probes that have been gathered.
func (v *splitSifting) flush() {
	if len(v.next) > 0 && v.step(0) {
		v.addSteps(len(v.next) / probesPerStep)
		v.siftBag(v.large, v.next, v.depth+1)
	}
	v.next = v.next[:0]
}

// goesOn flushes a full batch, and reports whether there is work left to go on with.
func (v *splitSifting) goesOn() bool {
	if len(v.next) >= batchSize {
		v.flush()
	}
	return v.cutoff > 0
}

func (v *splitSifting) siftAny() {
	_, entries := v.selectFrom(v.probes)
	for i := 0; i < len(entries) && v.goesOn(); i++ {
		v.invertEach(entries[i])
	}
}

// invertEach serves for any operation and any entry, but slowly.
func (v *splitSifting) invertEach(c bound.Range) {
	for _, p := range v.probes {
		if !p.Meets(v.split.bounds) || v.hit[p.origin] {
			continue
		}
		var ws windows
		target := v.newTarget(p.Range)
		v.invert(&ws, &target, v.split.op, c, v.split.largeFirst)
		for _, w := range ws.ranges[:ws.n] {
			v.next = append(v.next, probe{w, p.origin})
		}
	}
	v.addSteps(len(v.probes) / 2)
}

func (v *splitSifting) siftSums() {
	_, entries := v.selectFrom(v.probes)
	if len(entries) == 0 {
		return
	}
	small := bound.Range{Lo: entries[0].Lo, Hi: -lowestStart(-entries[len(entries)-1].Lo)}
	adds, tabled := v.split.op == exact.Add, v.large.table.Load() != nil
	for _, p := range v.selected {
		if !adds && !v.split.largeFirst {
			p.Range = p.Neg()
		}
		all := shifted(p.Range, small, adds)
		switch {
		case !v.goesOn() || !all.Meets(v.reach):
		case small.Hi-small.Lo <= p.Hi-p.Lo:
			v.next = append(v.next, probe{all, p.origin})
		case tabled && len(entries) > 2 && v.index(v.large, false).surelyMisses(all.Lo, all.Hi):
		default:
			v.shiftByEach(p, entries, adds)
		}
	}
	v.addSteps(len(v.selected) / probesPerStep)
}

// shifted encloses w−c if the operation adds c, and otherwise w+c.
func shifted(w, c bound.Range, adds bool) bound.Range {
	if adds {
		return loosened(w.Lo-c.Hi, w.Hi-c.Lo, roundingMargin)
	}
	return loosened(w.Lo+c.Lo, w.Hi+c.Hi, roundingMargin)
}

// shiftByEach joins the windows that overlap.
func (v *splitSifting) shiftByEach(p probe, entries table, adds bool) {
	next, first, reach := v.next, len(v.next), v.reach
	for _, c := range entries {
		switch x := shifted(p.Range, c, adds); {
		case c.Lo <= -huge || c.Hi >= huge:
			v.hit[p.origin] = true
		case !x.Meets(reach):
		case len(next) > first && x.Meets(next[len(next)-1].Range):
			next[len(next)-1].Range = x.Join(next[len(next)-1].Range)
		default:
			next = append(next, probe{x, p.origin})
		}
	}
	v.next = next
	v.addSteps(len(entries) / probesPerStep)
}

func (v *splitSifting) siftProducts() {
	images := v.probes
	if v.split.op == exact.Divide && !v.split.largeFirst {
		for _, p := range v.probes[len(v.inverses):] {
			v.inverses = append(v.inverses, probe{loosened(1/p.Hi, 1/p.Lo, roundingMargin), p.origin})
		}
		images = v.inverses
	}
	all, entries := v.selectFrom(images)
	for i := 0; i < len(entries) && v.goesOn(); i++ {
		switch c := entries[i]; {
		case c == bound.Range{}: // no probe holds 0
		case !moderate(c) && !moderate(c.Neg()):
			v.invertEach(c)
		case v.split.op == exact.Multiply:
			v.scale(all, reciprocal(c), v.reach, v.large.integral)
		default:
			v.scale(all, c, v.reach, v.large.integral)
		}
	}
}

// reciprocal is for a range without 0. It leaves its rounding to scale.
func reciprocal(c bound.Range) bound.Range { return bound.Range{Lo: 1 / c.Hi, Hi: 1 / c.Lo} }

// scale gathers the selected probes times a factor without 0, if they meet reach. all is their hull.
// With whole, only those that hold a whole number count, which turns most away with no look-up.
func (v *splitSifting) scale(all, factor, reach bound.Range, whole bool) {
	k := factor.Lo
	share := (factor.Hi-k)/math.Abs(k) + 2*roundingMargin
	if !scaled(all, k, share).Meets(reach) {
		return
	}
	next := v.next
	if whole && k > 0 && all.Lo > 0 {
		least, most := k*(1-share), k*(1+share)
		for _, p := range v.selected {
			x := bound.Range{Lo: p.Lo * least, Hi: p.Hi * most}
			if math.Floor(x.Hi) >= x.Lo && x.Meets(reach) {
				next = append(next, probe{x, p.origin})
			}
		}
	} else {
		for _, p := range v.selected {
			if x := scaled(p.Range, k, share); x.Meets(reach) {
				next = append(next, probe{x, p.origin})
			}
		}
	}
	v.next = next
	v.addSteps(len(v.selected) / (2 * probesPerStep))
}

func scaled(r bound.Range, k, share float64) bound.Range {
	if k < 0 {
		return loosened(r.Hi*k, r.Lo*k, share)
	}
	return loosened(r.Lo*k, r.Hi*k, share)
}

// logsOfSizes gives the natural logarithm of the size of each probe.
func (v *splitSifting) logsOfSizes() []probe {
	for _, p := range v.probes[len(v.logs):] {
		v.logs = append(v.logs, probe{sizeOf(p.Range).Ln(), p.origin})
	}
	return v.logs
}

// sizeOf is for a range on one side of 0.
func sizeOf(r bound.Range) bound.Range {
	if r.Lo < 0 {
		return r.Neg()
	}
	return r
}

// siftExponents takes a power as a product with the logarithm of its base. It goes by sizes, so
// it lets a power of the wrong sign through.
func (v *splitSifting) siftExponents() {
	all, entries := v.selectFrom(v.logsOfSizes())
	for i := 0; i < len(entries) && v.goesOn(); i++ {
		switch c := sizeOf(entries[i]); {
		case c == bound.Range{}:
		case c == bound.Point(1) && !all.Has(0):
		case !moderate(c) || c.Lo < 1+1e-6 && c.Hi > 1-1e-6:
			v.invertEach(entries[i])
		default:
			v.scale(all, reciprocal(c.Ln()), v.reach, v.large.integral)
		}
	}
}

// siftBases goes by sizes too.
func (v *splitSifting) siftBases() {
	all, entries := v.selectFrom(v.logsOfSizes())
	large := v.summary(v.large)
	for i := 0; i < len(entries) && v.goesOn(); i++ {
		c, first := entries[i], len(v.next)
		switch {
		case c == bound.Range{} && !all.Has(0):
			continue
		case !moderate(sizeOf(c)):
			v.invertEach(c)
			continue
		}
		v.scale(all, reciprocal(c), large.logSizes, false)
		sizes := v.next[first:]
		for j := range sizes {
			sizes[j].Range = sizes[j].Exp()
		}
		v.addSteps(len(sizes) / 8)
		if v.reach.Lo < 0 && !c.Whole().Empty() {
			for _, p := range sizes {
				v.next = append(v.next, probe{p.Neg(), p.origin})
			}
		}
	}
}
