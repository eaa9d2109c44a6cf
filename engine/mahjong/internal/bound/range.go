// Package bound encloses the values of package exact between two floats, rounding
// outward, so that a search can rule readings out without computing them.
package bound

import (
	"math"

	"kaiseki/engine/mahjong/internal/exact"
)

// Cap is the number that values must stay below.
const Cap = 1e18

// A Range holds every number from Lo to Hi, ends included.
type Range struct{ Lo, Hi float64 }

var (
	inf = math.Inf(1)
	// None is the empty range, and the identity of Join.
	None = Range{inf, -inf}
	// All holds every number.
	All = Range{-inf, inf}
)

// Point holds x alone.
func Point(x float64) Range { return Range{x, x} }

// Fraction encloses a/b, for a ≥ 0 and b a power of ten up to 10^18.
func Fraction(a, b int64) Range {
	r := Point(float64(a))
	if int64(r.Lo) > a {
		r.Lo = Down(r.Lo)
	} else if int64(r.Lo) < a {
		r.Hi = Up(r.Hi)
	}
	switch {
	case b == 1:
		return r
	case r.Lo == r.Hi:
		return quotient(r.Lo, float64(b))
	}
	return r.Div(Point(float64(b)))
}

// Of encloses x. It gives a point only for an exact x, and never straddles 0.
func Of(x *exact.Number) Range {
	f := x.Float()
	if a, b, ok := x.Small(); ok && b&(b-1) == 0 && a < 1<<62 && int64(float64(a)) == a {
		return Point(f)
	}
	if f == 0 {
		return nearZero(math.Copysign(0, float64(x.Sign())))
	}
	return Range{Down(f), Up(f)}
}

// Empty reports whether r holds nothing.
func (r Range) Empty() bool { return r.Lo > r.Hi }

// Has reports whether r holds x.
func (r Range) Has(x float64) bool { return r.Lo <= x && x <= r.Hi }

// Meets reports whether two ranges that are not empty share a number.
func (r Range) Meets(s Range) bool { return r.Lo <= s.Hi && s.Lo <= r.Hi }

// Meet is what both hold.
func (r Range) Meet(s Range) Range {
	if s.Lo > r.Lo {
		r.Lo = s.Lo
	}
	if s.Hi < r.Hi {
		r.Hi = s.Hi
	}
	if r.Empty() {
		return None
	}
	return r
}

// Join is the least range that holds both.
func (r Range) Join(s Range) Range {
	if s.Lo < r.Lo {
		r.Lo = s.Lo
	}
	if s.Hi > r.Hi {
		r.Hi = s.Hi
	}
	return r
}

// Neg encloses −r.
func (r Range) Neg() Range { return Range{-r.Hi, -r.Lo} }

// Positive is the part of r from 0 up.
func (r Range) Positive() Range { return r.Meet(Range{0, inf}) }

// Whole narrows r to the whole numbers in it.
func (r Range) Whole() Range { return Range{math.Ceil(r.Lo), math.Floor(r.Hi)}.Meet(All) }

// Up is the next float above x.
func Up(x float64) float64 {
	switch {
	case x == 0:
		return math.SmallestNonzeroFloat64
	case x < 0:
		return math.Float64frombits(math.Float64bits(x) - 1)
	case x > math.MaxFloat64:
		return x
	}
	return math.Float64frombits(math.Float64bits(x) + 1)
}

// Down is the next float below x.
func Down(x float64) float64 { return -Up(-x) }

// around encloses x+roundingError, or both neighbours of x if that is NaN.
func around(x, roundingError float64) Range {
	switch {
	case roundingError == 0:
		return Range{x, x}
	case roundingError > 0:
		return Range{x, Up(x)}
	case roundingError < 0:
		return Range{Down(x), x}
	}
	return Range{Down(x), Up(x)}
}

// Below this size a rounding error may itself be rounded to 0.
const tiny = 1e-280

// nearZero encloses a tiny result without losing its sign.
func nearZero(x float64) Range {
	if math.Signbit(x) {
		return Range{Down(x), min(Up(x), 0)}
	}
	return Range{max(Down(x), 0), Up(x)}
}

func sum(x, y float64) Range {
	z := x + y
	part := z - x
	return around(z, (x-(z-part))+(y-part))
}

func product(x, y float64) Range {
	if x == 0 || y == 0 {
		return Range{}
	}
	z := float64(x * y)
	if math.Abs(z) < tiny {
		return nearZero(z)
	}
	return around(z, math.FMA(x, y, -z))
}

// quotient is for y ≥ 0.
func quotient(x, y float64) Range {
	if x == 0 {
		return Range{}
	}
	z := x / math.Abs(y)
	if math.Abs(z) < tiny || math.Abs(x) < tiny {
		return nearZero(z)
	}
	return around(z, math.FMA(-z, y, x))
}

// Add encloses r+s. Like every operation, it is for ranges that are not empty.
func (r Range) Add(s Range) Range { return Range{sum(r.Lo, s.Lo).Lo, sum(r.Hi, s.Hi).Hi} }

// Mul encloses r×s.
func (r Range) Mul(s Range) Range {
	if r.Lo >= 0 && s.Lo >= 0 {
		return Range{product(r.Lo, s.Lo).Lo, product(r.Hi, s.Hi).Hi}
	}
	return product(r.Lo, s.Lo).Join(product(r.Lo, s.Hi)).Join(product(r.Hi, s.Lo)).Join(product(r.Hi, s.Hi))
}

// Div encloses r/s, leaving out a division by 0.
func (r Range) Div(s Range) Range {
	switch {
	case s == Range{}:
		return None
	case s.Hi <= 0:
		return r.Neg().Div(s.Neg())
	case s.Lo < 0 && r == Range{}:
		return r
	case s.Lo < 0:
		return All
	case r.Lo >= 0:
		return Range{quotient(r.Lo, s.Hi).Lo, quotient(r.Hi, s.Lo).Hi}
	case r.Hi <= 0:
		return Range{quotient(r.Lo, s.Lo).Lo, quotient(r.Hi, s.Hi).Hi}
	}
	return Range{quotient(r.Lo, s.Lo).Lo, quotient(r.Hi, s.Lo).Hi}
}
