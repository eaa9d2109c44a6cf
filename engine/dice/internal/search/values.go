package search

// The lists here hold every value of a small side or term. They are only asked
// for the smallest part of something, so for at most half of the digits.

type listKey struct{ digits, ops Bag }

// maxListed bounds the memory of the lists, at 16 bytes a value.
const maxListed = 4 << 20

// termValues lists the values of a term.
func (s *Solver) termValues(d Bag, times, divides int) []fraction {
	return s.sideValues(d, One(opTimes)*Bag(times)+One(opDivide)*Bag(divides))
}

// sideValues lists the values of a side, in lowest terms.
func (s *Solver) sideValues(d, ops Bag) []fraction {
	key := listKey{d, ops}
	list, ok := s.lists[key]
	if ok {
		return list
	}
	seen := map[fraction]struct{}{}
	keep := func(v fraction) {
		if _, ok := seen[v]; !ok {
			seen[v] = struct{}{}
			list = append(list, v)
		}
	}
	if ops.Count(opPlus)+ops.Count(opMinus) == 0 {
		s.eachTerm(d, ops, keep)
	} else {
		s.eachSum(d, ops, keep)
	}
	if s.stopped {
		return nil
	}
	s.listed += len(list) + 4 // the key and the slice take about as much as four values
	if s.listed > maxListed {
		clear(s.lists)
		s.listed = len(list)
	}
	s.lists[key] = list
	return list
}

// eachTerm splits off the last number. Divisions go last, so under the rule of
// whole division a whole term has only whole steps.
func (s *Solver) eachTerm(d, ops Bag, keep func(fraction)) {
	if ops == 0 {
		if d == One(0) {
			keep(fraction{0, 1})
		}
		s.anyNumber(d, d.Size(), func(n int64, _ Bag) bool {
			keep(fraction{n, 1})
			return false
		})
		return
	}
	last := opTimes
	if ops.Count(opDivide) > 0 {
		last = opDivide
	}
	for length := 1; length <= d.Size()-ops.Size(); length++ {
		s.anyNumber(d, length, func(n int64, rest Bag) bool {
			for _, v := range s.sideValues(rest, ops-One(last)) {
				if last == opTimes {
					v.num *= n
				} else {
					v.den *= n
				}
				v = v.reduced()
				if v.num != 0 && (v.den == 1 || !s.rules.WholeDivision) {
					keep(v)
				}
			}
			return false
		})
	}
}

// eachSum splits off the last term.
func (s *Solver) eachSum(d, ops Bag, keep func(fraction)) {
	last := opPlus
	if ops.Count(opMinus) > 0 {
		last = opMinus
	}
	inner := One(opTimes)*Bag(ops.Count(opTimes)) + One(opDivide)*Bag(ops.Count(opDivide))
	inner.anySubsetOfSizes(0, inner.Size(), func(termOps Bag) bool {
		restOps := ops - termOps - One(last)
		return d.anySubsetOfSizes(termOps.Size()+1, d.Size()-restOps.Size()-1, func(part Bag) bool {
			rest := s.sideValues(d-part, restOps)
			for _, t := range s.sideValues(part, termOps) {
				if last == opMinus {
					t = t.negated()
				}
				for _, v := range rest {
					if s.step() {
						return true
					}
					keep(v.add(t).reduced())
				}
			}
			return false
		})
	})
}
