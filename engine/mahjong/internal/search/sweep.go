package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A sweep meets in the middle. A query comes to the same bag again and again with one window at a
// time. A sweep goes down from the largest bags and comes to each once, with all the windows that any
// bag above asks of it. Where those would outnumber its values, it lists the values instead. What meets
// is then carried back up, and leaves a query only the few splits that lead somewhere.
type sweep struct {
	bags      []sweptBag
	operands  []operand // of each bag, and apart from it so as to stay in the processor's cache
	subsets   *subsets
	stored    atomic.Int64 // ranges in memory
	abandoned atomic.Bool  // it would take too much memory
}

// maxStored is the most ranges that a sweep may keep.
const maxStored = 1 << 24

type operand struct {
	values atomic.Pointer[rangeSet] // as bag.valueSet, but never evicted
	size   float32                  // as worker.size
	width  float32                  // of the bounds of its relaxation, roughly
}

type sweptBag struct {
	mutex   sync.Mutex // of demands, hits and live
	given   []table    // the windows of requests
	demands []demand
	listed  bool // it was settled by its table

	windows *rangeSet // none holds 0, 1 or −1
	skipped rangeList // windows that it is assumed to meet, being too wide or holding one of those
	hits    []bound.Range
	live    []split   // those that gave the hits
	found   rangeList // holds each of its values that is in a window
}

// A demand is a split of a bag above, of which this bag is the large operand.
type demand struct {
	parent, small int32
	op            exact.Op
	largeFirst    bool
}

// A request asks what a bag can make within some windows.
type request struct {
	bag     *bag
	windows table
}

// runSweep is nil if it did not finish.
func (r *shared) runSweep(requests []request) *sweep {
	space := r.workers[0].bagSpace
	s := &sweep{bags: make([]sweptBag, len(space.bags)), subsets: newSubsets(space)}
	s.operands = make([]operand, len(space.bags))
	var levels [maxDigits + 2][]*bag
	for i := range space.bags {
		if b := &space.bags[i]; b.viable {
			tiles := b.sum(0, factorial)
			levels[tiles] = append(levels[tiles], b)
			o := r.workers[0].relaxedSummary(b)
			s.operands[i].values.Store(b.valueSet.Load())
			s.operands[i].size, s.operands[i].width = float32(o.shapes*b.orders), float32(o.bounds.Hi-o.bounds.Lo)
		}
	}
	for _, q := range requests {
		s.bags[q.bag.id].given = append(s.bags[q.bag.id].given, q.windows)
	}
	isIdle := func(b *bag) bool { return len(s.bags[b.id].demands)+len(s.bags[b.id].given) == 0 }
	for i, level := range slices.Backward(levels[:]) {
		level = slices.DeleteFunc(level, isIdle)
		levels[i] = level
		r.parallel(len(level), func(w *worker, i int) { sweeper{w, s}.descend(level[i]) })
	}
	for _, level := range levels {
		r.parallel(len(level), func(w *worker, i int) { sweeper{w, s}.ascend(level[i]) })
	}
	if s.abandoned.Load() || r.halted.Load() {
		return nil
	}
	return s
}

// A sweeper is one thread of a sweep.
type sweeper struct {
	*worker
	sweep *sweep
}

func (s sweeper) state(id int32) *sweptBag { return &s.sweep.bags[id] }

func (s sweeper) ended() bool { return s.stopped || s.sweep.abandoned.Load() }

func (s sweeper) store(ranges int) {
	if s.sweep.stored.Add(int64(ranges)) > maxStored {
		s.sweep.abandoned.Store(true)
	}
}

// values is the table of a bag as a set.
func (s sweeper) values(id int32) *rangeSet {
	o := &s.sweep.operands[id]
	if known := o.values.Load(); known != nil {
		return known
	}
	if s.size(&s.bags[id]) > maxTable {
		s.sweep.abandoned.Store(true)
		return newRangeSet(nil)
	}
	set := newRangeSet(disjoint(s.table(&s.bags[id])))
	s.store(len(set.all))
	o.values.Store(set)
	if !s.stopped {
		s.bags[id].valueSet.Store(set)
	}
	return set
}

// disjoint copies a table only if some of its entries overlap.
func disjoint(t table) rangeList {
	for i := 1; i < len(t); i++ {
		if t[i].Lo <= t[i-1].Hi {
			return union(slices.Clone(t))
		}
	}
	return rangeList(t)
}

