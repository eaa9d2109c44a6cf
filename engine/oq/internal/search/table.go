package search

import (
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A key is a whole position, not a hash of it, so no two can be confused.
type key struct{ sides, faces, rest uint64 }

func (b *Board) key() key {
	t, h := &b.Tiles, &b.Hidden
	// Second's hand follows from the number of hidden faces.
	state := uint32(b.Hands[0]) | uint32(h[O])<<5 | uint32(h[K])<<9 | uint32(h[W])<<11 |
		uint32(h[Q]|h[R]<<1|h[B]<<2|h[G]<<3|h[S]<<4|b.Turn<<5)<<13
	if b.RockIgnoresFlips {
		state |= 1 << 19
	}
	return key{
		uint64(b.Sides[0]) | uint64(b.Sides[1])<<32,
		uint64(t[K]|t[R]|t[G]|t[W]) | uint64(t[Q]|t[R]|t[S]|t[W])<<32,
		uint64(t[B]|t[G]|t[S]|t[W]) | uint64(state)<<32,
	}
}

// keyAt adds the limit of quiet plies, if a search of that depth can reach it.
func (b *Board) keyAt(depth int) key {
	k := b.key()
	if int(b.Left) <= depth {
		k.rest |= uint64(b.Left) << 56
	}
	return k
}

// An entry bounds a position's score at one depth.
type entry struct {
	key
	scope     uint32 // the one search that it holds for, or 0 for all
	low, high int32
	move      Move
	depth     uint8
	age       uint8
}

// A bucket keeps its deepest entry and its newest.
type bucket [2]entry

// A Table is the transposition table. Any number of searches may share it at once.
type Table struct {
	weights  *Weights
	buckets  []bucket
	allocate func() // waits until depth 2, so that the first report does not
	locks    [4096]sync.Mutex
	searches atomic.Uint32
}

// NewTable returns an empty table for one evaluation.
func NewTable(bytes int, weights *Weights) *Table {
	t := &Table{weights: weights}
	size := max(1, bytes/int(unsafe.Sizeof(bucket{})))
	t.allocate = sync.OnceFunc(func() { t.buckets = make([]bucket, size) })
	return t
}

func (t *Table) bucketFor(k key) (*bucket, *sync.Mutex) {
	high, low := bits.Mul64(k.sides^0x9e3779b97f4a7c15, k.faces^0xd1b54a32d192ed03)
	high, low = bits.Mul64(high^low^k.rest, 0x8cb92ba72f3d8dd7)
	i, _ := bits.Mul64(high^low, uint64(len(t.buckets)))
	return &t.buckets[i], &t.locks[i%uint64(len(t.locks))]
}

// probe returns what is known at exactly one depth, so that a score never depends on
// what was searched before. Only a proof carries over to greater depths.
func (t *Table) probe(k key, scope uint32, depth int) (low, high Score, move Move) {
	low, high, move = -Win, Win, noMove
	b, lock := t.bucketFor(k)
	lock.Lock()
	for i := len(b) - 1; i >= 0; i-- {
		e := &b[i]
		if e.key != k {
			continue
		}
		move = e.move
		proof := Score(e.low) == Win || Score(e.high) == -Win
		if e.scope == scope && (int(e.depth) == depth || proof && int(e.depth) < depth) {
			low, high = Score(e.low), Score(e.high)
			break
		}
	}
	lock.Unlock()
	return low, high, move
}

func (t *Table) store(e entry) {
	b, lock := t.bucketFor(e.key)
	lock.Lock()
	if e.depth >= b[0].depth || e.age != b[0].age {
		if b[0].key != e.key {
			b[1] = b[0]
		}
		b[0] = e
	} else {
		b[1] = e
	}
	lock.Unlock()
}
