package mahjong

import (
	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// open is the set of the n of a shape that c has not yet settled.
func (c choice) open(s *shape) (ns uint8) {
	for i, n := range c {
		if s != nil && s.ns>>i&1 == 1 && n[0] < n[1] {
			ns |= 1 << i
		}
	}
	return ns
}

// corner settles each n of a shape in to, at the end of its range in c that moves
// the value in a direction, 1 or −1. That gives the extreme of all legal readings,
// if it is legal itself. Where the effect of an n is in doubt, it returns the n
// that must be narrowed first.
func (r *reader) corner(s *shape, c choice, direction int, to *choice) (doubtful uint8) {
	if c.open(s) == 0 {
		return 0
	}
	if s.tile == 0 {
		for i, n := range c {
			if s.ns>>i&1 == 1 {
				if to[i] = [2]uint8{n[(direction+1)/2], n[(direction+1)/2]}; n[0] <= 9 && n[1] > 9 {
					doubtful |= 1 << i
				}
			}
		}
		return doubtful
	}
	operands := [2]*shape{s.left, s.right}
	var b bound.Range
	if s.right != nil {
		b = r.bounds(s.right, c)
	}
	for i, slope := range slopes(s.op(), r.bounds(s.left, c), b) {
		switch {
		case c.open(operands[i]) == 0:
		case slope != 0:
			doubtful |= r.corner(operands[i], c, direction*slope, to)
		case c.open(s.right) != 0 && s.tile == Power:
			return c.open(s.right)
		default:
			return c.open(s)
		}
	}
	return doubtful
}

// side is 1 if all of r is at or above x, −1 if at or below, and otherwise 0.
func side(r bound.Range, x float64) int {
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
		return [2]int{side(b, 0), side(a, 0)}
	case exact.Divide:
		return [2]int{side(b, 0), -side(a, 0) * side(b, 0) * side(b, 0)}
	case exact.Remainder:
		return [2]int{}
	case exact.Power:
		if a.Lo >= 0 {
			return [2]int{side(b, 0), side(a, 1)}
		}
		if a.Hi > 0 || b.Lo != b.Hi {
			return [2]int{}
		}
		if bound.Even(b.Lo) {
			return [2]int{-side(b, 0)}
		}
		return [2]int{side(b, 0)}
	}
	return [2]int{1, 1}
}
