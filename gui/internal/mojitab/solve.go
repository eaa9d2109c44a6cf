package mojitab

import (
	"bytes"
	"context"
	"time"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/tab"
)

// solvable reports whether the stage can be played and is the one that was typed,
// and whether the moves that a scope keeps are legal.
func (t *Tab) solvable(s scope) bool {
	_, err := t.state.typingFault()
	own := &t.view.own
	return t.state.Mode != puzzleMode && err == nil && own.game != nil &&
		(s == wholeStage || own.fault == nil) && t.pinFault(s) == nil
}

func (t *Tab) limit() time.Duration { return time.Duration(t.state.Seconds) * time.Second }

// Solve implements tab.Tab. Partway through a plan, it keeps the moves that were copied.
// Undo brings back a plan that it replaces.
func (t *Tab) Solve() {
	if t.state.Mode != puzzleMode && t.list().Dictionary == nil {
		t.awaitedSolve = t.s.Present.State
		t.s.Say(t.s.T("moji.solve-when-loaded"))
		return
	}
	if !t.solvable(t.state.Scope) {
		return
	}
	made := t.madeOfPlan()
	restart := func() {
		if made != nil {
			t.state.change(func(w *work) { w.Play = made })
			t.state.Scope = afterOwn
		}
		t.state.Step, t.state.ShowOwn, t.state.Followed = 0, false, followedPlan{}
		if t.state.Scope == afterOwn {
			t.state.Step = len(t.state.work().Play)
		}
	}
	plan := t.plan
	if t.followedMoves() != nil {
		t.s.Edit(restart)
	} else {
		restart()
	}
	t.setMode(stepMode)
	t.search(plan, nil)
}

// solveIfAwaited does a Solve that was asked for while the list was loading, unless the
// user has stopped it or changed anything since.
func (t *Tab) solveIfAwaited() {
	if t.awaitedSolve == nil || t.list().Dictionary == nil {
		return
	}
	unchanged := bytes.Equal(t.awaitedSolve, t.s.Present.State)
	t.dropAwaitedSolve()
	if unchanged {
		t.updateView() // the tab may be out of view
		t.Solve()
	}
}

func (t *Tab) dropAwaitedSolve() {
	if t.awaitedSolve != nil {
		t.awaitedSolve = nil
		t.s.Say("")
	}
}

// search goes on from a play, and so can only gain on it. It calls done, if not nil, when it ends.
func (t *Tab) search(from []mojipittan.Move, done func()) {
	q := t.question(t.state.Scope)
	o := q.options(from)
	o.Exact = t.state.Exact
	var earlier float64
	if r := t.view.best; r != nil {
		earlier = r.Seconds
	}
	tab.Run(t.s, tab.Search[mojipittan.Result]{
		Label: t.s.T("status.searching"), Limit: t.limit(),
		Work: func(ctx context.Context, report func(mojipittan.Result)) (mojipittan.Result, error) {
			o.Progress = report
			return q.Solve(ctx, o)
		},
		Answer: func(found mojipittan.Result, seconds float64) {
			if !o.Exact {
				found.Bound = 0 // too loose to be of use
			}
			t.mergeResult(q, found, earlier+seconds)
			t.s.Changed(t.s, true)
			if done != nil && !t.s.Busy() {
				done()
			}
		},
		Tick: func(seconds float64) {
			if r := t.view.best; r != nil {
				r.Seconds = max(r.Seconds, earlier+seconds)
				t.answers.plot.Refresh()
			}
		},
	})
}
