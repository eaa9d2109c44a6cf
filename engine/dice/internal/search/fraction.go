package search

// A fraction has a positive denominator and need not be in lowest terms.
//
// For a value built from n digits, |num| + den is at most 10^n: that holds for
// a number, and each operation keeps it. Values that meet never share a die, so
// with 16 digits no product here exceeds 10^16, and int64 is exact.
type fraction struct{ num, den int64 }

func (a fraction) add(b fraction) fraction {
	return fraction{a.num*b.den + b.num*a.den, a.den * b.den}
}

func (a fraction) negated() fraction { return fraction{-a.num, a.den} }

// inverse is for positive fractions only.
func (a fraction) inverse() fraction { return fraction{a.den, a.num} }

func (a fraction) whole() bool { return a.den == 1 || a.num%a.den == 0 }

func (a fraction) reduced() fraction {
	x, y := max(a.num, -a.num), a.den
	for y != 0 {
		x, y = y, x%y
	}
	return fraction{a.num / x, a.den / x}
}

// magnitude is the floor of log10 of the positive a.
func (a fraction) magnitude() int {
	e := lengthOf(a.num) - lengthOf(a.den)
	if a.num*powersOfTen[max(-e, 0)] < a.den*powersOfTen[max(e, 0)] {
		e--
	}
	return e
}
