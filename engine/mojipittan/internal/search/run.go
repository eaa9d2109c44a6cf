package search

import (
	"context"
	"math"

	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

// Config steers Run.
type Config struct {
	game.Limits // Threads must be set
	Exact       bool
	Playout     bool          // play at random, and neither anneal nor prove
	Short       bool          // one of many short searches: it plans for all its Work, and spares memory
	Starts      [][]Cell      // plays to start from, as far as they are legal
	Progress    func(Outcome) // may be nil
}

// An Outcome is the best play found, with scores in points.
type Outcome struct {
	Moves           []Cell
	Score, Bound    int
	Cleared, Proven bool
	Work            int64
}

// Run searches until ctx ends, the work is spent, or the outcome is proven. The
// stage is the one that x was made for, or a later position of it.
func (x *Index) Run(ctx context.Context, s Stage, config Config) Outcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := x.newRun(s, config)
	r.finish = cancel
	if x.wordPool == nil || r.problem.mostMoves() == 0 {
		return r.outcome()
	}
	proof := newProof(r.problem, r.staticBound, r.incumbent, config)
	threads, ctx := workgroup.New(ctx)
	for i := range config.Threads {
		threads.Go(func() {
			m := newStepCounter(ctx, config, i, &r.steps)
			defer m.publish()
			if config.Playout {
				r.playOut(i, m)
			} else {
				r.work(&prover{proof: proof, thread: i}, m)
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

// A run holds what the threads of one search share.
type run struct {
	*incumbent
	problem     *problem
	index       *Index
	staticBound *staticBound
	config      Config
	start       play
}

func (x *Index) newRun(s Stage, config Config) *run {
	p := newProblem(s)
	p.trie = x.trie.without(s.Barred)
	r := &run{problem: p, index: x, config: config, start: p.blank()}
	r.staticBound = newStaticBound(p, x.prefixMaxima)
	for _, cells := range config.Starts {
		if start := p.legalPart(p.movesOf(cells)); start.beats(&r.start) {
			r.start = start
		}
	}
	r.incumbent = newIncumbent(p.blank(), r.staticBound.score)
	r.progress = config.Progress
	r.proven = r.staticBound.hopeless || p.mostMoves() == 0
	r.offer(r.start)
	return r
}

// work searches in ever longer rounds, so that it needs to know no deadline.
// Between them, it works on the proof.
func (r *run) work(p *prover, m *stepCounter) {
	round, best := r.newFinder(p.thread)
	*best = r.start
	defer func() { r.offer(*best) }()
	steps, longest, proving := firstRound, math.MaxInt, !r.staticBound.hopeless
	if r.config.Short && !p.followsEveryRound() {
		steps = max(steps, int(min(m.left/3, longestRound)))
	}
	if !proving {
		longest = hopelessRound
	}
	for round(steps, m, r.offer) && steps <= longest {
		if n := p.stepsAfter(steps); proving && n > 0 && p.advance(n, m) {
			proving, longest = false, roundAfterProof
		}
		steps = min(int(float64(steps)*roundGrowth), longestRound)
	}
}

// newFinder returns the round of the search that suits the stage, and where that keeps its best.
func (r *run) newFinder(thread int) (round func(int, *stepCounter, func(play)) bool, best *play) {
	if r.problem.queue != nil {
		b := newBeamSearch(r.problem, r.config.Seed, thread)
		return b.round, &b.best
	}
	a := newAnnealer(r.problem, r.index, r.config.Seed, thread)
	return a.round, &a.best
}
