// Package curve answers, for one loss r, how long and how far each launch speed
// rolls, and which speeds roll for a given time.
package curve

import (
	"math"
	"sort"
)

// Never is the frame count of a shot that does not stop.
const Never = math.MaxInt32

// top is the greatest speed.
const top = 32767

// A Side is one direction. Its speeds and distances are magnitudes.
type Side struct {
	// Monotonic says that a faster shot never rolls for less time or distance.
	Monotonic bool

	loss, slack int // of the closed form

	shrinking *shrinking

	frames, most, least []int32 // by speed: the count, its greatest so far, its least from here on
	distance            []int
}

// Steady is a side that loses the same each frame, until no more than slack is left.
func Steady(loss, slack int) *Side { return &Side{Monotonic: true, loss: loss, slack: slack} }

// Frames is how long a shot rolls.
func (s *Side) Frames(v int) int {
	if s.frames != nil {
		return int(s.frames[v])
	} else if s.shrinking != nil {
		return s.shrinking.frames(v)
	}
	return (max(v-s.slack, 0) + s.loss - 1) / s.loss
}

// Distance is how far a shot rolls. It is math.MaxInt if it never stops.
func (s *Side) Distance(v int) int {
	if s.frames != nil {
		return s.distance[v]
	} else if s.shrinking != nil {
		return s.shrinking.distance(v)
	}
	n := s.Frames(v)
	return n*v - s.loss*n*(n-1)/2
}

// Lasting bounds the speeds that roll for first to last frames. On a monotonic side
// all between the bounds do.
func (s *Side) Lasting(first, last int) (slowest, fastest int) {
	if s.frames != nil {
		return sort.Search(top+1, func(v int) bool { return int(s.most[v]) >= first }),
			sort.Search(top+1, func(v int) bool { return int(s.least[v]) > last }) - 1
	} else if s.shrinking != nil {
		return s.shrinking.slowest(first), s.shrinking.slowest(last+1) - 1
	}
	if last < 0 {
		return 1, 0
	}
	if first > 0 {
		slowest = s.loss*(first-1) + s.slack + 1
	}
	return slowest, s.loss*last + s.slack
}

// Reaching narrows the speeds of a monotonic side to those that roll from near to far.
func (s *Side) Reaching(slowest, fastest, near, far int) (int, int) {
	count := max(fastest-slowest+1, 0)
	return slowest + sort.Search(count, func(i int) bool { return s.Distance(slowest+i) >= near }),
		slowest + sort.Search(count, func(i int) bool { return s.Distance(slowest+i) > far }) - 1
}

// A Table tabulates any rule. It is reused from one r to the next.
type Table struct {
	frames   [2 * (top + 1)]int32 // by uint16(speed)
	distance [2 * (top + 1)]int
	path     []int
	sides    [2]Side
}

const unknown = -1

// Fill works out both sides of a rule that stops at speeds from low to high. It takes
// each speed's step once. The sides last until the next call.
func (t *Table) Fill(low, high int, step func(v int) int) [2]*Side {
	for i := range t.frames {
		t.frames[i] = unknown
	}
	for v := low; v <= high; v++ {
		t.frames[uint16(v)], t.distance[uint16(v)] = 0, 0
	}
	for i, sign := range []int{1, -1} {
		s := &t.sides[i]
		if s.frames == nil {
			s.frames, s.distance = make([]int32, top+1), make([]int, top+1)
			s.most, s.least = make([]int32, top+1), make([]int32, top+1)
		}
		s.Monotonic = true
		for v := 1; v <= top; v++ {
			t.follow(sign*v, step)
			s.frames[v], s.distance[v] = t.frames[uint16(sign*v)], sign*t.distance[uint16(sign*v)]
			if s.frames[v] == Never {
				s.distance[v] = math.MaxInt
			}
			s.most[v] = max(s.most[v-1], s.frames[v])
			s.Monotonic = s.Monotonic && s.frames[v] >= s.frames[v-1] && s.distance[v] >= s.distance[v-1]
		}
		s.least[top] = s.frames[top]
		for v := top - 1; v >= 0; v-- {
			s.least[v] = min(s.least[v+1], s.frames[v])
		}
	}
	return [2]*Side{&t.sides[0], &t.sides[1]}
}

// follow steps from v to a speed whose count is known, and fills in the way back.
func (t *Table) follow(v int, step func(int) int) {
	t.path = t.path[:0]
	for v == int(int16(v)) && t.frames[uint16(v)] == unknown {
		t.frames[uint16(v)] = Never // which is the truth, if the path comes back here
		t.path = append(t.path, v)
		v = step(v)
	}
	if v != int(int16(v)) || t.frames[uint16(v)] == Never {
		return
	}
	for i := len(t.path) - 1; i >= 0; i-- {
		from := t.path[i]
		t.frames[uint16(from)], t.distance[uint16(from)] = t.frames[uint16(v)]+1, t.distance[uint16(v)]+from
		v = from
	}
}
