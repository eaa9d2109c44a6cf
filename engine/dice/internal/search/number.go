package search

import "math/bits"

// chunkDigits[n] is the bag of n's digits, padded with zeros to four of them.
var chunkDigits = func() (table [10000]Bag) {
	for n := range table {
		table[n] = One(n%10) + One(n/10%10) + One(n/100%10) + One(n/1000)
	}
	return table
}()

var powersOfTen = func() (table [19]int64) {
	table[0] = 1
	for i := 1; i < len(table); i++ {
		table[i] = 10 * table[i-1]
	}
	return table
}()

// showsNumber reports whether the size dice of d can show exactly the number n.
func (s *Solver) showsNumber(d Bag, size int, n int64) bool {
	if n >= powersOfTen[size] || n < powersOfTen[size-1] {
		return n == 0 && d == One(0)
	}
	return s.rules.normalize(digitsOf(n, size)) == d
}

// digitsOf is the bag of the digits of n, which has the given length.
func digitsOf(n int64, length int) (digits Bag) {
	for ; length > 4; length -= 4 {
		digits += chunkDigits[n%10000]
		n /= 10000
	}
	return digits + chunkDigits[n] - Bag(4-length)*One(0)
}

// lengthOf is the number of digits of the positive n.
func lengthOf(n int64) int {
	length := bits.Len64(uint64(n)) * 1233 >> 12 // times log10(2)
	if n >= powersOfTen[length] {
		length++
	}
	return length
}

// anyNumber reports whether try accepts some positive number of the given
// length that dice from d can show. It is told which dice remain.
func (s *Solver) anyNumber(d Bag, length int, try func(n int64, rest Bag) bool) bool {
	return s.extendNumber(0, d, d.present()&^(One(1)-1), length, try)
}

func (s *Solver) extendNumber(n int64, d, choices Bag, length int, try func(int64, Bag) bool) bool {
	if s.step() {
		return false
	}
	if s.rules.TurnSix && d.Count(6) > 0 {
		choices |= One(9)
	}
	for ; choices != 0; choices &= choices - 1 {
		digit := choices.firstKind()
		next, rest := 10*n+int64(digit), d-s.rules.normalize(One(digit))
		if length == 1 {
			if try(next, rest) {
				return true
			}
		} else if s.extendNumber(next, rest, rest.present(), length-1, try) {
			return true
		}
	}
	return false
}
