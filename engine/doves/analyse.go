package doves

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kaiseki/engine/doves/internal/search"
	"kaiseki/engine/game"
)

// Options limit a search. The zero value searches on all cores until the value is proven.
type Options struct {
	// Limits has Work in positions visited. Its Seed orders actions of equal merit.
	Limits     game.Limits
	EachAction bool // rate every action too

	// Deprecated: use Limits.Depth.
	Depth int
	// Deprecated: use Limits.Threads.
	Threads int
	// Deprecated: use Limits.Work.
	Nodes uint64
	// Deprecated: use Limits.Seed.
	Seed uint64
}

func (o Options) limits() game.Limits {
	work := int64(min(o.Nodes, math.MaxInt64))
	limits := o.Limits.Or(game.Limits{Work: work, Depth: o.Depth, Threads: o.Threads, Seed: o.Seed})
	if limits.Depth <= 0 || limits.Depth > MaxDepth {
		limits.Depth = MaxDepth
	}
	return limits
}

// A Rating is what is known of a position, or of an action in it, for the side to move.
type Rating struct {
	Value    game.Value    // exact, or zero if unknown
	Depth    int           // if Value is unknown, there is no win or loss within so many actions
	Estimate game.Estimate // with EachAction; 1 or -1 where Value is a win or a loss
	Line     []Action      // to the end of the game if Value is known; an action's starts with it
}

// A RatedAction is an action and its rating, whose distances count the action itself.
type RatedAction struct {
	Action Action
	Rating
}

// An Analysis is the result of a search so far.
type Analysis struct {
	Rating
	Actions []RatedAction // with EachAction, all of them, best first
	Nodes   uint64
}

// Analyse deepens until the position's value, and with EachAction that of every action,
// is proven, or a limit is reached. It calls report, if not nil, after each step, and
// returns the last analysis. On a new engine with one thread and a limit on nodes or depth,
// it repeats exactly.
//
// With EachAction every action has an estimate, however soon the search is stopped.
func (e *Engine) Analyse(ctx context.Context, p Position, o Options, report func(Analysis)) Analysis {
	limits := o.limits()
	run := search.NewRun(ctx, e.tableFor(p.rules), limits.Threads, uint64(max(limits.Work, 0)))
	a := &analyzer{p: p, run: run, report: report}
	a.Rating = finalRating(p)
	if a.proven() {
		return a.publish()
	}
	if o.EachAction {
		a.listActions(limits.Seed, min(limits.Depth, firstEstimateDepth))
		a.publish()
	}
	for depth := 1; depth <= limits.Depth && !a.run.Stopped(); depth++ {
		if !a.proven() && a.deepen(&a.Rating, nil, depth) {
			a.publish()
		}
		// After an odd depth the table has much of what the actions need.
		if depth%2 == 1 || depth == limits.Depth || a.proven() {
			a.deepenActions(depth)
		}
		if a.proven() && a.actionsProven() {
			break
		}
	}
	return a.snapshot()
}

// firstEstimateDepth is how many actions ahead the first ranking looks.
const firstEstimateDepth = 3

// An analyzer is one call of Analyse.
type analyzer struct {
	Analysis
	p      Position
	run    *search.Run
	report func(Analysis)

	moves         map[Action]search.Move
	estimateDepth int    // how many actions ahead the estimates look
	estimateNodes uint64 // the nodes that they took
}

func (r Rating) proven() bool { return r.Value.Result != game.Unknown }

func ratingOf(v game.Value, line []Action) Rating {
	estimate := map[game.Result]game.Estimate{game.Win: 1, game.Loss: -1}[v.Result]
	return Rating{Value: v, Depth: v.Distance, Estimate: estimate, Line: line}
}

// finalRating rates a finished game.
func finalRating(p Position) Rating {
	switch o := p.Outcome(); {
	case !o.Over:
		return Rating{}
	case o.Draw:
		return ratingOf(game.Value{Result: game.Draw}, nil)
	case o.Winner == p.turn:
		return ratingOf(game.Value{Result: game.Win}, nil)
	}
	return ratingOf(game.Value{Result: game.Loss}, nil)
}

// deepen takes the rating of the position, or of its first move if one is given, on to a
// depth. It reports whether it got there before the run stopped.
func (a *analyzer) deepen(r *Rating, first []search.Move, depth int) bool {
	b := a.p.board()
	for _, m := range first {
		b = b.Play(m)
	}
	for ; r.Depth < depth; r.Depth++ {
		left := r.Depth + 1 - len(first)
		ends, known := a.run.Ends(b, left)
		if !known {
			return false
		}
		if !ends {
			continue
		}
		moves := a.run.Line(b, left)
		if moves == nil {
			return false
		}
		value := game.Value{Result: game.Loss, Distance: r.Depth + 1}
		if value.Distance%2 == 1 {
			value.Result = game.Win
		}
		line, end := a.p.playLine(slices.Concat(first, moves))
		if finalRating(end).Value.Result != game.Loss {
			panic("doves: a proof's line does not end the game from " + a.p.String())
		}
		*r = ratingOf(value, line)
		break
	}
	return true
}

func (a *analyzer) publish() Analysis {
	now := a.snapshot()
	if a.report != nil {
		a.report(now)
	}
	return now
}

// snapshot ranks the actions, and returns an analysis that later steps leave alone.
func (a *analyzer) snapshot() Analysis {
	for i := range a.Actions {
		switch r := &a.Actions[i]; {
		case r.proven():
		case a.proven() && r.Action == a.Line[0]:
			r.Rating = a.Rating
		case a.Value.Result == game.Loss:
			r.Estimate = -1
		}
	}
	slices.SortStableFunc(a.Actions, a.compare)
	if len(a.Actions) > 0 && !a.proven() {
		best := a.Actions[0]
		a.Estimate, a.Line = best.Estimate, best.Line
		// A draw is proven only if every other action is.
		if best.Value.Result == game.Draw && a.actionsProven() {
			a.Value = best.Value
		}
	}
	now := a.Analysis
	now.Actions, now.Nodes = slices.Clone(a.Actions), a.run.Nodes()
	return now
}

// compare puts the better action first, and that of a proven line before all.
func (a *analyzer) compare(x, y RatedAction) int {
	switch {
	case a.proven() && x.Action == a.Line[0]:
		return -1
	case a.proven() && y.Action == a.Line[0]:
		return 1
	}
	return cmp.Or(y.Value.Compare(x.Value), cmp.Compare(y.Estimate, x.Estimate))
}
