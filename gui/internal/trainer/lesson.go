package trainer

import (
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/puzzle"
)

// InLesson reports whether a step of the lesson is in view. The tab then gives each try
// to TryStep, in place of its checker and Report.
func (t *Trainer) InLesson() bool {
	return t.host.State.Step >= 1 && t.host.State.Step <= len(t.host.Game.Lesson)
}

func (t *Trainer) step() puzzle.Step { return t.host.Game.Lesson[t.host.State.Step-1] }

func (t *Trainer) atLastStep() bool { return t.host.State.Step == len(t.host.Game.Lesson) }

// Learn implements tab.Trainer. It goes on with a lesson that was left halfway.
func (t *Trainer) Learn() {
	if t.InLesson() && (!t.atLastStep() || !t.Over()) {
		t.goToStep(t.host.State.Step)
	} else {
		t.goToStep(1)
	}
}

func (t *Trainer) goToStep(number int) { t.set(t.host.Game.Lesson[number-1].Puzzle, number) }

// TryStep has the lesson's step judge an attempt, and shows what it says.
func (t *Trainer) TryStep(attempt string) puzzle.Outcome {
	verdict := t.step().Check(t.s.Lang, attempt)
	if verdict.Outcome == puzzle.Solved && t.atLastStep() && !t.Over() {
		t.s.RecordProgress(progress.Learned, puzzle.Puzzle{ID: puzzle.ID{Game: t.host.Game.Name}})
	}
	t.Report(verdict)
	return verdict.Outcome
}

// goOn leaves a step for the next, and the last for the puzzles or else the home page.
func (t *Trainer) goOn() {
	switch {
	case t.InLesson() && !t.atLastStep():
		t.goToStep(t.host.State.Step + 1)
	case t.HasPuzzles():
		t.Next()
	default:
		t.s.GoHome()
	}
}
