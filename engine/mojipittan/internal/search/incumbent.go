package search

import (
	"sync"
	"sync/atomic"
)

// An incumbent holds the best play and the lowest upper bound that the threads of one
// search have found.
type incumbent struct {
	progress func(Outcome) // may be nil
	finish   func()        // stops the search
	steps    atomic.Int64
	toBeat   atomic.Int64 // the scoreToBeat of best, to read without the lock

	mutex  sync.Mutex
	best   play
	bound  int
	proven bool
}

func newIncumbent(blank play, bound int) *incumbent {
	r := &incumbent{best: blank, bound: bound, finish: func() {}}
	r.toBeat.Store(int64(blank.scoreToBeat()))
	return r
}

// scoreToBeat returns the score that a clearing play must exceed to beat p.
func (p *play) scoreToBeat() int {
	if !p.cleared {
		return -1
	}
	return p.score
}

func (r *incumbent) scoreToBeat() int { return int(r.toBeat.Load()) }

func (r *incumbent) known() play {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.best
}

// offer keeps and reports a play if it is the best so far.
func (r *incumbent) offer(found play) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if found.beats(&r.best) {
		r.best = found
		r.toBeat.Store(int64(found.scoreToBeat()))
		if r.progress != nil {
			r.progress(r.outcome())
		}
	}
}

// tightenBound takes in that no clearing play, but for the best, scores more than bound.
// If the best reaches that, it is proven and the search ends.
func (r *incumbent) tightenBound(bound int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.bound = min(r.bound, bound)
	if r.bound <= r.best.scoreToBeat() {
		r.proven = true
		r.finish()
	}
}

func (r *incumbent) outcome() Outcome {
	o := Outcome{
		Score: r.best.score * pointsUnit, Bound: max(r.bound, r.best.score) * pointsUnit,
		Cleared: r.best.cleared, Proven: r.proven, Work: r.steps.Load(),
	}
	for _, m := range r.best.moves {
		o.Moves = append(o.Moves, Cell{Row: int(m.cell / stride), Col: int(m.cell % stride), Letter: letterRunes[m.letter]})
	}
	return o
}
