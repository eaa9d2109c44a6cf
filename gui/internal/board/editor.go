package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

type editorPane struct {
	box   *fyne.Container
	tools *parts.Modes[Tool]
	use   *parts.Button
	fault *parts.Note
}

func (t *Tab) buildEditor() fyne.CanvasObject {
	e := &t.editor
	name := func(tool Tool) string { return strings.TrimSpace(t.s.T(tool.Key) + " " + tool.Suffix) }
	e.tools = parts.NewModes(t.config.Tools, name, func(tool Tool) {
		t.input.tool = tool
		e.tools.Put(tool)
	})
	e.tools.Stack()
	for i, tool := range t.config.Tools {
		piece := parts.NewPicture(fyne.NewSize(min(34, 48/look.Scale()), 1), func(pen *parts.Pen) {
			side := min(pen.Size.Width, pen.Size.Height)
			t.config.Drawing.DrawTool(pen, parts.Box{Y: (pen.Size.Height - side) / 2, W: side, H: side}, tool.ID)
		})
		e.tools.Objects[i] = parts.Row(piece, e.tools.Objects[i], nil)
	}
	e.use = parts.NewButton(t.s.T("board.use-setup"), theme.ConfirmIcon(), t.useSetup).Stress(true)
	turn := parts.NewButton(t.s.T("board.pass-turn"), nil, func() { t.editSetup(boardgame.NoSpot, Tool{}) })
	e.fault = parts.NewNote(widget.DangerImportance)
	e.box = container.NewVBox(e.tools.Container, turn, e.use, e.fault)
	if look.Scale() > 1 { // it would be out of view
		e.box = container.NewVBox(e.fault, e.tools.Container, turn, e.use)
	}
	return e.box
}

func (t *Tab) showEditor() {
	parts.Reveal(t.state.mode() == editMode, t.editor.box)
	t.editor.tools.Put(t.input.tool)
	t.editor.fault.Put(t.s.Describe(t.view.setupFault))
	parts.Enable(t.view.setupFault == nil, t.editor.use)
}

func (t *Tab) editSetup(spot boardgame.Spot, tool Tool) {
	t.s.Edit(func() { t.state.Setup = t.config.Drawing.Edit(t.state.Setup, spot, tool.ID) })
}

// useSetup starts a record from a legal setup, unless that is the position that the
// record is at. An illegal one stays in the editor.
func (t *Tab) useSetup() {
	edited := t.view
	if t.state.mode() != editMode || edited.setupFault != nil {
		return
	}
	t.state.Mode, t.state.Setup = analyseMode, ""
	t.updateView()
	if edited.position == t.view.position {
		t.s.Update(func() {})
	} else {
		t.s.Replace("", func() { t.setGame(t.emptyRecord(edited.Rules, edited.position)) })
	}
	parts.Focus(t.board)
}
