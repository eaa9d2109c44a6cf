package board

import (
	"context"
	"time"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
)

// How long a position is searched, unless the user asks for more.
const (
	firstPassTime = 60 * time.Millisecond // in a review's first pass
	moveTime      = time.Second           // in its second, in a game and in a puzzle
	analysisTime  = 10 * time.Second
)

// analyser holds the engines and caches their results. It is not saved.
type analyser struct {
	preparing, replying *job.Runner
	preparingFor        boardgame.Rules
	engines             map[boardgame.Rules]boardgame.Engine
	cache               map[cacheKey]result
	pausedAt            boardgame.Position // where Esc was pressed, or nil
	replyingTo          cursor
}

func newAnalyser(post job.Post) analyser {
	return analyser{
		preparing: job.NewRunner(post), replying: job.NewRunner(post),
		engines: map[boardgame.Rules]boardgame.Engine{}, cache: map[cacheKey]result{},
	}
}

type cacheKey struct {
	position boardgame.Position
	pathHash uint64 // if the game's values depend on it
	toPlay   bool
}

type result struct {
	boardgame.Analysis
	spent time.Duration
	final bool // more time would add nothing
}

func (t *Tab) cacheKey(n *boardgame.Node) cacheKey {
	key := cacheKey{position: n.Position, toPlay: t.state.Mode == playMode}
	if t.info.UsesHistory {
		key.pathHash = n.PathHash
	}
	return key
}

// Engine is the one for the rules in view, or nil until it is ready.
func (t *Tab) Engine() boardgame.Engine { return t.analyser.engines[t.view.Rules] }

func (t *Tab) result(n *boardgame.Node) (result, bool) {
	engine, key := t.Engine(), t.cacheKey(n)
	r, known := t.analyser.cache[key]
	if known || n.Position == nil || engine == nil || !t.info.Solved {
		return r, known
	}
	r = result{Analysis: boardgame.Analyse(context.Background(), engine, game.Limits{}, n.Position), final: true}
	t.analyser.store(key, r)
	return r, true
}

// analysis is a boardgame.Lookup.
func (t *Tab) analysis(n *boardgame.Node) (boardgame.Analysis, bool) {
	r, known := t.result(n)
	return r.Analysis, known
}

func (a *analyser) store(key cacheKey, r result) {
	if len(a.cache) > 5*mostReviewed {
		clear(a.cache)
	}
	a.cache[key] = r
}

// startWork starts whatever the view is waiting for. A tab out of view starts nothing.
func (t *Tab) startWork() {
	if t.analyser.replyingTo != *t.state.cursor() || !t.enginesTurn() {
		t.analyser.replying.Cancel()
	}
	if !t.s.InView(t.s.Name) || t.analyser.pausedAt != nil || t.s.Busy() {
		return
	}
	if t.Engine() == nil {
		t.prepareEngine()
		return
	}
	if t.state.Mode == puzzleMode && !t.hasPuzzle() {
		t.askPuzzle()
		return
	}
	if searching := t.searchNext(); !searching {
		t.startReply()
	}
}

// prepareEngine runs apart from the session's work, so that moves can be made meanwhile.
func (t *Tab) prepareEngine() {
	a, rules := &t.analyser, t.view.Rules
	if a.preparing.Busy() && a.preparingFor == rules {
		return
	}
	type progress struct {
		share  float64
		engine boardgame.Engine
	}
	options := boardgame.EngineOptions{Megabytes: t.prefs.Megabytes, CacheFolder: t.config.CacheFolder}
	a.preparingFor = rules
	job.Start(a.preparing, func(ctx context.Context, report func(progress)) (progress, error) {
		options.Progress = func(share float64) { report(progress{share: share}) }
		engine, err := t.game.NewEngine(ctx, rules, options)
		return progress{engine: engine}, err
	}, func(p progress) {
		t.s.Status.Done = p.share
		t.s.Say(t.s.T("board.preparing"))
	}, func(p progress, err error) {
		t.s.Status.Message, t.s.Status.Done = "", 0
		if err != nil {
			t.s.Status.Fault = err
			t.markPaused()
		} else {
			if !t.info.Solved {
				clear(a.engines) // one hash table at a time
			}
			a.engines[rules] = p.engine
		}
		t.s.Changed(t.s, true)
	})
}

