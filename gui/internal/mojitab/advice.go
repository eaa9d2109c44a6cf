package mojitab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/mojiapp"
)

const listedChoices = 20

// advice stands in place of the list of moves until the position or a list changes.
// It is not saved, though the plays that it finds are kept as best plays.
type advice struct {
	key       string // as adviceKey gives it; "" for no advice
	choices   []mojipittan.Choice
	words     *mojipittan.Advice // nil for next moves
	takenBack int                // own moves that were taken back to reach the position

	tested  string // the word whose play is being stepped through
	preview *replay
}

func (t *Tab) adviceKey() string {
	lists := t.words.All.ID + t.words.Confirmed.ID
	return string(t.state.Mode) + string(t.state.Scope) + t.question(afterOwn).key() + lists
}

func (a advice) ofMoves() bool { return a.key != "" && a.words == nil }

func (a advice) ofWords() bool { return a.words != nil && a.preview == nil }

// closeAdvice goes back from a word's play to the words, or from those to the moves.
func (t *Tab) closeAdvice() {
	if t.advice.preview == nil {
		t.dropAdvice()
		return
	}
	t.advice.preview = nil
	t.s.Update(func() { t.state.Step = len(t.question(t.wordScope()).Made) })
}

func (t *Tab) dropAdvice() {
	t.s.Cancel()
	t.advice = advice{}
	t.s.Changed(t.s, true)
}

// askNextMoves ranks the moves from the position in view, which becomes the player's own.
func (t *Tab) askNextMoves() {
	takenBack := 0
	if t.state.Mode == stepMode && t.step() > 0 {
		position := t.shownPlay().game.Moves()[:t.step()]
		for i, move := range t.view.Play {
			if takenBack > 0 || i >= len(position) || position[i] != move {
				takenBack++
			}
		}
		t.edit(func(w *work) { w.Play = position })
	}
	t.setMode(playMode)
	if !t.solvable(afterOwn) {
		return
	}
	q := t.question(afterOwn)
	o := q.options(t.plan)
	t.advice = advice{key: t.adviceKey(), takenBack: takenBack}
	tab.Run(t.s, tab.Search[[]mojipittan.Choice]{
		Label: t.s.T("status.searching"), Limit: t.limit(),
		Work: func(ctx context.Context, report func([]mojipittan.Choice)) ([]mojipittan.Choice, error) {
			return mojipittan.NextMoves(ctx, q.Stage, q.Words, o, listedChoices, report)
		},
		Answer: func(found []mojipittan.Choice, _ float64) {
			t.advice.choices = found
			if len(found) > 0 {
				best := found[0].Best
				best.Proven, best.Bound = false, 0 // they are about one move's plays
				t.mergeResult(q, best, 0)
			}
			t.s.Changed(t.s, true)
		},
	})
}

func (t *Tab) pickChoice(c mojipittan.Choice) {
	t.input.cursor = square{c.Turn.Row, c.Turn.Col}
	if t.play(c.Turn.Move) && !t.view.own.game.Over() {
		t.plan = c.Best.Moves()
		t.askNextMoves()
	}
}

// wordScope is the scope of the words to test, for which order alone means nothing.
func (t *Tab) wordScope() scope {
	if t.state.Scope == afterOwn {
		return afterOwn
	}
	return wholeStage
}

func (t *Tab) askWordsToTest() {
	if !t.solvable(t.wordScope()) {
		return
	}
	if t.words.Confirmed.Len() == 0 {
		t.reviewFirstWords()
		return
	}
	q, all, confirmed := t.question(t.wordScope()), t.words.All, t.words.Confirmed
	o := q.options(t.plan)
	t.advice = advice{key: t.adviceKey(), words: &mojipittan.Advice{}}
	tab.Run(t.s, tab.Search[mojipittan.Advice]{
		Label: t.s.T("status.searching"), Limit: t.limit(),
		Work: func(ctx context.Context, report func(mojipittan.Advice)) (mojipittan.Advice, error) {
			return mojipittan.WordsToTest(ctx, q.Stage, all.Dictionary, confirmed.Dictionary, o, report)
		},
		Answer: func(found mojipittan.Advice, _ float64) {
			t.advice.words = &found
			keep := func(list words.List, best mojipittan.Result) {
				best.Bound = 0
				t.mergeResult(q.under(list), best, 0)
			}
			keep(all, found.Hopeful)
			// The safe plan takes the words of the moves made as confirmed, which they may not be.
			unconfirmed := slices.DeleteFunc(mojiapp.WordsOf(found.Safe.Turns...), confirmed.Contains)
			if len(unconfirmed) == 0 {
				keep(confirmed, found.Safe)
			}
			t.s.Changed(t.s, true)
		},
	})
}

// reviewFirstWords is for a player with no confirmed word to build a test on. The words worth
// testing are then those that the plan rests on.
func (t *Tab) reviewFirstWords() {
	review := func() {
		if t.s.InView(t.s.Name) && t.s.Window.Canvas().Overlays().Top() == nil {
			t.reviewWords()
		}
	}
	t.s.Edit(func() { t.state.Mode, t.state.ShowOwn, t.state.ConfirmedOnly = stepMode, false, false })
	if t.view.best == nil && t.solvable(t.state.Scope) {
		t.search(nil, review)
	} else {
		review()
	}
}

