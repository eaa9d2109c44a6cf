package board

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

func (t *Tab) askHouseRules() {
	box, checks := container.NewVBox(), map[string]*parts.Check{}
	for _, rule := range t.info.HouseRules {
		checks[rule.ID] = parts.NewCheck(t.s.T(rule.Key), t.view.Rules.Has(rule.ID), func(on bool) {
			t.setRules(t.info.Switch(t.view.Rules, rule.ID, on))
			for id, check := range checks {
				check.Put(t.view.Rules.Has(id))
			}
		})
		box.Add(checks[rule.ID])
	}
	if !t.info.Solved {
		box.Add(widget.NewSeparator())
		box.Add(t.buildMemory())
	}
	t.s.Dialog(t.s.T("action.house-rules"), box)
}

// setRules keeps the record as far as it is legal under the new rules. If that is not
// all of it, it is no longer the file's.
func (t *Tab) setRules(rules boardgame.Rules) {
	record := t.treeOf(t.state.Game.Record).Record()
	record.SetTag("rules", string(rules))
	tree, faults, err := boardgame.BuildTree(t.game, record)
	if err != nil {
		t.s.CloseDialog()
		t.s.Fail(err)
		return
	}
	loss := boardgame.FirstLoss(faults)
	if loss == nil {
		t.s.Edit(func() { t.state.Game = t.cursorAt(tree, tree.Nodes[t.state.Game.At]) })
		return
	}
	t.s.CloseDialog()
	t.s.Replace("", func() { t.setGame(t.cursorAt(tree, tree.End())) })
	t.s.Fail(i18n.Errorf("board.kept-start", loss))
}