// A search is a position that is to have some time.
type search struct {
	node  *boardgame.Node
	limit time.Duration
	label string // for the status line; "" for the usual
}

// wantedSearches lists what the view needs, most urgent first.
func (t *Tab) wantedSearches() (wanted []search) {
	v := &t.view
	switch {
	case t.reviewing():
		for _, limit := range []time.Duration{firstPassTime, moveTime} {
			wanted = append(wanted, search{node: v.shown, limit: limit})
			for _, n := range t.review.Line {
				wanted = append(wanted, search{n, limit, "board.reviewing"})
			}
		}
		return wanted
	case t.state.Mode == puzzleMode:
		return []search{{node: v.at, limit: moveTime}, {node: v.Root(), limit: moveTime}}
	case t.showsValues():
		return []search{{node: v.shown, limit: analysisTime}}
	case t.enginesTurn():
		return []search{{node: v.at, limit: moveTime}}
	}
	return nil
}

// searchNext starts on the first position that has not had its time, and reports whether there is one.
func (t *Tab) searchNext() bool {
	for _, s := range t.wantedSearches() {
		if r, _ := t.result(s.node); s.node.Position != nil && !r.final && r.spent < s.limit {
			t.runSearch(s)
			return true
		}
	}
	return false
}

func (t *Tab) runSearch(s search) {
	engine, key := t.Engine(), t.cacheKey(s.node)
	query := boardgame.Query{History: s.node.History(), ToPlay: key.toPlay}
	old, hadOne := t.result(s.node)
	inView := s.node == t.view.shown
	label := t.s.T("status.searching")
	if s.label != "" {
		first := t.review.Line[0].Ply
		label = t.s.T(s.label, s.node.Ply-first+1, len(t.review.Line))
	}
	tab.Run(t.s, tab.Search[result]{
		Label: label, Limit: s.limit, Failed: t.markPaused,
		Work: func(ctx context.Context, report func(result)) (result, error) {
			a := engine.Analyse(ctx, query, func(a boardgame.Analysis) {
				if inView {
					report(result{Analysis: a})
				}
			})
			return result{Analysis: a, final: ctx.Err() == nil}, nil
		},
		Answer: func(r result, seconds float64) {
			r.spent = max(time.Duration(seconds*float64(time.Second)), old.spent)
			// A new search starts shallow, and must not hide what the last one found.
			if hadOne && !r.final && old.Outdoes(r.Analysis) {
				r.Analysis = old.Analysis
			}
			t.analyser.store(key, r)
			t.s.Changed(t.s, true)
		},
	})
}

// markPaused keeps work from being started again until the position changes, or Solve is asked for.
func (t *Tab) markPaused() { t.analyser.pausedAt = t.view.at.Position }

// pauseAnalysis answers Esc.
func (t *Tab) pauseAnalysis() {
	if t.analyser.preparing.Busy() || t.s.Busy() {
		t.analyser.preparing.Cancel()
		t.markPaused()
		t.s.Status.Message, t.s.Status.Done = "", 0
		t.s.Changed(t.s, true)
	}
}

// Solve implements tab.Tab. It goes on after Esc, or searches deeper.
func (t *Tab) Solve() {
	t.analyser.pausedAt = nil
	if t.Engine() != nil && !t.info.Solved && t.view.position != nil && t.showsValues() {
		t.runSearch(search{node: t.view.shown})
	}
	t.s.Changed(t.s, true)
}

func (t *Tab) showsValues() bool { return t.state.Mode == analyseMode || t.state.Mode == editMode }
