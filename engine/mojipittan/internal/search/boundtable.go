package search

import (
	"math/bits"
	"math/rand/v2"
	"sync"
	"sync/atomic"
)

// A hash is the Zobrist key of a position: the XOR of random numbers for its parts. Tables
// compare 96 bits or more of it, which puts a mix-up beyond practical reach.
type hash struct{ a, b uint64 }

func (h hash) xor(o hash) hash { return hash{h.a ^ o.a, h.b ^ o.b} }

// times returns the part for a count, given the part for one.
func (h hash) times(n int) hash { return hash{h.a * uint64(n), h.b * uint64(n)} }

// keys holds the random parts of every hash.
var keys = sync.OnceValue(func() *keyTable {
	source, k := rand.NewChaCha8([32]byte{}), new(keyTable)
	fill := func(parts []hash) {
		for i := range parts {
			parts[i] = hash{source.Uint64(), source.Uint64()}
		}
	}
	for cell := range k.cell {
		fill(k.cell[cell][:])
	}
	for letter := range k.left {
		fill(k.left[letter][:])
	}
	fill(k.line[:])
	fill(k.count[:])
	fill(k.start[:])
	return k
})

type keyTable struct {
	cell  [maxCells][numLetters + 1]hash
	left  [numLetters + 1][maxGaps + 1]hash
	line  [maxCells]hash
	count [2]hash
	start [1]hash
}

// A boundTable is a transposition table of upper bounds. Threads share it without
// locks: a slot's halves are tied by XOR, so one that is half written matches nothing.
type boundTable []struct{ check, data atomic.Uint64 }

// grown returns a boundTable with room for about n positions, up to most. A larger one
// starts empty, which costs little since it is at least four times the size.
func (m boundTable) grown(n, most int) boundTable {
	if len(m) > 0 && len(m) >= min(n, most) {
		return m
	}
	return make(boundTable, min(4<<bits.Len(uint(n)), most))
}

func (m boundTable) get(key hash) (limit int, found bool) {
	slot := &m[key.b>>32&uint64(len(m)-1)]
	data := slot.data.Load()
	return int(int32(data >> 32)), slot.check.Load()^data == key.a && uint32(data) == uint32(key.b)
}

func (m boundTable) put(key hash, limit int) {
	slot := &m[key.b>>32&uint64(len(m)-1)]
	data := uint64(limit)<<32 | uint64(uint32(key.b))
	slot.data.Store(data)
	slot.check.Store(key.a ^ data)
}
