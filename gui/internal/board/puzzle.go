package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/puzzle"
)

// puzzlePane holds the trainer's controls.
type puzzlePane struct {
	box, frame fyne.CanvasObject
	analyse    *parts.Button
}

func (t *Tab) newTrainer() *trainer.Trainer {
	return trainer.New(t.s, trainer.Host{
		Game: boardgame.Puzzles(t.game, t.config.CacheFolder), State: &t.state.Training,
		Enter: func() { t.state.enter(puzzleMode) },
		SetUp: t.setUpPuzzle, ShowAnswer: t.showPuzzleAnswer, Task: t.puzzleTask,
		Hint: func(grade puzzle.Grade, give func(string)) {
			t.findHint(grade, func(r boardgame.Remark) {
				t.showAdvice(boardgame.Remark{Marks: r.Marks}, false)
				give(r.Text(t.s.Lang))
			})
		},
		Focus: func() { parts.Focus(t.board) },
	})
}

// adoptPuzzle gives the trainer the puzzle of a state from release 1.0.0, which had only its record.
func (t *Tab) adoptPuzzle(s *state) {
	tree := t.treeOf(s.Puzzle.Record)
	if start := tree.Root().Position; s.Training.Puzzle.Position == "" && start.String() != t.info.Start {
		s.Training.Puzzle = puzzle.Puzzle{
			ID:       puzzle.ID{Game: t.info.Notation.Name},
			Position: t.emptyRecord(tree.Rules, start).Record, Goal: string(boardgame.Fastest),
		}
	}
}

func (t *Tab) setUpPuzzle(p puzzle.Puzzle) {
	t.previews = previews{}
	t.state.Puzzle = t.emptyGame("") // if saved progress has a damaged position
	if tree, err := boardgame.PuzzleTree(t.game, p); err == nil {
		t.state.Puzzle = t.cursorAt(tree, tree.Root())
		t.state.Puzzle.Offer = boardgame.ParseTask(p.Goal).Offer
	}
}

// showPuzzleAnswer plays the first move of the solution, and leaves the rest to step through.
func (t *Tab) showPuzzleAnswer(p puzzle.Puzzle) {
	t.setUpPuzzle(p)
	t.input.movedTo = cursor{}
	t.editTree(func(tree *boardgame.Tree, start *boardgame.Node) *boardgame.Node {
		solution := strings.Fields(p.Solution)
		if a, _ := t.analysis(start); len(solution) == 0 && len(a.Options) > 0 {
			solution = a.Options[0].Line(boardgame.LongestLine)
		}
		at := start
		for _, text := range solution {
			if m, legal := boardgame.FindMove(at.Position, text); legal && m.ReplyIndex(text) < 0 {
				text = boardgame.Deal(at, m, newRNG()).Action
			}
			at, _ = tree.Play(at, text) // it stays where it is at an illegal one
		}
		return at.Path()[min(at.Ply, 1)]
	})
}

func (t *Tab) puzzleTask(p puzzle.Puzzle) string {
	task, start := boardgame.ParseTask(p.Goal), t.treeOf(t.state.Puzzle.Record).Root()
	side := t.sideName(start.Turn())
	if a, _ := t.analysis(start); task.Distance == 0 && a.Rating.Decisive() {
		task.Distance = a.Rating.Distance
	}
	switch {
	case task.Offer != "":
		return t.s.T("board.task-reply", t.sideName(1-start.Turn()), task.Offer)
	case task.Goal != boardgame.Fastest || task.Distance == 0:
		return t.s.T("board.task-move", side)
	}
	return t.s.T("board.task", side, task.Distance)
}

// tryInPuzzle has a choice judged, and reports whether it has been played.
func (t *Tab) tryInPuzzle(choice boardgame.Choice) (played bool) {
	play := func() { t.s.Edit(func() { t.applyChoice(choice) }) }
	if t.trainer.InLesson() {
		played = t.trainer.TryStep(choice.Text()) == puzzle.Solved
		if played {
			play()
		} else {
			t.refuse("")
		}
		return played
	}
	t.judge(choice, func(boardgame.Analysis, boardgame.Comparison) {
		played = true
		play()
		t.reportPuzzle()
	}, func(a boardgame.Analysis, c boardgame.Comparison) {
		t.trainer.Report(puzzle.Verdict{Outcome: puzzle.Wrong, Text: t.refute(a, c)(t.s.Lang)})
	})
	return played
}

// reportPuzzle tells the trainer where the puzzle stands after a right choice, or the engine's.
func (t *Tab) reportPuzzle() {
	verdict := puzzle.Verdict{Text: t.s.T("board.go-on")}
	if t.singleChoice() || t.view.ending != nil {
		verdict = puzzle.Verdict{Outcome: puzzle.Solved}
	}
	if !t.trainer.Over() {
		t.trainer.Report(verdict)
	}
}

func (t *Tab) buildPuzzle() fyne.CanvasObject {
	p := puzzlePane{frame: t.trainer.Build()}
	p.analyse = t.newButton(t.s.T("board.study"), theme.SearchIcon(), func() {
		t.s.Replace("", func() {
			t.state.enter(analyseMode)
			t.setGame(t.state.Puzzle)
		})
	})
	p.box = container.NewVBox(p.frame, p.analyse)
	t.puzzle = p
	return p.box
}

func (t *Tab) showPuzzle() {
	p := t.puzzle
	parts.Reveal(t.state.mode() == puzzleMode, p.box, p.frame)
	parts.Reveal(t.trainer.Over() && !t.trainer.InLesson(), p.analyse)
	t.trainer.Show()
}
