package search

import (
	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A frame is one operation on the way from a whole expression down to the part
// still unknown. Frame 0 has none: its window is the goal.
type frame struct {
	op    exact.Op
	other *bag        // the known operand, or nil
	c     bound.Range // its entry
	first bool        // the unknown is the left operand

	window   bound.Range // where the unknown must lie
	downward bool        // its high values are the promising ones
	pairs    int         // brackets that the frames need, at least
	target   target      // the window, ready to be inverted

	needed  bound.Range // the part of the window that the frame above asked for
	reached bool        // a hit fell in it
}

// A query visits every expression of a bag whose value may lie in a window.
type query struct {
	*worker
	frames [maxDigits + 1]frame
	pairs  int   // brackets that may be used
	limit  int64 // of worker.steps
	// Frames from this depth on are abandoned, so 0 ends the query.
	cut    int
	gaveUp bool

	// wanted says from its bounds whether a hit is worth computing, and accept takes it.
	// A query with no accept ends at the first hit.
	wanted func(bound.Range) bool
	accept func(*node)
	raises bool // the goal is to beat the best so far
	seen   *record
}

const uncut = maxDigits + 1

func (q *query) start(window bound.Range) {
	q.frames[0] = frame{window: window, needed: window, downward: true}
	q.cut, q.gaveUp = uncut, false
}

// step counts a unit of work, and reports whether the search at depth d goes on.
func (q *query) step(d int) bool {
	if q.charge(1); q.stopped || q.steps > q.limit {
		q.cut, q.gaveUp = 0, true
	}
	return q.cut > d
}

// find searches b for the unknown of frame d.
func (q *query) find(b *bag, d int) {
	t, before, size := b.table.Load(), q.steps, q.outline(b).size
	switch {
	case b.number:
		q.numbers(b, d)
	case t != nil:
		q.scan(b, *t, d)
	default:
		q.divideOnce(b, size, d)
	}
	// A table is built once searching without it has cost as much.
	if t == nil && size <= maxOptional && float64(b.spent.Add(q.steps-before+1)) > tableCost*size {
		q.table(b)
	}
}

const tableCost = 1.5 // steps for each expression

func (q *query) numbers(b *bag, d int) {
	at, formats := &q.frames[d], q.outline(b).formats
	for i := range formats {
		f := &formats[i]
		if !at.downward {
			f = &formats[len(formats)-1-i]
		}
		if !f.reach.Meets(at.window) {
			continue
		}
		for least, most := f.digitsIn(at.window); least <= most && q.step(d); {
			p := q.speller(b, f, at.downward)
			digits, ok := p.spell(int(f.length), least, most)
			if !ok {
				break
			}
			q.hit(d, f.value(digits), func() []*node {
				return []*node{{tiles: p.tiles(int(f.length)), value: exact.Fraction(digits, tens[f.places])}}
			})
			if least, most = f.digitsIn(at.window); at.downward {
				most = min(most, digits-1)
			} else {
				least = max(least, digits+1)
			}
		}
	}
}

func (q *query) scan(b *bag, t table, d int) {
	at := &q.frames[d]
	i, step := t.from(lowestStart(at.window.Lo)), 1
	if i == len(t) || t[i].Lo > at.window.Hi {
		return
	}
	if at.downward {
		i, step = i+t[i:].from(bound.Up(at.window.Hi))-1, -1
	}
	for ; i >= 0 && i < len(t) && t[i].Lo <= at.window.Hi && t[i].Lo >= lowestStart(at.window.Lo) && q.step(d); i += step {
		if r := t[i]; r.Meets(at.window) {
			q.hit(d, r, func() []*node { return q.resolve(b, r) })
		}
	}
}

// divide searches b by its splits.
func (q *query) divide(b *bag, d int) {
	at, splits := &q.frames[d], q.splits(b)
	q.charge(len(splits) / 16)
	for i := range splits {
		s := &splits[i]
		if !at.downward {
			s = &splits[len(splits)-1-i]
		}
		if s.reach.Meets(at.window) {
			if q.split(s, d); q.cut <= d {
				return
			}
		} else if at.downward && s.reach.Hi < at.window.Lo {
			return
		}
	}
}
