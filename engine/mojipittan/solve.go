package mojipittan

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan/internal/search"
)

// Options steers Solve. The zero value searches on all cores until the context
// ends, or until a small stage is proven.
type Options struct {
	// Work limits the steps of all threads together; 0 means no limit. One
	// thread takes a few hundred thousand steps a second.
	Work int64
	// Seed picks the random choices. With one thread, the same Seed and Work
	// give the same Result, and more Work never gives a worse one.
	Seed uint64
	// Threads is the number of threads; 0 means one for each core.
	Threads int
	// Exact spends most of one thread on a proof, however large the stage.
	Exact bool
	// Progress, if not nil, receives each better Result. It is called from the
	// search's threads, one call at a time, and never after Solve returns.
	Progress func(Result)
}

// A Result is the best play found. A play that clears the stage is better than
// any that does not.
type Result struct {
	Turns   []Turn
	Score   int
	Cleared bool
	// Proven says that no play clears the stage with a higher Score or, if
	// Cleared is false, that no play clears it at all.
	Proven bool
	// Bound is at least Score, and no play that clears the stage exceeds it. On
	// a large stage it is far above what can be reached.
	Bound int
	// Dictionary is the name of the word list, on which all of this depends.
	Dictionary string
}

// Moves returns the moves of the play.
func (r Result) Moves() []Move { return movesOf(r.Turns) }

// Solve looks for the highest-scoring play that clears the stage. It blocks
// until ctx ends, the work is spent or the result is proven, and then returns
// its best; being stopped is not an error. A stage that is not valid is an *Error.
func Solve(ctx context.Context, s Stage, d *dict.Dictionary, o Options) (Result, error) {
	if err := s.Validate(); err != nil {
		return Result{}, err
	}
	config := search.Config{Work: o.Work, Seed: o.Seed, Threads: o.Threads, Exact: o.Exact}
	if config.Threads <= 0 {
		config.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Progress != nil {
		config.Progress = func(found search.Outcome) {
			if r, err := verify(s, d, found); err == nil {
				o.Progress(r)
			}
		}
	}
	return verify(s, d, search.Run(ctx, searchStage(s), d, config))
}

// verify has the referee replay what the search found, and agree with it.
func verify(s Stage, d *dict.Dictionary, found search.Outcome) (Result, error) {
	play := make([]Move, len(found.Moves))
	for i, m := range found.Moves {
		play[i] = Move{Row: m.Row, Col: m.Col, Letter: m.Letter}
	}
	g, err := Replay(s, d, play)
	if err != nil {
		// Not wrapped: a *RuleError would blame the caller for the solver's fault.
		return Result{}, fmt.Errorf("the solver made an illegal play: %s", err.Error())
	}
	if g.Score() != found.Score || g.Cleared() != found.Cleared || g.Score() > found.Bound {
		return Result{}, fmt.Errorf("the solver claims score %d, bound %d, cleared %t; the referee finds score %d, cleared %t",
			found.Score, found.Bound, found.Cleared, g.Score(), g.Cleared())
	}
	return Result{
		Turns: g.Turns(), Score: g.Score(), Cleared: g.Cleared(),
		Proven: found.Proven, Bound: found.Bound, Dictionary: d.Name(),
	}, nil
}

// searchStage restates a valid stage in the search's terms.
func searchStage(s Stage) search.Stage {
	out := search.Stage{
		Rack: s.Rack, Unlimited: s.Unlimited,
		Need:        s.Goal.needed(s.Board),
		Ends:        s.Goal.Kind != GoalNone && !s.Rules.PlayOn,
		OncePerMove: s.Rules.OncePerMove, OncePerStage: s.Rules.OncePerStage,
	}
	switch s.Goal.Kind {
	case GoalWords, GoalLetter, GoalWord:
		out.Wants = s.Goal.wants
	case GoalChain:
		out.Chain = s.Goal.Chain
	}
	everyCell := slices.Contains([]GoalKind{GoalPlace, GoalFill}, s.Goal.Kind)
	for r, row := range s.Board {
		for c, cell := range row {
			at := search.Cell{Row: r, Col: c}
			switch {
			case cell == Blocked:
				continue
			case cell.IsLetter():
				at.Letter = rune(cell)
			default:
				at.Counts = everyCell || s.Goal.Kind == GoalMarked && cell == Marked
			}
			out.Cells = append(out.Cells, at)
		}
	}
	return out
}
