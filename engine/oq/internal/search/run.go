package search

import (
	"context"
	"math/rand/v2"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

// A Job is a position that has not ended, and how to search it.
type Job struct {
	Board      Board
	Twice      []Board // the positions that would be drawn if they came again
	Depth      int     // from 1 to MaxDepth
	Threads    int     // at least 1
	Nodes      int64   // 0 for no limit
	Edge       int64   // of the side to move over its opponent, in Units of log-odds
	Seed       uint64
	EachChoice bool
}

// A Result rates a position.
type Result struct {
	Rating
	Options []Option // best first; the best alone without EachChoice
	Depth   int
	Nodes   int64
	Settled bool // no deeper search could change it
}

// A run is one call of Search.
type run struct {
	Job
	ctx     context.Context
	table   *Table
	id      uint32
	twice   map[key]bool
	workers []*worker
	options []Option

	visited   atomic.Int64
	stoppable bool // once there is an answer
}

// Search deepens a ply at a time, and reports each depth. However soon it is stopped, it
// finishes the first.
func (t *Table) Search(ctx context.Context, job Job, report func(Result)) (result Result) {
	r := t.newRun(ctx, job)
	for depth := 1; depth <= job.Depth && !result.Settled && !r.mustStop(); depth++ {
		if depth == 2 {
			t.allocate()
		}
		deepen := r.findBest
		if job.EachChoice {
			deepen = r.rateAll
		}
		deeper, complete := deepen(depth)
		if deeper.Options != nil {
			result = deeper
		}
		result.Nodes = r.visited.Load()
		r.stoppable = true
		if complete {
			report(result)
		}
	}
	return result
}

func (t *Table) newRun(ctx context.Context, job Job) *run {
	r := &run{Job: job, ctx: ctx, table: t, id: t.searches.Add(1), twice: map[key]bool{}}
	for _, b := range job.Twice {
		r.twice[b.key()] = true
		r.Board.mayRepeat = true
	}
	for _, m := range r.Board.Moves(nil) {
		r.options = append(r.options, Option{Move: m})
	}
	rand.New(rand.NewPCG(job.Seed, 0)).Shuffle(len(r.options), func(i, j int) {
		r.options[i], r.options[j] = r.options[j], r.options[i]
	})
	for range min(job.Threads, len(r.options)) {
		r.workers = append(r.workers, &worker{run: r})
	}
	return r
}

func (r *run) mustStop() bool {
	return r.stoppable && (r.ctx.Err() != nil || r.Nodes > 0 && r.visited.Load() >= r.Nodes)
}

func (w *worker) check() {
	w.visited.Add(w.nodes)
	w.nodes = 0
	w.stopped = w.stopped || w.mustStop()
}

// inParallel does a task for each option, in order, and reports whether all were finished. A
// panic in any thread comes out of this one.
func (r *run) inParallel(task func(w *worker, i int)) (complete bool) {
	var next atomic.Int64
	work := func(w *worker) {
		for i := int(next.Add(1)) - 1; i < len(r.options) && !w.stopped; i = int(next.Add(1)) - 1 {
			task(w, i)
		}
	}
	if len(r.workers) == 1 {
		work(r.workers[0])
	} else {
		outer := r.ctx
		var threads *workgroup.Group
		threads, r.ctx = workgroup.New(outer)
		for _, w := range r.workers {
			threads.Go(func() { work(w) })
		}
		threads.Wait()
		r.ctx = outer
	}
	complete = true
	for _, w := range r.workers {
		r.visited.Add(w.nodes)
		w.nodes = 0
		complete = complete && !w.stopped
	}
	return complete
}
