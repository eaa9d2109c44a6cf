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
	toBeat   atomic.Int64 // the highest scoreToBeat offered; with chances, it may not be that of best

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

// offer keeps and reports a play if it is the best so far.
func (r *incumbent) offer(found play) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.toBeat.Store(int64(max(r.scoreToBeat(), found.scoreToBeat())))
	if found.beats(&r.best) {
		r.best = found
		if r.progress != nil {
			r.progress(r.outcome())
		}
	}
}

// tightenBound takes in that no clearing play, but for those offered, scores more than bound,
// and reports whether that completes the proof. If the best play is then sure of the highest
// score, it is proven and the search ends.
func (r *incumbent) tightenBound(bound int) (complete bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.bound = min(r.bound, bound)
	complete = r.bound <= r.scoreToBeat()
	if complete && (!r.best.cleared || r.best.loss == 0 && r.best.score == r.scoreToBeat()) {
		r.proven = true
		r.finish()
	}
	return complete
}

func (r *incumbent) outcome() Outcome {
	o := Outcome{
		Score: r.best.score * pointsUnit, Bound: max(r.bound, r.best.score, r.scoreToBeat()) * pointsUnit,
		Cleared: r.best.cleared, Proven: r.proven, Work: r.steps.Load(),
	}
	for _, m := range r.best.moves {
		o.Moves = append(o.Moves, Cell{Row: int(m.cell / stride), Col: int(m.cell % stride), Letter: letterRunes[m.letter]})
	}
	return o
}
