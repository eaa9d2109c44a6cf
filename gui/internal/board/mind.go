package board

import (
	"context"
	"time"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
)

// glance is how long a position is searched when it is not the one being analysed.
const glance = time.Second

// mind is the engines and what they have found. It is not saved.
type mind struct {
	preparing, replying *job.Runner
	prepares            Rules
	engines             map[Rules]Engine
	known               map[subject]Analysis
	halted              string // the position at which Esc was pressed
	awaited             sheet  // what the engine is about to reply to
}

type subject struct {
	rules    Rules
	position string
}

// Engine is the one for the rules in view, or nil until it is ready.
func (t *Tab) Engine() Engine { return t.mind.engines[t.view.rules] }

func (t *Tab) analysis(position string) (Analysis, bool) {
	engine, about := t.Engine(), subject{t.view.rules, position}
	a, known := t.mind.known[about]
	if !known && position != "" && engine != nil && engine.Instant() {
		a, known = engine.Analyse(context.Background(), position, func(Analysis) {}), true
		t.learn(about, a)
	}
	return a, known
}

func (t *Tab) learn(about subject, a Analysis) {
	if len(t.mind.known) > 20_000 {
		clear(t.mind.known)
	}
	t.mind.known[about] = a
}

// think starts whatever the view is waiting for. A tab out of view starts nothing.
func (t *Tab) think() {
	if t.mind.awaited != *t.state.sheet() || !t.enginesTurn() {
		t.mind.replying.Cancel()
	}
	switch {
	case !t.s.InView(t.s.Name) || t.mind.halted != "" || t.s.Busy():
	case t.Engine() == nil:
		t.prepare()
	case t.state.Mode == puzzleMode && !t.hasPuzzle():
		t.askPuzzle()
	case !t.search():
		t.reply()
	}
}

// prepare is apart from the session's work, so that moves can be made meanwhile.
func (t *Tab) prepare() {
	rules := t.view.rules
	if t.mind.preparing.Busy() && t.mind.prepares == rules {
		return
	}
	type readiness struct {
		share  float64
		engine Engine
	}
	t.mind.prepares = rules
	job.Start(t.mind.preparing, func(ctx context.Context, report func(readiness)) (readiness, error) {
		engine, err := t.game.Prepare(ctx, rules, func(share float64) { report(readiness{share: share}) })
		return readiness{engine: engine}, err
	}, func(r readiness) {
		t.s.Status.Done = r.share
		t.s.Say(t.s.T("board.preparing"))
	}, func(r readiness, err error) {
		if t.s.Status.Message, t.s.Status.Done = "", 0; err != nil {
			t.s.Status.Fault = err
			t.giveUp()
		} else {
			t.mind.engines[rules] = r.engine
		}
		t.s.Changed(t.s, true)
	})
}

// search starts on the first position that lacks an analysis, and reports whether
// there is one.
func (t *Tab) search() bool {
	wanted := []string{t.view.at.position, t.view.position}
	if t.reviewing() {
		for _, n := range t.view.at.line() {
			wanted = append(wanted, n.position)
		}
	}
	for _, position := range wanted {
		if _, known := t.analysis(position); known || position == "" {
			continue
		}
		limit := glance
		if t.state.Mode == analyseMode && position == t.view.position && !t.reviewing() {
			limit = 0
		}
		t.run(position, limit)
		return true
	}
	return false
}

func (t *Tab) run(position string, limit time.Duration) {
	engine, about := t.Engine(), subject{t.view.rules, position}
	tab.Run(t.s, tab.Search[Analysis]{
		Label: t.s.T("status.searching"), Limit: limit, Failed: t.giveUp,
		Work: func(ctx context.Context, report func(Analysis)) (Analysis, error) {
			return engine.Analyse(ctx, position, report), nil
		},
		Answer: func(a Analysis, _ float64) {
			t.learn(about, a)
			t.s.Changed(t.s, true)
		},
	})
}

// giveUp keeps work that failed from being started again at once.
func (t *Tab) giveUp() { t.mind.halted = t.view.at.position }

// halt keeps the engine still until the position changes, or Solve is asked for.
func (t *Tab) halt() {
	if t.mind.preparing.Busy() || t.s.Busy() {
		t.mind.preparing.Cancel()
		t.giveUp()
		t.s.Status = tab.Status{}
		t.s.Changed(t.s, true)
	}
}

// Solve implements tab.Tab. It goes on after Esc, or searches deeper.
func (t *Tab) Solve() {
	t.mind.halted = ""
	if engine := t.Engine(); engine != nil && !engine.Instant() && t.view.position != "" && t.showsValues() {
		t.run(t.view.position, 0)
	}
	t.s.Changed(t.s, true)
}

func (t *Tab) showsValues() bool { return t.state.Mode == analyseMode || t.state.Mode == editMode }
