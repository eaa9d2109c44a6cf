package search

import (
	"context"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

const (
	// checkEvery is how many nodes a thread visits between looks at its limits.
	checkEvery = 128
	// A question gets more threads once it has taken helpAfter nodes.
	helpAfter = 4 * checkEvery
)

// A Run is the questions of one call, which share its limits. It is for one goroutine.
type Run struct {
	*Table
	ctx     context.Context
	threads int
	limit   uint64
	refuge  int // the most moves for which refuges may be used
	nodes   atomic.Uint64
}

// NewRun takes 0 for all cores, and 0 for no limit on nodes.
func NewRun(ctx context.Context, t *Table, threads int, nodes uint64) *Run {
	cores := workgroup.Cores()
	if threads <= 0 {
		threads = cores
	}
	// Threads far beyond the cores would only wait for each other, and be slow to stop.
	return &Run{Table: t, ctx: ctx, threads: min(threads, cores+2), limit: nodes, refuge: mostRefuge}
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
	q := &question{Run: r, board: b, depth: depth}
	q.helpers, _ = workgroup.New(r.ctx) // they watch over, not the context
	func() {
		defer q.helpers.Wait()
		defer q.over.Store(true)
		q.work(r.threads - 1)
	}()
	return q.yes.Load(), q.answered.Load()
}

// A question is searched from its root by every thread, until one has the answer.
type question struct {
	*Run
	board Board
	depth int

	helpers             *workgroup.Group
	over, answered, yes atomic.Bool
}

func (q *question) work(helpers int) {
	p := &prover{Rules: q.Rules, question: q, table: *q.current.Load(), idle: helpers, shared: q.threads > 1}
	p.allowRefuges(q.Nodes())
	if yes := p.ends(q.board, q.depth); !p.stopped {
		q.yes.Store(yes)
		q.answered.Store(true)
	}
	q.over.Store(true)
	q.nodes.Add(uint64(p.visited % checkEvery))
	q.filled.Add(int64(p.added))
}

func (q *question) help() {
	defer q.over.Store(true) // after a panic too
	q.work(0)
}

// visit counts a node.
func (p *prover) visit() {
	if p.visited++; p.visited%checkEvery == 0 {
		p.check()
	}
}

func (p *prover) check() {
	q := p.question
	p.allowRefuges(q.nodes.Add(checkEvery))
	p.table, p.added = q.tend(p.added), 0
	p.stopped = q.over.Load() || q.Stopped()
	for ; p.idle > 0 && p.visited >= helpAfter; p.idle-- {
		q.helpers.Go(q.help)
	}
}

// allowRefuges spares a short run the milliseconds that the longer refuges take to find.
func (p *prover) allowRefuges(nodes uint64) {
	switch p.refuge = p.question.refuge; {
	case nodes < 1536:
		p.refuge = min(p.refuge, 2)
	case nodes < 8192:
		p.refuge = min(p.refuge, 4)
	}
}