// smallValues stands in the bounds of a term for its values if it hardly moves a sum, as in x+12 near
// the cap.
func (s sweeper) smallValues(d demand, windows *rangeSet) *rangeSet {
	if d.op != exact.Add && d.op != exact.Subtract || float64(s.sweep.operands[d.small].width) >= windows.narrowest {
		return s.values(d.small)
	}
	set := &s.termScratch
	set.hull, set.kind = s.summary(&s.bags[d.small]).bounds, original
	set.all = append(set.all[:0], set.hull)
	return set
}

// descend settles a bag by its table, or else hands its windows on to its splits.
func (s sweeper) descend(b *bag) {
	o := s.state(b.id)
	if s.ended() {
		return
	}
	o.listed = s.sweep.operands[b.id].values.Load() != nil || !s.gather(b)
	if o.listed {
		for _, d := range o.demands {
			s.answer(d, b.id, s.values(b.id), false)
		}
		o.demands, o.found = nil, s.values(b.id).all
		return
	}
	if len(o.windows.all) == 0 {
		return
	}
	asked := false
	s.eachSplitNear(b, o.windows.all, func(d demand, large int32) {
		if values := s.sweep.operands[large].values.Load(); values != nil {
			s.answer(d, large, values, false)
			return
		}
		asked = true
		below := s.state(large)
		below.mutex.Lock()
		below.demands = append(below.demands, d)
		below.mutex.Unlock()
	})
	if asked {
		s.store(len(o.windows.all))
	} else {
		o.windows = nil
	}
}

// answer gives the bag that made a demand the hits that come of some values of its large operand.
func (s sweeper) answer(d demand, large int32, values *rangeSet, swept bool) {
	parent, hits := s.state(d.parent), s.hitScratch[:0]
	switch windows := parent.windows; {
	case s.ended():
	case d.small == 0:
		hits = s.joinUnary(d.op, windows.all, values.all, hits)
	default:
		x, y := values, s.smallValues(d, windows)
		if !d.largeFirst {
			x, y = y, x
		}
		relations := s.relations(s.relationScratch[:0], d.op, windows, x, y)
		for i := range relations {
			hits = s.join(&relations[i], hits)
		}
	}
	s.hitScratch = hits
	if len(hits) == 0 {
		return
	}
	s.sort(hits)
	hits = union(hits)
	s.store(len(hits))
	parent.mutex.Lock()
	defer parent.mutex.Unlock()
	parent.hits = append(parent.hits, hits...)
	parent.live = append(parent.live, split{rangeList(hits).hull(), d.small, large, d.op, d.largeFirst, swept})
}

// joinUnary appends the results of op on some values that are in a window.
func (w *worker) joinUnary(op exact.Op, windows, values rangeList, hits []bound.Range) []bound.Range {
	w.addSteps(min(len(windows), len(values)) / 2)
	add := func(values rangeList) {
		for _, x := range values {
			if z := bound.Apply(w.Rules.Rules, op, x, x); !z.Empty() && windows.meets(z) {
				hits = append(hits, z)
			}
		}
	}
	if len(values) <= len(windows) {
		add(values)
		return hits
	}
	for _, z := range windows {
		if x := invertUnary(op, loosened(z.Lo, z.Hi, roundingMargin)); !x.Empty() {
			add(values.within(x))
		}
	}
	return hits
}

// ascend passes what a bag has found to those that asked.
func (s sweeper) ascend(b *bag) {
	o := s.state(b.id)
	if len(o.hits)+len(o.skipped) > 0 && !s.ended() {
		o.found = s.unionOf(append(o.hits, o.skipped...))
		sortSplits(o.live)
		found := newRangeSet(o.found)
		for _, d := range o.demands {
			s.answer(d, b.id, found, true)
		}
	}
	o.windows, o.demands, o.hits = nil, nil, nil
}

func (w *worker) unionOf(ranges []bound.Range) rangeList {
	w.sort(ranges)
	return slices.Clone(union(ranges))
}

// searchSwept is searchBag for a bag whose windows the query's sweep has gathered.
func (q *query) searchSwept(b *bag, d int) {
	o, window := &q.sweep.bags[b.id], q.frames[d].window
	switch {
	case !o.found.meets(window):
	case b.number || o.listed || o.skipped.meets(window):
		q.searchBag(b, d)
	default:
		q.searchSplits(o.live, d)
	}
}
