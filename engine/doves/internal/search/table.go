package search

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// MaxDepth is the most moves that a search looks ahead.
const MaxDepth = 250

const (
	bucketSize   = 4
	firstBuckets = 1 << 10
	growth       = 8
	never        = 255
)

// An entry is a whole key, and two bounds on the distance of one result: it does not
// come within low moves, and does come within high. The result is a win for the mover if
// the bounds are odd, and a loss if they are even. Being one word, an entry cannot be
// torn by a race, and no other position can be taken for it.
type entry uint64

func newEntry(key uint64, low, high int) entry { return entry(key<<16 | uint64(low<<8|high)) }

func (e entry) low() int  { return int(e >> 8 & 255) }
func (e entry) high() int { return int(e & 255) }

// priority is how much work an entry saves, by which the least useful one is replaced.
func (e entry) priority() int {
	if e.high() == never {
		return e.low()
	}
	return e.high()
}

type bucket [bucketSize]atomic.Uint64

// buckets are a table at one size.
type buckets []bucket

func hash(key uint64) uint64 { return (key ^ key>>23) * 0x9E3779B97F4A7C15 }

func (t buckets) of(key uint64) *bucket {
	i, _ := bits.Mul64(hash(key), uint64(len(t)))
	return &t[i]
}

// answers reports whether the entry is for a key, and for the result that a depth asks about.
func (e entry) answers(key uint64, depth int) bool {
	return (uint64(e)^(key<<16|uint64(depth&1)<<8))&^0xFEFF == 0
}

// probe returns what is known of the result that a depth asks about.
func (t buckets) probe(key uint64, depth int) entry {
	b := t.of(key)
	for i := range b {
		if e := entry(b[i].Load()); e.answers(key, depth) {
			return e
		}
	}
	return newEntry(0, depth&1, never)
}

// store merges an entry into the table, and reports whether it took a new place.
func (t buckets) store(e entry) bool {
	key := uint64(e >> 16)
	b := t.of(key)
	victim, least := 0, never
	for i := range b {
		old := entry(b[i].Load())
		if old.answers(key, e.low()) {
			b[i].Store(uint64(newEntry(key, max(e.low(), old.low()), min(e.high(), old.high()))))
			return false
		}
		if old.priority() < least {
			victim, least = i, old.priority()
		}
	}
	b[victim].Store(uint64(e))
	return true
}

// A Table is the transposition table: what searches under one set of rules have proven.
// It starts small, where it is cheap to make and stays in the processor's cache, and grows as it fills.
type Table struct {
	Rules
	maxBuckets int
	current    atomic.Pointer[buckets]
	filled     atomic.Int64

	growing  sync.Mutex
	outgrown buckets // whose entries are still to be moved

	// busy holds the boards that some thread is searching, so that others can put them off.
	busy [1 << 12]atomic.Uint64
}

// NewTable returns a table that grows to at most so many bytes.
func NewTable(rules Rules, bytes int) *Table {
	t := &Table{Rules: rules, maxBuckets: max(bytes/(8*bucketSize), 1)}
	size := t.maxBuckets
	for size/growth >= firstBuckets {
		size /= growth
	}
	start := make(buckets, size)
	t.current.Store(&start)
	return t
}

// grow counts new entries, and returns the buckets to use from now on. It does a little
// of the work of growing, never so much that a search is slow to stop.
func (t *Table) grow(added int) buckets {
	filled := t.filled.Add(int64(added))
	if !t.growing.TryLock() {
		return *t.current.Load()
	}
	defer t.growing.Unlock()
	now := *t.current.Load()
	if t.outgrown == nil && filled > int64(len(now))*bucketSize/2 && len(now)*growth <= t.maxBuckets {
		larger := make(buckets, len(now)*growth)
		preferHugePages(larger)
		t.outgrown = now
		now = larger
		t.current.Store(&larger)
	}
	batch := min(len(t.outgrown), 1<<13)
	for i := range t.outgrown[:batch] {
		for j := range bucketSize {
			if e := entry(t.outgrown[i][j].Load()); e != 0 {
				now.store(e)
			}
		}
	}
	t.outgrown = t.outgrown[batch:]
	if len(t.outgrown) == 0 {
		t.outgrown = nil
	}
	return now
}

func (t *Table) busyAt(key uint64) *atomic.Uint64 { return &t.busy[hash(key)>>52] }
