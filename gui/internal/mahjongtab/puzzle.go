package mahjongtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/mahjongapp"
	"kaiseki/internal/app/puzzle"
)

// puzzlePane is the trainer, and the button that gives it the order in the rack.
type puzzlePane struct {
	trainer  *trainer.Trainer
	controls fyne.CanvasObject
	box      *fyne.Container
	submit   *parts.Button
	card     fyne.CanvasObject
}

func (t *Tab) newTrainer() *trainer.Trainer {
	s := &t.state
	return trainer.New(t.s, trainer.Host{
		Game: mahjongapp.Puzzles, State: &s.Training,
		Enter:      func() { s.Mode = puzzleMode },
		SetUp:      func(p puzzle.Puzzle) { s.Attempt = p.Position },
		ShowAnswer: func(p puzzle.Puzzle) { s.Attempt = p.Solution },
		Task:       func(p puzzle.Puzzle) string { return mahjongapp.PuzzleTask(t.s.Lang, p) },
		Hint: func(grade puzzle.Grade, give func(string)) {
			give(mahjongapp.PuzzleHint(t.s.Lang, s.Training.Puzzle, grade))
		},
		Focus: func() { parts.Focus(t.rack) },
	})
}

func (t *Tab) buildPuzzle() fyne.CanvasObject {
	p := &t.puzzle
	p.controls = p.trainer.Build()
	practice := parts.NewButton(t.s.T("mahjong-puzzle.practice"), nil, func() { t.setMode(practiceMode) })
	p.box = container.NewBorder(nil, practice, nil, nil, p.controls)
	return p.box
}

// buildAttempt is the score of the order in the rack, and the button that answers with it.
func (t *Tab) buildAttempt() (submit, card fyne.CanvasObject) {
	p := &t.puzzle
	p.submit = parts.NewButton(t.s.T("mahjong-puzzle.submit"), theme.ConfirmIcon(), t.submitAnswer)
	p.card = t.newHandCard()
	return p.submit, p.card
}

func (t *Tab) submitAnswer() {
	parts.Focus(t.rack)
	switch coach := t.puzzle.trainer; {
	case t.state.Attempt == coach.Puzzle().Position && !coach.InLesson(): // one Enter too many is no miss
	case coach.InLesson():
		coach.TryStep(t.state.Attempt)
	default:
		coach.Report(mahjongapp.CheckPuzzle(t.s.Lang, coach.Puzzle(), t.state.Attempt))
	}
}

func (t *Tab) showPuzzle() {
	p := &t.puzzle
	parts.Reveal(t.state.Mode == puzzleMode, p.box, p.controls, p.submit, p.card)
	p.submit.Stress(!p.trainer.Over())
	p.trainer.Show()
}
