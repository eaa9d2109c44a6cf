package oq

import (
	"context"

	"kaiseki/engine/game"
	"kaiseki/engine/oq/internal/search"
	"kaiseki/internal/base/workgroup"
)

// MaxDepth is the most plies that a search looks ahead.
const MaxDepth = search.MaxDepth

// An Engine searches positions, and remembers them from one call to the next. Any number
// of goroutines may use it at once.
type Engine struct {
	rules Rules
	table *search.Table
}

// NewEngine returns an engine whose table takes some megabytes, from 1 to 1024, when it
// is first used. The rules are those of its puzzles: a position brings its own.
func NewEngine(rules Rules, megabytes int) *Engine {
	return &Engine{rules, search.NewTable(min(max(megabytes, 1), 1024)<<20, search.Tuned)}
}

// Options limit a search. With one thread, a seed and a limit, a new Engine repeats
// exactly. The scores of a finished depth are the same in any case.
type Options struct {
	// Limits has Work in positions entered or evaluated. Its Seed picks among equal choices.
	Limits game.Limits
	// EachChoice rates every choice at the same depth, and goes on after the best is proven.
	EachChoice bool
	// Edge is for play against a weaker opponent. It adds to the log-odds of the side to move
	// wherever the game goes on, so that gambles and draws look worse. It changes estimates
	// and no proof. 1 suits a player who wins three games in four; the most is 4.
	Edge float64

	// Deprecated: use Limits.Depth.
	Depth int
	// Deprecated: use Limits.Threads.
	Threads int
	// Deprecated: use Limits.Work.
	Nodes int64
	// Deprecated: use Limits.Seed.
	Seed uint64
}

// A Rating is what a position, a choice or a face is worth to the side to move.
type Rating struct {
	// Estimate is the expected result. It is 1 or -1 only if Value is a win or a loss.
	Estimate game.Estimate
	// Value is set only if the result holds whatever is flipped. Its Distance is the least
	// number of plies within which that is forced, a choice's own ply included. A draw
	// is proven only of a choice that draws at once, and of a position where every other
	// choice loses.
	Value game.Value
}

// An Analysis rates a position.
type Analysis struct {
	Rating
	// Depth is the plies to which every choice was searched. Without EachChoice, a stopped
	// search takes a better choice that it had already found one ply deeper.
	Depth int
	Nodes int64 // positions entered or evaluated, at all depths
	// Choices are best first: all with EachChoice, and otherwise one. A finished game has none.
	Choices []RatedChoice
}

// A RatedChoice is a choice with what it is worth before any face is seen.
type RatedChoice struct {
	Choice
	Rating
	Line  []Choice    // best play from this choice on, up to and including the first flip
	Faces []RatedFace // of a flip, in the order of the faces
}

// A RatedFace is one thing that a flip can show.
type RatedFace struct {
	Face Face
	Odds float64
	Rating
}

// Analyse searches the last position of a history, whose earlier ones count for the draws.
// It deepens until a limit is reached, ctx ends or nothing is left to find, and calls
// report, unless that is nil, after each depth. It always finishes depth 1.
func (e *Engine) Analyse(ctx context.Context, history []Position, o Options, report func(Analysis)) Analysis {
	if len(history) == 0 {
		return Analysis{}
	}
	p := history[len(history)-1]
	if outcome := Judge(history); outcome.Over() {
		return Analysis{Rating: outcome.ratingFor(p.turn)}
	}
	job := jobFor(history)
	limits := o.Limits.Or(game.Limits{Work: o.Nodes, Depth: o.Depth, Threads: o.Threads, Seed: o.Seed})
	job.Depth, job.Threads, job.Nodes = MaxDepth, limits.Threads, limits.Work
	job.Seed, job.EachChoice = limits.Seed, o.EachChoice
	if o.Edge > 0 {
		job.Edge = int64(min(o.Edge, 4) * search.Unit)
	}
	if limits.Depth > 0 {
		job.Depth = min(limits.Depth, MaxDepth)
	}
	if limits.Threads <= 0 {
		job.Threads = workgroup.Cores()
	}
	result := e.table.Search(ctx, job, func(r search.Result) {
		if report != nil {
			report(p.analysisOf(r))
		}
	})
	if result.Settled && limits.Depth > 0 {
		result.Depth = job.Depth // it holds there too
	}
	return p.analysisOf(result)
}

func (o Outcome) ratingFor(s Side) Rating {
	switch {
	case o.Drawn():
		return Rating{Value: game.Value{Result: game.Draw}}
	case o.Winner == s:
		return Rating{1, game.Value{Result: game.Win}}
	}
	return Rating{-1, game.Value{Result: game.Loss}}
}
