package search

import (
	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A frame is one operation on the way from a whole expression down to the part
// still unknown. Frame 0 has none: its window is the goal.
type frame struct {
	op           exact.Op
	other        *bag        // the known operand, or nil
	otherRange   bound.Range // its entry
	unknownFirst bool        // the unknown is the left operand

	window    bound.Range // where the unknown must lie
	highFirst bool        // its high values are the promising ones
	brackets  int         // brackets that the frames need, at least
	target    target      // the window, ready to be inverted

	needed  bound.Range // the part of the window that the frame above asked for
	reached bool        // a candidate fell in it
}

// A query visits every expression of a bag whose value may lie in a window.
type query struct {
	*worker
	sweep    *sweep // that guides it, if any
	frames   [maxDigits + 1]frame
	brackets int   // brackets that may be used
	limit    int64 // of worker.steps
	// Frames from this depth on are abandoned, so 0 ends the query.
	cutoff    int
	outOfWork bool

	// wanted says from its bounds whether a candidate is worth computing, and accept takes it.
	// A query with no accept ends at the first candidate.
	wanted         func(bound.Range) bool
	accept         func(*node)
	beatsIncumbent bool // the goal is to beat the best so far
	lastIncumbent  *incumbent
}

const noCutoff = maxDigits + 1

func (q *query) start(window bound.Range) {
	q.frames[0] = frame{window: window, needed: window, highFirst: true}
	q.cutoff, q.outOfWork = noCutoff, false
}

// step counts a unit of work, and reports whether the search at depth d goes on.
func (q *query) step(d int) bool {
	q.addSteps(1)
	if q.stopped || q.steps > q.limit {
		q.cutoff, q.outOfWork = 0, true
	}
	return q.cutoff > d
}

// searchBag searches b for the unknown of frame d.
func (q *query) searchBag(b *bag, d int) {
	t, before, size := b.table.Load(), q.steps, q.size(b)
	switch {
	case b.number:
		q.searchNumbers(b, d)
	case t != nil:
		q.searchTable(b, *t, d)
	default:
		q.searchSplitsCached(b, size, d)
	}
	if t == nil {
		q.tabulateIfDue(b, q.steps-before+1)
	}
}

// tabulateIfDue counts steps spent on a bag with no table, and builds one once they come to its cost.
func (w *worker) tabulateIfDue(b *bag, steps int64) {
	size := w.size(b)
	if size <= maxOptionalTable && float64(b.searchSteps.Add(steps)) > tableCost*size {
		w.table(b)
	}
}

const tableCost = 1.5 // steps for each expression

func (q *query) searchNumbers(b *bag, d int) {
	at, formats := &q.frames[d], q.summary(b).formats
	for i := range formats {
		f := &formats[i]
		if !at.highFirst {
			f = &formats[len(formats)-1-i]
		}
		if !f.bounds.Meets(at.window) {
			continue
		}
		for least, most := f.digitsIn(at.window); least <= most && q.step(d); {
			p := q.newNumberBuilder(b, f, at.highFirst)
			digits, ok := p.build(int(f.length), least, most)
			if !ok {
				break
			}
			q.propagate(d, f.value(digits), func() []*node {
				return []*node{{tiles: p.tiles(int(f.length)), value: exact.Fraction(digits, powersOfTen[f.places])}}
			})
			least, most = f.digitsIn(at.window)
			if at.highFirst {
				most = min(most, digits-1)
			} else {
				least = max(least, digits+1)
			}
		}
	}
}

func (q *query) searchTable(b *bag, t table, d int) {
	at := &q.frames[d]
	i, step := t.from(lowestStart(at.window.Lo)), 1
	if i == len(t) || t[i].Lo > at.window.Hi {
		return
	}
	if at.highFirst {
		i, step = i+t[i:].from(bound.Up(at.window.Hi))-1, -1
	}
	for ; i >= 0 && i < len(t) && t[i].Lo <= at.window.Hi && t[i].Lo >= lowestStart(at.window.Lo) && q.step(d); i += step {
		if r := t[i]; r.Meets(at.window) {
			q.propagate(d, r, func() []*node { return q.resolve(b, r) })
		}
	}
}

// sorts reports whether the query takes splits from the highest bound down, which is of no use for a
// single value.
func (q *query) sorts() bool { return q.beatsIncumbent || !q.problem.Shortcuts }

func (q *query) orderedSplits(b *bag) []split {
	if q.sorts() {
		return q.sortedSplits(b)
	}
	return q.splits(b)
}

// searchSplits searches some splits of a bag, which are sorted if the query sorts.
func (q *query) searchSplits(splits []split, d int) {
	at := &q.frames[d]
	q.addSteps(len(splits) / 16)
	for i := range splits {
		s := &splits[i]
		if !at.highFirst {
			s = &splits[len(splits)-1-i]
		}
		if s.bounds.Meets(at.window) {
			q.searchSplit(s, d)
			if q.cutoff <= d {
				return
			}
		} else if at.highFirst && s.bounds.Hi < at.window.Lo && q.sorts() {
			return
		}
	}
}
