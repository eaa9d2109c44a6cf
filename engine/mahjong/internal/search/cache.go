package search

// A Cache carries what one search has learnt about its bags over to the next, which serves if their
// hands have most tiles in common. It holds the last search alone. The zero value is ready for use.
type Cache struct {
	space, relaxation *bagSpace
}

// inherit takes from an earlier space, which may be nil, what is known of the bags that both hold.
func (s *bagSpace) inherit(earlier *bagSpace) (entries int) {
	if earlier == nil || earlier.Rules != s.Rules || earlier.maxBrackets != s.maxBrackets {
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
