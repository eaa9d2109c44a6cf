package search

import (
	"sync"
	"sync/atomic"
)

// A record holds what the threads of one search have found and shown.
type record struct {
	progress func(Outcome) // may be nil
	finish   func()        // stops the search
	steps    atomic.Int64
	toBeat   atomic.Int64 // the bar of best, to read without the lock

	mutex  sync.Mutex
	best   play
	bound  int
	proven bool
}

func newRecord(blank play, bound int) *record {
	r := &record{best: blank, bound: bound, finish: func() {}}
	r.toBeat.Store(int64(blank.bar()))
	return r
}

// bar returns the score that a clearing play must exceed to beat p.
func (p *play) bar() int {
	if !p.cleared {
		return -1
	}
	return p.score
}

func (r *record) bar() int { return int(r.toBeat.Load()) }

func (r *record) known() play {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.best
}

// offer keeps and reports a play if it is the best so far.
func (r *record) offer(found play) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if found.beats(&r.best) {
		r.best = found
		r.toBeat.Store(int64(found.bar()))
		if r.progress != nil {
			r.progress(r.outcome())
		}
	}
}

// limit takes in that no clearing play, but for the best, scores more than bound.
// If the best reaches that, it is proven and the search ends.
func (r *record) limit(bound int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.bound = min(r.bound, bound)
	if r.bound <= r.best.bar() {
		r.proven = true
		r.finish()
	}
}

func (r *record) outcome() Outcome {
	o := Outcome{
		Score: r.best.score * pointsUnit, Bound: max(r.bound, r.best.score) * pointsUnit,
		Cleared: r.best.cleared, Proven: r.proven, Work: r.steps.Load(),
	}
	for _, m := range r.best.moves {
		o.Moves = append(o.Moves, Cell{Row: int(m.cell) / stride, Col: int(m.cell) % stride, Letter: letterRunes[m.letter]})
	}
	return o
}
