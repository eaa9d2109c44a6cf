package mojitab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/i18n"
)

// A dispute is a move that the real game may have judged otherwise than the list.
type dispute struct {
	before []mojipittan.Move
	move   mojipittan.Move
	after  []mojipittan.Move // that have been made too
}

// dispute is about the move in view, or the one that the list has just refused.
func (t *Tab) dispute() (d dispute, ok bool) {
	own, play := t.view.Play, t.listed()
	at := func(moves []mojipittan.Move, i int) dispute { return dispute{moves[:i:i], moves[i], moves[i+1:]} }
	switch {
	case play.game == nil || t.drawing():
	case t.hand.wordless != nil:
		return dispute{before: play.game.Moves(), move: *t.hand.wordless}, true
	case play == &t.view.own && isWordless(play.fault) && (t.state.Mode == playMode || t.step() == len(play.turns)):
		return at(own, len(play.turns)), true
	case t.state.Mode == playMode && len(play.turns) > 0:
		return at(own, len(play.turns)-1), true
	case t.state.Mode == stepMode && t.step() > 0:
		made := t.step()
		if play == &t.view.own {
			return at(own, made-1), true
		} else if t.state.Scope == afterOwn {
			made = max(made, len(own))
		}
		return at(play.game.Moves()[:made], t.step()-1), true
	}
	return dispute{}, false
}

func wordsOf(turns []mojipittan.Turn) (made []string) {
	for _, turn := range turns {
		made = append(made, i18n.Words(turn)...)
	}
	return made
}

// askCorrection lists the words that the move makes, and the runs that it might.
func (t *Tab) askCorrection() {
	d, ok := t.dispute()
	if !ok {
		return
	}
	game, _ := mojipittan.Replay(t.view.Stage, t.list().Dictionary, d.before) // they are a legal play's start
	turn, _ := game.Try(d.move)                                               // if it fails, it makes no word
	listed, unlisted := i18n.Words(turn), i18n.Words(mojipittan.Turn{Words: game.Unlisted(d.move)})

	form, ticked := container.NewVBox(), map[string]bool{}
	section := func(key string, texts []string) {
		boxes := container.NewGridWithColumns(3)
		for _, word := range texts {
			if _, shown := ticked[word]; !shown {
				ticked[word] = false
				boxes.Add(parts.NewCheck(word, false, func(on bool) { ticked[word] = on }))
			}
		}
		if len(texts) > 0 {
			form.Objects = append(form.Objects, &widget.Label{Text: t.s.T(key), TextStyle: fyne.TextStyle{Bold: true}}, boxes)
		}
	}
	section("moji.refused-words", listed)
	section("moji.also-counted", unlisted)
	confirm := parts.NewCheck(t.s.T("moji.confirm-rest"), true, nil)
	form.Objects = append(form.Objects, widget.NewSeparator(), confirm)
	later := parts.NewCheck(t.s.T("moji.keep-later", len(d.after)), true, nil)
	if len(d.after) > 0 {
		form.Add(later)
	}

	apply := parts.NewButton(t.s.T("moji.correct"), theme.ConfirmIcon(), func() {
		verdicts, stands := map[string]words.Verdict{}, false
		for _, word := range slices.Concat(wordsOf(game.Turns()), listed) {
			if confirm.Checked {
				verdicts[word] = words.Confirmed
			}
		}
		for word, on := range ticked {
			wasListed := slices.Contains(listed, word)
			if stands = stands || on != wasListed; on && wasListed {
				verdicts[word] = words.Banned
			} else if on {
				verdicts[word] = words.Confirmed
			}
		}
		made := d.before
		if !later.Checked {
			d.after = nil
		}
		if stands {
			made = slices.Concat(d.before, []mojipittan.Move{d.move}, d.after)
		}
		t.correct(verdicts, made)
	}).Stress(true)
	t.s.Dialog(t.s.T("moji.dispute", len(d.before)+1, d.move.Row+1, d.move.Col+1, string(d.move.Letter)), form, apply)
}

// correct changes the list, keeps the moves made, and plans again from there, all as
// one step of undo.
func (t *Tab) correct(verdicts map[string]words.Verdict, made []mojipittan.Move) {
	var marks []words.Mark
	for word, verdict := range verdicts {
		if verdict != t.words.Verdict(word) {
			marks = append(marks, words.Mark{Word: word, Verdict: verdict})
		}
	}
	t.plan = t.listed().game.Moves()
	t.s.Edit(func() {
		t.mark(marks...)
		t.state.change(func(w *work) { w.Play = made })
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
