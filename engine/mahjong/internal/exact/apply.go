package exact

import (
	"math/big"
)

// An Op is an operation. One with a single operand ignores the second.
type Op byte

// The operations.
const (
	Add       Op = '+'
	Subtract  Op = '-'
	Multiply  Op = '*'
	Divide    Op = '/'
	Power     Op = '^'
	Remainder Op = '%'
	Root      Op = 'r'
	Log       Op = 'L'
	Factorial Op = '!'
	Negate    Op = '~'
)

// Rules are the house rules that bear on arithmetic.
type Rules struct {
	WholePowers bool
	FinalCap    bool // only a finished value must be under the cap
	Clamp       bool // a value beyond Largest becomes Largest
}

// A Fault is why an operation has no value, or "" if it has one.
type Fault string

// The faults, spelled as package mahjong's causes.
const (
	divisionByZero Fault = "division-by-zero"
	overCap        Fault = "over-cap"
	tooLarge       Fault = "too-large"
	negativeRoot   Fault = "negative-root"
	negativeBase   Fault = "negative-base"
	zeroPower      Fault = "zero-power"
	brokenPower    Fault = "broken-power"
	badFactorial   Fault = "bad-factorial"
	badLog         Fault = "bad-log"
	badRemainder   Fault = "bad-remainder"
)

// maxFactorial is the largest whose result is within maxBits.
const maxFactorial = 500

var (
	// Largest is the largest whole number under the cap.
	Largest = Int(1e18 - 1)
	lowest  = Largest.neg()
	ceiling = Int(1e18)
	floor   = ceiling.neg()
)

// Apply carries out one operation of a formula, and says if it clamped the result.
func (r Rules) Apply(op Op, x, y *Number) (z *Number, clamped bool, fault Fault) {
	z, fault = r.compute(op, x, y)
	switch {
	case fault != "":
		return nil, false, fault
	case r.Clamp && z.large() && z.Compare(Largest) > 0:
		return Largest, true, ""
	case r.Clamp && z.large() && z.Compare(lowest) < 0:
		return lowest, true, ""
	case !r.FinalCap && !z.UnderCap():
		return nil, false, overCap
	case z.tail.scale >= maxScale/2:
		return nil, false, tooLarge
	}
	return z, false, ""
}

// large is false only for a number well under the cap.
func (x *Number) large() bool {
	return x.tail.scale > 57 || x.fraction.Num().BitLen()-x.fraction.Denom().BitLen() > 57
}

// UnderCap reports whether x lies strictly between −10^18 and 10^18.
func (x *Number) UnderCap() bool { return !x.large() || x.Compare(ceiling) < 0 && x.Compare(floor) > 0 }

func (r Rules) compute(op Op, x, y *Number) (*Number, Fault) {
	switch op {
	case Add:
		return x.add(y), ""
	case Subtract:
		return x.add(y.neg()), ""
	case Multiply:
		return x.mul(y), ""
	case Divide:
		if y.Sign() == 0 {
			return nil, divisionByZero
		}
		return x.mul(y.inverse()), ""
	case Power:
		return r.power(x, y)
	case Remainder:
		return remainder(x, y)
	case Root:
		if x.Sign() < 0 {
			return nil, negativeRoot
		}
		return x.sqrt(), ""
	case Log:
		return x.log()
	case Factorial:
		return r.factorial(x)
	}
	return x.neg(), ""
}

// remainder is never negative.
func remainder(x, y *Number) (*Number, Fault) {
	switch {
	case y.Sign() == 0:
		return nil, divisionByZero
	case x.tail.scale > 128 || y.tail.scale > 128:
		return nil, tooLarge
	case !x.whole() || !y.whole():
		return nil, badRemainder
	}
	rest := new(big.Int).Mod(x.fraction.Num(), y.fraction.Num())
	return &Number{fraction: new(big.Rat).SetInt(rest), inexact: x.inexact || y.inexact}, ""
}

func (r Rules) factorial(x *Number) (*Number, Fault) {
	if !x.whole() || x.Sign() < 0 {
		return nil, badFactorial
	}
	n := x.fraction.Num()
	switch {
	case !r.FinalCap && n.Cmp(big.NewInt(20)) > 0:
		n = big.NewInt(20) // over the cap already
	case n.Cmp(big.NewInt(maxFactorial)) > 0:
		return nil, tooLarge
	}
	return &Number{fraction: new(big.Rat).SetInt(new(big.Int).MulRange(1, n.Int64())), inexact: x.inexact}, ""
}

func (x *Number) log() (*Number, Fault) {
	switch {
	case x.Sign() <= 0:
		return nil, badLog
	case x.is(1):
		return &Number{fraction: zeroRat, inexact: x.inexact}, ""
	}
	z := irrational(x.ln().quo(ln10))
	if z.whole() && x.Exact() && Int(10).wholePower(z.fraction.Num()).Compare(x) == 0 {
		z.inexact = false
	}
	return z, ""
}

// ln is the natural logarithm of a positive x.
func (x *Number) ln() approx {
	if excess := x.add(one.neg()).approx(); excess.scale < -precision/2 {
		return excess
	}
	return x.approx().ln()
}
