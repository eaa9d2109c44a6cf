package exact

import (
	"math"
	"math/big"
	"math/bits"
)

const (
	precision = 448 // bits: 134 digits, so that 60 survive the loss of 60
	// maxScale bounds a binary exponent. A smaller number is held at that size.
	maxScale = 1 << 61
)

// An approx is mantissa × 2^scale. Its own scale lets it hold 0.1^99999999999,
// which a big.Float cannot. The zero value is 0.
type approx struct {
	mantissa *big.Float // nil, or from 0.5 up to 1 in size
	scale    int64
}

func newFloat() *big.Float { return new(big.Float).SetPrec(precision) }

// scaled takes f over.
func scaled(f *big.Float, scale int64) approx {
	if f.Sign() == 0 {
		return approx{}
	}
	scale += int64(f.MantExp(f))
	return approx{f, min(max(scale, -maxScale), maxScale)}
}

func approxOf(r *big.Rat) approx {
	if r.Sign() == 0 {
		return approx{}
	}
	return scaled(newFloat().SetRat(r), 0)
}

func (a approx) sign() int {
	if a.mantissa == nil {
		return 0
	}
	return a.mantissa.Sign()
}

func (a approx) neg() approx {
	if a.mantissa == nil {
		return a
	}
	return approx{newFloat().Neg(a.mantissa), a.scale}
}

func (a approx) add(b approx) approx {
	switch {
	case a.mantissa == nil:
		return b
	case b.mantissa == nil || a.scale-b.scale > precision:
		return a
	case a.scale < b.scale:
		return b.add(a)
	}
	sum := newFloat().SetMantExp(b.mantissa, int(b.scale-a.scale))
	return scaled(sum.Add(sum, a.mantissa), a.scale)
}

var tolerance, _ = newFloat().SetString("1e-60")

// addOrCancel adds, and gives 0 if a and −b agree to 60 digits.
func (a approx) addOrCancel(b approx) approx {
	sum := a.add(b)
	if sum.mantissa == nil || a.mantissa == nil || sum.scale > a.scale-190 {
		return sum
	}
	if share := sum.quo(a).float(); share.Abs(share).Cmp(tolerance) <= 0 {
		return approx{}
	}
	return sum
}

func (a approx) mul(b approx) approx {
	if a.mantissa == nil || b.mantissa == nil {
		return approx{}
	}
	return scaled(newFloat().Mul(a.mantissa, b.mantissa), a.scale+b.scale)
}

func (a approx) quo(b approx) approx {
	if a.mantissa == nil {
		return a
	}
	return scaled(newFloat().Quo(a.mantissa, b.mantissa), a.scale-b.scale)
}

// power is a^k for a positive a, by squaring in whole numbers.
func (a approx) power(k uint64) approx {
	base, z, product := fixed(a.mantissa), new(big.Int).Set(unit), new(big.Int)
	var scale int64
	times := func(factor *big.Int, by int64) {
		excess := product.Mul(z, factor).BitLen() - point
		z.Rsh(product, uint(excess))
		scale = min(max(scale+by+int64(excess-point), -maxScale), maxScale)
	}
	for i := bits.Len64(k) - 1; i >= 0; i-- {
		times(z, scale)
		if k>>i&1 == 1 {
			times(base, a.scale)
		}
	}
	return unfixed(z, scale)
}

func (a approx) sqrt() approx {
	f := newFloat().SetMantExp(a.mantissa, int(a.scale&1))
	return scaled(f.Sqrt(f), a.scale>>1)
}

// float is a, or for an extreme scale a number as far out as matters.
func (a approx) float() *big.Float {
	if a.mantissa == nil {
		return newFloat()
	}
	return newFloat().SetMantExp(a.mantissa, int(min(max(a.scale, -1<<20), 1<<20)))
}

// Series are summed in whole numbers, with this many bits after the point.
const point = precision + 128

var (
	unit = new(big.Int).Lsh(big.NewInt(1), point)
	ln2  = lnRatio(3)
	ln10 = approxOf(big.NewRat(10, 1)).ln()
)

func fixed(f *big.Float) *big.Int {
	i, _ := new(big.Float).SetMantExp(f, point).Int(nil)
	return i
}

func unfixed(i *big.Int, scale int64) approx { return scaled(newFloat().SetInt(i), scale-point) }

// lnRatio is ln((k+1)/(k−1)).
func lnRatio(k int64) *big.Int {
	sum, power := new(big.Int), new(big.Int).Quo(unit, big.NewInt(k))
	for i := int64(1); power.Sign() > 0; i += 2 {
		sum.Add(sum, new(big.Int).Quo(power, big.NewInt(i)))
		power.Quo(power, big.NewInt(k*k))
	}
	return sum.Lsh(sum, 1)
}

// expFixed is e^x for x from 0 to 1.
func expFixed(x *big.Int) *big.Int {
	const halvings = 20
	sum, term := new(big.Int).Set(unit), new(big.Int).Set(unit)
	var product, divisor, rest big.Int
	for i := int64(1); term.Sign() > 0; i++ {
		product.Rsh(product.Mul(term, x), point+halvings)
		term.QuoRem(&product, divisor.SetInt64(i), &rest)
		sum.Add(sum, term)
	}
	for range halvings {
		sum.Rsh(product.Mul(sum, sum), point)
	}
	return sum
}

func (a approx) exp() approx {
	if a.mantissa != nil && a.scale > 60 {
		return scaled(newFloat().SetInt64(1), int64(a.sign())*maxScale)
	}
	twos, rest := new(big.Int).DivMod(fixed(a.float()), ln2, new(big.Int))
	return unfixed(expFixed(rest), twos.Int64())
}

// ln corrects a first guess by the series of ln(1+x).
func (a approx) ln() approx {
	rough, _ := a.mantissa.Float64()
	guess := fixed(big.NewFloat(-math.Log(rough)))
	x := expFixed(guess)
	x.Sub(x.Rsh(x.Mul(x, fixed(a.mantissa)), point), unit)
	sum := new(big.Int).Mul(ln2, big.NewInt(a.scale))
	sum.Sub(sum, guess)
	power, term := new(big.Int).Set(x), new(big.Int)
	for i := int64(1); power.BitLen() > 1; i++ {
		sum.Add(sum, term.Quo(power, big.NewInt(i)))
		power.Neg(power.Rsh(term.Mul(power, x), point))
	}
	return unfixed(sum, 0)
}
