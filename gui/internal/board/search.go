package board

import (
	"context"
	"time"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
)

// How long a position is searched, unless the user asks for more.
const (
	firstPassTime = 60 * time.Millisecond  // in a review's first pass
	explainTime   = 250 * time.Millisecond // before the last move, if that has not been analysed
	moveTime      = time.Second            // in its second, in a game and in a puzzle
	analysisTime  = 10 * time.Second
)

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
	case t.showsValues():
		if before := v.shown.Parent; before != nil && t.needs(search{node: before, limit: explainTime}) {
			wanted = []search{{node: v.shown, limit: firstPassTime}, {node: before, limit: explainTime}}
		}
		return append(wanted, search{node: v.shown, limit: analysisTime})
	case t.inLesson() && t.analyser.waiting == nil: // its steps are judged by the rules alone
	case t.inExercise() && !t.exerciseOver(), t.enginesTurn(), t.analyser.waiting != nil:
		return []search{{node: v.at, limit: moveTime}}
	}
	return nil
}

func (t *Tab) needs(s search) bool {
	r, _ := t.result(s.node)
	return s.node.Position != nil && !r.final && r.spent < s.limit
}

// searchNext starts on the first position that has not had its time, and reports whether there is one.
func (t *Tab) searchNext() bool {
	for _, s := range t.wantedSearches() {
		if t.needs(s) {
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
	t.analyser.hurried = false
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
			if t.analyser.hurried {
				r.spent = max(r.spent, s.limit)
			}
			// A new search starts shallow, and must not hide what the last one found.
			if hadOne && !r.final && old.Outdoes(r.Analysis) {
				r.Analysis = old.Analysis
			}
			t.analyser.store(key, r)
			t.s.Changed(t.s, true)
		},
	})
}
