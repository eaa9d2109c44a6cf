package mojipittan

import (
	"context"
	"math"
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan/internal/search"
)

// planTryWork is the work of a slice for which one more move tries the plan.
const planTryWork = 128

// A Choice is a move that can be made next.
type Choice struct {
	Turn Turn
	// Best is the best whole play found that goes on with this move. Its Proven
	// and Bound are about such plays.
	Best Result
}

// NextMoves returns the n best moves to follow o.Made, best first by the final
// score found through each, or all of them if n is 0. Moves that break a pin are
// left out. It blocks until ctx ends, the work is spent or the list is proven,
// and its errors are those of Solve.
//
// Progress, if not nil, receives the list so far, one call at a time. o.Progress
// receives each better play through its first move, with no claim of proof.
func NextMoves(
	ctx context.Context, s Stage, d *dict.Dictionary, o Options, n int, progress func([]Choice),
) ([]Choice, error) {
	root, err := newTask(s, confirmMade(s, d, o.Made), o)
	if err != nil {
		return nil, err
	}
	r := &ranking{scheduler: newScheduler(o), root: root, index: root.index(ctx), plan: o.From}
	r.listMoves()
	if n <= 0 || n > len(r.choices) {
		n = len(r.choices)
	}
	for open := r.unsettled(n); len(open) > 0 && !r.over(ctx); open = r.unsettled(n) {
		if err := r.improve(ctx, open, n); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(slices.Clone(r.choices[:n]))
		}
		best := r.choices[0].Best
		best.Proven, best.Bound, best.Work = false, r.bound, r.spent.Load()
		r.report(best)
	}
	return r.choices[:n:n], nil
}

// A ranking is the state of NextMoves.
type ranking struct {
	*scheduler
	root    *task
	index   *search.Index
	bound   int      // of any play
	choices []Choice // best first
	plan    []Move   // the best play known, whatever its next move
}

// listMoves enters every legal move, with the play that stops after it.
func (r *ranking) listMoves() {
	r.bound = r.root.game.Score() + r.index.Follow(r.root.rest).Bound
	for _, turn := range r.root.game.Legal() {
		g := r.root.game.clone()
		g.apply(turn)
		if required, err := g.movesFor(r.options.Pins); err == nil {
			best := g.result(required, r.root.strategy)
			best.Bound = max(r.bound, best.Score)
			r.choices = append(r.choices, Choice{turn, best})
		}
	}
	r.sort()
}

func (r *ranking) after(m Move) (*task, error) {
	o := r.options
	o.Made = append(r.root.game.Moves(), m)
	return newTask(r.root.stage, r.root.game.dict, o)
}

func (r *ranking) sort() {
	slices.SortStableFunc(r.choices, func(a, b Choice) int {
		if order := a.Best.compare(b.Best); order != 0 {
			return order
		}
		return b.Turn.Score - a.Turn.Score
	})
}

// unsettled returns the choices that more search may move within or into the first n.
func (r *ranking) unsettled(n int) (open []*Choice) {
	toBeat := math.Inf(-1)
	if n > 0 && r.choices[n-1].Best.Succeeds() {
		toBeat = r.choices[n-1].Best.merit
	}
	for i := range r.choices {
		if c := &r.choices[i]; !c.Best.Proven && (i < n || float64(c.Best.Bound) > toBeat) {
			open = append(open, c)
		}
	}
	return open
}

// improve is one pass. A free search gives a plan, the moves are tried in front
// of that plan, and then they are searched one by one.
func (r *ranking) improve(ctx context.Context, open []*Choice, leaders int) error {
	free, err := r.count(r.root.solve(ctx, r.index, r.allotPlan(), r.plan, r.choices[0].Best.Moves()))
	if err != nil {
		return err
	}
	r.plan = free.Moves()
	// The plan's own moves lose least by coming first. They are few, and even a
	// search that was stopped should pass its plan on to them.
	unplanned := func(c *Choice) bool { return !slices.Contains(r.plan, c.Turn.Move) }
	if err := r.tryPlanAfter(context.WithoutCancel(ctx), slices.DeleteFunc(slices.Clone(open), unplanned)); err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(open), func(c *Choice) bool { return !unplanned(c) })
	if err := r.tryPlanAfter(ctx, others[:min(int64(len(others)), r.slice/planTryWork)]); err != nil {
		return err
	}
	slices.SortStableFunc(open, func(a, b *Choice) int { return a.Best.compare(b.Best) })
	err = r.pass(ctx, len(open), leaders, func(ctx context.Context, rank int, o Options) error {
		c := open[rank]
		t, err := r.after(c.Turn.Move)
		if err != nil {
			return err
		}
		found, err := r.count(t.solve(ctx, r.index, o, c.Best.Moves()))
		c.Best = merge(c.Best, found)
		return err
	})
	r.sort()
	return err
}

// tryPlanAfter tries what is left of the plan after each of the choices.
func (r *ranking) tryPlanAfter(ctx context.Context, choices []*Choice) error {
	return r.each(ctx, len(choices), func(_ context.Context, i int) error {
		c := choices[i]
		t, err := r.after(c.Turn.Move)
		if err != nil {
			return err
		}
		found, err := t.verify(r.index.Follow(t.rest, t.searchMoves(r.plan)))
		c.Best = merge(c.Best, found)
		return err
	})
}
