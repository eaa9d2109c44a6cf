package search

import "math/bits"

// makesProduct reports whether d makes a fraction worth v, with the given numbers of
// factors above and below its bar, none less than smallest.
func (s *Solver) makesProduct(d Bag, above, below int, v fraction, smallest int64) bool {
	size, numbers := d.Size(), above+below
	if above == 0 || below == 0 {
		n := v
		if above == 0 {
			n = v.inverse()
		}
		if !n.whole() {
			return false
		}
		if numbers == 1 {
			return s.showsNumber(d, size, n.num/n.den) && s.record(n.num/n.den, above == 0)
		}
	}
	least := lengthOf(smallest)
	if numbers == 2 && above != 1 {
		return s.makesFactorPair(d, v, above == 0, least)
	}
	magnitude := v.magnitude()
	if above == 1 && below == 1 {
		if found, tried := s.makesQuotient(d, v, magnitude, least); tried {
			return found
		}
	}
	for length := least; length*numbers <= size; length++ {
		// The shortest number goes above the bar, or below it. That bounds how
		// many digits stand above.
		fewest, most := length*above, size-length*below
		if below == 0 {
			fewest = size
		}
		if above == 0 {
			most = 0
		}
		inReach := func(fewest, most int) bool {
			// With a digits above and b below, 10^(a-b-above) <= v <= 10^(a-b+below),
			// and the right end is met only with nothing above.
			return 2*fewest-size-above <= magnitude && magnitude < 2*most-size+below+1-min(above, 1)
		}
		multiplier := func(n int64, rest Bag) bool {
			return n >= smallest && s.makesProduct(rest, above-1, below, fraction{v.num, v.den * n}, n) && s.record(n, false)
		}
		fitsAbove := above == 1 && inReach(length, length) || above > 1 && inReach(fewest, most)
		if fitsAbove && s.anyNumber(d, length, multiplier) {
			return true
		}
		divisor := func(n int64, rest Bag) bool {
			return n >= smallest && s.makesProduct(rest, above, below-1, fraction{v.num * n, v.den}, n) && s.record(n, true)
		}
		fitsBelow := below == 1 && inReach(size-length, size-length) || below > 1 && inReach(fewest, most)
		if fitsBelow && s.anyNumber(d, length, divisor) {
			return true
		}
	}
	return false
}

// makesFactorPair is makesProduct for two numbers on one side of the bar.
func (s *Solver) makesFactorPair(d Bag, v fraction, below bool, least int) bool {
	if below {
		v = v.inverse()
	}
	size, whole := d.Size(), v.num/v.den
	if whole >= powersOfTen[size] || whole < powersOfTen[max(size-2, 0)] {
		return false
	}
	if !s.rules.TurnSix && !sumsMultiplyTo[d.digitSum()][whole%9] {
		return false
	}
	for length := least; 2*length <= size; length++ {
		found := s.anyNumber(d, length, func(n int64, rest Bag) bool {
			if whole%n != 0 || !s.showsNumber(rest, size-length, whole/n) {
				return false
			}
			return s.record(whole/n, below) && s.record(n, below)
		})
		if found {
			return true
		}
	}
	return false
}

// sumsMultiplyTo[s][p] reports whether, modulo 9, two numbers can have the sum s
// and the product p.
var sumsMultiplyTo = func() (table [9][9]bool) {
	for a := range 9 {
		for b := range 9 {
			table[(a+b)%9][a*b%9] = true
		}
	}
	return table
}()

// makesQuotient is makesProduct for one number over another. With v = p/q in lowest terms
// they are kp and kq, the magnitude fixes their lengths, and casting out nines
// leaves about one k in nine. It does not try when the digits have fewer
// arrangements than that.
func (s *Solver) makesQuotient(d Bag, v fraction, magnitude, least int) (found, tried bool) {
	size := d.Size()
	top := (size + magnitude + 1) >> 1
	bottom := size - top
	if min(top, bottom) < least {
		return false, true
	}
	v = v.reduced()
	p, q := v.num, v.den
	first := max((powersOfTen[top-1]-1)/p, (powersOfTen[bottom-1]-1)/q) + 1
	last := min((powersOfTen[top]-1)/p, (powersOfTen[bottom]-1)/q)
	if first > last {
		return false, true
	}
	cycle := congruenceSolutions[s.rules.digitSumModulus()/9][(p+q)%9][d.digitSum()]
	if cycle.step == 0 {
		return false, true
	}
	arrangements := int64(1)
	for range min(top, bottom) {
		arrangements *= int64(bits.OnesCount64(uint64(d.present())))
	}
	if last-first > 2*cycle.step*arrangements {
		return false, false
	}
	k := first - first%9 + cycle.first
	for k < first {
		k += cycle.step
	}
	for ; k <= last && !s.step(); k += cycle.step {
		if s.rules.normalize(digitsOf(k*p, top)+digitsOf(k*q, bottom)) == d {
			return s.record(k*p, false) && s.record(k*q, true), true
		}
	}
	return false, true
}

// congruenceSolutions[m][a][b] gives the k for which ka = b, modulo 3 if m is 0 and
// modulo 9 if it is 1. The step is 0 when there is none.
var congruenceSolutions = func() (table [2][9][9]struct{ first, step int64 }) {
	for m, modulus := range []int64{3, 9} {
		for a := range int64(9) {
			for b := range int64(9) {
				cycle := &table[m][a][b]
				for k := 2*modulus - 1; k >= 0; k-- {
					if (k*a-b)%modulus == 0 {
						cycle.first, cycle.step = k, cycle.first-k
					}
				}
			}
		}
	}
	return table
}()
