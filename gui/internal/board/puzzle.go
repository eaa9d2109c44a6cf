package board

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
)

type puzzlePane struct {
	box      *fyne.Container
	distance *parts.Select[int]
	answer   *parts.Button
	shown    boardgame.Position
}

func (t *Tab) hasPuzzle() bool {
	return t.treeOf(t.state.Puzzle.Record).Root().Position.String() != t.info.Start
}

// matchPuzzleRules drops a puzzle that was made for other rules than the game's.
func (t *Tab) matchPuzzleRules() {
	rules := t.treeOf(t.state.Game.Record).Rules
	if t.state.Mode == puzzleMode && rules != t.treeOf(t.state.Puzzle.Record).Rules {
		t.state.Puzzle = t.emptyGame(rules)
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
			t.puzzle.shown = t.view.Root().Position
			t.makeEngineChoice(boardgame.Full, t.s.Edit)
		}),
	}
	study := parts.NewButton(t.s.T("board.study"), theme.SearchIcon(), func() {
		t.s.Replace("", func() {
			t.state.Mode = analyseMode
			t.setGame(t.state.Puzzle)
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
	engine, rules, n := t.Engine(), t.view.Rules, t.state.Distance
	if engine == nil {
		t.Solve()
		return
	}
	tab.Run(t.s, tab.Search[boardgame.Position]{
		Label: t.s.T("dice.generating"), Failed: t.markPaused,
		Work: func(ctx context.Context, _ func(boardgame.Position)) (boardgame.Position, error) {
			position, err := engine.Puzzle(ctx, rand.Uint64(), n)
			if ctx.Err() != nil {
				return nil, nil
			}
			return position, err
		},
		Answer: func(position boardgame.Position, _ float64) {
			if position != nil {
				t.s.Edit(func() { t.state.Puzzle = t.emptyRecord(rules, position) })
			}
		},
	})
}

// puzzleText is the task, or that it is done.
func (t *Tab) puzzleText() string {
	start := t.view.Root()
	a, _ := t.analysis(start)
	switch {
	case !a.Rating.Proven() || !t.hasPuzzle():
		return t.s.T("dice.generating")
	case t.view.ending != nil && t.puzzle.shown == start.Position:
		return t.s.T("board.solution")
	case t.view.ending != nil && t.view.ending.Winner == start.Turn():
		return t.s.T("board.solved")
	}
	return t.s.T("board.task", t.sideName(start.Turn()), a.Rating.Distance)
}

// checkPuzzleChoice says why a choice lets the win slip, if it does.
func (t *Tab) checkPuzzleChoice(choice boardgame.Choice) bool {
	a, _ := t.analysis(t.view.at)
	c, ready := boardgame.Compare(a, t.view.offer, choice.Text())
	best := ready && c.KeepsResult() && c.Played.Rating.Compare(c.Before) == 0
	switch {
	case best:
	case !ready || t.s.Busy():
		t.refuse(t.s.T("board.checking"))
	default:
		t.refuse(t.s.T("board.not-in-time", choice.Label(t.s.Lang)))
	}
	return best
}
