package search

// passes holds the most digits that one equation may have in each pass. Short
// equations are cheap to search and nearly always enough, so the early passes
// give a good table at once; the last has no limit and is the proof.
var passes = [...]int{8, 10, maxSize}

const lastPass = len(passes) - 1

// table reports whether p makes true equations, with nothing to spare.
func (s *Solver) table(p Pieces) bool {
	switch {
	case p.Chips == 0:
		return p == Pieces{}
	case p.Chips == 1:
		return s.equation(p)
	case p.Digits.Size() <= p.Ops.Size()+p.Chips || s.tick():
		return false
	}
	return s.remembered(isTable+question(s.pass), p, func() bool {
		return s.anyFirst(p, func(Pieces) bool { return true })
	})
}

// anyFirst tries the pieces of the shortest equation of each table made of p.
func (s *Solver) anyFirst(p Pieces, try func(first Pieces) bool) bool {
	return p.Chips > 1 && p.Digits.anyPartUpTo(2, min(p.Digits.Size()/2, passes[s.pass]), func(digits Bag) bool {
		return p.Ops.anyPartUpTo(0, min(p.Ops.Size(), digits.Size()-2), func(ops Bag) bool {
			for chips := 1; chips < p.Chips; chips++ {
				first := Pieces{digits, ops, chips}
				if s.equation(first) && s.table(p.minus(first)) && try(first) {
					return true
				}
			}
			return false
		})
	}) || s.equation(p) && try(p)
}

// Most returns the largest part of p that makes a table, calling better, if it
// is not nil, at each gain. Unless the solver stopped, no larger part does.
func (s *Solver) Most(p Pieces, better func(Pieces)) (best Pieces) {
	p.Digits = s.rules.dice(p.Digits)
	for s.pass = range passes {
		for size := p.Size(); size > best.Size() && !s.stopped; size-- {
			if p.anyPart(size, func(part Pieces) bool {
				if !s.table(part) {
					return false
				}
				best = part
				return true
			}) && better != nil {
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
