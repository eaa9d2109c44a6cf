package dicetab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/engine/game"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/diceapp"
)

const (
	moreTables = 5
	// searchLimit matters only under house rules with many more dice.
	searchLimit = time.Minute
)

type answerPane struct {
	score                     *parts.Note
	hint, solve               *parts.Button
	hintText, hintTrick       *parts.Note
	reveal, more              *parts.Button
	bestScore, claim, noMore  *parts.Note
	hinted, tables            *tableList
	buttons, hintBox, bestBox *fyne.Container
}

func (t *Tab) buildAnswers() fyne.CanvasObject {
	note := func() *parts.Note { return parts.NewNote(widget.MediumImportance) }
	a := answerPane{
		score: parts.NewHeading(), hintText: note(), hintTrick: note(),
		bestScore: parts.NewHeading(), claim: note(), noMore: note(),
		hinted: t.newTableList(), tables: t.newTableList(),
	}
	a.bestScore.SizeName = theme.SizeNameSubHeadingText
	a.hintTrick.TextStyle.Bold = true
	a.hint = parts.NewButton(t.s.T("dice.hint"), theme.InfoIcon(), t.askHint)
	a.solve = parts.NewButton("", theme.VisibilityIcon(), func() {
		if editor := t.state.editor(); editor.Best != nil {
			t.changeView(func() { editor.Best = nil })
		} else {
			t.Solve()
		}
	})
	a.reveal = parts.NewButton(t.s.T("dice.show-change"), nil, func() {
		t.s.Update(func() { t.state.editor().Hint.Shown = true })
	})
	a.more = parts.NewButton(t.s.T("dice.more"), theme.ContentAddIcon(), func() {
		t.solve(len(t.state.editor().Best.Tables) + moreTables)
	})
	a.buttons = parts.Wrap(a.solve, parts.Wide(130, a.hint))
	a.hintBox = container.NewVBox(widget.NewSeparator(), a.hintText, a.hintTrick, a.reveal, a.hinted.box)
	a.bestBox = container.NewVBox(widget.NewSeparator(), a.bestScore, a.claim, a.tables.box, a.more, a.noMore)
	t.answers = a
	return container.NewVBox(a.score, a.buttons, a.hintBox, a.bestBox)
}

func (t *Tab) showAnswers() {
	a, editor := t.answers, t.state.editor()
	a.score.Put(t.scoreText(editor))
	parts.Enable(t.canAsk(), a.hint, a.solve)
	a.solve.Text, a.solve.Icon = t.s.T("dice.solve"), theme.VisibilityIcon()
	if editor.Best != nil {
		a.solve.Text, a.solve.Icon = t.s.T("dice.hide"), theme.VisibilityOffIcon()
	}
	a.solve.Stress(editor.Best == nil && t.state.Mode == freeMode)

	parts.Reveal(t.offersAnswers(), a.buttons)
	parts.Reveal(t.offersAnswers() && editor.Hint != nil, a.hintBox)
	parts.Reveal(t.offersAnswers() && editor.Best != nil, a.bestBox)
	if editor.Hint != nil {
		t.showHint(editor)
	}
	if editor.Best != nil {
		t.showBest(editor)
	}
}

func (t *Tab) scoreText(editor editor) string {
	score := t.s.T("dice.no-roll")
	if editor.HasRoll() {
		score = diceapp.Score(t.s.Lang, editor.unused(editor.Table.Equations))
	}
	switch {
	case t.state.showsScoreboard():
		return ""
	case t.state.Mode == matchMode:
		return t.playerScore(t.state.Match.player, score)
	}
	return score
}

func (t *Tab) showHint(editor editor) {
	a, hint := t.answers, editor.Hint
	a.hintText.Put(diceapp.Hint(t.s.Lang, hint.Moves, editor.unused(hint.Lines), hint.Proven))
	a.hintTrick.Put(diceapp.Trick(t.s.Lang, hint.Trick))
	parts.Reveal(hint.Moves > 0 && !hint.Shown, a.reveal)
	parts.Reveal(hint.Shown, a.hinted.box)
	a.hinted.put([][]string{hint.Lines}, editor.Table.Equations)
}

func (t *Tab) showBest(editor editor) {
	a, best := t.answers, editor.Best
	a.bestScore.Put(t.s.T("dice.best", diceapp.Score(t.s.Lang, editor.unused(best.Tables[0]))))
	claim := t.s.T("dice.proven")
	if !best.Proven {
		claim = t.s.T("answer.best-in", best.Seconds)
	}
	a.claim.Claim(claim, best.Proven)
	a.tables.put(best.Tables, nil)
	parts.Reveal(best.Proven && !best.NoMore, a.more)
	a.noMore.Put(t.s.T("dice.no-more"))
	parts.Reveal(best.NoMore, a.noMore)
}

// offersAnswers is false for a puzzle, whose trainer gives the hints and counts them.
func (t *Tab) offersAnswers() bool { return t.state.Mode != puzzleMode && !t.state.showsScoreboard() }

// canAsk reports whether there is a table in view to ask about.
func (t *Tab) canAsk() bool {
	return t.offersAnswers() && t.state.editor().HasRoll() && t.state.editor().fault() == nil
}

// Solve implements tab.Tab.
func (t *Tab) Solve() {
	if t.canAsk() {
		t.solve(1)
	}
}

// searchForTable runs a search whose answers are for the table in view, and for no other.
func searchForTable[T any](t *Tab, work func(context.Context, func(T)) (T, error), take func(editor, T, float64)) {
	mode := t.state.Mode
	tab.Run(t.s, tab.Search[T]{
		Label: t.s.T("status.searching"), Limit: searchLimit, Work: work,
		Answer: func(found T, seconds float64) {
			if t.state.Mode == mode { // the trainer changes the mode without ending the search
				t.s.Update(func() { take(t.state.editor(), found, seconds) })
			}
		},
	})
}

func (t *Tab) solve(tables int) {
	roll := t.state.editor().Table.Roll
	work := func(ctx context.Context, report func(dice.Solution)) (dice.Solution, error) {
		return dice.Solve(ctx, roll, dice.Options{Tables: tables, Progress: report})
	}
	searchForTable(t, work, func(editor editor, found dice.Solution, seconds float64) {
		if editor.Best != nil && editor.Best.Proven && !found.Proven {
			return // on the way to more tables
		}
		editor.Best = &bestState{Proven: found.Proven, Seconds: seconds, NoMore: found.Proven && len(found.Tables) < tables}
		for _, table := range found.Tables {
			editor.Best.Tables = append(editor.Best.Tables, table.Equations)
		}
	})
}

func (t *Tab) askHint() {
	table := t.state.editor().Table
	work := func(ctx context.Context, _ func(dice.Hint)) (dice.Hint, error) {
		return dice.FindHint(ctx, table, game.Limits{})
	}
	searchForTable(t, work, func(editor editor, found dice.Hint, _ float64) {
		editor.Hint = &hintState{Moves: found.Moves, Lines: found.Table.Equations, Trick: found.Trick, Proven: found.Proven}
	})
}
