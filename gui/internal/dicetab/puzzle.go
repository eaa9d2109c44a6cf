package dicetab

import (
	"kaiseki/engine/dice"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/puzzle"
)

type puzzleState struct {
	Attempt tableState `json:"sheet"`

	// The puzzle of a date, as release 1.0.0 saved it. The trainer's state holds all others.
	Level    dice.Level `json:"level"`
	Day      string     `json:"day"`
	Daily    bool       `json:"daily"` // it is that day's own
	Start    string     `json:"start"`
	Solution string     `json:"solution"`
	Trick    dice.Trick `json:"used"`
}

// adoptDatedPuzzle gives the trainer a puzzle that was saved without it.
func (s *state) adoptDatedPuzzle() {
	p := &s.Puzzle
	if p.Start == "" || s.Training.Puzzle.Position != "" {
		return
	}
	s.Training.Puzzle = puzzle.Puzzle{
		ID: puzzle.ID{Game: diceapp.Puzzles.Name}, Position: p.Start, Goal: string(p.Trick), Solution: p.Solution,
	}
	s.Training.Solved = dice.Puzzle{Table: diceapp.StandardTable(p.Start)}.SolvedBy(p.Attempt.Table)
}

func (t *Tab) newTrainer() *trainer.Trainer {
	return trainer.New(t.s, trainer.Host{
		Game:  diceapp.Puzzles,
		State: &t.state.Training,
		Enter: func() {
			t.state.BeforePuzzle = t.state.fileMode()
			t.state.Mode = puzzleMode
		},
		SetUp:      func(p puzzle.Puzzle) { t.setAttempt(p.Position) },
		ShowAnswer: func(p puzzle.Puzzle) { t.setAttempt(p.Solution) },
		Task:       t.puzzleTask,
		Hint: func(grade puzzle.Grade, give func(string)) {
			give(diceapp.PuzzleHint(t.s.Lang, t.trainer.Puzzle(), t.state.Puzzle.Attempt.Table.String(), grade))
		},
		Focus: t.focusBoard,
	})
}

// setAttempt lays a table, with the cursor in the line that is still to be finished if there is one.
func (t *Tab) setAttempt(text string) {
	table := diceapp.StandardTable(text)
	t.state.Puzzle.Attempt = tableState{Entry: dice.Entry{Rules: dice.StandardRules(), Table: table}}
	t.input = newInputState()
	for _, fault := range dice.Check(table).Faults {
		t.input.cursor = place{fault.Equation, last}
	}
}

func (t *Tab) puzzleTask(p puzzle.Puzzle) string {
	task := diceapp.PuzzleTask(t.s.Lang, p)
	if dated := t.state.Puzzle; dated.Daily && dated.Start == p.Position {
		return t.s.T("dice-puzzle.of-day", dated.Day, task)
	}
	return task
}

// reportAttempt has the table judged after an edit, if it is an attempt at a puzzle.
func (t *Tab) reportAttempt() {
	editor := t.state.editor()
	switch {
	case t.state.Mode != puzzleMode || t.trainer.Puzzle().Position == "" || editor.fault() != nil:
	case t.trainer.InLesson():
		t.trainer.TryStep(editor.Table.String())
	default:
		t.trainer.Report(diceapp.CheckAttempt(t.s.Lang, t.trainer.Puzzle(), editor.Table.String()))
	}
}
