package board

import (
	"cmp"
	"context"
	"time"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
)

// How long a position is searched, unless the user asks for more.
const (
	glimpse = 60 * time.Millisecond // in a review's first pass
	glance  = time.Second           // in its second, and in a game
	study   = 10 * time.Second      // in analysis
)

// mind is the engines and what they have found. It is not saved.
type mind struct {
	preparing, replying *job.Runner
	prepares            Rules
	engines             map[Rules]Engine
	known               map[subject]finding
	halted              string // the position at which Esc was pressed
	awaited             sheet  // what the engine is about to reply to
}

type subject struct {
	rules    Rules
	position string
	trail    uint64 // if the game remembers
	toPlay   bool
}

type finding struct {
	Analysis
	spent   time.Duration
	settled bool // more time would add nothing
}

func (t *Tab) subject(n *node) subject {
	about := subject{rules: t.view.rules, position: n.position, toPlay: t.state.Mode == playMode}
	if t.info.Remembers {
		about.trail = n.trail
	}
	return about
}

// Engine is the one for the rules in view, or nil until it is ready.
func (t *Tab) Engine() Engine { return t.mind.engines[t.view.rules] }

func (t *Tab) finding(n *node) (finding, bool) {
	engine, about := t.Engine(), t.subject(n)
	f, known := t.mind.known[about]
	if !known && n.position != "" && engine != nil && engine.Instant() {
		f, known = finding{Analysis: engine.Analyse(context.Background(), Question{Position: n.position}, func(Analysis) {}), settled: true}, true
		t.learn(about, f)
	}
	return f, known
}

func (t *Tab) analysis(n *node) (Analysis, bool) {
	f, known := t.finding(n)
	return f.Analysis, known
}

func (t *Tab) learn(about subject, f finding) {
	if len(t.mind.known) > 5*reviewed {
		clear(t.mind.known)
	}
	t.mind.known[about] = f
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
	rules, megabytes := t.view.rules, t.prefs.Megabytes
	if t.mind.preparing.Busy() && t.mind.prepares == rules {
		return
	}
	type readiness struct {
		share  float64
		engine Engine
	}
	t.mind.prepares = rules
	job.Start(t.mind.preparing, func(ctx context.Context, report func(readiness)) (readiness, error) {
		engine, err := t.game.Prepare(ctx, rules, megabytes, func(share float64) { report(readiness{share: share}) })
		return readiness{engine: engine}, err
	}, func(r readiness) {
		t.s.Status.Done = r.share
		t.s.Say(t.s.T("board.preparing"))
	}, func(r readiness, err error) {
		if t.s.Status.Message, t.s.Status.Done = "", 0; err != nil {
			t.s.Status.Fault = err
			t.giveUp()
		} else {
			if t.info.Memory > 0 {
				clear(t.mind.engines) // one table at a time
			}
			t.mind.engines[rules] = r.engine
		}
		t.s.Changed(t.s, true)
	})
}

// search starts on the first position that has not had its time, and reports whether
// there is one.
func (t *Tab) search() bool {
	v := &t.view
	wanted, limits := []*node{v.shown, v.at}, []time.Duration{glance}
	switch {
	case t.reviewing():
		wanted, limits = append(wanted, t.review.line...), []time.Duration{glimpse, glance}
	case t.state.Mode == puzzleMode:
		wanted = append(wanted, v.nodes[0])
	case t.state.Mode == editMode:
		wanted, limits = wanted[:1], []time.Duration{study}
	case t.state.Mode == analyseMode:
		limits = []time.Duration{study}
	case !t.enginesTurn():
		return false // nobody is shown the answer
	}
	for _, limit := range limits {
		for i, n := range wanted {
			if f, _ := t.finding(n); n.position == "" || f.settled || f.spent >= limit {
				continue
			}
			label := t.s.T("status.searching")
			if t.reviewing() && i >= 2 {
				label = t.s.T("board.reviewing", i-1, len(t.review.line))
			}
			t.run(n, limit, label)
			return true
		}
	}
	return false
}

func (t *Tab) run(n *node, limit time.Duration, label string) {
	engine, about := t.Engine(), t.subject(n)
	q := Question{Position: n.position, ToPlay: about.toPlay}
	if t.info.Remembers {
		q.Before = n.parent.positions()
	}
	old, hadOne := t.finding(n)
	inView := n == t.view.shown
	tab.Run(t.s, tab.Search[finding]{
		Label: label, Limit: limit, Failed: t.giveUp,
		Work: func(ctx context.Context, report func(finding)) (finding, error) {
			a := engine.Analyse(ctx, q, func(a Analysis) {
				if inView {
					report(finding{Analysis: a})
				}
			})
			return finding{Analysis: a, settled: ctx.Err() == nil}, nil
		},
		Answer: func(f finding, seconds float64) {
			f.spent = max(time.Duration(seconds*float64(time.Second)), old.spent)
			// A new search starts shallow, and must not hide what the last one found.
			if hadOne && !f.settled && old.outdoes(f.Analysis) {
				f.Analysis = old.Analysis
			}
			t.learn(about, f)
			t.s.Changed(t.s, true)
		},
	})
}

func (a Analysis) outdoes(other Analysis) bool {
	proofs := func(a Analysis) (n int) {
		for _, o := range a.Options {
			if o.Rating.proven() {
				n++
			}
		}
		return n
	}
	if a.Rating.proven() != other.Rating.proven() {
		return a.Rating.proven()
	}
	return cmp.Or(a.Depth-other.Depth, proofs(a)-proofs(other)) > 0
}

// giveUp keeps work that failed from being started again at once.
func (t *Tab) giveUp() { t.mind.halted = t.view.at.position }

// halt keeps the engine still until the position changes, or Solve is asked for.
func (t *Tab) halt() {
	if t.mind.preparing.Busy() || t.s.Busy() {
		t.mind.preparing.Cancel()
		t.giveUp()
		t.s.Status.Message, t.s.Status.Done = "", 0
		t.s.Changed(t.s, true)
	}
}

// Solve implements tab.Tab. It goes on after Esc, or searches deeper.
func (t *Tab) Solve() {
	t.mind.halted = ""
	if engine := t.Engine(); engine != nil && !engine.Instant() && t.view.position != "" && t.showsValues() {
		t.run(t.view.shown, 0, t.s.T("status.searching"))
	}
	t.s.Changed(t.s, true)
}

func (t *Tab) showsValues() bool { return t.state.Mode == analyseMode || t.state.Mode == editMode }
