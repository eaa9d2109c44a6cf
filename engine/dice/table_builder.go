package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"kaiseki/engine/dice/internal/search"
)

// A tableBuilder draws true tables under the standard rules. Those of its methods that
// return a solution make one attempt, and give nil if it fails.
type tableBuilder struct{ rng *rand.Rand }

func (b tableBuilder) beforeTrick(trick Trick) (laid, solved []string) {
	laid = b.table(StandardRules().Digits - 2)
	at, digit := b.rng.IntN(len(laid)), strconv.Itoa(1+b.rng.IntN(9))
	if trick == QuotientZeros {
		digit = "0"
	}
	for _, r := range rewrites(laid[at], digit) {
		if r.trick == trick && len(r.line) == len(laid[at])+2 {
			return laid, withLine(laid, at, r.line)
		}
	}
	return nil, nil
}

// beforeInsertion looks for a long equation that stays true when three different digits are
// taken out of it and, with shift, another piece is moved.
func (b tableBuilder) beforeInsertion(operator byte, shift bool) (laid, solved []string) {
	const taken, tries = 3, 40
	long := b.longEquation(operator)
	otherDigits := StandardRules().Digits - countDigits([]rune(long))
	if otherDigits < 5 || otherDigits > 6 {
		return nil, nil
	}
	line := make([]byte, 0, len(long))
	for range tries {
		line = append(line[:0], long...)
		for gone := ""; len(gone) < taken; {
			at := b.rng.IntN(len(line))
			if !isDigit(line[at]) {
				continue
			}
			if strings.IndexByte(gone, line[at]) >= 0 {
				break
			}
			gone += string(line[at])
			line = slices.Delete(line, at, at+1)
		}
		if shift {
			from := b.rng.IntN(len(line))
			piece := line[from]
			line = slices.Delete(line, from, from+1)
			line = slices.Insert(line, b.rng.IntN(len(line)+1), piece)
		}
		if len(line) == len(long)-taken && search.IsTrue(line, search.Rules{}) && !isPadded(string(line)) {
			others := b.equations(otherDigits, [][]int{{1, 1}, {2}})
			at := b.rng.IntN(len(others) + 1)
			return slices.Insert(slices.Clone(others), at, string(line)), slices.Insert(others, at, long)
		}
	}
	return nil, nil
}

// longEquation draws an equation of one operator and mostly numbers of two digits.
func (b tableBuilder) longEquation(operator byte) string {
	x, y := 10+b.rng.IntN(90), 2+b.rng.IntN(98)
	switch operator {
	case '+':
		return fmt.Sprintf("%d+%d=%d", x, y, x+y)
	case '-':
		return fmt.Sprintf("%d-%d=%d", x+y, y, x)
	case '*':
		return fmt.Sprintf("%d*%d=%d", x, y, x*y)
	}
	return fmt.Sprintf("%d/%d=%d", x*y, y, x)
}

func (b tableBuilder) withOneEquation() (laid, solved []string) {
	solved = b.table(StandardRules().Digits)
	laid = slices.Clone(solved[:1])
	left := StandardRules().Digits - countDigits([]rune(laid[0]))
	if len(solved) < 3 || left < 7 || differentDigits(solved[1:]) < left {
		return nil, nil
	}
	return laid, solved
}

func (b tableBuilder) withNineDigits() (solved []string) {
	solved = b.table(StandardRules().Digits)
	if len(solved) < 2 || differentDigits(solved) < 9 {
		return nil
	}
	return solved
}

func withLine(lines []string, at int, line string) []string {
	lines = slices.Clone(lines)
	lines[at] = line
	return lines
}

// table draws equations that use every chip and operator and so many digits.
func (b tableBuilder) table(digits int) []string {
	return b.equations(digits, [][]int{{1, 1, 1}, {1, 1, 1}, {1, 2}, {2, 1}, {3}})
}

// equations draws equations of so many digits, whose numbers of chips are one of the given lists.
func (b tableBuilder) equations(digits int, chipsOfEquations [][]int) []string {
	for {
		var lines []string
		for _, chips := range chipsOfEquations[b.rng.IntN(len(chipsOfEquations))] {
			lines = append(lines, b.equation(chips))
		}
		if countDigits([]rune(strings.Join(lines, ""))) == digits && !hasAnagrams(lines) {
			return lines
		}
	}
}

// equation draws a number, and a different calculation of it for each chip.
func (b tableBuilder) equation(chips int) string {
	for {
		value := b.number()
		sides := make([]string, chips, chips+1)
		for i := range sides {
			sides[i] = b.calculation(value)
		}
		line := strings.Join(append(sides, strconv.Itoa(value)), "=")
		if !slices.Contains(sides, "") && !isPadded(line) {
			return line
		}
	}
}

// calculation draws two numbers and an operator that come to a value. A prime has no product, and may give "".
func (b tableBuilder) calculation(value int) string {
	operator, right := operators[b.rng.IntN(len(operators))], b.number()
	var left int
	switch operator {
	case '+':
		right = 1 + b.rng.IntN(value-1)
		left = value - right
	case '-':
		left = value + right
	case '/':
		right = 2 + b.rng.IntN(8)
		left = value * right
	case '*':
		right = 2 + b.rng.IntN(8)
		for right < value && value%right != 0 {
			right++
		}
		if right >= value {
			return ""
		}
		left = value / right
	}
	return strconv.Itoa(left) + string(operator) + strconv.Itoa(right)
}

// number draws from 2 to 99, with one digit more often than two.
func (b tableBuilder) number() int {
	if b.rng.IntN(5) < 3 {
		return 2 + b.rng.IntN(8)
	}
	return 10 + b.rng.IntN(90)
}
