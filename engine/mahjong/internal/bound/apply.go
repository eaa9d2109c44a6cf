package bound

import (
	"math"

	"kaiseki/engine/mahjong/internal/exact"
)

// Apply encloses every value that rules.Apply can give for operands in a and b.
func Apply(rules exact.Rules, op exact.Op, a, b Range) Range {
	var z Range
	switch op {
	case exact.Add:
		z = a.Add(b)
	case exact.Subtract:
		z = a.Add(b.Neg())
	case exact.Multiply:
		z = a.Mul(b)
	case exact.Divide:
		z = a.Div(b)
	case exact.Power:
		z = power(a, b, rules.WholePowers)
	case exact.Remainder:
		z = remainder(a.Whole(), b.Whole())
	case exact.Root:
		z = a.Positive().sqrt()
	case exact.Log:
		z = None
		if a.Hi > 0 {
			z = a.Positive().Ln().Div(Ln10)
		}
	case exact.Factorial:
		z = factorial(a.Positive().Whole())
	case exact.Negate:
		z = a.Neg()
	}
	switch {
	case z.Lo > -Cap && z.Hi < Cap || z.Empty() || rules.FinalCap:
		return z
	case rules.Clamp:
		return Range{min(max(z.Lo, -Cap), Down(Cap)), max(min(z.Hi, Cap), Up(-Cap))}
	}
	return z.Capped()
}

// ApplyToPoints encloses x op y, for + − × or ÷ and positive numbers. It does not mind the cap.
func ApplyToPoints(op exact.Op, x, y float64) Range {
	switch op {
	case exact.Add:
		return sum(x, y)
	case exact.Subtract:
		return sum(x, -y)
	case exact.Multiply:
		return product(x, y)
	}
	return quotient(x, y)
}

// Capped is the part of r that may be strictly within the cap.
func (r Range) Capped() Range {
	if r.Lo >= Cap || r.Hi <= -Cap {
		return None
	}
	return r.Meet(Range{-Cap, Cap})
}

// slack allows math.Log and math.Exp an error of at least four units in the last
// place. They keep within two.
const slack = 0x1p-50

// Ln10 encloses the natural logarithm of 10.
var Ln10 = Range{Down(math.Ln10), Up(math.Ln10)}

func ln(x float64) float64 {
	if x < tiny { // math.Log is wrong for subnormal numbers on some processors
		return math.Log(x*0x1p200) - 200*math.Ln2
	}
	return math.Log(x)
}

// Ln encloses the natural logarithm of a range from 0 up.
func (r Range) Ln() Range {
	lo := ln(r.Lo)
	if r.Lo > 2 && r.Hi-r.Lo < r.Lo*0x1p-16 { // the tangent lies above the curve
		return Range{lo * (1 - slack), (lo + (r.Hi-r.Lo)/r.Lo) * (1 + 2*slack)}
	}
	hi := lo
	if r.Hi != r.Lo {
		hi = ln(r.Hi)
	}
	return Range{lo * (1 - math.Copysign(slack, lo)), max(hi*(1+math.Copysign(slack, hi)), -math.MaxFloat64)}
}

// Exp encloses e^r.
func (r Range) Exp() Range {
	if width := r.Hi - r.Lo; width < 0x1p-10 && r.Lo < 700 && (r.Lo > 0.01 || r.Lo > -700 && r.Hi < -0.01) {
		lo := math.Exp(r.Lo)
		return Range{lo * (1 - slack), lo * (1 + 2*slack + width*1.001)}
	}
	z := Range{0, inf}
	if r.Lo > -700 {
		z.Lo = math.Exp(min(r.Lo, 700)) * (1 - slack)
	}
	if r.Hi < 700 {
		z.Hi = math.Exp(max(r.Hi, -700)) * (1 + slack)
	}
	if r.Lo >= 0 && z.Lo < 1 {
		z.Lo = 1
	}
	if r.Hi <= 0 && z.Hi > 1 {
		z.Hi = 1
	}
	return z
}

func (r Range) sqrt() Range {
	if r.Empty() {
		return None
	}
	root := func(x float64) Range {
		z := math.Sqrt(x)
		if x != 0 && x < tiny {
			return nearZero(z)
		}
		return around(z, math.FMA(-z, z, x))
	}
	return Range{root(r.Lo).Lo, root(r.Hi).Hi}
}

func power(a, b Range, wholeOnly bool) Range {
	if wholeOnly {
		b = b.Whole()
		if b.Empty() {
			return None
		}
	}
	z := None
	if a.Hi > 0 {
		z = a.Positive().Pow(b)
	}
	if a.Has(0) && b.Hi > 0 {
		z = z.Join(Range{})
	}
	if a.Lo >= 0 {
		return z
	}
	b = b.Whole()
	if b.Empty() {
		return z
	}
	size := a.Neg().Positive().Pow(b)
	if b.Lo != b.Hi || Even(b.Lo) {
		z = z.Join(size)
	}
	if b.Lo != b.Hi || !Even(b.Lo) {
		z = z.Join(size.Neg())
	}
	return z
}

// Even reports whether a whole number is even.
func Even(x float64) bool { return math.Abs(x) >= 1<<53 || int64(x)&1 == 0 }

// Pow encloses r^s for the positive numbers of a range from 0 up.
func (r Range) Pow(s Range) Range {
	k := int(s.Lo)
	if s.Lo != s.Hi || math.Abs(s.Lo) > 64 || float64(k) != s.Lo {
		return r.Ln().Mul(s).Exp()
	}
	z := Point(1)
	for i := max(k, -k); i > 0; i >>= 1 {
		if i&1 == 1 {
			z = z.Mul(r)
		}
		if i > 1 {
			r = r.Mul(r)
		}
	}
	if k < 0 {
		return Point(1).Div(z)
	}
	return z
}

func remainder(a, b Range) Range {
	if a.Empty() || b.Empty() || b == (Range{}) {
		return None
	}
	most := max(b.Hi, -b.Lo)
	if a.Lo == a.Hi && b.Lo == b.Hi && most < 1<<53 {
		rest := math.Mod(a.Lo, most)
		if rest < 0 {
			rest += most
		}
		return Point(rest)
	}
	z := Range{0, sum(most, -1).Hi}
	if a.Lo >= 0 {
		z.Hi = min(z.Hi, a.Hi)
		if a.Hi < b.Lo {
			return a
		}
	}
	return z
}

var factorials = func() (table [172]Range) {
	table[0] = Point(1)
	for i := 1; i < len(table); i++ {
		table[i] = table[i-1].Mul(Point(float64(i)))
	}
	return table
}()

func factorial(a Range) Range {
	if a.Empty() {
		return None
	}
	return Range{factorials[int(min(a.Lo, 171))].Lo, factorials[int(min(a.Hi, 171))].Hi}
}
