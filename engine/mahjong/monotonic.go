package mahjong

import (
	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// undecided is the mask of the n of a tree whose range in c holds more than one value.
func (c nRanges) undecided(s *tree) (nMask uint8) {
	for i, n := range c {
		if s != nil && s.nMask>>i&1 == 1 && n[0] < n[1] {
			nMask |= 1 << i
		}
	}
	return nMask
}

// extremeN sets each n of a tree, in to, to the end of its range in c that moves the value in a
// direction, 1 or −1. That gives the extreme of all legal readings, if it is legal itself. Where
// the value may not be monotonic in an n, it returns the mask of the n to bisect first.
func (r *referee) extremeN(s *tree, c nRanges, direction int, to *nRanges) (unknown uint8) {
	if c.undecided(s) == 0 {
		return 0
	}
	if s.tile == 0 {
		for i, n := range c {
			if s.nMask>>i&1 == 1 {
				to[i] = [2]uint8{n[(direction+1)/2], n[(direction+1)/2]}
				if n[0] <= 9 && n[1] > 9 {
					unknown |= 1 << i
				}
			}
		}
		return unknown
	}
	operands := [2]*tree{s.left, s.right}
	var b bound.Range
	if s.right != nil {
		b = r.bounds(s.right, c)
	}
	for i, slope := range slopes(s.op(), r.bounds(s.left, c), b) {
		switch {
		case c.undecided(operands[i]) == 0:
		case slope != 0:
			unknown |= r.extremeN(operands[i], c, direction*slope, to)
		case c.undecided(s.right) != 0 && s.tile == Power:
			return c.undecided(s.right)
		default:
			return c.undecided(s)
		}
	}
	return unknown
}

// compareRange is 1 if all of r is at or above x, −1 if at or below, and otherwise 0.
func compareRange(r bound.Range, x float64) int {
	switch {
	case r.Lo >= x:
		return 1
	case r.Hi <= x:
		return -1
	}
	return 0
}

// slopes says for each operand whether the result never falls (1) or never rises
// (−1) with it, while they stay in a and b. 0 means that it may do both.
func slopes(op exact.Op, a, b bound.Range) [2]int {
	switch op {
	case exact.Subtract:
		return [2]int{1, -1}
	case exact.Negate:
		return [2]int{-1}
	case exact.Multiply:
		return [2]int{compareRange(b, 0), compareRange(a, 0)}
	case exact.Divide:
		return [2]int{compareRange(b, 0), -compareRange(a, 0) * compareRange(b, 0) * compareRange(b, 0)}
	case exact.Remainder:
		return [2]int{}
	case exact.Power:
		if a.Lo >= 0 {
			return [2]int{compareRange(b, 0), compareRange(a, 1)}
		}
		if a.Hi > 0 || b.Lo != b.Hi {
			return [2]int{}
		}
		if bound.Even(b.Lo) {
			return [2]int{-compareRange(b, 0)}
		}
		return [2]int{compareRange(b, 0)}
	}
	return [2]int{1, 1}
}
