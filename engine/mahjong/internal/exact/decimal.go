package exact

import (
	"math/big"
	"strconv"
	"strings"
)

const (
	significant = 30
	maxZeros    = 2000 // beyond this many, a decimal takes an exponent
)

// Decimal writes x in full if it ends, and otherwise to 30 significant digits.
func (x *Number) Decimal() (text string, ends bool) {
	if x.tailless() {
		if places, ok := x.fraction.FloatPrec(); ok {
			return x.fraction.FloatString(places), true
		}
	}
	size, sign := x.approx(), ""
	if size.sign() < 0 {
		size, sign = size.neg(), "-"
	}
	var tens int64
	if size.scale < -3*maxZeros || size.scale > 3*maxZeros {
		tens = nearest(size.ln().quo(ln10)).Int64()
		size = size.quo(Int(10).wholePower(big.NewInt(tens)).approx())
	}
	digits, exponent := scientific(size, significant)
	if exponent+tens == 18 && x.UnderCap() { // rounding must not take it up to the cap
		digits, exponent = strings.Repeat("9", significant), 17
	}
	if longer, _ := scientific(size, 60); x.inexact && len(strings.TrimRight(longer, "0")) <= significant {
		digits, ends = strings.TrimRight(digits, "0"), true
	}
	return sign + place(digits, exponent+tens), ends
}

func scientific(a approx, count int) (digits string, exponent int64) {
	digits, power, _ := strings.Cut(a.float().Text('e', count-1), "e")
	exponent, _ = strconv.ParseInt(power, 10, 64)
	return strings.Replace(digits, ".", "", 1), exponent
}

// place puts the point after the first digit, moved right by exponent.
func place(digits string, exponent int64) string {
	switch {
	case exponent < -maxZeros || exponent > maxZeros:
		return strings.TrimSuffix(digits[:1]+"."+digits[1:], ".") + "e" + strconv.FormatInt(exponent, 10)
	case exponent < 0:
		return "0." + strings.Repeat("0", int(-exponent-1)) + digits
	case int(exponent)+1 >= len(digits):
		return digits + strings.Repeat("0", int(exponent)+1-len(digits))
	}
	return digits[:exponent+1] + "." + digits[exponent+1:]
}
