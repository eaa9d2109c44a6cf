package mojipittan

import (
	"context"
	"errors"
	"math"
	"sync/atomic"

	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

// A slice is the work that one search gets in one pass.
const (
	// firstSlice is that of a leading candidate in the first pass.
	firstSlice = 2048
	// longestSlice is where slices stop growing, so that reports keep coming.
	longestSlice = 1 << 22
	// shortestSlice is the least work that is worth starting a search for.
	shortestSlice = 1024
	// slicesPerPlan is how many slices a pass gives to a search of the whole stage.
	slicesPerPlan = 24
)

// A scheduler shares out the work of one call between the searches of many candidates.
// It goes in passes, each longer than the last, and gives the leading candidates the most.
type scheduler struct {
	options  Options
	threads  int
	slice    int64
	left     int64
	spent    atomic.Int64
	seed     uint64  // of the latest search
	reported *Result // nil until Options.Progress is called
}

func newScheduler(o Options) *scheduler {
	limits := o.limits()
	s := &scheduler{options: o, threads: limits.Threads, slice: firstSlice, left: limits.Work, seed: limits.Seed << 32}
	if limits.Work <= 0 {
		s.left = math.MaxInt64
	}
	return s
}

func (s *scheduler) over(ctx context.Context) bool { return ctx.Err() != nil || s.left <= 0 }

// allot returns the options for a search of the given length, within the work left.
func (s *scheduler) allot(work int64, threads int) Options {
	work = min(work, s.left)
	s.left -= work
	s.seed++
	limits := game.Limits{Work: max(1, work), Seed: s.seed, Threads: threads}
	return Options{Limits: limits, Exact: s.options.Exact, Method: s.options.Method, isSlice: true}
}

// allotPlan is allot for a search of the whole stage.
func (s *scheduler) allotPlan() Options { return s.allot(slicesPerPlan*s.slice, s.threads) }

// count adds a search's work to the total, which the result then shows.
func (s *scheduler) count(r Result, err error) (Result, error) {
	r.Work = s.spent.Add(r.Work)
	return r, err
}

// pass gives slices to n candidates, ranked best first, of which the first few are
// the leaders. Those far behind wait until the slices have grown.
func (s *scheduler) pass(ctx context.Context, n, leaders int, run func(context.Context, int, Options) error) error {
	var allotted []Options
	for rank := 0; rank < n && !s.over(ctx); rank++ {
		work := s.slice * int64(leaders) / int64(max(leaders, rank+1))
		if work < shortestSlice {
			break
		}
		allotted = append(allotted, s.allot(work, 1))
	}
	// A proof starts afresh in each slice, so for it the slices must keep growing.
	if s.slice < longestSlice || s.options.Exact && s.slice < longestSlice<<20 {
		s.slice *= 2
	}
	return s.each(ctx, len(allotted), func(ctx context.Context, rank int) error { return run(ctx, rank, allotted[rank]) })
}

// each calls run for 0 to n-1 on the scheduler's threads, until ctx ends.
func (s *scheduler) each(ctx context.Context, n int, run func(context.Context, int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	threads, ctx := workgroup.New(ctx)
	for range min(n, s.threads) {
		threads.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				errs[i] = run(ctx, i)
			}
		})
	}
	threads.Wait()
	return errors.Join(errs...)
}

// report gives Options.Progress a result that is better than the last one that it got.
func (s *scheduler) report(r Result) {
	if s.options.Progress != nil && (s.reported == nil || r.compare(*s.reported) < 0) {
		s.reported = &r
		s.options.Progress(r)
	}
}

// merge returns what two searches of the same question know together.
func merge(old, fresh Result) Result {
	if old.compare(fresh) < 0 {
		old, fresh = fresh, old
	}
	fresh.Proven = fresh.Proven || old.Proven
	fresh.Bound = max(fresh.Score, min(fresh.Bound, old.Bound))
	fresh.Work = max(fresh.Work, old.Work)
	return fresh
}
