package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/exact"
)

// A height, as in number theory, keeps a difference away from 0: 1/7−0.14 cannot be nearer than
// 1/700. Every value is a quotient of algebraic integers, and top and bottom bound them and all
// their conjugates. Both are at least 1.
type height struct{ top, bottom float64 }

var unknownHeight = height{math.Inf(1), math.Inf(1)}

func (x height) join(op exact.Op, y height) height {
	if x.top == 0 {
		return x // there are no values
	}
	switch op {
	case exact.Add, exact.Subtract:
		return height{x.top*y.bottom + y.top*x.bottom, x.bottom * y.bottom}.known()
	case exact.Multiply:
		return height{x.top * y.top, x.bottom * y.bottom}.known()
	case exact.Divide:
		return height{x.top * y.bottom, x.bottom * y.top}.known()
	case exact.Root:
		return height{math.Sqrt(x.top * x.bottom), x.bottom}.known()
	case exact.Negate:
		return x
	}
	return unknownHeight
}

// known gives up on a height that is of no use, well before rounding at the 60th
// digit could make it untrue.
func (x height) known() height {
	if x.top < 1e20 && x.bottom < 1e20 {
		return x
	}
	return unknownHeight
}

// leastSize is below the size of any value but 0 that has so many roots in it. The
// product of the conjugates of its top is a whole number, and so at least 1.
func (x height) leastSize(roots uint8) float64 {
	product := x.bottom
	for range 1<<roots - 1 {
		product *= x.top
	}
	if product < 1 || product > 1e40 {
		return 0
	}
	return (1 - 1e-9) / product
}
