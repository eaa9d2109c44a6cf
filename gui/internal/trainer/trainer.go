// Package trainer runs a game's puzzles and lesson inside its tab: which comes next, the
// hints, the share code and the player's progress. The tab shows the position on its own
// board, and reports how each try went.
package trainer

import (
	"context"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/puzzle"
)

// State is the trainer's part of its tab's state. Its JSON is a released format.
type State struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	Step   int           `json:"step,omitempty"`  // of the lesson, from 1; 0 in a puzzle
	Level  int           `json:"level,omitempty"` // as chosen; 0 follows the player's results
	Hints  puzzle.Grade  `json:"hints,omitempty"` // the last one given
	Missed bool          `json:"missed,omitempty"`
	Solved bool          `json:"solved,omitempty"`
	Shown  bool          `json:"shown,omitempty"` // the player has asked for the answer
}

// A Host is what a tab brings to its trainer.
type Host struct {
	Game  puzzle.Game
	State *State // a field of the tab's state

	// Enter puts the tab in its puzzle mode. SetUp puts a puzzle or a lesson's step on its
	// board, as yet untried, and ShowAnswer plays its solution there. All three are called
	// inside an edit, and must leave the user's other work as it is.
	Enter             func()
	SetUp, ShowAnswer func(puzzle.Puzzle)
	// Task says what a puzzle asks, in a sentence.
	Task func(puzzle.Puzzle) string
	// Hint calls give, at once or later, with a hint for the attempt as it stands. It may
	// also mark the board. A lesson has no hints.
	Hint func(grade puzzle.Grade, give func(text string))
	// Focus gives the keyboard to the board.
	Focus func()
}

// A Trainer implements tab.Trainer. Its methods are for the UI thread, outside any edit.
type Trainer struct {
	host Host
	s    *tab.Session
	pane *pane

	feedback feedback
	// The next puzzle is made while the player is at this one.
	making *job.Runner
	ready  puzzle.Puzzle
	wanted puzzle.ID // the one being made
	waits  bool      // it is to be shown as soon as it is made
}

// feedback is what has been said about the state in which it was said. Undo outdates it.
type feedback struct {
	about   State
	verdict puzzle.Verdict
	hint    string
}

// New returns a tab's trainer. The tab puts Build's pane among its answers, shows that
// in its puzzle mode alone, and calls Show from its own Show and Close from its own Close.
func New(s *tab.Session, host Host) *Trainer {
	return &Trainer{host: host, s: s, making: job.NewRunner(s.Post)}
}

// Close ends the making of the next puzzle.
func (t *Trainer) Close() {
	t.making.Cancel()
	t.waits = false
}

// HasPuzzles implements tab.Trainer.
func (t *Trainer) HasPuzzles() bool { return t.host.Game.Generate != nil }

// Puzzle is the puzzle or the lesson's step in view. Its Position is "" before the first.
func (t *Trainer) Puzzle() puzzle.Puzzle { return t.host.State.Puzzle }

// Over reports whether it has been solved, or its answer shown.
func (t *Trainer) Over() bool { return t.host.State.Solved || t.host.State.Shown }

func (t *Trainer) standing() progress.Standing {
	return t.s.Progress.Standing(t.host.Game.Name, t.s.Now())
}

// Resume implements tab.Trainer. A tab calls it when its puzzle mode is chosen.
func (t *Trainer) Resume() {
	if t.Puzzle().Position == "" || t.InLesson() || t.Over() {
		t.Next()
		return
	}
	t.s.Update(t.host.Enter)
	t.host.Focus()
	t.prepareNext()
}

// Next shows a missed puzzle that is due, or else a new one.
func (t *Trainer) Next() {
	for _, due := range t.standing().Due {
		if due.Key() != t.Puzzle().Key() {
			t.set(due, 0)
			return
		}
	}
	switch level := t.level(); {
	case t.ready.ID.Level == level:
		t.set(t.ready, 0)
	case t.making.Busy() && t.wanted.Level == level:
		t.await()
	default:
		t.Start(puzzle.Random(t.host.Game.Name, level))
	}
}

// Start implements tab.Trainer.
func (t *Trainer) Start(id puzzle.ID) {
	if id == t.Puzzle().ID && !t.InLesson() {
		t.s.Update(t.host.Enter) // as the player left it, solved or not
		t.host.Focus()
		return
	}
	t.generate(id)
	t.await()
}

func (t *Trainer) level() int {
	if chosen := t.host.State.Level; chosen >= 1 && chosen <= puzzle.Levels {
		return chosen
	}
	return t.standing().Level
}

func (t *Trainer) await() {
	t.waits = true
	t.s.Update(t.host.Enter)
}

func (t *Trainer) generate(id puzzle.ID) {
	t.wanted, t.waits = id, false
	work := func(ctx context.Context, _ func(puzzle.Puzzle)) (puzzle.Puzzle, error) {
		return t.host.Game.Make(ctx, id)
	}
	job.Start(t.making, work, nil, func(made puzzle.Puzzle, err error) {
		awaited := t.waits
		t.waits = false
		switch {
		case err == nil && awaited && t.pane.box.Visible():
			t.set(made, 0)
		case err == nil:
			t.ready = made
		case awaited:
			t.Show()
			t.s.Fail(err)
		}
	})
}

func (t *Trainer) prepareNext() {
	level := t.level()
	underWay := t.making.Busy() && (t.waits || t.wanted.Level == level)
	if t.HasPuzzles() && t.ready.ID.Level != level && !underWay {
		t.generate(puzzle.Random(t.host.Game.Name, level))
	}
}

// set shows a puzzle, or a step of the lesson.
func (t *Trainer) set(p puzzle.Puzzle, step int) {
	if p == t.ready {
		t.ready = puzzle.Puzzle{}
	}
	t.waits, t.feedback = false, feedback{}
	t.s.Edit(func() {
		*t.host.State = State{Puzzle: p, Step: step, Level: t.host.State.Level}
		t.host.Enter()
		t.host.SetUp(p)
	})
	t.host.Focus()
	t.prepareNext()
}
