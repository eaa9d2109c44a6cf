package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/parts"
)

// controlsPane is under the board: the replies to an offer, or else the buttons that step through
// the record or a preview.
type controlsPane struct {
	box, steps, replies, ask  *fyne.Container
	back, forward             []fyne.Disableable
	replyTexts                []string
	leave, threat, houseRules *parts.Button
}

func (t *Tab) buildControls() fyne.CanvasObject {
	step := func(icon fyne.Resource, as fyne.KeyName) *parts.Button {
		return t.newButton("", icon, func() { t.onKey(as) })
	}
	first, back := step(theme.MediaSkipPreviousIcon(), fyne.KeyHome), step(theme.NavigateBackIcon(), fyne.KeyLeft)
	next, last := step(theme.NavigateNextIcon(), fyne.KeyRight), step(theme.MediaSkipNextIcon(), fyne.KeyEnd)
	c := controlsPane{
		steps: container.NewGridWithRows(1, first, back, next, last), replies: container.NewStack(),
		back: []fyne.Disableable{first, back}, forward: []fyne.Disableable{next, last},
	}
	c.ask = parts.Row(step(theme.ContentUndoIcon(), fyne.KeyBackspace), c.replies, nil)
	c.leave = t.newButton("", nil, func() { t.pin(nil) }).Stress(true)
	c.threat = t.newButton(t.s.T("board.threat"), theme.WarningIcon(), t.toggleThreat).Brief()
	turn := t.newButton(t.s.T("board.turn"), theme.ViewRefreshIcon(), t.turnBoard).Brief()
	c.box = parts.Row(nil, container.NewStack(c.steps, c.ask), container.NewHBox(c.leave, c.threat, turn))
	t.controls = c
	return c.box
}

// newButton returns a button that leaves the keyboard to the board.
func (t *Tab) newButton(text string, icon fyne.Resource, tapped func()) *parts.Button {
	return parts.NewButton(text, icon, func() {
		parts.Focus(t.board)
		tapped()
	})
}

func (t *Tab) showControls() {
	c, v := &t.controls, &t.view
	pinned := t.previews.pinned
	asking := v.offer != nil && !t.enginesTurn() && pinned == nil
	parts.Reveal(t.state.mode() != editMode, c.box)
	parts.Reveal(!asking, c.steps)
	parts.Reveal(asking, c.ask)
	parts.Reveal(pinned != nil, c.leave)
	parts.Reveal(pinned == nil && !t.inExercise(), c.threat)
	parts.Enable(t.canShowThreat(), c.threat)
	parts.Enable(!t.inExercise() && t.state.mode() != guideMode, c.houseRules) // they are the game's
	if pinned != nil {
		c.leave.SetText(t.s.T(map[bool]string{false: "board.preview-leave", true: "board.try-again"}[pinned.refutes]))
		parts.Enable(true, c.back...)
		parts.Enable(pinned.step < len(pinned.line), c.forward...)
	} else {
		parts.Enable(v.at.Parent != nil && !t.singleChoice(), c.back...)
		parts.Enable(len(v.at.Next) > 0, c.forward...)
	}
	if !asking || slices.Equal(t.replyTexts(), c.replyTexts) {
		return
	}
	c.replyTexts = t.replyTexts()
	buttons := parts.WrapEvenly()
	if v.offer.ByChance() {
		buttons = container.NewGridWithRows(1)
	}
	for i, text := range c.replyTexts {
		buttons.Add(t.newButton(text, nil, func() { t.makeReply(i) }).Stress(true))
	}
	c.replies.Objects = []fyne.CanvasObject{buttons}
	c.replies.Refresh()
}

// replyTexts gives each reply with its value for the side that makes it. The board shows those of chance.
func (t *Tab) replyTexts() (texts []string) {
	offer := t.view.offer
	a, _ := t.analysis(t.view.at)
	rated := a.Choices(offer)
	for i, reply := range offer.Replies {
		text := t.s.T(reply.Key)
		if len(rated) > 0 && t.showsValues() && !offer.ByChance() {
			text = t.s.T("board.with-value", text, rated[i].Rating.Brief(t.s.Lang))
		}
		texts = append(texts, text)
	}
	return texts
}
