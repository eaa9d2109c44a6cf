package search

import (
	"context"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

const (
	// checkEvery is how many nodes a thread visits between looks at its limits.
	checkEvery = 128
	// A query gets more threads once it has taken helpAfter nodes.
	helpAfter = 4 * checkEvery
)

// A Run is the queries of one call, which share its limits. It is for one goroutine.
type Run struct {
	*Table
	ctx           context.Context
	threads       int
	limit         uint64
	survivalBound int // the most moves for which the survival bound may be used
	nodes         atomic.Uint64
}

// NewRun takes 0 for all cores, and 0 for no limit on nodes.
func NewRun(ctx context.Context, t *Table, threads int, nodes uint64) *Run {
	cores := workgroup.Cores()
	if threads <= 0 {
		threads = cores
	}
	// Threads far beyond the cores would only wait for each other, and be slow to stop.
	return &Run{Table: t, ctx: ctx, threads: min(threads, cores+2), limit: nodes, survivalBound: maxSurvivalBound}
}

// Nodes counts the boards that have been expanded.
func (r *Run) Nodes() uint64 { return r.nodes.Load() }

// Stopped reports whether the run has reached a limit.
func (r *Run) Stopped() bool { return r.ctx.Err() != nil || r.limit > 0 && r.Nodes() >= r.limit }

// Ends reports whether the mover of an unfinished game wins within an odd depth, or loses
// within an even one. No game ends the other way round, since there is always a move that
// leaves one's own boss a free side. If the run stops first, known is false.
func (r *Run) Ends(b Board, depth int) (yes, known bool) {
	if r.Stopped() {
		return false, false
	}
	q := &query{Run: r, board: b, depth: depth}
	q.helpers, _ = workgroup.New(r.ctx) // they poll q.over, not the context
	func() {
		defer q.helpers.Wait()
		defer q.over.Store(true)
		q.work(r.threads - 1)
	}()
	return q.yes.Load(), q.answered.Load()
}

// A query is searched from its root by every thread, until one has the answer.
type query struct {
	*Run
	board Board
	depth int

	helpers             *workgroup.Group
	over, answered, yes atomic.Bool
}

// work searches on this goroutine, and may start so many helpers.
func (q *query) work(helpers int) {
	p := &prover{Rules: q.Rules, query: q, table: *q.current.Load(), unstarted: helpers, shared: q.threads > 1}
	p.limitSurvivalBound(q.Nodes())
	if yes := p.ends(q.board, q.depth); !p.stopped {
		q.yes.Store(yes)
		q.answered.Store(true)
	}
	q.over.Store(true)
	q.nodes.Add(uint64(p.visited % checkEvery))
	q.filled.Add(int64(p.added))
}

func (q *query) help() {
	defer q.over.Store(true) // after a panic too
	q.work(0)
}

// visit counts a node.
func (p *prover) visit() {
	p.visited++
	if p.visited%checkEvery == 0 {
		p.check()
	}
}

// check adds up the nodes, lets the table grow, sees whether to stop, and starts any helpers.
func (p *prover) check() {
	q := p.query
	p.limitSurvivalBound(q.nodes.Add(checkEvery))
	p.table = q.grow(p.added)
	p.added = 0
	p.stopped = q.over.Load() || q.Stopped()
	for ; p.unstarted > 0 && p.visited >= helpAfter; p.unstarted-- {
		q.helpers.Go(q.help)
	}
}

// limitSurvivalBound spares a short run the milliseconds that the longer survival tables take to fill.
func (p *prover) limitSurvivalBound(nodes uint64) {
	p.survivalBound = p.query.survivalBound
	switch {
	case nodes < 1536:
		p.survivalBound = min(p.survivalBound, 2)
	case nodes < 8192:
		p.survivalBound = min(p.survivalBound, 4)
	}
}
