package mahjong

import (
	"math"
	"strconv"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// nRanges holds the least and the most that each n of a hand may still be.
type nRanges [4][2]uint8

// only zeroes the ranges of the n that are not in nMask.
func (c nRanges) only(nMask uint8) nRanges {
	for i := range c {
		if nMask>>i&1 == 0 {
			c[i] = [2]uint8{}
		}
	}
	return c
}

// bisect halves the range in nMask whose ends have the largest ratio. That matters more to a
// product or a power than their difference.
func (c nRanges) bisect(nMask uint8) (upper, lower nRanges) {
	widest, most := 0, 0.0
	for i, n := range c.only(nMask) {
		// A range that starts at 0 or 1 comes first, since those fix a power.
		if ratio := float64(n[1]) / max(float64(n[0])-0.9, 0.1); n[0] < n[1] && ratio > most {
			widest, most = i, ratio
		}
	}
	upper, lower = c, c
	lower[widest][1] = uint8(math.Sqrt(float64(c[widest][0]) * float64(c[widest][1])))
	upper[widest][0] = lower[widest][1] + 1
	return upper, lower
}

func (r *referee) anyN() nRanges {
	n := [2]uint8{uint8(r.rules.smallestN()), uint8(r.rules.largestN())}
	return nRanges{n, n, n, n}
}

// literal is a number's digits/scale, with each n at its least (end 0) or most (1).
func (r *referee) literal(s *tree, c nRanges, end int) (digits, scale int64, fits bool) {
	count := 0
	for i := s.from; i < s.to; i++ {
		part := int64(r.hand[i] - '0')
		switch r.hand[i] {
		case Point:
			scale = 1
			continue
		case Ten:
			part = 10
		case N:
			part = int64(c[r.nIndex[i]][end])
		}
		if part > 9 {
			digits, scale, count = digits*10, scale*10, count+1
		}
		digits, scale, count = digits*10+part, scale*10, count+1
	}
	return digits, max(scale, 1), count <= maxDigits
}

// bounds encloses the values of a tree for every n in c.
func (r *referee) bounds(s *tree, c nRanges) bound.Range {
	c = c.only(s.nMask)
	if s.bounded && s.boundsFor == c {
		return s.bounds
	}
	s.boundsFor, s.bounded, s.bounds = c, true, bound.None
	if s.tile == 0 {
		s.bounds = r.literalBounds(s, c)
	} else if a := r.bounds(s.left, c); !a.Empty() {
		b := a
		if s.right != nil {
			b = r.bounds(s.right, c)
		}
		if !b.Empty() {
			s.bounds = bound.Apply(r.arithmetic, s.op(), a, b)
		}
	}
	return s.bounds
}

func (r *referee) literalBounds(s *tree, c nRanges) bound.Range {
	for i, n := range c {
		if n[0] <= 9 && n[1] > 9 { // 0.9 is above 0.10
			short, long := c, c
			short[i][1], long[i][0] = 9, 10
			return r.literalBounds(s, short).Join(r.literalBounds(s, long))
		}
	}
	least, scale, fits := r.literal(s, c, 0)
	if !fits {
		return bound.None
	}
	most, _, _ := r.literal(s, c, 1)
	return bound.Fraction(least, scale).Join(bound.Fraction(most, scale))
}

// An evaluation is the exact value of a tree, or its fault and the tile where that lies.
type evaluation struct {
	value   *exact.Number
	clamped bool
	fault   Cause
	at      int
}

type operation struct {
	op   exact.Op
	x, y *exact.Number
}

// value computes a tree with each n at its least. Equal operands are shared, so
// that no operation is done twice.
func (r *referee) value(s *tree, c nRanges) (o evaluation) {
	if s.constant != nil {
		return *s.constant
	}
	if s.tile != 0 {
		o = r.operate(s, c)
	} else if digits, scale, fits := r.literal(s, c, 0); !fits {
		o = evaluation{fault: TooManyDigits, at: s.to - 1}
	} else {
		o.value = r.fraction(digits, scale)
	}
	if s.nMask == 0 {
		s.constant = new(o)
	}
	return o
}

func (r *referee) fraction(digits, scale int64) *exact.Number {
	key := [2]int64{digits, scale}
	value := r.numbers[key]
	if value == nil {
		value = r.intern(exact.Fraction(digits, scale))
		r.numbers[key] = value
	}
	return value
}

func (r *referee) operate(s *tree, c nRanges) evaluation {
	var y evaluation
	x := r.value(s.left, c)
	if x.fault != "" {
		return x
	}
	if s.right != nil {
		y = r.value(s.right, c)
		if y.fault != "" {
			return y
		}
	}
	key := operation{s.op(), x.value, y.value}
	o, known := r.operations[key]
	if !known {
		value, clamped, fault := r.arithmetic.Apply(key.op, key.x, key.y)
		o = evaluation{clamped: clamped, fault: Cause(fault)}
		if fault == "" {
			o.value = r.intern(value)
		}
		r.operations[key] = o
	}
	o.at = s.from
	return o
}

// intern returns the one copy of a small fraction, so that operations can be cached by pointer.
func (r *referee) intern(x *exact.Number) *exact.Number {
	if a, b, small := x.Small(); small {
		if known := r.numbers[[2]int64{a, b}]; known != nil {
			return known
		}
		r.numbers[[2]int64{a, b}] = x
	}
	return x
}

// sideValue is value, with the cap on a finished side.
func (r *referee) sideValue(s *tree, c nRanges) evaluation {
	o := r.value(s, c)
	if o.fault == "" && r.arithmetic.FinalCap && !o.value.UnderCap() {
		return evaluation{fault: OverCap, at: s.from}
	}
	return o
}

// formula writes out a tree that has a value.
func (r *referee) formula(s *tree, c nRanges) *Formula {
	o := r.value(s, c)
	f := &Formula{Op: s.tile, Value: Value{o.value}, Clamped: o.clamped}
	for i := s.from; i < s.to; i++ {
		f.Indexes = append(f.Indexes, i)
		if t := r.hand[i]; t == N {
			f.Digits = append(f.Digits, Digit{N, strconv.Itoa(int(c[r.nIndex[i]][0]))})
		} else if t.numeral() {
			f.Digits = append(f.Digits, Digit{t, t.Face()})
		}
	}
	for _, child := range []*tree{s.left, s.right} {
		if child != nil {
			f.Children = append(f.Children, r.formula(child, c))
		}
	}
	return f
}
