package board

import (
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// An exercise is a puzzle, a step of the lesson, or a second try at a mistake. Each choice in it is
// judged before it is played.

func (t *Tab) inExercise() bool { return t.state.mode() == puzzleMode || t.state.mode() == retryMode }

func (t *Tab) inLesson() bool { return t.state.mode() == puzzleMode && t.trainer.InLesson() }

func (t *Tab) task() boardgame.Task {
	if t.state.mode() == retryMode {
		return boardgame.ParseTask(t.state.Retry.current().Task)
	}
	return boardgame.ParseTask(t.state.Training.Puzzle.Goal)
}

// singleChoice reports whether an exercise is in view that ends with its first right choice.
func (t *Tab) singleChoice() bool { return t.inExercise() && t.task().Goal != boardgame.Fastest }

// exerciseOver reports whether an exercise is in view that takes no more choices.
func (t *Tab) exerciseOver() bool {
	switch t.state.mode() {
	case retryMode:
		return t.state.Retry.Done
	case puzzleMode:
		return t.trainer.Puzzle().Position == "" || t.singleChoice() && t.view.at.Parent != nil
	}
	return false
}

// judge calls right or wrong, at once if that is certain, and otherwise once the position has had its time.
func (t *Tab) judge(choice boardgame.Choice, right, wrong func(boardgame.Analysis, boardgame.Comparison)) {
	decide := func(a boardgame.Analysis) {
		c, rated := boardgame.Compare(a, t.view.offer, choice.Text())
		if rated && c.Meets(t.game, t.task().Goal) {
			right(a, c)
		} else if rated {
			wrong(a, c)
		}
	}
	a, _ := t.analysis(t.view.at)
	c, rated := boardgame.Compare(a, t.view.offer, choice.Text())
	if rated && c.Before.Proven() && c.Played.Rating.Proven() {
		decide(a)
		return
	}
	t.refuse("")
	t.whenAnalysed(decide)
}

// refute plays a wrong try on the board with the line that punishes it, and returns why it is wrong.
func (t *Tab) refute(a boardgame.Analysis, c boardgame.Comparison) boardgame.Phrase {
	e, _ := boardgame.Explain(t.game, t.view.at.Position, a, c.Played.Text())
	remarks := boardgame.Refute(e, c)
	show := func(e boardgame.Explanation, step int) {
		t.coach.explanation, t.coach.remarks = e, remarks
		p := newPreview(e.Before, e.Line, step)
		p.refutes = true
		t.pin(p)
	}
	show(e, 1)
	t.finishLine(e, t.view.at, func(finished boardgame.Explanation) {
		if p := t.previews.pinned; p != nil && p.refutes {
			show(finished, p.step)
		}
	})
	return boardgame.Paragraph(remarks)
}

// showRefutation lists the line of a wrong try while it is on the board.
func (t *Tab) showRefutation() {
	p := t.previews.pinned
	parts.Reveal(p != nil && p.refutes && len(p.line) > 1, t.refutationBox)
	t.refutation.put(1, 0)
}
