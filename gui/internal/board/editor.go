package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/i18n"
)

type editorPane struct {
	box   *fyne.Container
	tools *parts.Modes[Named]
	use   *parts.Button
	fault *parts.Note
}

func (t *Tab) buildEditor() fyne.CanvasObject {
	e := &t.editor
	e.tools = parts.NewModes(t.info.Tools, func(tool Named) string { return t.s.T(tool.Key) }, func(tool Named) {
		t.hand.tool = tool
		e.tools.Put(tool)
	})
	e.tools.Stack()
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
		t.s.Amend(func() {})
	} else {
		t.s.Replace("", func() { t.state.Game = t.fresh(v.rules, v.position) })
	}
	parts.Focus(t.board)
}

func (t *Tab) askHouseRules() {
	box := container.NewVBox()
	for _, rule := range t.info.Switches {
		box.Add(parts.NewCheck(t.s.T(rule.Key), t.view.rules.Has(rule.ID), func(on bool) { t.setRule(rule.ID, on) }))
	}
	t.s.Dialog(t.s.T("action.house-rules"), box)
}

// Has reports whether a switch is on.
func (r Rules) Has(id string) bool { return slices.Contains(strings.Fields(string(r)), id) }

// setRule keeps the record as far as it is legal under the new rules. If that is not
// all of it, it is no longer the file's.
func (t *Tab) setRule(id string, on bool) {
	var ids []string
	for _, rule := range t.info.Switches {
		if rule.ID == id && on || rule.ID != id && t.view.rules.Has(rule.ID) {
			ids = append(ids, rule.ID)
		}
	}
	old, _ := readTree(t.game, t.state.Game.Record) // a copy, of a sound record
	old.record.SetTag("rules", strings.Join(ids, " "))
	tree, fault := newTree(t.game, old.record)
	path, at := t.s.Path(), t.state.Game.At
	if fault != nil {
		t.s.CloseDialog()
		if tree == nil {
			t.s.Fail(fault)
			return
		}
		path, at, fault = "", tree.last().index, i18n.Errorf("board.kept-start", t.s.Describe(fault))
	}
	t.s.Replace(path, func() {
		t.state.Game = sheet{Record: tree.record.String(), At: at}
		t.matchPuzzleRules()
	})
	t.s.Fail(fault)
}
