package mojitab

import (
	"slices"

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
	case play.game == nil || t.drawing() || t.state.Mode == puzzleMode:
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
	plan := t.shownPlay().game.Moves()
	t.s.Edit(func() {
		t.mark(marks...)
		t.state.change(func(w *work) { w.Play = c.Made })
		t.state.Scope, t.state.Followed = afterOwn, followedPlan{}
		t.state.Step, t.state.ShowOwn = len(c.Made), false
	})
	parts.Focus(t.board)
	if t.solvable(afterOwn) {
		t.search(plan, nil) // one who plays by hand sees only its score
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
