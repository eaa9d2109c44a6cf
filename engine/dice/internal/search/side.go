package search

// A side is a sum of terms, some of them subtracted. A term is a number, or a
// product of numbers over a product of numbers. Order within either is free, so
// the search always takes the part with the fewest digits next.

// sumShape counts what a sum still needs: terms added and subtracted, and the
// operators inside the terms.
type sumShape struct{ added, subtracted, times, divides int }

func shapeOf(ops Bag) sumShape {
	return sumShape{ops.Count(opPlus) + 1, ops.Count(opMinus), ops.Count(opTimes), ops.Count(opDivide)}
}

// makesSide reports whether the digits and operators make a side worth v.
func (s *Solver) makesSide(digits, ops Bag, v fraction) bool {
	return s.makesSum(digits, shapeOf(ops), v, One(0))
}

// makesSum is makesSide for terms that come no earlier than the digits of the one before,
// in order of size and then of bag.
func (s *Solver) makesSum(d Bag, shape sumShape, v fraction, before Bag) bool {
	size, terms := d.Size(), shape.added+shape.subtracted
	switch {
	case s.step(),
		size < terms+shape.times+shape.divides,
		shape.subtracted == 0 && v.num < 0,
		shape.added == 0 && v.num > 0,
		(shape.divides == 0 || s.rules.WholeDivision) && !v.whole():
		return false
	case terms == 1:
		return s.makesTerm(d, shape.times, shape.divides, v, shape.subtracted == 1)
	}
	target := float64(v.num) / float64(v.den)
	least := before.Size()
	for length := least; length*terms <= size; length++ {
		for times := range shape.times + 1 {
			for divides := range min(shape.divides+1, length-times) {
				rest := shape
				rest.times -= times
				rest.divides -= divides
				if size-length < terms-1+rest.times+rest.divides {
					continue
				}
				low, high := termBounds(length, times, divides)
				afterAdding, afterSubtracting := rest, rest
				afterAdding.added--
				afterSubtracting.subtracted--
				add := shape.added > 0 && afterAdding.mayReach(size-length, length, target-high, target-low)
				subtract := shape.subtracted > 0 &&
					afterSubtracting.mayReach(size-length, length, target+low, target+high)
				found := (add || subtract) && d.anySubset(length, func(part Bag) bool {
					if length == least && part < before || 2*length == size && d-part < part {
						return false
					}
					return add && s.makesSumWith(d, part, times, divides, false, afterAdding, v) ||
						subtract && s.makesSumWith(d, part, times, divides, true, afterSubtracting, v)
				})
				if found {
					return true
				}
			}
		}
	}
	return false
}

// makesSumWith is makesSum when the smallest term is made of part and these operators.
func (s *Solver) makesSumWith(d, part Bag, times, divides int, subtracted bool, rest sumShape, v fraction) bool {
	d -= part
	if times+divides == 0 && rest.times+rest.divides == 0 && (rest.added == 0 || rest.subtracted == 0) {
		// Casting out nines settles this part in every order of its digits.
		n, others := part.digitSum(), d.digitSum()
		if subtracted {
			n = -n
		}
		if rest.added == 0 {
			others = -others
		}
		if (v.num/v.den-n-others)%s.rules.digitSumModulus() != 0 {
			return false
		}
	}
	for _, t := range s.termValues(part, times, divides) {
		if subtracted {
			t = t.negated()
		}
		if s.makesSum(d, rest, v.add(t.negated()), part) {
			return !s.recording || s.makesTerm(part, times, divides, t, subtracted)
		}
		if s.stopped {
			break
		}
	}
	return false
}

// makesTerm reports whether d makes a term that adds v to its side.
func (s *Solver) makesTerm(d Bag, times, divides int, v fraction, subtracted bool) bool {
	if subtracted {
		v = v.negated()
	}
	// Only a lone number may be 0.
	if v.num == 0 && times+divides > 0 || !s.makesProduct(d, times+1, divides, v, 1) {
		return false
	}
	if s.recording {
		s.terms = append(s.terms, term{s.factors, subtracted})
		s.factors = nil
	}
	return true
}
