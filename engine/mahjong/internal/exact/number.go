// Package exact is the arithmetic of Formula Mahjong: fractions wherever a value
// is rational, and 134 digits where it is not.
package exact

import (
	"math"
	"math/big"
)

// maxBits is the longest fraction kept whole, numerator and denominator together.
const maxBits = 4096

// A Number is a fraction plus a tail that is known only approximately. Keeping
// the two apart tells 98+0.5^987654321 from 98. It never changes.
type Number struct {
	fraction *big.Rat
	tail     approx
	inexact  bool // it came through an irrational, so 60 digits decide equality
}

var (
	zeroRat = new(big.Rat)
	// Zero is the number 0.
	Zero = Int(0)
	one  = Int(1)
)

// Int returns a whole number.
func Int(i int64) *Number { return &Number{fraction: new(big.Rat).SetInt64(i)} }

// Fraction returns a/b.
func Fraction(a, b int64) *Number { return &Number{fraction: big.NewRat(a, b)} }

func length(r *big.Rat) int { return r.Num().BitLen() + r.Denom().BitLen() }

// rational is fraction + tail, with the fraction kept only while it is short and
// much the larger.
func rational(fraction *big.Rat, tail approx, inexact bool) *Number {
	size := int64(fraction.Num().BitLen() - fraction.Denom().BitLen())
	if length(fraction) > maxBits && tail.sign() == 0 {
		return split(fraction, inexact)
	}
	if length(fraction) > maxBits || tail.sign() != 0 && tail.scale > size-64 {
		fraction, tail = zeroRat, approxOf(fraction).addOrCancel(tail)
	}
	if inexact && tail.sign() != 0 {
		return irrational(approxOf(fraction).add(tail))
	}
	return &Number{fraction, tail, inexact}
}

// split shortens a long fraction to its nearest whole number and a tail.
func split(long *big.Rat, inexact bool) *Number {
	near := approxOf(long)
	if near.scale < 0 || near.scale > 64 {
		return rational(zeroRat, near, inexact)
	}
	whole := new(big.Rat).SetInt(nearest(near))
	return rational(whole, approxOf(new(big.Rat).Sub(long, whole)), inexact)
}

func nearest(a approx) *big.Int {
	f := a.float()
	whole, _ := f.Add(f, big.NewFloat(0.5*float64(a.sign()))).Int(nil)
	return whole
}

// irrational takes a value that agrees with a whole number to 60 digits for it.
func irrational(a approx) *Number {
	if a.sign() != 0 && a.scale >= 0 && a.scale < 128 {
		if whole := new(big.Rat).SetInt(nearest(a)); a.addOrCancel(approxOf(whole).neg()).sign() == 0 {
			return &Number{fraction: whole, inexact: true}
		}
	}
	return &Number{zeroRat, a, true}
}

func (x *Number) approx() approx { return approxOf(x.fraction).add(x.tail) }

func (x *Number) tailless() bool { return x.tail.sign() == 0 }

// Exact reports whether x is known as a fraction, with no rounding on the way.
func (x *Number) Exact() bool { return x.tailless() && !x.inexact }

// Small returns an exact x as a fraction of machine words, if it fits.
func (x *Number) Small() (numerator, denominator int64, ok bool) {
	a, b := x.fraction.Num(), x.fraction.Denom()
	return a.Int64(), b.Int64(), x.Exact() && a.IsInt64() && b.IsInt64()
}

func (x *Number) whole() bool { return x.tailless() && x.fraction.IsInt() }

func (x *Number) is(i int64) bool {
	return x.whole() && x.fraction.Num().IsInt64() && x.fraction.Num().Int64() == i
}

// Sign is −1, 0 or 1.
func (x *Number) Sign() int {
	if sign := x.fraction.Sign(); sign != 0 {
		return sign
	}
	return x.tail.sign()
}

// Float is the nearest float64.
func (x *Number) Float() float64 {
	f, _ := x.approx().float().Float64()
	return f
}

// Compare is −1, 0 or 1 as x is below, equal to or above y.
func (x *Number) Compare(y *Number) int {
	switch {
	case x == y:
		return 0
	case x.Exact() && y.Exact():
		return x.fraction.Cmp(y.fraction)
	case x.inexact || y.inexact:
		return x.approx().addOrCancel(y.approx().neg()).sign()
	}
	return x.add(y.neg()).Sign()
}

func (x *Number) neg() *Number { return &Number{new(big.Rat).Neg(x.fraction), x.tail.neg(), x.inexact} }

func (x *Number) add(y *Number) *Number {
	inexact := x.inexact || y.inexact
	if inexact {
		if sum := x.approx().addOrCancel(y.approx()); sum.sign() == 0 || !x.tailless() || !y.tailless() {
			return irrational(sum)
		}
	}
	return rational(new(big.Rat).Add(x.fraction, y.fraction), x.tail.addOrCancel(y.tail), inexact)
}

func (x *Number) mul(y *Number) *Number {
	if x.Exact() && x.Sign() == 0 || y.Exact() && y.Sign() == 0 {
		return Zero
	}
	var tail approx
	if !x.tailless() {
		tail = x.tail.mul(y.approx())
	}
	if !y.tailless() {
		tail = tail.addOrCancel(y.tail.mul(approxOf(x.fraction)))
	}
	return rational(new(big.Rat).Mul(x.fraction, y.fraction), tail, x.inexact || y.inexact)
}

// inverse is 1/x, for x other than 0.
func (x *Number) inverse() *Number {
	switch {
	case x.tailless():
		return &Number{fraction: new(big.Rat).Inv(x.fraction), inexact: x.inexact}
	case x.fraction.Sign() == 0:
		return rational(zeroRat, one.approx().quo(x.tail), x.inexact)
	}
	return rational(new(big.Rat).Inv(x.fraction), x.tail.neg().quo(x.approx().mul(approxOf(x.fraction))), x.inexact)
}

// Same reports whether x and y are equal and behave alike in any formula.
func (x *Number) Same(y *Number) bool { return x.inexact == y.inexact && x.Compare(y) == 0 }

// Key is a hash that seldom differs for numbers that are the Same.
func (x *Number) Key() (key uint64) {
	for _, part := range []*big.Int{x.fraction.Num(), x.fraction.Denom()} {
		if words := part.Bits(); len(words) > 0 {
			key = 31*key + uint64(words[0])
		}
	}
	if !x.tailless() {
		f, _ := x.tail.mantissa.Float64()
		key ^= math.Float64bits(f) + uint64(x.tail.scale)
	}
	return key
}
