package board

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// belowPane is under the board: the question that an offer asks, or else the buttons
// that step through the record.
type belowPane struct {
	box, steps, replies, ask *fyne.Container
	back, forward            []fyne.Disableable
	asked                    string // the texts of the reply buttons
}

func (t *Tab) buildBelow() fyne.CanvasObject {
	step := func(icon fyne.Resource, as fyne.KeyName) *parts.Button {
		return parts.NewButton("", icon, func() {
			parts.Focus(t.board)
			t.key(as)
		})
	}
	first, back := step(theme.MediaSkipPreviousIcon(), fyne.KeyHome), step(theme.NavigateBackIcon(), fyne.KeyLeft)
	next, last := step(theme.NavigateNextIcon(), fyne.KeyRight), step(theme.MediaSkipNextIcon(), fyne.KeyEnd)
	b := belowPane{
		steps: container.NewGridWithRows(1, first, back, next, last), replies: container.NewStack(),
		back: []fyne.Disableable{first, back}, forward: []fyne.Disableable{next, last},
	}
	b.ask = parts.Row(step(theme.ContentUndoIcon(), fyne.KeyBackspace), b.replies, nil)
	b.box = container.NewStack(b.steps, b.ask)
	t.below = b
	return b.box
}

func (t *Tab) showBelow() {
	b, v := &t.below, &t.view
	asking := v.offer != nil && !t.enginesTurn()
	parts.Reveal(t.state.Mode != editMode, b.box)
	parts.Reveal(!asking, b.steps)
	parts.Reveal(asking, b.ask)
	parts.Enable(v.at.parent != nil, b.back...)
	parts.Enable(len(v.at.next) > 0, b.forward...)
	if !asking {
		return
	}
	a, _ := t.analysis(v.at)
	option, rated := a.option(v.offer.Name)
	var texts []string
	for i, reply := range v.offer.Replies {
		text := t.s.T(reply.Key)
		if v.offer.byChance() { // the board shows the odds and values
			texts = append(texts, text)
			continue
		}
		if rated && t.showsValues() && look.Scale() > 1 {
			text = t.s.T("board.with-value", text, t.brief(option.Ratings[i].reversed()))
		} else if rated && t.showsValues() {
			text = t.s.T("board.with-value", text, t.verdict(option.Ratings[i], v.at.side))
		}
		texts = append(texts, text)
	}
	if fmt.Sprint(texts) != b.asked {
		b.asked, b.replies.Objects = fmt.Sprint(texts), nil
		columns := len(texts)
		if look.Scale() > 1 && t.showsValues() && !v.offer.byChance() {
			columns = 1
		}
		b.replies.Layout = layout.NewGridLayoutWithColumns(columns)
		for i, text := range texts {
			b.replies.Add(parts.NewButton(text, nil, func() {
				parts.Focus(t.board)
				t.makeReply(i)
			}).Stress(true))
		}
	}
}
