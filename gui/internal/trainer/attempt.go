package trainer

import (
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/puzzle"
)

// Report takes the checker's verdict on each try at a puzzle. The first wrong one makes
// the puzzle missed, so a try that is only incomplete should be Unfinished.
func (t *Trainer) Report(verdict puzzle.Verdict) {
	before := *t.host.State
	after := before
	switch {
	case t.Over():
	case verdict.Outcome == puzzle.Wrong && !before.Missed:
		after.Missed = true
		t.record(progress.Missed)
	case verdict.Outcome == puzzle.Solved:
		after.Solved = true
		t.record(solvedKind(before))
	}
	// A hint was for the position as it stood, which only a wrong try leaves as it is.
	hint := ""
	if verdict.Outcome == puzzle.Wrong {
		hint = t.said().hint
	}
	t.feedback = feedback{about: after, verdict: verdict, hint: hint}
	t.s.Update(func() { *t.host.State = after })
	if after.Solved && !before.Solved {
		parts.Focus(t.pane.next)
	}
	if after != before {
		t.prepareNext() // the level may have changed
	}
}

func solvedKind(s State) progress.Kind {
	switch {
	case s.Missed:
		return progress.Corrected
	case s.Hints > 0:
		return progress.Hinted
	}
	return progress.Solved
}

func (t *Trainer) record(kind progress.Kind) {
	if !t.InLesson() {
		t.s.RecordProgress(kind, t.Puzzle())
	}
}

// said is the feedback, unless the state has moved on since.
func (t *Trainer) said() feedback {
	if t.feedback.about != *t.host.State {
		return feedback{}
	}
	return t.feedback
}

// Help adds the trainer's keys to a tab's line on how to move.
func (t *Trainer) Help(howToMove string) string {
	switch {
	case t.waits:
		return t.s.T("puzzle.making")
	case t.said().verdict.Outcome == puzzle.Solved:
		return t.s.T("puzzle.next-key")
	case t.InLesson() || t.Over():
		return howToMove
	}
	return t.s.T("puzzle.with-hint-key", howToMove)
}

// TypedRune gives the next hint for a question mark, and reports whether the key was that.
func (t *Trainer) TypedRune(r rune) bool {
	asks := r == '?' || r == '？'
	if asks && t.pane.askHint.Visible() && !t.pane.askHint.Disabled() {
		t.giveHint()
	}
	return asks
}

func (t *Trainer) giveHint() {
	grade := min(t.host.State.Hints+1, puzzle.Move)
	t.s.Update(func() { t.host.State.Hints = grade })
	asked := *t.host.State
	t.host.Hint(grade, func(text string) {
		if asked == *t.host.State {
			t.feedback = feedback{about: asked, hint: text}
			t.s.Changed(t.s, true)
		}
	})
	t.host.Focus()
}

func (t *Trainer) showAnswer() {
	if !t.Over() && !t.host.State.Missed {
		t.record(progress.Missed)
	}
	t.feedback = feedback{}
	t.s.Edit(func() {
		t.host.State.Shown = true
		t.host.ShowAnswer(t.Puzzle())
	})
	parts.Focus(t.pane.next)
	t.prepareNext()
}

// Restart puts the puzzle back as it was set. Its hints and wrong tries still count. A tab
// calls it for Clear in its puzzle mode.
func (t *Trainer) Restart() {
	if t.Puzzle().Position == "" {
		return
	}
	t.feedback = feedback{}
	t.s.Edit(func() { t.host.SetUp(t.Puzzle()) })
	t.host.Focus()
}

// Add makes a position from the player's own game one of their puzzles. It comes next.
func (t *Trainer) Add(p puzzle.Puzzle) {
	p.ID = puzzle.ID{Game: t.host.Game.Name}
	t.s.RecordProgress(progress.Added, p)
}
