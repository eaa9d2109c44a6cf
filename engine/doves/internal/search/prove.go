package search

// A prover is one thread of a query. Once it has stopped its answers mean nothing,
// and it stores none.
type prover struct {
	Rules
	query         *query
	table         buckets
	survivalBound int // the most moves for which the survival bound is used

	visited, added int
	unstarted      int // helpers that it has yet to start
	shared         bool
	stopped        bool

	frames      []*frame // by depth
	prefetchSum uint64   // keeps the loads of prefetch from being optimised away
}

// A frame holds the children of one board while they are sorted.
type frame struct {
	children [maxMoves]child
	order    [maxMoves]int32 // a score above the index of a child
}

type child struct {
	Board
	key uint64
}

// sharedFrom is the least depth at which threads keep out of each other's way.
const sharedFrom = 6

func (p *prover) ends(b Board, depth int) bool {
	switch {
	case depth%2 == 1 && p.winsIn1(b):
		return true
	case depth == 1:
		return false
	case depth == 2:
		return p.losesIn2(b)
	}
	p.frames = make([]*frame, depth+1)
	return p.search(&child{b, b.canonical()}, depth)
}

// search is ends from depth 3 up, where the side that is to win has no win in 1.
func (p *prover) search(c *child, depth int) (yes bool) {
	if depth == 3 {
		p.visit()
		return p.winsIn3(c.Board)
	}
	if e := p.table.probe(c.key, depth); e.low() >= depth || e.high() <= depth {
		return e.high() <= depth
	}
	p.visit()
	if p.frames[depth] == nil {
		p.frames[depth] = new(frame)
	}
	if p.shared && depth >= sharedFrom {
		busy := p.query.busyAt(c.key)
		busy.Store(c.key)
		defer busy.CompareAndSwap(c.key, 0)
	}
	if depth%2 == 1 {
		yes = p.anyChild(p.attacks(c.Board, depth), depth, true)
	} else if order, escapes := p.defences(c.Board, depth); !escapes {
		yes = !p.anyChild(order, depth, false)
	}
	if !p.stopped && p.table.store(proven(c.key, depth, yes)) {
		p.added++
	}
	return yes
}

// proven returns the entry for a query's answer.
func proven(key uint64, depth int, yes bool) entry {
	if yes {
		return newEntry(key, depth&1, depth)
	}
	return newEntry(key, depth, never)
}

// anyChild searches the children, best first, for one that gives the wanted answer. Those
// that another thread is searching come last, except that all threads help with the first.
func (p *prover) anyChild(order []int32, depth int, wanted bool) bool {
	children, deferred := &p.frames[depth].children, 0
	for i := range order {
		selectBest(order[i:])
		c := &children[uint8(order[i])]
		if p.shared && i > 0 && depth > sharedFrom && p.query.busyAt(c.key).Load() == c.key {
			order[deferred] = order[i]
			deferred++
		} else if p.search(c, depth-1) == wanted || p.stopped {
			return true
		}
	}
	for _, o := range order[:deferred] {
		if p.search(&children[uint8(o)], depth-1) == wanted || p.stopped {
			return true
		}
	}
	return false
}

// selectBest swaps the highest score to the front: one step of a selection sort.
func selectBest(order []int32) {
	best := 0
	for i, o := range order {
		if o > order[best] {
			best = i
		}
	}
	order[0], order[best] = order[best], order[0]
}

// prefetch gives children their keys and prefetches their buckets of the transposition table.
func (p *prover) prefetch(children []child) {
	for i := range children {
		children[i].key = children[i].canonical()
	}
	for i := range children {
		p.prefetchSum += p.table.of(children[i].key)[0].Load()
	}
}
