package search

// maxDigitsByPass holds the most digits that one equation may have in each pass. Short
// equations are cheap to search and nearly always enough, so the early maxDigitsByPass
// give a good table at once; the last has no limit and is the proof.
var maxDigitsByPass = [...]int{8, 10, maxSize}

const lastPass = len(maxDigitsByPass) - 1

// makesTable reports whether p makes true equations, with nothing left over.
func (s *Solver) makesTable(p Pieces) bool {
	switch {
	case p.Chips == 0:
		return p == Pieces{}
	case p.Chips == 1:
		return s.makesEquation(p)
	case p.Digits.Size() <= p.Ops.Size()+p.Chips || s.step():
		return false
	}
	return s.memoized(isTable+memoField(s.pass), p, func() bool {
		return s.anyShortestEquation(p, func(Pieces) bool { return true })
	})
}

// anyShortestEquation tries the pieces of the shortest equation of each table made of p.
func (s *Solver) anyShortestEquation(p Pieces, try func(first Pieces) bool) bool {
	mostDigits := min(p.Digits.Size()/2, maxDigitsByPass[s.pass])
	found := p.Chips > 1 && p.Digits.anySubsetOfSizes(2, mostDigits, func(digits Bag) bool {
		return p.Ops.anySubsetOfSizes(0, min(p.Ops.Size(), digits.Size()-2), func(ops Bag) bool {
			for chips := 1; chips < p.Chips; chips++ {
				first := Pieces{digits, ops, chips}
				if s.makesEquation(first) && s.makesTable(p.minus(first)) && try(first) {
					return true
				}
			}
			return false
		})
	})
	return found || s.makesEquation(p) && try(p)
}

// LargestSubset returns the largest subset of p that makes a table, calling better, if it
// is not nil, at each gain. Unless the solver stopped, no larger subset does.
func (s *Solver) LargestSubset(p Pieces, better func(Pieces)) (best Pieces) {
	p.Digits = s.rules.normalize(p.Digits)
	for s.pass = range maxDigitsByPass {
		for size := p.Size(); size > best.Size() && !s.stopped; size-- {
			found := p.anySubset(size, func(part Pieces) bool {
				if !s.makesTable(part) {
					return false
				}
				best = part
				return true
			})
			if found && better != nil {
				better(best)
			}
		}
		if best == p {
			break
		}
	}
	s.pass = lastPass
	return best
}
