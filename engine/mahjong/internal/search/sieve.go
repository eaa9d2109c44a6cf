package search

import (
	"math"
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
)

// The sieve asks a bag about many windows at once. Asked one at a time, each window would pay for a
// visit to every split, of which most have only a handful of entries. The sieve only says which
// windows may hold a value, and the query then searches those few.

// A probe is a window that descends from one of those that the sieve was given.
type probe struct {
	bound.Range
	origin int
}

const (
	maxOrigins    = 1024 // windows in one call
	batchSize     = 1024 // probes that are gathered before they go down together
	probesPerStep = 24
)

// A sieve is a thread's memory for sifting.
type sieve struct {
	hit    [maxOrigins]bool // by origin: the window may hold a value
	given  []probe
	levels [maxDigits + 1]sieveLevel
}

// A sieveLevel holds the probes of one bag on the way down.
type sieveLevel struct {
	probes, inverses, logs []probe // the last two are of each of probes, or empty until needed
	selected               []probe // those that one split may reach
	next                   []probe // for its large operand
}

// withSieve lends the thread's sieve. A call within another, as by resolve, gets one of its own.
func (w *worker) withSieve(use func(*sieve)) {
	s := w.idleSieve
	if s == nil {
		s = new(sieve)
	}
	w.idleSieve, s.given = nil, s.given[:0]
	clear(s.hit[:])
	use(s)
	w.idleSieve = s
}

// A sifting is one use of a sieve by a query, whose work limit it keeps to.
type sifting struct {
	*query
	*sieve
}

// siftBag marks the origin of every probe in which b may have a value. depth is a free level.
func (s sifting) siftBag(b *bag, probes []probe, depth int) {
	if b.table.Load() != nil {
		s.lookUp(b, probes)
		return
	}
	before, level := s.steps, &s.levels[depth]
	level.probes, level.inverses, level.logs = level.probes[:0], level.inverses[:0], level.logs[:0]
	for _, p := range probes {
		p.Range = s.clip(b, p.Range)
		if p.Empty() || s.hit[p.origin] {
			continue
		}
		switch size := max(p.Hi, -p.Lo); {
		case b.number:
			s.hit[p.origin] = s.mayWrite(b, p.Range)
		case !moderate(p.Range) && !moderate(p.Neg()) || s.Clamp && size >= bound.Down(bound.Cap):
			s.hit[p.origin] = true
		default:
			// A result may have been rounded into the window at the 60th digit.
			level.probes = append(level.probes, probe{loosened(p.Lo, p.Hi, roundingMargin), p.origin})
		}
	}
	s.addSteps(len(probes) / 8)
	if len(level.probes) > 0 {
		s.siftSplits(b, depth)
	}
	s.tabulateIfDue(b, s.steps-before+1)
}

func (s sifting) lookUp(b *bag, probes []probe) {
	x := s.index(b, false)
	for i := range probes {
		p := &probes[i]
		if (!b.integral || math.Floor(p.Hi) >= p.Lo) && x.meets(p.Lo, p.Hi) {
			s.hit[p.origin] = true
		}
	}
}

// mayWrite reports whether a bag with no operator may write a number in a window.
func (w *worker) mayWrite(b *bag, window bound.Range) bool {
	formats := w.summary(b).formats
	for i := range formats {
		f := &formats[i]
		least, most := f.digitsIn(window)
		if least > most || !f.bounds.Meets(window) {
			continue
		}
		w.addSteps(1)
		builder := w.newNumberBuilder(b, f, true)
		if _, ok := builder.build(int(f.length), least, most); ok {
			return true
		}
	}
	return false
}

func (s sifting) siftSplits(b *bag, depth int) {
	level, splits := &s.levels[depth], s.splits(b)
	all := hull(level.probes)
	s.addSteps(len(splits) / 16)
	for i := range splits {
		sp := &splits[i]
		if !sp.bounds.Meets(all) {
			continue
		}
		if !s.step(0) || !slices.ContainsFunc(level.probes, func(p probe) bool { return !s.hit[p.origin] }) {
			return
		}
		s.siftSplit(sp, depth)
	}
}

func hull(probes []probe) bound.Range {
	all := bound.None
	for i := range probes {
		all = all.Join(probes[i].Range)
	}
	return all
}

// loosened moves each end of a range outward by a share of its size.
func loosened(lo, hi, share float64) bound.Range {
	return bound.Range{Lo: lo - math.Abs(lo)*share, Hi: hi + math.Abs(hi)*share}
}

// siftEntries is searchEachEntry for a large operand with no table.
func (q *query) siftEntries(sp *split, entries table, from, end, d int) {
	at, large := &q.frames[d], &q.bags[sp.large]
	q.withSieve(func(memory *sieve) {
		// Neighbours whose windows overlap, as in x+1 and x+2 near the cap, share an origin.
		var origins [maxOrigins]int16
		s, origin, last := sifting{q, memory}, -1, bound.None
		for i, c := range entries[from:end] {
			var ws windows
			q.invert(&ws, q.target(at), sp.op, c, sp.largeFirst)
			if ws.n == 1 && !last.Empty() && last.Meets(ws.ranges[0]) {
				last = last.Join(ws.ranges[0])
				s.given[len(s.given)-1].Range, origins[i] = last, int16(origin)
				continue
			}
			origin++
			origins[i], last = int16(origin), bound.None
			for _, w := range ws.ranges[:ws.n] {
				s.given = append(s.given, probe{w, origin})
			}
			if ws.n == 1 {
				last = ws.ranges[0]
			}
		}
		q.addSteps((end - from) / 2)
		// With few windows, the query gathers larger batches one level down.
		sifted := origin >= minBatch
		if sifted {
			s.siftBag(large, s.given, 0)
		}
		for i := from; i < end && q.cutoff > d; i++ {
			if !sifted || s.hit[origins[i-from]] {
				q.searchEachEntry(sp, entries, i, i+1, d)
			}
		}
	})
}

const minBatch = 3

// siftValues gives the indexes, from the last down, of the entries that every side may come to.
func (q *query) siftValues(sides []*bag, entries table) (kept []int) {
	for i := range slices.Backward(entries) {
		kept = append(kept, i)
	}
	for _, side := range sides {
		q.withSieve(func(memory *sieve) {
			s := sifting{q, memory}
			for _, i := range kept {
				s.given = append(s.given, probe{entries[i], i})
			}
			q.start(bound.All)
			s.siftBag(side, s.given, 0)
			kept = slices.DeleteFunc(kept, func(i int) bool { return !s.hit[i] })
		})
		if q.outOfWork {
			return nil
		}
	}
	return kept
}
