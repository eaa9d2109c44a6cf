package search

// A prover is one thread of a question. Once it has stopped its answers mean nothing,
// and it stores none.
type prover struct {
	Rules
	question *question
	table    buckets
	refuge   int // the most moves for which refuges are used

	visited, added int
	idle           int // helpers that it has yet to start
	shared         bool
	stopped        bool

	levels []*level // by depth
	warmth uint64   // keeps the loads of warm from being optimised away
}

// A level is the room in which the children of one board are sorted.
type level struct {
	children [mostMoves]child
	order    [mostMoves]int32 // a score above the index of a child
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
	p.levels = make([]*level, depth+1)
	return p.search(&child{b, b.canonical()}, depth)
}

// search is ends from depth 3 up, where the side that is to win has no win in 1.
func (p *prover) search(c *child, depth int) (yes bool) {
	if depth == 3 {
		p.visit()
		return p.winsIn3(c.Board)
	}
	if e := p.table.find(c.key, depth); e.low() >= depth || e.high() <= depth {
		return e.high() <= depth
	}
	if p.visit(); p.levels[depth] == nil {
		p.levels[depth] = new(level)
	}
	if p.shared && depth >= sharedFrom {
		busy := p.question.busyAt(c.key)
		busy.Store(c.key)
		defer busy.CompareAndSwap(c.key, 0)
	}
	if depth%2 == 1 {
		yes = p.someChild(p.attacks(c.Board, depth), depth, true)
	} else if order, escapes := p.defences(c.Board, depth); !escapes {
		yes = !p.someChild(order, depth, false)
	}
	if !p.stopped && p.table.keep(proven(c.key, depth, yes)) {
		p.added++
	}
	return yes
}

func proven(key uint64, depth int, yes bool) entry {
	if yes {
		return newEntry(key, depth&1, depth)
	}
	return newEntry(key, depth, never)
}

// someChild searches the children, best first, for one that gives the wanted answer. Those
// that another thread is searching come last, except that all threads help with the first.
func (p *prover) someChild(order []int32, depth int, wanted bool) bool {
	children, putOff := &p.levels[depth].children, 0
	for i := range order {
		bringBest(order[i:])
		c := &children[uint8(order[i])]
		if p.shared && i > 0 && depth > sharedFrom && p.question.busyAt(c.key).Load() == c.key {
			order[putOff] = order[i]
			putOff++
		} else if p.search(c, depth-1) == wanted || p.stopped {
			return true
		}
	}
	for _, o := range order[:putOff] {
		if p.search(&children[uint8(o)], depth-1) == wanted || p.stopped {
			return true
		}
	}
	return false
}

func bringBest(order []int32) {
	best := 0
	for i, o := range order {
		if o > order[best] {
			best = i
		}
	}
	order[0], order[best] = order[best], order[0]
}

// warm gives children their keys and starts to fetch their buckets, all at once.
func (p *prover) warm(children []child) {
	for i := range children {
		children[i].key = children[i].canonical()
	}
	for i := range children {
		p.warmth += p.table.of(children[i].key)[0].Load()
	}
}
