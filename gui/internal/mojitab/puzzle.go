package mojitab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/puzzle"
)

func (t *Tab) newTrainer() *trainer.Trainer {
	return trainer.New(t.s, trainer.Host{
		Game: mojiapp.Puzzles, State: &t.state.Training,
		Enter:      func() { t.state.Mode, t.advice = puzzleMode, advice{} },
		SetUp:      t.setUpPuzzle,
		ShowAnswer: func(p puzzle.Puzzle) { t.state.Attempt = p.Position + "play:\n" + p.Solution },
		Task: func(p puzzle.Puzzle) string { // with the targets on a line of their own
			return strings.Replace(mojiapp.PuzzleTask(t.s.Lang, p), "★", "\n★", 1)
		},
		Hint: func(grade puzzle.Grade, give func(string)) {
			give(mojiapp.PuzzleHint(t.s.Lang, t.trainer.Puzzle(), t.view.Play, grade))
		},
		Focus: func() { parts.Focus(t.board) },
	})
}

// setUpPuzzle puts the cursor on the first open cell.
func (t *Tab) setUpPuzzle(p puzzle.Puzzle) {
	t.state.Attempt = p.Position
	stage, _ := parseWork(p.Position)
	t.input.cursor = firstOpenCell(stage.Board)
}

func firstOpenCell(board mojipittan.Board) square {
	for row, cells := range board {
		if col := slices.IndexFunc(cells, mojipittan.Cell.IsEmpty); col >= 0 {
			return square{row, col}
		}
	}
	return square{}
}

// loadPuzzleWords starts to load the list that puzzles are played with, on its first use.
func (t *Tab) loadPuzzleWords() {
	if t.state.Mode != puzzleMode || t.puzzleWords != nil || t.loading.Busy() {
		return
	}
	load := func(context.Context, func(*dict.Dictionary)) (*dict.Dictionary, error) {
		return mojiapp.PuzzleWords(), nil
	}
	job.Start(t.loading, load, nil, func(words *dict.Dictionary, err error) {
		if err != nil {
			t.s.Fail(err)
			return
		}
		t.puzzleWords = words
		t.s.Changed(t.s, true)
	})
}

// judgeAttempt is for after each move that is made or taken back.
func (t *Tab) judgeAttempt() {
	if t.trainer.InLesson() {
		t.trainer.TryStep(t.state.Attempt)
	} else {
		t.trainer.Report(mojiapp.CheckPuzzle(t.s.Lang, t.trainer.Puzzle(), t.state.Attempt))
	}
}

// Card implements tab.Game.
func (t *Tab) Card() tab.Card {
	return tab.Card{
		Cover: drawCover, Trainer: t.trainer,
		Play: func() { t.setMode(playMode) }, Analyse: func() { t.setMode(drawMode) },
	}
}

func drawCover(pen *parts.Pen) {
	board, _ := mojipittan.ParseBoard("#ね.#.\nたこや..\n#..#.\n")
	pen.Fill(pen.Whole(), 6, backdrop())
	g := newGrid(pen.Whole(), mojipittan.Stage{Board: board})
	g.unit = min(pen.Size.Height/3.3, pen.Size.Width/5.3)
	g.first = fyne.NewPos(pen.Size.Width/2-2.5*g.unit, pen.Size.Height/2-1.5*g.unit)
	drawCells(pen, g, false)
	drawTile(pen, g.cell(square{1, 3}), 'き', newestTile)
}
