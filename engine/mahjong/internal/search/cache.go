package search

// A Cache carries what one search has learnt about its bags over to the next, which serves if their
// hands have most tiles in common. It holds the last search alone. The zero value is ready for use.
type Cache struct {
	workers []*worker
}

// handOver gives a search what the last one left, and holds it in its place.
func (c *Cache) handOver(r *shared) {
	for i, last := range c.workers[:min(len(c.workers), len(r.workers))] {
		r.workers[i].buffers = last.buffers
	}
	if len(c.workers) > 0 {
		w, last := r.workers[0], c.workers[0]
		r.entries.Store(int64(w.inherit(last.bagSpace)))
		if w.relaxation != nil && last.relaxation != nil {
			w.relaxation.inherit(last.relaxation.bagSpace)
		}
	}
	c.workers = r.workers
}

// inherit takes from an earlier space what is known of the bags that both hold.
func (s *bagSpace) inherit(earlier *bagSpace) (entries int) {
	if earlier.Rules != s.Rules || earlier.maxBrackets != s.maxBrackets {
		return 0
	}
	common := s.pool().counts
	for k, count := range earlier.pool().counts {
		common[k] = min(common[k], count)
	}
	for from := range earlier.subBags(earlier.bagOf(common)) {
		summary := from.summary.Load()
		if summary == nil {
			continue
		}
		to := s.bagOf(from.counts)
		to.summary.Store(summary)
		to.searchSteps.Store(from.searchSteps.Load())
		if t := from.table.Load(); t != nil {
			entries += len(*t)
			to.table.Store(t)
			to.values.Store(from.values.Load())
			to.logs.Store(from.logs.Load())
			to.valueSet.Store(from.valueSet.Load())
		}
	}
	return entries
}
