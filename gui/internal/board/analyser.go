package board

import (
	"context"
	"time"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/job"
	"kaiseki/internal/app/boardgame"
)

// analyser holds the engines and caches their results. It is not saved.
type analyser struct {
	preparing, replying *job.Runner
	preparingFor        boardgame.Rules
	engines             map[boardgame.Rules]boardgame.Engine
	cache               map[cacheKey]result
	pausedAt            boardgame.Position // where Esc was pressed, or nil
	replyingTo          cursor
	hurried             bool                     // Esc has asked for the search's answer at once
	waiting             func(boardgame.Analysis) // for the position in view to have had its time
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
	key := cacheKey{position: n.Position, toPlay: t.state.mode() == playMode}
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
	if !t.s.InView(t.s.Name) {
		t.releaseEngine()
		return
	}
	if t.analyser.pausedAt != nil || t.s.Busy() {
		return
	}
	if t.Engine() == nil {
		t.prepareEngine()
		return
	}
	if searching := t.searchNext(); searching {
		return
	}
	if waiting := t.analyser.waiting; waiting != nil {
		t.analyser.waiting = nil
		t.showMessage()
		a, _ := t.analysis(t.view.at)
		waiting(a)
	} else {
		t.startReply()
	}
}

// whenAnalysed calls use once the position in view has had its time, unless the view changes first.
func (t *Tab) whenAnalysed(use func(boardgame.Analysis)) {
	t.analyser.waiting, t.analyser.pausedAt = use, nil
	t.s.Changed(t.s, true)
}

// releaseEngine frees the hash table of a tab that is out of view. What it has found stays in the cache.
func (t *Tab) releaseEngine() {
	if !t.info.Solved && !t.s.Busy() && len(t.analyser.engines) > 0 {
		clear(t.analyser.engines)
		job.GiveBackMemory()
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

// markPaused keeps work from being started again until the position changes, or Solve is asked for.
func (t *Tab) markPaused() { t.analyser.pausedAt = t.view.at.Position }

// pauseAnalysis answers Esc. A game or an exercise goes on with what has been found so far.
func (t *Tab) pauseAnalysis() {
	if !t.showsValues() {
		t.analyser.hurried = true
	} else if t.analyser.preparing.Busy() || t.s.Busy() {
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
