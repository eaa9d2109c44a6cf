package game

import "cmp"

// Limits bound a search, in the same form for every game. Time is the deadline of the
// search's context. With one thread, the same Limits give the same answer. Each engine's
// Options say which of the fields it heeds, and what a step of its work is.
type Limits struct {
	Work    int64  // the most steps of search, over all threads; 0 for the engine's own limit, if any
	Depth   int    // the most actions to look ahead; 0 for no limit
	Threads int    // 0 for all cores
	Seed    uint64 // of every random choice
}

// Or returns l, with each field that is zero taken from fallback.
func (l Limits) Or(fallback Limits) Limits {
	return Limits{
		Work:    cmp.Or(l.Work, fallback.Work),
		Depth:   cmp.Or(l.Depth, fallback.Depth),
		Threads: cmp.Or(l.Threads, fallback.Threads),
		Seed:    cmp.Or(l.Seed, fallback.Seed),
	}
}
