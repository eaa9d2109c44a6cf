package search

// equation reports whether p makes one equation, with nothing to spare.
func (s *Solver) equation(p Pieces) bool {
	size := p.Digits.Size()
	switch {
	case size > passes[s.pass] || size <= p.Ops.Size()+p.Chips:
		return false
	case p.Chips == 1:
		return s.balances(p.Digits, p.Ops)
	}
	return s.remembered(isEquation, p, func() bool {
		return s.anyEquation(p, func([]Pieces, fraction) bool { return true })
	})
}

// balances is equation for one chip. A term may cross the "=" and change its
// sign, so + and - are as good as each other, and the question is whether the
// terms can sum to 0. With neither, the same holds for × and ÷, and a product
// of 1.
func (s *Solver) balances(d, ops Bag) bool {
	shape := shapeOf(ops)
	signs, bars := shape.added+shape.taken-1, shape.times+shape.over
	if signs == 0 && bars > 0 && !s.rules.WholeDivision {
		return s.remembered(isEquation, Pieces{d, s.memo.alike(times, bars), 1}, func() bool {
			for above := 1; 2*above <= bars+2; above++ {
				if s.product(d, above, bars+2-above, fraction{1, 1}, 1) {
					return true
				}
			}
			return false
		})
	}
	ops = s.memo.alike(plus, signs) + One(times)*Bag(shape.times) + One(over)*Bag(shape.over)
	return s.remembered(isEquation, Pieces{d, ops, 1}, func() bool {
		for shape.added = 1; 2*shape.added <= signs+2; shape.added++ {
			shape.taken = signs + 2 - shape.added
			if s.sum(d, shape, fraction{0, 1}, One(0)) {
				return true
			}
		}
		return false
	})
}

// anyEquation reports whether try accepts some equation made of exactly p. It
// is given the pieces of each side, and their value.
func (s *Solver) anyEquation(p Pieces, try func(sides []Pieces, v fraction) bool) bool {
	laid := make([]Pieces, 0, p.Chips+1)

	// finish lays some sides as the bare number v and shares out the rest.
	finish := func(d, ops Bag, bare, others int, v fraction, least int, laid []Pieces) bool {
		if bare > 0 {
			if v.den != 1 || v.num < 0 {
				return false
			}
			number := s.rules.dice(digitsOf(v.num, max(lengthOf(v.num), 1)))
			for range bare {
				if !d.holds(number) {
					return false
				}
				d -= number
				laid = append(laid, Pieces{Digits: number})
			}
		}
		return s.share(d, ops, others, v, least, laid, try)
	}

	// With operators on one side at most, the bare number is the smallest part:
	// no side has fewer digits than its value.
	sides, worked := p.Chips+1, min(p.Ops.Size(), 1)
	withNumber := func(n int64, _ Bag) bool {
		return finish(p.Digits, p.Ops, sides-worked, worked, fraction{n, 1}, 0, laid)
	}
	for length := 1; length*sides <= p.Digits.Size(); length++ {
		if s.anyNumber(p.Digits, length, withNumber) || length == 1 && withNumber(0, 0) {
			return true
		}
	}

	for worked := 2; worked <= min(sides, p.Ops.Size()); worked++ {
		bare := sides - worked
		leavesRoom := func(size int, _ Bag) bool { return size*worked+bare <= p.Digits.Size() }
		if anySide(p.Digits, p.Ops, worked, 2, leavesRoom, func(first Pieces) bool {
			rest, size, laid := p.minus(first), first.Digits.Size(), append(laid, first)
			for _, v := range s.sideValues(first.Digits, first.Ops) {
				if s.tick() {
					break
				}
				if finish(rest.Digits, rest.Ops, bare, worked-1, v, size, laid) {
					return true
				}
			}
			return false
		}) {
			return true
		}
	}
	return false
}

// share deals the digits and operators out to sides worth v, each with an
// operator and at least the given number of digits.
func (s *Solver) share(d, ops Bag, sides int, v fraction, least int, laid []Pieces, try func([]Pieces, fraction) bool) bool {
	switch sides {
	case 0:
		return d == 0 && try(laid, v)
	case 1:
		return s.side(d, ops, v) && try(append(laid, Pieces{Digits: d, Ops: ops}), v)
	}
	whole, target := v.whole(), float64(v.num)/float64(v.den)
	if !whole && ops.Count(over) < sides {
		return false
	}
	possible := func(size int, ops Bag) bool {
		return (whole || ops.Count(over) > 0) && shapeOf(ops).reaches(size, 1, target, target)
	}
	worthTrying := func(size int, part Bag) bool {
		return possible(size, part) && (sides > 2 || possible(d.Size()-size, ops-part))
	}
	return anySide(d, ops, sides, max(least, 2), worthTrying, func(next Pieces) bool {
		return s.side(next.Digits, next.Ops, v) &&
			s.share(d-next.Digits, ops-next.Ops, sides-1, v, next.Digits.Size(), append(laid, next), try)
	})
}

// anySide tries the pieces of the smallest of several sides that all have an
// operator, skipping the sizes and operators that are not worth trying.
func anySide(d, ops Bag, sides, least int, worthTrying func(size int, ops Bag) bool, try func(Pieces) bool) bool {
	for size := least; size*sides <= d.Size(); size++ {
		if ops.anyPartUpTo(1, min(ops.Size()-(sides-1), size-1), func(part Bag) bool {
			return worthTrying(size, part) && d.anyPart(size, func(digits Bag) bool {
				return try(Pieces{Digits: digits, Ops: part})
			})
		}) {
			return true
		}
	}
	return false
}
