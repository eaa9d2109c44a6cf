package search

// A side is a sum of terms, some of them subtracted. A term is a number, or a
// product of numbers over a product of numbers. Order within either is free, so
// the search always takes the part with the fewest digits next.

// sumShape counts what a sum still needs: terms added and subtracted, and the
// operators inside the terms.
type sumShape struct{ added, taken, times, over int }

func shapeOf(ops Bag) sumShape {
	return sumShape{ops.Count(plus) + 1, ops.Count(minus), ops.Count(times), ops.Count(over)}
}

// side reports whether the digits and operators make a side worth v.
func (s *Solver) side(digits, ops Bag, v fraction) bool {
	return s.sum(digits, shapeOf(ops), v, One(0))
}

// sum is side for terms that come no earlier than the digits of the one before,
// in order of size and then of bag.
func (s *Solver) sum(d Bag, shape sumShape, v fraction, before Bag) bool {
	size, terms := d.Size(), shape.added+shape.taken
	switch {
	case s.tick(),
		size < terms+shape.times+shape.over,
		shape.taken == 0 && v.num < 0,
		shape.added == 0 && v.num > 0,
		(shape.over == 0 || s.rules.WholeDivision) && !v.whole():
		return false
	case terms == 1:
		return s.term(d, shape.times, shape.over, v, shape.taken == 1)
	}
	target := float64(v.num) / float64(v.den)
	least := before.Size()
	for length := least; length*terms <= size; length++ {
		for times := range shape.times + 1 {
			for over := range min(shape.over+1, length-times) {
				rest := shape
				rest.times -= times
				rest.over -= over
				if size-length < terms-1+rest.times+rest.over {
					continue
				}
				low, high := termSpan(length, times, over)
				afterAdding, afterTaking := rest, rest
				afterAdding.added--
				afterTaking.taken--
				add := shape.added > 0 && afterAdding.reaches(size-length, length, target-high, target-low)
				take := shape.taken > 0 && afterTaking.reaches(size-length, length, target+low, target+high)
				if (add || take) && d.anyPart(length, func(part Bag) bool {
					if length == least && part < before || 2*length == size && d-part < part {
						return false
					}
					return add && s.sumWith(d, part, times, over, false, afterAdding, v) ||
						take && s.sumWith(d, part, times, over, true, afterTaking, v)
				}) {
					return true
				}
			}
		}
	}
	return false
}

// sumWith is sum when the smallest term is made of part and these operators.
func (s *Solver) sumWith(d, part Bag, times, over int, taken bool, rest sumShape, v fraction) bool {
	d -= part
	if times+over == 0 && rest.times+rest.over == 0 && (rest.added == 0 || rest.taken == 0) {
		// Casting out nines settles this part in every order of its digits.
		n, others := part.digitSum(), d.digitSum()
		if taken {
			n = -n
		}
		if rest.added == 0 {
			others = -others
		}
		if (v.num/v.den-n-others)%s.rules.nine() != 0 {
			return false
		}
	}
	for _, t := range s.termValues(part, times, over) {
		if taken {
			t = t.negated()
		}
		if s.sum(d, rest, v.add(t.negated()), part) {
			return !s.recording || s.term(part, times, over, t, taken)
		}
		if s.stopped {
			break
		}
	}
	return false
}

// term reports whether d makes a term that adds v to its side.
func (s *Solver) term(d Bag, times, over int, v fraction, taken bool) bool {
	if taken {
		v = v.negated()
	}
	// Only a lone number may be 0.
	if v.num == 0 && times+over > 0 || !s.product(d, times+1, over, v, 1) {
		return false
	}
	if s.recording {
		s.terms = append(s.terms, term{s.factors, taken})
		s.factors = nil
	}
	return true
}
