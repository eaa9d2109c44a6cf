package search

import "sync/atomic"

// A subsetRanking ranks the subsets of a bag, up to a size: it is a perfect hash of them.
type subsetRanking struct {
	// before[kind][room][count] is how many subsets come before those that have
	// count of this kind, when room pieces may still be taken.
	before [kinds][maxSize + 1][maxSize + 1]int32
	size   int
	total  int
}

const maxSize = 16

func (n *subsetRanking) init(all Bag, size int) {
	var ways [maxSize + 1]int32 // subsets of the later kinds, by room
	for room := range ways {
		ways[room] = 1
	}
	for kind := kinds - 1; kind >= 0; kind-- {
		for room := size; room >= 0; room-- {
			var sum int32
			for count := range min(all.Count(kind), room) + 1 {
				n.before[kind][room][count] = sum
				sum += ways[room-count]
			}
			ways[room] = sum
		}
	}
	n.size, n.total = size, int(ways[size])
}

func (n *subsetRanking) of(b Bag) int {
	number, room := int32(0), n.size
	for left := b.present(); left != 0; left &= left - 1 {
		kind := left.firstKind()
		count := b.Count(kind)
		number += n.before[kind][room][count]
		room -= count
	}
	return int(number)
}

// A memo holds what is known of each set of pieces, in one byte: whether it
// makes an equation, and whether it makes a table in each pass. Solvers on
// several goroutines may share one.
type memo struct {
	digits, ops subsetRanking
	all         Pieces
	words       []atomic.Uint32
}

// A memoField is the index of two bits in a byte: whether the answer is known, and the answer.
type memoField uint

const (
	isEquation memoField = 0
	isTable    memoField = 1 // plus the pass
)

func newMemo(all Pieces, digits, ops int) *memo {
	m := &memo{all: all}
	m.digits.init(all.Digits, digits)
	m.ops.init(all.Ops, ops)
	m.words = make([]atomic.Uint32, (m.digits.total*m.ops.total*m.all.Chips+3)/4)
	return m
}

// canonicalOps returns one fixed way to take n operators from a kind and the next, so
// that equivalent bags share an entry of the memo.
func (m *memo) canonicalOps(kind, n int) Bag {
	first := min(n, m.all.Ops.Count(kind))
	return One(kind)*Bag(first) + One(kind+1)*Bag(n-first)
}

// memoized returns a field of the memo for p, and computes it if it is not known.
func (s *Solver) memoized(field memoField, p Pieces, compute func() bool) bool {
	m := s.memo
	at := (m.digits.of(p.Digits)*m.ops.total+m.ops.of(p.Ops))*m.all.Chips + p.Chips - 1
	word, shift := &m.words[at/4], 8*uint(at%4)+2*uint(field)
	if known := word.Load() >> shift; known&1 != 0 {
		return known&2 != 0
	}
	if compute() {
		word.Or(3 << shift)
		return true
	}
	if !s.stopped {
		word.Or(1 << shift)
	}
	return false
}
