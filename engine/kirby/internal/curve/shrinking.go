package curve

import (
	"math"
	"sort"
)

// shrinking is a side that keeps a share of its speed each frame.
type shrinking struct {
	kept, rounding int   // the next speed is (v·kept + rounding) >> 8
	starts         []int // the slowest speeds that roll for 1, 2, 3… frames
	endless        bool  // rounding up holds every shot that moves at all
}

// Shrinking is a side that keeps from 1 to 255 256ths of its speed each frame, rounded
// down or up, until that is below a threshold.
func Shrinking(kept int, roundsUp bool, threshold int) *Side {
	s := &shrinking{kept: kept}
	if roundsUp {
		s.rounding = 255
	}
	s.endless = s.next(threshold) >= threshold
	for v := threshold; v <= top && (s.starts == nil || !s.endless); v = (v<<8 - s.rounding + kept - 1) / kept {
		s.starts = append(s.starts, v)
	}
	return &Side{Monotonic: true, shrinking: s}
}

func (s *shrinking) next(v int) int { return (v*s.kept + s.rounding) >> 8 }

func (s *shrinking) frames(v int) int {
	if s.endless && v >= s.starts[0] {
		return Never
	}
	return sort.SearchInts(s.starts, v+1)
}

func (s *shrinking) distance(v int) (sum int) {
	if s.endless && v >= s.starts[0] {
		return math.MaxInt
	}
	for ; v >= s.starts[0]; v = s.next(v) {
		sum += v
	}
	return sum
}

// slowest is the least speed that rolls for so many frames, or more.
func (s *shrinking) slowest(frames int) int {
	switch {
	case frames <= 0:
		return 0
	case s.endless:
		return s.starts[0]
	case frames > len(s.starts):
		return top + 1
	}
	return s.starts[frames-1]
}
