package search

import "kaiseki/engine/mahjong/internal/bound"

// Bounding every bag by its own splits takes about 3^tiles steps, which for most hands is far more
// than the search. So a bag starts with the bounds of its relaxation, in which every digit but 0 is
// an n. There are few of those. A bag gets bounds of its own only once its splits are needed.

// fewNumerals is how many a bag may hold and still get its own bounds at once.
const fewNumerals = 3

// relaxed turns every digit but 0 into an n.
func (c counts) relaxed() counts {
	c[anyN] += uint8(c.sum(1, 9))
	clear(c[1:ten])
	return c
}

// newRelaxation gives the space of the relaxed bags of a pool, or nil if their bounds would be of
// no use.
func newRelaxation(pool counts, rules Rules, brackets int) *bagSpace {
	if pool[anyN] == 0 {
		rules.LeastN, rules.MostN = 9, 1
	}
	for digit := 1; digit <= 9; digit++ {
		if pool[digit] > 0 {
			rules.LeastN, rules.MostN = min(rules.LeastN, digit), max(rules.MostN, digit)
		}
	}
	if rules.MostN > 9 || rules.LeastN > rules.MostN {
		return nil
	}
	return newBagSpace(pool.relaxed(), rules, brackets)
}

// relaxedSummary is the summary of b's relaxation, which b shares with many others.
func (w *worker) relaxedSummary(b *bag) *summary {
	o := w.relaxation.summary(w.relaxation.bagOf(b.relaxed()))
	w.stopped = w.stopped || w.relaxation.stopped
	return o
}

// tighten narrows the summary of b to what its splits were found to reach.
func (w *worker) tighten(b *bag, reached boundsBySign) {
	o := *w.summary(b)
	for i := range reached {
		reached[i] = reached[i].Meet(o.bySign[i])
	}
	o.setBounds(reached)
	b.summary.Store(&o)
}

// tightBounds encloses a split of b whose two operands have been given bounds of their own.
func (w *worker) tightBounds(b *bag, s *split) bound.Range {
	x, y := &w.bags[s.large], &w.bags[s.small]
	for _, operand := range []*bag{x, y} {
		if !operand.number {
			w.splits(operand)
		}
	}
	if !s.largeFirst {
		x, y = y, x
	}
	pieces, _ := w.operationBounds(b, s.op, w.summary(x), w.summary(y))
	return pieces[0].Join(pieces[1]).Join(pieces[2])
}