func (t *Tab) pickTrial(trial mojipittan.Trial) {
	report := func(key string, icon fyne.Resource, verdict words.Verdict) *parts.Button {
		return parts.NewButton(t.s.T(key), icon, func() {
			t.s.Edit(func() { t.mark(words.Mark{Word: trial.Word, Verdict: verdict}) })
			t.askWordsToTest()
		})
	}
	show := parts.NewButton(t.s.T("moji.show-trial"), theme.VisibilityIcon(), func() {
		t.previewTrial(trial)
	})
	box := container.NewVBox(widget.NewLabel(t.s.T("moji.trial-gain", mojiapp.Prospect(t.s.Lang, trial.Best))))
	box.Add(t.s.Closing(show))
	box.Add(t.s.Closing(report("moji.was-counted", theme.ConfirmIcon(), words.Confirmed)))
	box.Add(t.s.Closing(report("moji.was-refused", theme.CancelIcon(), words.Banned)))
	t.s.Dialog(trial.Word, box)
}

// previewTrial steps through a word's play, with the words that it was planned with.
func (t *Tab) previewTrial(trial mojipittan.Trial) {
	var entries []dict.Entry
	for _, word := range mojiapp.WordsOf(trial.Best.Turns...) {
		entries = append(entries, dict.Entry{Word: word})
	}
	t.s.Cancel()
	a := t.advice
	a.tested, a.preview = trial.Word, &replay{}
	a.preview.update(work{Stage: t.view.Stage, Play: trial.Best.Moves()}, dict.New("", entries))
	t.s.Update(func() {
		t.state.Mode = stepMode
		t.state.Step = 1 + slices.IndexFunc(trial.Best.Turns, func(turn mojipittan.Turn) bool {
			return slices.Contains(mojiapp.WordsOf(turn), trial.Word)
		})
		a.key = t.adviceKey()
		t.advice = a
	})
	parts.Focus(t.board)
}

// adviceText is the heading of the advice, and the lines below it.
func (t *Tab) adviceText() (heading string, details []string) {
	a, busy := t.advice, t.s.Busy()
	switch {
	case a.preview != nil:
		return t.s.T("moji.points", a.preview.game.Score()), []string{t.s.T("moji.testing", a.tested)}
	case a.words == nil && a.takenBack > 0:
		return t.s.T("moji.next-moves"), []string{t.s.T("moji.choices"), t.s.T("moji.cut", a.takenBack)}
	case a.words == nil && len(a.choices) == 0 && !busy:
		return t.s.T("moji.next-moves"), []string{t.s.T("moji.stuck")}
	case a.words == nil:
		return t.s.T("moji.next-moves"), []string{t.s.T("moji.choices")}
	case a.words.Hopeful.Dictionary != "":
		details = []string{
			t.s.T("moji.safe", mojiapp.Prospect(t.s.Lang, a.words.Safe)),
			t.s.T("moji.hopeful", mojiapp.Prospect(t.s.Lang, a.words.Hopeful)),
		}
	}
	if len(a.words.Trials) == 0 && !busy {
		details = append(details, t.s.T("moji-solver.no-trials"))
	}
	return t.s.T("moji.test-words"), details
}

func (t *Tab) drawTrial(pen *parts.Pen, trial mojipittan.Trial) {
	ink, h := theme.Color(theme.ColorNameForeground), pen.Size.Height
	upper := parts.Box{X: 8, Y: h * 0.04, W: pen.Size.Width - 24, H: h * 0.46}
	word, gain := upper.Split(0.5)
	worth := "+" + t.s.Number(trial.Gain)
	if !t.advice.words.Safe.Succeeds() {
		worth = t.s.T("moji.clears-with", trial.Best.Score)
	}
	pen.Text(word, trial.Word, parts.Type{Size: theme.TextSize() * 1.1, Color: ink, Bold: true})
	pen.Text(gain, worth, parts.Type{Size: theme.TextSize(), Color: ink, Bold: true, Align: fyne.TextAlignTrailing})
	if i, listed := t.words.All.Index(trial.Word); listed {
		about := strings.TrimSpace(t.words.All.Spelling(i) + "  " + t.words.All.Meaning(i))
		pen.Line(upper.Moved(0, h*0.46), about, parts.Type{Size: theme.TextSize() * 0.93, Color: ink})
	}
}

// drawChoices shows the leading choices on their cells, each with its rank.
func (t *Tab) drawChoices(pen *parts.Pen, g grid) {
	taken := map[square]bool{}
	for rank, c := range t.advice.choices[:min(len(t.advice.choices), 5)] {
		if at := (square{c.Turn.Row, c.Turn.Col}); !taken[at] {
			taken[at] = true
			drawPendingLetter(pen, g.cell(at), c.Turn.Letter, t.s.Number(rank+1), look.ByShade(0x1d8a42, 0x62cf85))
		}
	}
}
