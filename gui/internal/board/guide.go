package board

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// toggleGuide opens the opening guide on a board of its own, which leaves the game as it is.
func (t *Tab) toggleGuide() {
	if t.state.mode() == guideMode {
		t.setMode(analyseMode)
		return
	}
	t.s.Cancel()
	start := t.emptyGame(t.view.Rules)
	t.s.Update(func() { t.state.Guide = &start })
}

// openingCells is a move's rating, its name, and what more the guide knows of it.
func (t *Tab) openingCells(o boardgame.Opening, width float32) []cell {
	cells := t.moveCells(o.Option, []string{o.Name}, width)
	var texts []string
	if len(o.Same) > 0 {
		texts = append(texts, "= "+strings.Join(o.Same, " "))
	}
	if t.info.Solved {
		after := boardgame.After(t.view.position, o.Replies[0].Action)
		if replies, _ := t.analysis(&boardgame.Node{Position: after}); replies.Winning() > 0 && o.Rating.Expected() < 0 {
			texts = append(texts, t.s.T("board.winning-replies", replies.Winning(), len(replies.Options)))
		}
	}
	note := cells[0]
	note.x = badgeWidth + t.moveWidth() - numberWidth - marksWidth + 16
	note.width = width - note.x - 8
	note.draw = func(pen *parts.Pen, box parts.Box) {
		pen.Line(box, strings.Join(texts, "　　"), parts.Type{Size: theme.CaptionTextSize(), Color: dimInk()})
	}
	return append(cells, note)
}
