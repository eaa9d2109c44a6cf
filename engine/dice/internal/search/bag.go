package search

import (
	"math/bits"
	"strings"
)

// A Bag is a multiset of up to ten kinds: the digits, or the four operators.
// Each kind has six bits, the top one a guard bit, so bags add and subtract as
// integers and one subtraction tests containment.
type Bag uint64

const (
	kindBits      = 6
	kinds         = 10
	ones      Bag = (1<<(kindBits*kinds) - 1) / (1<<kindBits - 1)
	guardBits     = ones << (kindBits - 1)
)

// Operators lists the kinds of a bag of operators, in order.
const Operators = "+-*/"

const (
	opPlus = iota
	opMinus
	opTimes
	opDivide
)

// One is the bag that holds one piece of a kind.
func One(kind int) Bag { return 1 << (kindBits * kind) }

// Count is the number of pieces of a kind.
func (b Bag) Count(kind int) int { return int(b >> (kindBits * kind) & (1<<kindBits - 1)) }

// Size is the number of pieces.
func (b Bag) Size() int { return (b * ones).Count(kinds - 1) }

// digitSum is the sum of the digits, modulo 9.
func (b Bag) digitSum() int64 {
	// Multiplying by ones leaves in each place the count of digits up to it, and
	// 64 is 1 modulo 9, so the product equals the sum of those counts. That is
	// ten times the size, less the sum of the digits.
	upTo := b * ones & (One(kinds) - 1)
	return int64((Bag(upTo.Count(kinds-1)) + 9 - upTo%9) % 9)
}

func (b Bag) contains(part Bag) bool { return ((b|guardBits)-part)&guardBits == guardBits }

// present has the guard bit set for each kind that occurs.
func (b Bag) present() Bag { return (b + guardBits - ones) & guardBits }

func (b Bag) firstKind() int { return bits.TrailingZeros64(uint64(b)) / kindBits }

// anySubset reports whether try accepts some subset of b with the given size.
func (b Bag) anySubset(size int, try func(part Bag) bool) bool {
	return size >= 0 && size <= b.Size() && b.extendSubset(0, size, b.Size(), try)
}

// extendSubset adds need more pieces to part in every way, from the have pieces of b.
func (b Bag) extendSubset(part Bag, need, have int, try func(Bag) bool) bool {
	switch need {
	case 0:
		return try(part)
	case have:
		return try(part + b)
	}
	kind := b.firstKind()
	count := b.Count(kind)
	b -= One(kind) * Bag(count)
	have -= count
	for take := min(count, need); take >= 0 && need-take <= have; take-- {
		if b.extendSubset(part+One(kind)*Bag(take), need-take, have, try) {
			return true
		}
	}
	return false
}

// anySubsetOfSizes is anySubset over the sizes from least to most.
func (b Bag) anySubsetOfSizes(least, most int, try func(part Bag) bool) bool {
	for size := least; size <= most; size++ {
		if b.anySubset(size, try) {
			return true
		}
	}
	return false
}

// Pieces is a set of dice and chips.
type Pieces struct {
	Digits, Ops Bag
	Chips       int
}

// PiecesOf counts the pieces in a text of digits, operators and "=".
func PiecesOf(text string) (p Pieces) {
	for _, c := range []byte(text) {
		switch op := strings.IndexByte(Operators, c); {
		case op >= 0:
			p.Ops += One(op)
		case c == '=':
			p.Chips++
		default:
			p.Digits += One(int(c - '0'))
		}
	}
	return p
}

// String lists the pieces: digits, operators, chips.
func (p Pieces) String() string {
	var text strings.Builder
	for digit := range kinds {
		text.WriteString(strings.Repeat(string(rune('0'+digit)), p.Digits.Count(digit)))
	}
	for op, c := range Operators {
		text.WriteString(strings.Repeat(string(c), p.Ops.Count(op)))
	}
	return text.String() + strings.Repeat("=", p.Chips)
}

// Size is the number of dice and chips.
func (p Pieces) Size() int { return p.Digits.Size() + p.Ops.Size() + p.Chips }

func (p Pieces) plus(q Pieces) Pieces {
	return Pieces{p.Digits + q.Digits, p.Ops + q.Ops, p.Chips + q.Chips}
}

func (p Pieces) contains(q Pieces) bool {
	return p.Digits.contains(q.Digits) && p.Ops.contains(q.Ops) && p.Chips >= q.Chips
}

func (p Pieces) minus(q Pieces) Pieces {
	return Pieces{p.Digits - q.Digits, p.Ops - q.Ops, p.Chips - q.Chips}
}

// anySubset reports whether try accepts some subset of p with the given size.
// Subsets with more chips come first: their equations are the cheaper to search.
func (p Pieces) anySubset(size int, try func(part Pieces) bool) bool {
	for chips := min(p.Chips, size); chips >= 0; chips-- {
		found := p.Ops.anySubsetOfSizes(0, min(p.Ops.Size(), size-chips), func(ops Bag) bool {
			return p.Digits.anySubset(size-chips-ops.Size(), func(digits Bag) bool {
				return try(Pieces{digits, ops, chips})
			})
		})
		if found {
			return true
		}
	}
	return false
}
