package mahjong

import (
	"math"
	"strconv"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A choice gives the least and the most that each n of a hand may still be.
type choice [4][2]uint8

// only forgets the n that are not among ns.
func (c choice) only(ns uint8) choice {
	for i := range c {
		if ns>>i&1 == 0 {
			c[i] = [2]uint8{}
		}
	}
	return c
}

// halves cuts in two the range among ns whose ends are the most times apart. That matters
// more to a product or a power than how far apart they are.
func (c choice) halves(ns uint8) (upper, lower choice) {
	widest, most := 0, 0.0
	for i, n := range c.only(ns) {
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

func (r *reader) anyN() choice {
	n := [2]uint8{uint8(r.rules.smallestN()), uint8(r.rules.largestN())}
	return choice{n, n, n, n}
}

// literal is a number's digits/scale, with each n at its least (end 0) or most (1).
func (r *reader) literal(s *shape, c choice, end int) (digits, scale int64, fits bool) {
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
			part = int64(c[r.slot[i]][end])
		}
		if part > 9 {
			digits, scale, count = digits*10, scale*10, count+1
		}
		digits, scale, count = digits*10+part, scale*10, count+1
	}
	return digits, max(scale, 1), count <= maxDigits
}

// bounds encloses the values of a shape over a choice.
func (r *reader) bounds(s *shape, c choice) bound.Range {
	if c = c.only(s.ns); s.bounded && s.last == c {
		return s.bounds
	}
	s.last, s.bounded, s.bounds = c, true, bound.None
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

func (r *reader) literalBounds(s *shape, c choice) bound.Range {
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

// An outcome is the exact value of a shape, or its fault and the tile to blame.
type outcome struct {
	value   *exact.Number
	clamped bool
	fault   Cause
	at      int
}

type operation struct {
	op   exact.Op
	x, y *exact.Number
}

// value computes a shape with each n at its least. Equal operands are shared, so
// that no operation is done twice.
func (r *reader) value(s *shape, c choice) (o outcome) {
	if s.fixed != nil {
		return *s.fixed
	}
	if s.tile != 0 {
		o = r.operate(s, c)
	} else if digits, scale, fits := r.literal(s, c, 0); !fits {
		o = outcome{fault: TooManyDigits, at: s.to - 1}
	} else if o.value = r.numbers[[2]int64{digits, scale}]; o.value == nil {
		o.value = r.shared(exact.Fraction(digits, scale))
		r.numbers[[2]int64{digits, scale}] = o.value
	}
	if s.ns == 0 {
		s.fixed = new(o)
	}
	return o
}

func (r *reader) operate(s *shape, c choice) outcome {
	var x, y outcome
	if x = r.value(s.left, c); x.fault != "" {
		return x
	}
	if s.right != nil {
		if y = r.value(s.right, c); y.fault != "" {
			return y
		}
	}
	key := operation{s.op(), x.value, y.value}
	o, known := r.done[key]
	if !known {
		value, clamped, fault := r.arithmetic.Apply(key.op, key.x, key.y)
		if o = (outcome{clamped: clamped, fault: Cause(fault)}); fault == "" {
			o.value = r.shared(value)
		}
		r.done[key] = o
	}
	o.at = s.from
	return o
}

func (r *reader) shared(x *exact.Number) *exact.Number {
	if a, b, small := x.Small(); small {
		if known := r.numbers[[2]int64{a, b}]; known != nil {
			return known
		}
		r.numbers[[2]int64{a, b}] = x
	}
	return x
}

// sideValue is value, with the cap on a finished side.
func (r *reader) sideValue(s *shape, c choice) outcome {
	o := r.value(s, c)
	if o.fault == "" && r.arithmetic.FinalCap && !o.value.UnderCap() {
		return outcome{fault: OverCap, at: s.from}
	}
	return o
}

// formula writes out a shape that has a value.
func (r *reader) formula(s *shape, c choice) *Formula {
	o := r.value(s, c)
	f := &Formula{Op: s.tile, Value: Value{o.value}, Clamped: o.clamped}
	for i := s.from; i < s.to; i++ {
		f.Indexes = append(f.Indexes, i)
		if t := r.hand[i]; t == N {
			f.Digits = append(f.Digits, Digit{N, strconv.Itoa(int(c[r.slot[i]][0]))})
		} else if t.numeral() {
			f.Digits = append(f.Digits, Digit{t, t.Face()})
		}
	}
	for _, child := range []*shape{s.left, s.right} {
		if child != nil {
			f.Children = append(f.Children, r.formula(child, c))
		}
	}
	return f
}
