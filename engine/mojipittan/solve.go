package mojipittan

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

// A Method is a way to search.
type Method int

// The methods.
const (
	// Anneal improves whole plays, and proves small stages.
	Anneal Method = iota
	// Playout repeats plays of uniformly random moves. It is a baseline.
	Playout
)

// Options steers Solve. The zero value searches on all cores until the context
// ends, or until a small stage is proven.
type Options struct {
	// Limits heeds Work, Threads and Seed. One thread takes a few hundred thousand steps
	// a second. With one thread and one Seed, more Work never gives a worse Result.
	Limits game.Limits
	// Exact spends most of one thread on a proof, however large the stage.
	Exact bool
	// Strategy matters only for a list with chances. Exact makes it Certain.
	Strategy Strategy
	// Method is Anneal unless set. Exact has no effect under Playout.
	Method Method
	// Made are the moves already made, with which every play must start. Their
	// words and scores are those of the dictionary given, so that after a
	// correction to it the same moves can be given again. If one of them then
	// makes no word, the error says which, and Game.Unlisted what it may have made.
	// The words that they made count as certain.
	Made []Move
	// Pins are words that must stand on the final board, each in its place.
	Pins []Word
	// From is a whole play to improve on, such as the best of an earlier search.
	// The Result is no worse than it, if it replays and fits Made and Pins. Those
	// of its moves that do not are ignored.
	From []Move
	// Progress, if not nil, receives each better Result. It is called from the
	// search's threads, one call at a time, and never after Solve returns.
	Progress func(Result)

	// Deprecated: Use Limits.Work.
	Work int64
	// Deprecated: Use Limits.Seed.
	Seed uint64
	// Deprecated: Use Limits.Threads.
	Threads int

	isSlice bool // one of the many short searches of a scheduler
}

// limits returns Limits, with the deprecated fields merged in and the threads counted.
func (o Options) limits() game.Limits {
	l := o.Limits.Or(game.Limits{Work: o.Work, Threads: o.Threads, Seed: o.Seed})
	if l.Threads <= 0 {
		l.Threads = workgroup.Cores()
	}
	return l
}

func (o Options) strategy() Strategy {
	if o.Exact {
		return Certain
	}
	return o.Strategy
}

// A Result is the best play found. A play that clears the stage is better than
// any that does not.
//
// Under Options.Made and Options.Pins, Proven and Bound are about the plays that
// start with those moves, and a play counts as clearing only if it is Pinned too.
type Result struct {
	Turns   []Turn // the whole play, Options.Made included
	Score   int    // if the game counts every word
	Cleared bool
	// Pinned says that every pin holds. It is true when there are none.
	Pinned bool
	// Proven says that no play clears the stage with a higher Score or, if
	// Cleared or Pinned is false, that no play clears it at all. The first is claimed only
	// of a list without chances, or one taken as Certain.
	Proven bool
	// Bound is at least Score, and no play that clears the stage exceeds it. On
	// a large stage it is far above what can be reached.
	Bound int
	// Expected is the mean score under the list's chances, as Game.Expected gives it.
	Expected float64
	// Dictionary is the name of the word list, on which all of this depends.
	Dictionary string
	// Work is the number of steps taken so far, as Limits.Work counts them.
	Work int64

	merit float64 // by the strategy of the search
}

// Moves returns the moves of the play.
func (r Result) Moves() []Move { return movesOf(r.Turns) }

// Succeeds reports whether the play clears the stage and holds every pin.
func (r Result) Succeeds() bool { return r.Cleared && r.Pinned }

// compare orders results from the best to the worst.
func (r Result) compare(other Result) int {
	switch {
	case r.Succeeds() == other.Succeeds():
		return cmp.Compare(other.merit, r.merit)
	case r.Succeeds():
		return -1
	}
	return 1
}

// Solve looks for the best play that clears the stage, by o.Strategy. It blocks
// until ctx ends, the work is spent or the result is proven, and then returns
// its best; being stopped is not an error. A stage that is not valid, or a pin
// that cannot stand, is an *Error. An illegal move in o.Made is a *RuleError.
func Solve(ctx context.Context, s Stage, d *dict.Dictionary, o Options) (Result, error) {
	t, err := newTask(s, confirmMade(s, d, o.Made), o)
	if err != nil {
		return Result{}, err
	}
	return t.solve(ctx, t.index(ctx), o)
}

// Reorder looks for the best order of a legal play: the same letters on the same
// cells. Proven and Bound are about such orders alone. If the play clears the
// stage, so does the Result; if not, the goal is not asked for.
//
// The moves with which both play and o.Made start stay first. It ignores o.Pins
// and o.From, and is otherwise like Solve.
func Reorder(ctx context.Context, s Stage, d *dict.Dictionary, play []Move, o Options) (Result, error) {
	whole, err := Replay(s, d, play)
	if err != nil {
		return Result{}, err
	}
	kept := 0
	for kept < min(len(play), len(o.Made)) && play[kept] == o.Made[kept] {
		kept++
	}
	o.Made, o.Pins = play[:kept], nil
	t, err := newTask(s, confirmMade(s, d, o.Made), o)
	if err != nil {
		return Result{}, err
	}
	t.confine(play[kept:], whole.Cleared())
	o.From = slices.Clone(play)
	return t.solve(ctx, t.index(ctx), o)
}
