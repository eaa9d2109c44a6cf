package search

import (
	"slices"
	"strconv"
	"strings"
)

type factor struct {
	number int64
	below  bool
}

type term struct {
	factors    []factor
	subtracted bool
}

// record notes a number of the side being written. It returns true so that it
// can end a condition.
func (s *Solver) record(n int64, below bool) bool {
	if s.recording {
		s.factors = append(s.factors, factor{n, below})
	}
	return true
}

// Tables yields tables that use exactly size pieces of p, until yield returns
// false. Those with short equations come first. A table may come twice.
func (s *Solver) Tables(p Pieces, size int, yield func(equations []string) bool) {
	p.Digits = s.rules.normalize(p.Digits)
	defer func() { s.pass = lastPass }()
	for s.pass = range maxDigitsByPass {
		done := p.anySubset(size, func(part Pieces) bool {
			return s.makesTable(part) && s.anyTable(part, nil, func(t []string) bool { return !yield(t) })
		})
		if done {
			return
		}
	}
}

// Reconstruct returns a table made of exactly p, which LargestSubset found. It fails only if
// the solver stops.
func (s *Solver) Reconstruct(p Pieces) (equations []string, ok bool) {
	ok = s.anyTable(p, nil, func(t []string) bool {
		equations = t
		return true
	})
	return equations, ok
}

func (s *Solver) anyTable(p Pieces, laid []string, try func([]string) bool) bool {
	if p.Chips == 0 {
		table := slices.Clone(laid)
		slices.Reverse(table)
		return try(table)
	}
	return s.anyShortestEquation(p, func(first Pieces) bool {
		return s.anyEquation(first, func(sides []Pieces, v fraction) bool {
			texts := make([]string, len(sides))
			for i, side := range sides {
				texts[len(sides)-1-i] = s.writeSide(side, v)
			}
			return !s.stopped && s.anyTable(p.minus(first), append(laid, strings.Join(texts, "=")), try)
		})
	})
}

// writeSide writes additions before subtractions, since a side cannot open with
// a sign, and multiplications before divisions.
func (s *Solver) writeSide(p Pieces, v fraction) string {
	s.recording, s.terms, s.factors = true, nil, nil
	found := s.makesSide(p.Digits, p.Ops, v)
	s.recording = false
	if !found {
		return ""
	}
	var added, subtracted string
	for _, t := range s.terms {
		var above, below string
		for _, f := range t.factors {
			if n := strconv.FormatInt(f.number, 10); f.below {
				below += "/" + n
			} else {
				above += "*" + n
			}
		}
		if t.subtracted {
			subtracted += "-" + above[1:] + below
		} else {
			added += "+" + above[1:] + below
		}
	}
	return added[1:] + subtracted
}
