package search

import (
	"math"
	"slices"
	"sync/atomic"

	"kaiseki/engine/mahjong/internal/bound"
)

// A rangeList is disjoint ranges in rising order.
type rangeList []bound.Range

// union joins the overlapping ranges of a list that is sorted by low ends, in place.
func union(sorted []bound.Range) rangeList {
	kept := sorted[:min(len(sorted), 1)]
	for _, r := range sorted {
		if last := &kept[len(kept)-1]; r.Lo <= last.Hi {
			*last = last.Join(r)
		} else {
			kept = append(kept, r)
		}
	}
	return kept
}

func (l rangeList) hull() bound.Range {
	if len(l) == 0 {
		return bound.None
	}
	return bound.Range{Lo: l[0].Lo, Hi: l[len(l)-1].Hi}
}

// from drops the ranges that lie below x.
func (l rangeList) from(x float64) rangeList {
	i := table(l).from(x)
	if i > 0 && l[i-1].Hi >= x {
		i--
	}
	return l[i:]
}

// within keeps the ranges that meet r.
func (l rangeList) within(r bound.Range) rangeList {
	if len(l) > 0 && l[0].Hi < r.Lo {
		l = l.from(r.Lo)
	}
	if len(l) > 0 && l[len(l)-1].Lo > r.Hi {
		l = l[:table(l).from(bound.Up(r.Hi))]
	}
	return l
}

func (l rangeList) meets(r bound.Range) bool {
	l = l.from(r.Lo)
	return len(l) > 0 && l[0].Lo <= r.Hi
}

// The indexes of what is kept by sign.
const (
	above = iota // 0
	below
)

// A rangeSet is a rangeList that is ready for arithmetic.
type rangeSet struct {
	hull      bound.Range
	sizeHulls [2]bound.Range
	filter    atomic.Pointer[cellFilter]
	images    [imageKinds]atomic.Pointer[rangeSet]

	all rangeList
	// sizes has the absolute values on each side of 0. Every high end is at least leastSize, and every
	// low end is 0 or between leastSize and its inverse, so no product or quotient underflows or is NaN.
	sizes     [2]rangeList
	narrowest float64   // the least width, if these are windows
	kind      imageKind // how it was made from another set
}

const leastSize = 1e-100

func newRangeSet(all rangeList) *rangeSet {
	s := &rangeSet{all: all, kind: original}
	s.sizes[above] = withSafeEnds(all.from(math.SmallestNonzeroFloat64))
	s.sizes[below] = withSafeEnds(negated(all[:table(all).from(0)]))
	s.hull, s.sizeHulls = all.hull(), [2]bound.Range{s.sizes[above].hull(), s.sizes[below].hull()}
	return s
}

// withSafeEnds keeps the part above 0, widened as rangeSet.sizes needs.
func withSafeEnds(l rangeList) rangeList {
	if len(l) == 0 || l[0].Lo >= leastSize && l[len(l)-1].Lo <= 1/leastSize {
		return l
	}
	l = slices.Clone(l)
	for i, r := range l {
		l[i] = bound.Range{Lo: min(r.Lo, 1/leastSize), Hi: max(r.Hi, leastSize)}
		if r.Lo < leastSize {
			l[i].Lo = 0
		}
	}
	return union(l)
}

func negated(l rangeList) rangeList {
	out := make(rangeList, len(l))
	for i, r := range l {
		out[len(l)-1-i] = r.Neg()
	}
	return out
}

// An imageKind is a way to derive one set from another.
type imageKind int8

const (
	logsAbove imageKind = iota // the natural logarithms of the sizes above 0
	logsBelow
	wholes // the ranges that may hold a whole number
	evens
	odds
	imageKinds
	original imageKind = -1
)

func (s *rangeSet) image(kind imageKind) *rangeSet {
	known := s.images[kind].Load()
	if known == nil {
		known = newRangeSet(s.mapped(kind))
		known.kind = kind
		s.images[kind].Store(known)
	}
	return known
}

func (s *rangeSet) mapped(kind imageKind) rangeList {
	if kind == logsAbove || kind == logsBelow {
		logs := make(rangeList, len(s.sizes[kind]))
		for i, r := range s.sizes[kind] {
			logs[i] = r.Ln()
		}
		return union(logs)
	}
	var kept rangeList
	for _, r := range s.all {
		r = r.Whole()
		if r.Lo < r.Hi || isPoint(r) && (kind == wholes || bound.Even(r.Lo) == (kind == evens)) {
			kept = append(kept, r)
		}
	}
	return kept
}

func (s *rangeSet) cells() *cellFilter {
	f := s.filter.Load()
	if f == nil {
		f = newCellFilter(s.sizes)
		s.filter.Store(f)
	}
	return f
}
