package board

import (
	"context"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
)

type puzzlePane struct {
	box      *fyne.Container
	distance *parts.Select[int]
	answer   *parts.Button
}

func (t *Tab) hasPuzzle() bool {
	return t.treeOf(t.state.Puzzle.Record).nodes[0].position != t.info.Start
}

// matchPuzzleRules drops a puzzle that was made for other rules than the game's.
func (t *Tab) matchPuzzleRules() {
	if rules := t.treeOf(t.state.Game.Record).rules; t.state.Mode == puzzleMode && rules != t.treeOf(t.state.Puzzle.Record).rules {
		t.state.Puzzle = t.fresh(rules, t.info.Start)
	}
}

func (t *Tab) buildPuzzle() fyne.CanvasObject {
	p := puzzlePane{
		distance: parts.NewSelect(t.info.Puzzles, func(n int) string { return t.s.T("board.win-in", n) }, func(n int) {
			t.s.Update(func() { t.state.Distance = n })
			t.askPuzzle()
			parts.Focus(t.board)
		}),
		answer: parts.NewButton(t.s.T("board.give-up"), theme.VisibilityIcon(), func() {
			t.hand.shown = t.view.nodes[0].position
			t.choose(perfect, t.s.Edit)
		}),
	}
	study := parts.NewButton(t.s.T("board.study"), theme.SearchIcon(), func() {
		t.s.Replace("", func() {
			t.state.Mode = analyseMode
			t.start(t.state.Puzzle)
		})
	})
	next := parts.NewButton(t.s.T("board.new-puzzle"), theme.ViewRefreshIcon(), t.askPuzzle).Stress(true)
	p.box = container.NewVBox(parts.Wrap(p.distance, next), parts.Wrap(p.answer, study))
	t.puzzle = p
	return p.box
}

func (t *Tab) showPuzzle() {
	parts.Reveal(t.state.Mode == puzzleMode, t.puzzle.box)
	t.puzzle.distance.Put(t.state.Distance)
	parts.Enable(t.view.ending == nil && !t.enginesTurn(), t.puzzle.answer)
}

func (t *Tab) askPuzzle() {
	engine, rules, n := t.Engine(), t.view.rules, t.state.Distance
	if engine == nil {
		t.Solve()
		return
	}
	tab.Run(t.s, tab.Search[string]{
		Label: t.s.T("dice.generating"), Failed: t.giveUp,
		Work: func(ctx context.Context, _ func(string)) (string, error) {
			position, err := engine.Puzzle(ctx, rand.Uint64(), n)
			if ctx.Err() != nil {
				return "", nil
			}
			return position, err
		},
		Answer: func(position string, _ float64) {
			if position != "" {
				t.s.Edit(func() { t.state.Puzzle = t.fresh(rules, position) })
			}
		},
	})
}

// puzzleText is the task, or that it is done.
func (t *Tab) puzzleText() string {
	start := t.view.nodes[0]
	a, _ := t.analysis(start)
	switch {
	case !a.Rating.proven() || !t.hasPuzzle():
		return t.s.T("dice.generating")
	case t.view.ending != nil && t.hand.shown == start.position:
		return t.s.T("board.solution")
	case t.view.ending != nil && t.view.ending.Winner == start.side:
		return t.s.T("board.solved")
	}
	return t.s.T("board.task", t.side(start.side), a.Rating.Distance)
}

// allows checks choice number i in a puzzle, and says why if it lets the win slip.
func (t *Tab) allows(name string, ratings []Rating, i int) bool {
	if t.state.Mode != puzzleMode {
		return true
	}
	ready := i >= 0 && i < len(ratings)
	best := ready && ratings[i].proven() && ratings[i].compare(slices.MaxFunc(ratings, Rating.compare)) == 0
	if !ready || !best && t.s.Busy() {
		t.refuse(t.s.T("board.checking"))
		return false
	}
	if !best && !ratings[i].proven() {
		t.refuse(t.s.T("board.not-in-time", name))
	} else if !best {
		key := "board.wrong"
		if ratings[i].outlook() == 1 {
			key = "board.slow"
		}
		t.refuse(t.s.T(key, name, t.verdict(ratings[i], t.view.decider())))
	}
	return best
}
