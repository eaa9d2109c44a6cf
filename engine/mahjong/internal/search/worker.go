package search

import (
	"context"
	"sync"
	"sync/atomic"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/internal/base/workgroup"
)

// shared is what the threads of a search have in common.
type shared struct {
	ctx     context.Context
	problem Problem
	workers []*worker

	best       atomic.Pointer[incumbent]
	totalSteps atomic.Int64
	entries    atomic.Int64 // in all tables
	halted     atomic.Bool
	incomplete atomic.Bool // something was skipped, so nothing is proven

	reporting  sync.Mutex
	reported   *incumbent
	nextReport int64
}

// A worker is one thread.
type worker struct {
	*shared
	*bagSpace

	steps, counted int64
	stopped        bool
	resolved       map[entry][]*node
	emptyRanges    []emptyRange
	relaxation     *worker // for the relaxed bags, if they are used
	*buffers
}

// buffers are memory that a thread uses again and again.
type buffers struct {
	scratch                   table
	splitScratch              []split
	numberScratch             []int64
	hitScratch, windowScratch []bound.Range
	relationScratch           [12]relation
	termScratch               rangeSet
	idleTables                []table
	idleSieve                 *sieve
}

func (r *shared) newWorker(s *bagSpace) *worker {
	return &worker{shared: r, bagSpace: s, resolved: map[entry][]*node{}, buffers: &buffers{}}
}

const pollEvery = 2048

func (w *worker) addSteps(steps int) {
	w.steps += int64(steps)
	if w.steps-w.counted >= pollEvery {
		w.poll()
	}
}

func (w *worker) poll() {
	spent := w.totalSteps.Add(w.steps - w.counted)
	w.counted = w.steps
	if w.ctx.Err() != nil || w.problem.Work > 0 && spent >= w.problem.Work {
		w.halted.Store(true)
	}
	// Reports grow rarer, as the referee must score each.
	w.stopped = w.halted.Load()
	if !w.stopped && w.reporting.TryLock() {
		defer w.reporting.Unlock()
		if spent >= w.nextReport && w.report() {
			w.nextReport = spent + min(max(spent/2, 50_000), 1_000_000)
		}
	}
}

func (r *shared) report() bool {
	best := r.best.Load()
	if best == r.reported {
		return false
	}
	r.reported = best
	r.problem.Report(best.Found)
	return true
}

// parallel gives the numbers below n to the workers, and passes on any panic of theirs.
func (r *shared) parallel(n int, do func(w *worker, i int)) {
	if len(r.workers) == 1 || n == 1 { // starting a goroutine is much of a short search
		for i := 0; i < n && !r.halted.Load(); i++ {
			do(r.workers[0], i)
		}
		return
	}
	var next atomic.Int64
	threads, ctx := workgroup.New(context.Background())
	for _, w := range r.workers[:min(n, len(r.workers))] {
		threads.Go(func() {
			defer context.AfterFunc(ctx, func() { r.halted.Store(true) })() // if another panics
			for i := int(next.Add(1)) - 1; i < n && !r.halted.Load(); i = int(next.Add(1)) - 1 {
				do(w, i)
			}
		})
	}
	threads.Wait()
}
