package board

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// coachPane explains a move, and has its line to step through. Its height is fixed, so that the rows
// below it stay under the pointer as the text changes.
type coachPane struct {
	box    *fyne.Container
	note   *parts.Note
	scroll *container.Scroll
	line   *cellRows

	subject     subject
	explanation boardgame.Explanation
	remarks     []boardgame.Remark

	finishing *job.Runner // the explanation's line
}

// A subject is a move to explain, with enough of what is known to tell when that has changed.
type subject struct {
	position     boardgame.Position // nil if there is no move to explain
	move, better string
	played       bool // and replied to
	value, best  boardgame.Rating
	depth        int
}

func (t *Tab) buildCoach() fyne.CanvasObject {
	const textHeight = 108 // five lines
	c := &t.coach
	c.note = parts.NewNote(widget.MediumImportance)
	c.scroll = container.NewVScroll(c.note)
	c.scroll.SetMinSize(fyne.NewSize(0, textHeight*look.Scale()))
	c.line = t.newCellRows(t.explanationCells)
	c.box = container.NewBorder(widget.NewSeparator(), c.line.framed(look.Scale()), nil, nil, c.scroll)
	return c.box
}

// moveToExplain is the first there is of: the move under the pointer, the mistake that the review has
// stopped before, the move that waits for its reply, and the last move.
func (t *Tab) moveToExplain() (from *boardgame.Node, a boardgame.Analysis, move string) {
	v := &t.view
	before := func(n *boardgame.Node) (*boardgame.Node, boardgame.Analysis, string) {
		a, _ := boardgame.AnalysisBefore(n, t.analysis)
		return n.Parent, a, n.Action
	}
	switch m, focused := t.focusedMistake(); {
	case t.previews.candidate != "":
		from, move = v.shown, t.previews.candidate
	case focused:
		return before(m.Node)
	case v.offer != nil:
		from, move = v.at, v.offer.Name
	case v.at.Parent != nil:
		return before(v.at)
	default:
		return nil, a, ""
	}
	a, _ = t.analysis(from)
	return from, a, move
}

func (t *Tab) showCoach() {
	c := &t.coach
	parts.Reveal(t.analysing(), c.box)
	if t.previews.pinned != nil && t.previews.pinned.refutes {
		return // the exercise has set the explanation
	}
	if !t.analysing() {
		c.subject, c.remarks = subject{}, nil
		return
	}
	from, a, move := t.moveToExplain()
	played := t.previews.candidate == "" && t.view.offer == nil
	var now subject
	if from != nil {
		o, _ := a.Option(move)
		comparison, _ := boardgame.Compare(a, nil, o.Name)
		now = subject{from.Position, move, comparison.Best.Move.Name, played, o.Rating, comparison.Before, a.Depth}
	}
	if now != c.subject {
		c.subject = now
		c.finishing.Cancel()
		c.explanation, c.remarks = boardgame.Explanation{}, nil
		if from != nil {
			t.explain(from, a, move)
		}
	}
	t.showExplanation()
}

func (t *Tab) explain(from *boardgame.Node, a boardgame.Analysis, move string) {
	c := &t.coach
	e, legal := boardgame.Explain(t.game, from.Position, a, move)
	if !legal { // it was forced
		return
	}
	e.Accepted = c.subject.played
	c.explanation, c.remarks = e, e.Remarks()
	t.finishLine(e, from, func(e boardgame.Explanation) {
		c.explanation, c.remarks = e, e.Remarks()
		t.showExplanation()
	})
}

// finishLine searches in the background for the rest of a proven line that stops short.
func (t *Tab) finishLine(e boardgame.Explanation, from *boardgame.Node, done func(boardgame.Explanation)) {
	if t.Engine() == nil || !e.Unfinished() {
		return
	}
	engine, history := t.Engine(), from.History()
	job.Start(t.coach.finishing, func(ctx context.Context, _ func(boardgame.Explanation)) (boardgame.Explanation, error) {
		ctx, cancel := context.WithTimeout(ctx, analysisTime)
		defer cancel()
		return e.Finished(ctx, engine, history), nil
	}, nil, func(finished boardgame.Explanation, err error) {
		if err == nil {
			done(finished)
		}
	})
}

func (t *Tab) showExplanation() {
	c := &t.coach
	text := boardgame.Paragraph(c.remarks)(t.s.Lang)
	switch {
	case t.previews.candidate == "" && t.luckText() != "":
		text = t.luckText() + "\n" + text
	case text == "" && t.state.mode() == guideMode:
		text = t.s.T("board.guide-about")
	case text == "":
		text = t.s.T("board.coach-about")
	}
	if text != c.note.Text {
		c.note.Put(text)
		c.scroll.ScrollToTop()
		c.scroll.Refresh()
	}
	c.line.put(1, 0)
}

// explanationCells is the explained move's line. A click keeps a step of it on the board.
func (t *Tab) explanationCells(_ int, width float32) []cell {
	e := t.coach.explanation
	if len(e.Line) < 2 {
		return nil
	}
	label := t.s.T(e.LineKey())
	style := parts.Type{Size: theme.CaptionTextSize(), Color: theme.Color(theme.ColorNameForeground)}
	labelWidth := fyne.MeasureText(label, style.Size, fyne.TextStyle{}).Width/look.Scale() + 4
	cells := t.lineCells(e.Line, 8+labelWidth, width)
	for i := range cells {
		cells[i].hover = func() { t.hover(newPreview(e.Before, e.Line, i+1), "") }
		cells[i].tap = func() {
			p := newPreview(e.Before, e.Line, i+1)
			p.refutes = t.previews.pinned != nil && t.previews.pinned.refutes
			t.pin(p)
		}
	}
	draw := func(pen *parts.Pen, box parts.Box) { pen.Text(box, label, style) }
	return append(cells, cell{x: 8, width: labelWidth, draw: draw})
}

// explanationMarks are those of the coach's text, if the board shows the position that they are for.
func (t *Tab) explanationMarks() []boardgame.Mark {
	e := t.coach.explanation
	if e.After == t.view.position || e.After == nil && t.view.awaitsChance() {
		return boardgame.Marks(t.coach.remarks)
	}
	return nil
}
