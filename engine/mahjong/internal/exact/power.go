package exact

import (
	"math"
	"math/big"
)

func (r Rules) power(x, y *Number) (*Number, Fault) {
	// With the cap on the final value alone, an exponent can be whole but too long to hold.
	huge := !y.inexact && y.tail.scale > maxBits/2
	switch {
	case r.WholePowers && !y.whole() && !huge:
		return nil, brokenPower
	case x.Sign() == 0 && y.Sign() <= 0:
		return nil, zeroPower
	case x.Sign() == 0 || x.is(1):
		return x, ""
	case y.Sign() == 0:
		return &Number{fraction: one.fraction, inexact: y.inexact}, ""
	case y.whole():
		return x.wholePower(y.fraction.Num()).markedInexact(y.inexact), ""
	case x.Sign() < 0 && huge:
		return nil, tooLarge
	case x.Sign() < 0:
		return nil, negativeBase
	}
	if x.Exact() && y.Exact() {
		if root := exactRoot(x.fraction, y.fraction.Denom()); root != nil {
			return root.wholePower(y.fraction.Num()), ""
		}
	}
	z := x.ln().mul(y.approx()).exp()
	if huge && !x.inexact {
		return rational(zeroRat, z, false), ""
	}
	return irrational(z), ""
}

func (x *Number) markedInexact(inexact bool) *Number {
	if !inexact || x.inexact {
		return x
	}
	return rational(x.fraction, x.tail, true)
}

// wholePower is x^k for x other than 0. It knows the result's length before it
// computes, so a tower costs no more than a square.
func (x *Number) wholePower(k *big.Int) *Number {
	if k.Sign() < 0 {
		return x.inverse().wholePower(new(big.Int).Neg(k))
	}
	if x.Sign() < 0 {
		if k.Bit(0) == 0 {
			return x.neg().wholePower(k)
		}
		return x.neg().wholePower(k).neg()
	}
	a, b := x.fraction.Num(), x.fraction.Denom()
	fits := a.Cmp(b) == 0 || k.BitLen() < 16 && int(k.Int64())*(length(x.fraction)-2) <= maxBits
	switch {
	case fits && x.tailless():
		// Powers of coprime numbers are coprime, which saves reducing the fraction.
		z := new(big.Rat).SetInt64(1)
		z.Num().Exp(a, k, nil)
		z.Denom().Exp(b, k, nil)
		return rational(z, approx{}, x.inexact)
	case k.BitLen() > 64:
		return rational(zeroRat, x.ln().mul(approxOf(new(big.Rat).SetInt(k))).exp(), x.inexact)
	case fits && a.Sign() != 0:
		z := one
		for i := k.BitLen() - 1; i >= 0; i-- {
			z = z.mul(z)
			if k.Bit(i) == 1 {
				z = z.mul(x)
			}
		}
		return z
	}
	return rational(zeroRat, x.approx().power(k.Uint64()), x.inexact)
}

func (x *Number) sqrt() *Number {
	if x.Sign() == 0 {
		return x
	}
	if x.fraction.Sign() != 0 && x.tailless() {
		if root := exactRoot(x.fraction, big.NewInt(2)); root != nil {
			return root.markedInexact(x.inexact)
		}
	}
	return irrational(x.approx().sqrt())
}

// exactRoot is the k-th root of a positive r, or nil if that is not rational.
func exactRoot(r *big.Rat, k *big.Int) *Number {
	if k.Cmp(big.NewInt(int64(length(r)))) > 0 {
		return nil
	}
	if a := wholeRoot(r.Num(), k.Int64()); a != nil {
		if b := wholeRoot(r.Denom(), k.Int64()); b != nil {
			return &Number{fraction: new(big.Rat).SetFrac(a, b)}
		}
	}
	return nil
}

// wholeRoot descends on the root by Newton's method, from just above it.
func wholeRoot(n *big.Int, k int64) *big.Int {
	var mantissa big.Float
	bits := new(big.Float).SetInt(n).MantExp(&mantissa)
	m, _ := mantissa.Float64()
	twos, rest := math.Modf((float64(bits) + math.Log2(m)) / float64(k))
	root, _ := new(big.Float).SetMantExp(big.NewFloat(math.Exp2(rest)*(1+1e-9)), int(twos)).Int(nil)
	degree, less := big.NewInt(k), big.NewInt(k-1)
	for {
		quotient, left := new(big.Int).QuoRem(n, new(big.Int).Exp(root, less, nil), new(big.Int))
		if order := quotient.Cmp(root); order == 0 && left.Sign() == 0 {
			return root
		} else if order >= 0 {
			return nil
		}
		root.Quo(root.Add(root.Mul(root, less), quotient), degree)
	}
}
