package mojitab

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/mojiapp"
)

// A reportedMove is a move that the real game may have judged otherwise than the list.
type reportedMove struct {
	before []mojipittan.Move
	move   mojipittan.Move
	after  []mojipittan.Move // that have been made too
}

// moveToReport is the move in view, or the one that the list has just refused.
func (t *Tab) moveToReport() (d reportedMove, ok bool) {
	own, play := t.view.Play, t.shownPlay()
	at := func(moves []mojipittan.Move, i int) reportedMove {
		return reportedMove{moves[:i:i], moves[i], moves[i+1:]}
	}
	switch {
	case play.game == nil || t.drawing():
	case t.input.wordless != nil:
		return reportedMove{before: play.game.Moves(), move: *t.input.wordless}, true
	case play == &t.view.own && isWordless(play.fault) && (t.state.Mode == playMode || t.step() == len(play.turns)):
		return at(own, len(play.turns)), true
	case t.state.Mode == playMode && len(play.turns) > 0:
		return at(own, len(play.turns)-1), true
	case t.state.Mode == stepMode && t.step() > 0:
		made := t.step()
		if play == &t.view.own {
			return at(own, made-1), true
		}
		if t.state.Scope == afterOwn {
			made = max(made, len(own))
		}
		return at(play.game.Moves()[:made], t.step()-1), true
	}
	return reportedMove{}, false
}

// askCorrection lists the words that the move makes, and the runs that it might.
func (t *Tab) askCorrection() {
	d, ok := t.moveToReport()
	if !ok {
		return
	}
	report, _ := mojiapp.NewReport(t.view.Stage, t.list().Dictionary, d.before, d.move) // d.before is legal
	form, counted := container.NewVBox(), map[string]bool{}
	section := func(key string, texts []string, isListed bool) {
		boxes := container.NewGridWithColumns(3)
		for _, word := range texts {
			counted[word] = isListed
			boxes.Add(parts.NewCheck(word, false, func(differs bool) { counted[word] = isListed != differs }))
		}
		if len(texts) > 0 {
			form.Objects = append(form.Objects, &widget.Label{Text: t.s.T(key), TextStyle: fyne.TextStyle{Bold: true}}, boxes)
		}
	}
	section("moji.refused-words", report.Listed, true)
	section("moji.also-counted", report.Unlisted, false)
	confirm := parts.NewCheck(t.s.T("moji.confirm-rest"), true, nil)
	form.Objects = append(form.Objects, widget.NewSeparator(), confirm)
	later := parts.NewCheck(t.s.T("moji.keep-later", len(d.after)), true, nil)
	if len(d.after) > 0 {
		form.Add(later)
	}

	apply := parts.NewButton(t.s.T("moji.correct"), theme.ConfirmIcon(), func() {
		maps.DeleteFunc(counted, func(_ string, wasCounted bool) bool { return !wasCounted })
		correction := report.Correct(slices.Sorted(maps.Keys(counted)), confirm.Checked)
		if correction.Stands && later.Checked {
			correction.Made = append(correction.Made, d.after...)
		}
		t.correct(correction)
	}).Stress(true)
	t.s.Dialog(t.s.T("moji.dispute", len(d.before)+1, d.move.Row+1, d.move.Col+1, string(d.move.Letter)), form, apply)
}

// correct changes the list, keeps the moves made, and plans again from there, all as
// one step of undo.
func (t *Tab) correct(c mojiapp.Correction) {
	var marks []words.Mark
	for verdict, texts := range map[words.Verdict][]string{words.Confirmed: c.Confirmed, words.Banned: c.Banned} {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(texts))) {
			if verdict != t.words.Verdict(word) {
				marks = append(marks, words.Mark{Word: word, Verdict: verdict})
			}
		}
	}
	t.plan = t.shownPlay().game.Moves()
	t.s.Edit(func() {
		t.mark(marks...)
		t.state.change(func(w *work) { w.Play = c.Made })
		t.state.Scope = afterOwn
	})
	if t.state.Mode == stepMode {
		t.Solve()
	} else if t.solvable(afterOwn) {
		t.search() // one who plays by hand sees only its score
	}
}

// mark is for use inside an Edit. A word that is banned cannot stay pinned.
func (t *Tab) mark(marks ...words.Mark) {
	t.state.Marks = t.words.Write(t.s.Name, marks...)
	for _, m := range marks {
		if m.Verdict == words.Banned {
			t.state.setPins(slices.DeleteFunc(t.state.pins(), func(pin mojipittan.Word) bool { return pin.Text == m.Word }))
		}
	}
}
