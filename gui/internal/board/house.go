package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

func (t *Tab) askHouseRules() {
	box, checks := container.NewVBox(), map[string]*parts.Check{}
	for _, rule := range t.info.Switches {
		checks[rule.ID] = parts.NewCheck(t.s.T(rule.Key), t.view.rules.Has(rule.ID), func(on bool) {
			t.setRule(rule.ID, on)
			for id, check := range checks {
				check.Put(t.view.rules.Has(id))
			}
		})
		box.Add(checks[rule.ID])
	}
	if t.info.Memory > 0 {
		box.Add(widget.NewSeparator())
		box.Add(t.buildMemory())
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
		clashes := on && slices.Contains(t.info.Exclusive, id) && slices.Contains(t.info.Exclusive, rule.ID)
		if rule.ID == id && on || rule.ID != id && !clashes && t.view.rules.Has(rule.ID) {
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
