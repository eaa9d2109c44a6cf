package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

type editorPane struct {
	box   *fyne.Container
	tools *parts.Modes[Named]
	use   *parts.Button
	fault *parts.Note
}

func (t *Tab) buildEditor() fyne.CanvasObject {
	e := &t.editor
	e.tools = parts.NewModes(t.info.Tools, func(tool Named) string { return strings.TrimSpace(t.s.T(tool.Key) + " " + tool.Suffix) }, func(tool Named) {
		t.hand.tool = tool
		e.tools.Put(tool)
	})
	e.tools.Stack()
	for i, tool := range t.info.Tools {
		piece := parts.NewPicture(fyne.NewSize(min(34, 48/look.Scale()), 1), func(pen *parts.Pen) {
			side := min(pen.Size.Width, pen.Size.Height)
			t.game.DrawTool(pen, parts.Box{Y: (pen.Size.Height - side) / 2, W: side, H: side}, tool.ID)
		})
		e.tools.Objects[i] = parts.Row(piece, e.tools.Objects[i], nil)
	}
	e.use = parts.NewButton(t.s.T("board.use-setup"), theme.ConfirmIcon(), t.useSetup).Stress(true)
	turn := parts.NewButton(t.s.T("board.pass-turn"), nil, func() {
		t.s.Edit(func() { t.state.Setup = t.game.Edit(t.state.Setup, NoSpot, "") })
	})
	e.fault = parts.NewNote(widget.DangerImportance)
	e.box = container.NewVBox(e.tools.Container, turn, e.use, e.fault)
	if look.Scale() > 1 { // it would be out of view
		e.box = container.NewVBox(e.fault, e.tools.Container, turn, e.use)
	}
	return e.box
}

func (t *Tab) showEditor() {
	parts.Reveal(t.state.Mode == editMode, t.editor.box)
	t.editor.tools.Put(t.hand.tool)
	t.editor.fault.Put(t.s.Describe(t.view.setupFault))
	parts.Enable(t.view.setupFault == nil, t.editor.use)
}

func (t *Tab) editSpot(spot Spot, tool Named) {
	if spot != NoSpot {
		t.s.Edit(func() { t.state.Setup = t.game.Edit(t.state.Setup, spot, tool.ID) })
	}
}

// useSetup starts a record from a legal setup, unless that is the position that the
// record is at. An illegal one stays in the editor.
func (t *Tab) useSetup() {
	v := t.view
	if t.state.Mode != editMode || v.setupFault != nil {
		return
	}
	t.state.Mode = analyseMode
	t.updateView()
	if t.state.Setup = ""; v.position == t.view.position {
		t.s.Update(func() {})
	} else {
		t.s.Replace("", func() { t.start(t.fresh(v.rules, v.position)) })
	}
	parts.Focus(t.board)
}
