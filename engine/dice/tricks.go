package dice

import (
	"slices"
	"strings"
)

// A Trick is one of the designer's ways to spend pairs of equal digits.
type Trick string

// The tricks.
const (
	SameDigits       Trick = "same-digits"       // 3348=3348
	DifferencePrefix Trick = "difference-prefix" // 9-5 becomes 79-75
	SidesPrefix      Trick = "sides-prefix"      // 5+4=9 becomes 85+4=89
	QuotientZeros    Trick = "quotient-zeros"    // 54/6 becomes 540/60
	PaddedPrefix     Trick = "padded-prefix"     // 13-7 becomes 813-807
)

// Tricks lists the tricks in the order that the designer teaches them.
func Tricks() []Trick {
	return []Trick{SameDigits, DifferencePrefix, SidesPrefix, QuotientZeros, PaddedPrefix}
}

// A rewrite is a true equation after a trick.
type rewrite struct {
	trick    Trick
	line     string
	allSides bool // it changes every side
}

// rewrites applies every trick that fits a true equation, or "" for a new one,
// spending the digits twice or, in a chain, once for each side. It does not ask
// whether the player has them, and digits of "0" may give a leading zero.
func rewrites(line, digits string) []rewrite {
	if line == "" {
		return []rewrite{{SameDigits, digits + "=" + digits, true}}
	}
	if sides := strings.Split(line, "="); !strings.ContainsAny(line, operators) {
		same := func(side string) rewrite {
			return rewrite{SameDigits, strings.Join(slices.Repeat([]string{side}, len(sides)), "="), true}
		}
		return []rewrite{same(digits + sides[0]), same(sides[0] + digits)}
	}
	numbers := numbersOf(line)
	if strings.Trim(digits, "0") == "" {
		return quotientRewrites(line, numbers, digits)
	}
	return prefixRewrites(line, numbers, digits)
}

func quotientRewrites(line string, numbers []number, zeros string) (all []rewrite) {
	for i, divisor := range numbers {
		if divisor.before == '/' {
			for numbers[i].before == '/' {
				i--
			}
			at := numbers[i].end
			scaled := line[:at] + zeros + line[at:divisor.end] + zeros + line[divisor.end:]
			all = append(all, rewrite{QuotientZeros, scaled, false})
		}
	}
	return all
}

// prefixRewrites adds one amount to lone numbers whose gains cancel: one added
// and one subtracted on a side, or one of the same sign on every side.
func prefixRewrites(line string, numbers []number, prefix string) (all []rewrite) {
	var sides [][]number
	for _, n := range numbers {
		if n.before == '=' {
			sides = append(sides, nil)
		}
		if !n.inProduct() {
			sides[len(sides)-1] = append(sides[len(sides)-1], n)
		}
	}
	cancels := func(a, b number) bool { return (a.before == '-') != (b.before == '-') }
	for _, side := range sides {
		for i, a := range side {
			for _, b := range side[i+1:] {
				if cancels(a, b) {
					all = append(all, prefixed(line, []number{a, b}, prefix, DifferencePrefix))
				}
			}
		}
	}
	var choose func(chosen []number)
	choose = func(chosen []number) {
		if len(chosen) == len(sides) {
			all = append(all, prefixed(line, chosen, prefix, SidesPrefix))
			return
		}
		for _, n := range sides[len(chosen)] {
			if len(chosen) == 0 || !cancels(chosen[0], n) {
				choose(append(chosen, n))
			}
		}
	}
	choose(nil)
	return all
}

// prefixed puts the prefix on the numbers, padding the shorter ones with zeros.
func prefixed(line string, numbers []number, prefix string, trick Trick) rewrite {
	result := rewrite{trick, line, trick == SidesPrefix}
	longest := 0
	for _, n := range numbers {
		longest = max(longest, n.end-n.start)
	}
	for _, n := range slices.Backward(numbers) {
		padding := strings.Repeat("0", longest-(n.end-n.start))
		if padding != "" {
			result.trick = PaddedPrefix
		}
		result.line = result.line[:n.start] + prefix + padding + result.line[n.start:]
	}
	return result
}
