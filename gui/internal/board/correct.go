package board

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// lastChanceMove is the last move, if chance decided what it became.
func (t *Tab) lastChanceMove() (boardgame.Move, bool) {
	at := t.view.at
	if at.Parent == nil || !t.info.Chance || t.view.offer != nil {
		return boardgame.Move{}, false
	}
	m, legal := boardgame.FindMove(at.Parent.Position, at.Action)
	return m, legal && m.ByChance()
}

// askCorrection lets the user say again what chance did in the last move.
func (t *Tab) askCorrection() {
	m, _ := t.lastChanceMove()
	results := container.NewGridWithColumns(4)
	for _, reply := range m.Replies {
		result := t.s.Closing(t.newButton(t.s.T(reply.Key), nil, func() { t.correct(reply.Action) }))
		parts.Enable(reply.Action != t.view.at.Action, result)
		results.Add(result)
	}
	about := parts.NewNote(widget.MediumImportance).Put(t.s.T("board.correct-about", t.view.at.Action))
	t.s.Dialog(t.s.T("board.correct"), container.NewVBox(parts.Wide(420, about), results))
}

// correct changes the last move where it stands, and goes to the end of what is still legal after it.
func (t *Tab) correct(action string) {
	before := len(t.view.Nodes)
	tree, corrected, loss, err := t.view.Corrected(t.view.at, action)
	if err != nil {
		t.refuse(t.s.Describe(err))
		return
	}
	t.s.Edit(func() { *t.state.cursor() = t.cursorAt(tree, corrected.Leaf()) })
	if loss != nil {
		t.s.Fail(i18n.Errorf("board.correct-cut", loss, before-len(tree.Nodes)))
	}
}
