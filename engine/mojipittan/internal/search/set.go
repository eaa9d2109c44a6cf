package search

import "math/bits"

// A set holds cells or letters.
type set struct{ low, high uint64 }

func only(i uint8) set { return set{1 << i, 1 << (i - 64)} }

func (s set) or(o set) set  { return set{s.low | o.low, s.high | o.high} }
func (s set) and(o set) set { return set{s.low & o.low, s.high & o.high} }

func (s set) without(o set) set { return set{s.low &^ o.low, s.high &^ o.high} }

// A shift by 64 or more gives 0, which picks the right half without a branch.
func (s *set) add(i uint8) {
	s.low |= 1 << i
	s.high |= 1 << (i - 64)
}

func (s *set) remove(i uint8) {
	s.low &^= 1 << i
	s.high &^= 1 << (i - 64)
}

func (s *set) has(i uint8) bool { return (s.low>>i|s.high>>(i-64))&1 != 0 }
func (s *set) empty() bool      { return s.low|s.high == 0 }
func (s *set) size() int        { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// pop removes and returns the smallest member.
func (s *set) pop() uint8 {
	if s.low != 0 {
		i := bits.TrailingZeros64(s.low)
		s.low &= s.low - 1
		return uint8(i)
	}
	i := bits.TrailingZeros64(s.high)
	s.high &= s.high - 1
	return uint8(64 + i)
}

// nth returns member number n, counted from 0.
func (s *set) nth(n int) uint8 {
	rest := *s
	for range n {
		rest.pop()
	}
	return rest.pop()
}
