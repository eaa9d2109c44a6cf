package search

// makesEquation reports whether p makes one equation, with nothing left over.
func (s *Solver) makesEquation(p Pieces) bool {
	size := p.Digits.Size()
	switch {
	case size > maxDigitsByPass[s.pass] || size <= p.Ops.Size()+p.Chips:
		return false
	case p.Chips == 1:
		return s.makesSimpleEquation(p.Digits, p.Ops)
	}
	return s.memoized(isEquation, p, func() bool {
		return s.anyEquation(p, func([]Pieces, fraction) bool { return true })
	})
}

// makesSimpleEquation is makesEquation for one chip. A term may cross the "=" and change its
// sign, so + and - are interchangeable, and the question is whether the
// terms can sum to 0. With neither, the same holds for × and ÷, and a product
// of 1.
func (s *Solver) makesSimpleEquation(d, ops Bag) bool {
	shape := shapeOf(ops)
	signs, factorOps := shape.added+shape.subtracted-1, shape.times+shape.divides
	if signs == 0 && factorOps > 0 && !s.rules.WholeDivision {
		return s.memoized(isEquation, Pieces{d, s.memo.canonicalOps(opTimes, factorOps), 1}, func() bool {
			for above := 1; 2*above <= factorOps+2; above++ {
				if s.makesProduct(d, above, factorOps+2-above, fraction{1, 1}, 1) {
					return true
				}
			}
			return false
		})
	}
	ops = s.memo.canonicalOps(opPlus, signs) + One(opTimes)*Bag(shape.times) + One(opDivide)*Bag(shape.divides)
	return s.memoized(isEquation, Pieces{d, ops, 1}, func() bool {
		for shape.added = 1; 2*shape.added <= signs+2; shape.added++ {
			shape.subtracted = signs + 2 - shape.added
			if s.makesSum(d, shape, fraction{0, 1}, One(0)) {
				return true
			}
		}
		return false
	})
}

// An equationVisitor is given the pieces of each side and their value, and returns true to end the search.
type equationVisitor func(sides []Pieces, v fraction) bool

// anyEquation reports whether try accepts some equation made of exactly p.
func (s *Solver) anyEquation(p Pieces, try equationVisitor) bool {
	laid := make([]Pieces, 0, p.Chips+1)

	// finish writes some sides as the plain number v, and distributes the rest to the others.
	finish := func(d, ops Bag, plain, others int, v fraction, least int, laid []Pieces) bool {
		if plain > 0 {
			if v.den != 1 || v.num < 0 {
				return false
			}
			number := s.rules.normalize(digitsOf(v.num, max(lengthOf(v.num), 1)))
			for range plain {
				if !d.contains(number) {
					return false
				}
				d -= number
				laid = append(laid, Pieces{Digits: number})
			}
		}
		return s.distribute(d, ops, others, v, least, laid, try)
	}

	// With operators on one side at most, the plain number is the smallest part:
	// no side has fewer digits than its value.
	sides, compound := p.Chips+1, min(p.Ops.Size(), 1)
	withNumber := func(n int64, _ Bag) bool {
		return finish(p.Digits, p.Ops, sides-compound, compound, fraction{n, 1}, 0, laid)
	}
	for length := 1; length*sides <= p.Digits.Size(); length++ {
		if s.anyNumber(p.Digits, length, withNumber) || length == 1 && withNumber(0, 0) {
			return true
		}
	}

	// A compound side is one with an operator.
	for compound := 2; compound <= min(sides, p.Ops.Size()); compound++ {
		plain := sides - compound
		leavesRoom := func(size int, _ Bag) bool { return size*compound+plain <= p.Digits.Size() }
		found := anySide(p.Digits, p.Ops, compound, 2, leavesRoom, func(first Pieces) bool {
			rest, size := p.minus(first), first.Digits.Size()
			laid := append(laid, first)
			for _, v := range s.sideValues(first.Digits, first.Ops) {
				if s.step() {
					break
				}
				if finish(rest.Digits, rest.Ops, plain, compound-1, v, size, laid) {
					return true
				}
			}
			return false
		})
		if found {
			return true
		}
	}
	return false
}

// distribute divides the digits and operators among sides worth v, each with an
// operator and at least the given number of digits.
func (s *Solver) distribute(d, ops Bag, sides int, v fraction, least int, laid []Pieces, try equationVisitor) bool {
	switch sides {
	case 0:
		return d == 0 && try(laid, v)
	case 1:
		return s.makesSide(d, ops, v) && try(append(laid, Pieces{Digits: d, Ops: ops}), v)
	}
	whole, target := v.whole(), float64(v.num)/float64(v.den)
	if !whole && ops.Count(opDivide) < sides {
		return false
	}
	possible := func(size int, ops Bag) bool {
		return (whole || ops.Count(opDivide) > 0) && shapeOf(ops).mayReach(size, 1, target, target)
	}
	worthTrying := func(size int, part Bag) bool {
		return possible(size, part) && (sides > 2 || possible(d.Size()-size, ops-part))
	}
	return anySide(d, ops, sides, max(least, 2), worthTrying, func(next Pieces) bool {
		return s.makesSide(next.Digits, next.Ops, v) &&
			s.distribute(d-next.Digits, ops-next.Ops, sides-1, v, next.Digits.Size(), append(laid, next), try)
	})
}

// anySide tries the pieces of the smallest of several sides that all have an
// operator, skipping the sizes and operators that are not worth trying.
func anySide(d, ops Bag, sides, least int, worthTrying func(size int, ops Bag) bool, try func(Pieces) bool) bool {
	for size := least; size*sides <= d.Size(); size++ {
		found := ops.anySubsetOfSizes(1, min(ops.Size()-(sides-1), size-1), func(part Bag) bool {
			return worthTrying(size, part) && d.anySubset(size, func(digits Bag) bool {
				return try(Pieces{Digits: digits, Ops: part})
			})
		})
		if found {
			return true
		}
	}
	return false
}
