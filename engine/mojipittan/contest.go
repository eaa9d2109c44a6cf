package mojipittan

import (
	"context"
	"errors"
	"math"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

const (
	// firstTurn is the work of a leader in the first pass of a contest.
	firstTurn = 2048
	// longestTurn is where turns stop growing, so that reports keep coming.
	longestTurn = 1 << 22
	// turnsPerPlan is how many turns of work a pass gives to a search of the whole stage.
	turnsPerPlan = 24
	// shortestTurn is the least work that is worth starting a search for.
	shortestTurn = 1024
)

// A contest shares out the work of one call between many searches. It goes in
// passes, each longer than the last, and gives the leaders the longest turns.
type contest struct {
	options Options
	turn    int64
	left    int64
	spent   atomic.Int64
	seeds   uint64
}

func newContest(o Options) *contest {
	c := &contest{options: o, turn: firstTurn, left: o.Work, seeds: o.Seed << 32}
	if o.Work <= 0 {
		c.left = math.MaxInt64
	}
	return c
}

func (c *contest) over(ctx context.Context) bool { return ctx.Err() != nil || c.left <= 0 }

// grant returns the options for a search of the given length, within the work left.
func (c *contest) grant(work int64, threads int) Options {
	work = min(work, c.left)
	c.left -= work
	c.seeds++
	return Options{Work: max(1, work), Seed: c.seeds, Threads: threads, Exact: c.options.Exact, Method: c.options.Method, isTurn: true}
}

// count adds a search's work to the total, which the result then shows.
func (c *contest) count(r Result, err error) (Result, error) {
	r.Work = c.spent.Add(r.Work)
	return r, err
}

// pass gives turns to n entrants, ranked best first, of which the first few are
// the leaders. Those far behind wait until the turns have grown.
func (c *contest) pass(ctx context.Context, n, leaders int, run func(ctx context.Context, rank int, o Options) error) error {
	var turns []Options
	for rank := 0; rank < n && !c.over(ctx); rank++ {
		work := c.turn * int64(leaders) / int64(max(leaders, rank+1))
		if work < shortestTurn {
			break
		}
		turns = append(turns, c.grant(work, 1))
	}
	// A proof starts afresh in each turn, so for it the turns must keep growing.
	if c.turn < longestTurn || c.options.Exact && c.turn < longestTurn<<20 {
		c.turn *= 2
	}
	return c.each(ctx, len(turns), func(ctx context.Context, rank int) error { return run(ctx, rank, turns[rank]) })
}

// each calls run for 0 to n-1 on the contest's threads, until ctx ends.
func (c *contest) each(ctx context.Context, n int, run func(context.Context, int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	threads, ctx := workgroup.New(ctx)
	for range min(n, c.options.threads()) {
		threads.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				errs[i] = run(ctx, i)
			}
		})
	}
	threads.Wait()
	return errors.Join(errs...)
}

// merge returns what two searches of the same question know together.
func merge(old, fresh Result) Result {
	if old.compare(fresh) < 0 {
		old, fresh = fresh, old
	}
	fresh.Proven = fresh.Proven || old.Proven
	fresh.Bound, fresh.Work = max(fresh.Score, min(fresh.Bound, old.Bound)), max(fresh.Work, old.Work)
	return fresh
}
