package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// A preview shows a line on the board without adding it to the record.
type preview struct {
	line      []string
	positions []boardgame.Position // before the line and after each action, up to one that chance has yet to decide
	step      int                  // how many of the line's actions are shown
	refutes   bool                 // it is a wrong try, and what punishes it
}

func newPreview(from boardgame.Position, line []string, step int) *preview {
	return &preview{line: line, positions: boardgame.Walk(from, line), step: step}
}

// previews are what the board shows in place of the position. They are not saved.
type previews struct {
	hovered *preview // while the pointer is on a move
	pinned  *preview // until the player leaves it
	// candidate is the first move of the engine's line that the pointer is on, which the coach explains.
	candidate string
}

func (p *previews) shown() *preview {
	if p.hovered != nil {
		return p.hovered
	}
	return p.pinned
}

// hover shows a preview, or with nil the board as it was.
func (t *Tab) hover(p *preview, candidate string) {
	old := t.previews.hovered
	same := old == nil && p == nil || old != nil && p != nil && old.step == p.step && slices.Equal(old.line, p.line)
	if same {
		return
	}
	t.previews.hovered, t.previews.candidate = p, candidate
	t.showCoach()
	t.lines.rows.picture.Refresh()
	t.refutation.picture.Refresh()
	t.board.Refresh()
}

// pin keeps a preview on the board, or with nil leaves it.
func (t *Tab) pin(p *preview) {
	t.previews = previews{pinned: p}
	t.input.reset()
	t.s.Changed(t.s, true)
}

// onPreviewKey steps through the pinned line. Enter, Backspace and stepping back past its start leave it.
func (t *Tab) onPreviewKey(name fyne.KeyName) {
	p := *t.previews.pinned
	switch name {
	case fyne.KeyRight:
		p.step = min(p.step+1, len(p.line))
	case fyne.KeyEnd:
		p.step = len(p.line)
	case fyne.KeyLeft:
		p.step--
	case fyne.KeyHome:
		p.step = 1
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyBackspace:
		p.step = 0
	}
	if p.step == 0 {
		t.pin(nil)
	} else {
		t.pin(&p)
	}
}

func (t *Tab) drawPreview(pen *parts.Pen, places []Place, p *preview) {
	played := min(p.step, len(p.positions)-1)
	position := p.positions[played]
	_, over := position.Ending()
	t.config.Drawing.Draw(pen, t.scene(position.String(), over))
	if played < p.step { // a move of chance, whose result is not known
		m, _ := boardgame.FindMove(position, p.line[played])
		drawMove(pen, places, m, offerColour)
	} else {
		t.drawLastMove(pen, places, p.positions[played-1], position, p.line[played-1])
	}
	if p.step == 1 {
		drawMarks(pen, places, boardgame.Marks(t.coach.remarks)) // the coach is explaining that move
	}
	label, colour := t.s.T("board.preview", p.step, len(p.line), p.line[p.step-1]), offerColour
	if p.refutes {
		colour = badColour
	}
	pen.Outline(pen.Whole().Inset(1.5), 10, 3, colour)
	size := theme.CaptionTextSize()
	width := fyne.MeasureText(label, size, fyne.TextStyle{Bold: true}).Width + 16
	tag := parts.Box{Y: pen.Size.Height - 1.8*size, W: width, H: 1.8 * size}
	pen.Fill(tag, 6, colour)
	pen.Text(tag, label, parts.Glyph(size, look.White))
}
