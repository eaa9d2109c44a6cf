package search

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
)

// Config steers Run.
type Config struct {
	Work     int64 // 0 for no limit
	Seed     uint64
	Threads  int
	Exact    bool
	Playout  bool          // play at random, and neither anneal nor prove
	Starts   [][]Cell      // plays to start from, as far as they are legal
	Progress func(Outcome) // may be nil
}

// An Outcome is the best play found, with scores in points.
type Outcome struct {
	Moves           []Cell
	Score, Bound    int
	Cleared, Proven bool
	Work            int64
}

// smallStage is the natural log of the number of final boards up to which a
// proof is tried unasked.
const smallStage = 22

// Run searches until ctx ends, the work is spent, or the outcome is proven. The
// stage is the one that x was made for, or a later position of it.
func (x *Index) Run(ctx context.Context, s Stage, config Config) Outcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := x.newRun(s, config)
	r.finish = cancel
	if x.library == nil || r.problem.mostMoves() == 0 {
		return r.outcome()
	}
	var threads sync.WaitGroup
	for i := range config.Threads {
		threads.Go(func() {
			m := newMeter(ctx, config, i, &r.steps)
			defer m.tell()
			if config.Playout {
				r.playOut(i, m)
			} else {
				r.work(i, m)
			}
		})
	}
	threads.Wait()
	return r.outcome()
}

// Follow returns the best legal part of any of the plays, with no search.
func (x *Index) Follow(s Stage, plays ...[]Cell) Outcome {
	return x.newRun(s, Config{Starts: plays}).outcome()
}

func (x *Index) newRun(s Stage, config Config) *run {
	p := newProblem(s)
	r := &run{problem: p, library: x.library, config: config, start: p.blank(), best: p.blank()}
	p.lexicon = x.lexicon.without(s.Barred)
	for _, cells := range config.Starts {
		if start := p.legalPart(p.movesOf(cells)); start.beats(&r.start) {
			r.start = start
		}
	}
	r.ceiling = newCeiling(p, x.reach)
	r.bound, r.proven = r.ceiling.score, r.ceiling.hopeless || p.mostMoves() == 0
	r.offer(r.start)
	return r
}

// A run holds what the threads of one search share.
type run struct {
	problem *problem
	library *library
	ceiling *ceiling
	config  Config
	start   play
	finish  func()

	steps atomic.Int64

	mutex  sync.Mutex
	best   play
	bound  int
	proven bool
}

// work anneals in ever longer rounds, so that it needs to know no deadline.
// Between them, the first thread works on the proof.
func (r *run) work(thread int, m *meter) {
	a := newAnnealer(r.problem, r.library, r.config.Seed, uint64(thread))
	a.best = r.start
	defer func() { r.offer(a.best) }()
	var s *prover
	for steps := firstRound; a.round(steps, m, r.offer); steps = min(int(float64(steps)*roundGrowth), longestRound) {
		if r.ceiling.hopeless {
			// A play is still worth showing, but not a long search.
			if steps > 8*firstRound {
				return
			}
			continue
		}
		if budget := r.proofSteps(steps); thread == 0 && budget > 0 {
			if s == nil {
				s = newProver(r.problem, r.ceiling)
			}
			r.conclude(s.prove(r.known(), budget, m))
		}
	}
}

// proofSteps returns how many steps of proof follow a round of annealing.
func (r *run) proofSteps(round int) int {
	p := r.problem
	letters := p.rack.letters()
	moves, size := p.mostMoves(), 0.0
	for i := range moves {
		size += math.Log(float64((len(p.open)-i)*min(letters.size(), p.pieces-i)) / float64(i+1))
	}
	switch {
	case r.config.Exact:
		return 64 * round
	case size <= smallStage:
		return 16 * round
	case round == firstRound:
		return 4 * round // a large board may still allow very few moves
	}
	return 0
}

func (r *run) known() play {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.best
}

// offer keeps and reports a play if it is the best so far.
func (r *run) offer(found play) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if found.beats(&r.best) {
		r.best = found
		if r.config.Progress != nil {
			r.config.Progress(r.outcome())
		}
	}
}

// conclude takes in what a spell of proof found.
func (r *run) conclude(best play, bound int, finished bool) {
	r.offer(best)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.bound = min(r.bound, bound)
	if finished {
		r.proven = true
		if best.cleared {
			r.bound = best.score
		}
		r.finish()
	}
}

func (r *run) outcome() Outcome {
	o := Outcome{Score: r.best.score * pointsUnit, Bound: max(r.bound, r.best.score) * pointsUnit, Work: r.steps.Load(), Cleared: r.best.cleared, Proven: r.proven}
	for _, m := range r.best.moves {
		o.Moves = append(o.Moves, Cell{Row: int(m.cell) / stride, Col: int(m.cell) % stride, Letter: letterRunes[m.letter]})
	}
	return o
}
