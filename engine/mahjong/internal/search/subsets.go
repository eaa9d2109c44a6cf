package search

import "sync/atomic"

// subsets lists the ways to pick from the tiles that a relaxation turns into n.
type subsets struct {
	*bagSpace
	known []atomic.Pointer[[][]int32] // by the id of a bag of those tiles
}

func newSubsets(s *bagSpace) *subsets {
	return &subsets{s, make([]atomic.Pointer[[][]int32], s.stride[point])}
}

// of gives the ids of the picks from b, by their number of tiles.
func (s *subsets) of(b *bag) [][]int32 {
	free := &s.bags[b.id-s.fixedPart(b)]
	if known := s.known[free.id].Load(); known != nil {
		return *known
	}
	bySize := make([][]int32, free.sum(0, anyN)+1)
	for part := range s.subBags(free) {
		size := part.sum(0, anyN)
		bySize[size] = append(bySize[size], part.id)
	}
	s.known[free.id].Store(&bySize)
	return bySize
}

// fixedPart is the id of the tiles that a relaxation leaves as they are. b may be a relaxed bag.
func (s *bagSpace) fixedPart(b *bag) int32 {
	id := int32(b.counts[0])*s.stride[0] + int32(b.counts[ten])*s.stride[ten]
	for k := point; k <= factorial; k++ {
		id += int32(b.counts[k]) * s.stride[k]
	}
	return id
}

// eachSplitNear visits the splits of b that may reach a window. It goes by those of b's relaxation, each
// of which rules out many at once.
func (s sweeper) eachSplitNear(b *bag, windows rangeList, visit func(d demand, large int32)) {
	relaxed, picks := s.relaxation, s.sweep.subsets.of(b)
	splits := relaxed.splits(relaxed.bagOf(b.relaxed()))
	s.stopped = s.stopped || relaxed.stopped
	for _, like := range splits {
		if !windows.meets(like.bounds) || s.ended() {
			continue
		}
		one, other := &relaxed.bags[like.small], &relaxed.bags[like.large]
		fixed, both := s.fixedPart(one), s.fixedPart(one)+s.fixedPart(other)+b.id-s.fixedPart(b)
		s.addSteps(len(picks[one.counts[anyN]]) / 2)
		for _, pick := range picks[one.counts[anyN]] {
			d, large := demand{b.id, fixed + pick, like.op, like.largeFirst}, both-fixed-pick
			if one == other && commutes(d.op) && d.small > large {
				continue
			}
			if d.small != 0 && s.sweep.operands[d.small].size > s.sweep.operands[large].size {
				d.small, large, d.largeFirst = large, d.small, !d.largeFirst
			}
			visit(d, large)
		}
	}
}
