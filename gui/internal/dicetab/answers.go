package dicetab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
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
	score                 *parts.Note
	hint, solve           *parts.Button
	hintText, hintTrick   *parts.Note
	reveal, more          *parts.Button
	bestScore, claim, end *parts.Note
	bestTrick             *parts.Note
	hinted, tables        *tableList
	hintBox, bestBox      *fyne.Container
}

func (t *Tab) buildAnswers() fyne.CanvasObject {
	note := func() *parts.Note { return parts.NewNote(widget.MediumImportance) }
	a := answerPane{
		score: parts.NewHeading(), hintText: note(), hintTrick: note(),
		bestScore: parts.NewHeading(), claim: note(), bestTrick: note(), end: note(),
		hinted: t.newTableList(), tables: t.newTableList(),
	}
	a.bestScore.SizeName = theme.SizeNameSubHeadingText
	a.hintTrick.TextStyle.Bold = true
	a.hint = parts.NewButton(t.s.T("dice.hint"), theme.InfoIcon(), t.askHint)
	a.solve = parts.NewButton("", theme.VisibilityIcon(), func() {
		if sheet := t.state.sheet(); sheet.Best != nil {
			t.view(func() { sheet.Best = nil })
		} else {
			t.Solve()
		}
	})
	a.reveal = parts.NewButton(t.s.T("dice.show-change"), nil, func() {
		t.s.Update(func() { t.state.sheet().Hint.Shown = true })
	})
	a.more = parts.NewButton(t.s.T("dice.more"), theme.ContentAddIcon(), func() {
		t.solve(len(t.state.sheet().Best.Tables) + moreTables)
	})
	a.hintBox = container.NewVBox(widget.NewSeparator(), a.hintText, a.hintTrick, a.reveal, a.hinted.box)
	a.bestBox = container.NewVBox(widget.NewSeparator(), a.bestScore, a.claim, a.bestTrick, a.tables.box, a.more, a.end)
	t.answers = a
	return container.NewVBox(a.score, parts.Wrap(a.solve, parts.Wide(130, a.hint)), a.hintBox, a.bestBox)
}

func (t *Tab) showAnswers() {
	a, sheet := t.answers, t.state.sheet()
	table, rolled := sheet.table()
	unused := func(lines []string) int { return dice.Check(dice.Table{Roll: table.Roll, Equations: lines}).Unused }

	score := t.s.T("dice.no-roll")
	if rolled {
		score = diceapp.Score(t.s.Lang, unused(table.Equations))
	}
	if t.state.Mode == matchMode {
		score = t.s.T("dice.players-score", t.playerName(t.state.Match.Player), score)
	}
	a.score.Put(score)
	parts.Enable(t.askable(), a.hint, a.solve)
	a.solve.Text, a.solve.Icon = t.s.T("dice.solve"), theme.VisibilityIcon()
	if sheet.Best != nil {
		a.solve.Text, a.solve.Icon = t.s.T("dice.hide"), theme.VisibilityOffIcon()
	}
	a.solve.Stress(sheet.Best == nil && t.state.Mode == freeMode)

	parts.Reveal(sheet.Hint != nil, a.hintBox)
	if h := sheet.Hint; h != nil {
		a.hintText.Put(diceapp.Hint(t.s.Lang, h.Moves, unused(h.Lines), h.Proven))
		a.hintTrick.Put(t.trickText(h.Trick))
		parts.Reveal(h.Moves > 0 && !h.Shown, a.reveal)
		parts.Reveal(h.Shown, a.hinted.box)
		a.hinted.put([][]string{h.Lines}, table.Equations)
	}

	parts.Reveal(sheet.Best != nil, a.bestBox)
	if b := sheet.Best; b != nil {
		a.bestScore.Put(t.s.T("dice.best", diceapp.Score(t.s.Lang, unused(b.Tables[0]))))
		claim := t.s.T("dice.proven")
		if !b.Proven {
			claim = t.s.T("answer.best-in", b.Seconds)
		}
		a.claim.Claim(claim, b.Proven)
		a.bestTrick.Put(t.trickText(b.Trick))
		var before []string
		if b.Trick != "" {
			before = table.Equations
		}
		a.tables.put(b.Tables, before)
		parts.Reveal(b.Proven && !b.NoMore, a.more)
		a.end.Put(t.s.T("dice.no-more"))
		parts.Reveal(b.NoMore, a.end)
	}
}

func (t *Tab) trickText(trick dice.Trick) string {
	if trick == "" {
		return ""
	}
	return diceapp.Trick(t.s.Lang, trick)
}

// askable reports whether the entry holds a table to ask about.
func (t *Tab) askable() bool { return t.state.sheet().Table != "" && t.state.sheet().fault() == nil }

// Solve implements tab.Tab.
func (t *Tab) Solve() {
	if solution, ok := t.puzzleSolution(); ok && t.askable() {
		t.s.Update(func() {
			t.state.sheet().Best = &best{Tables: [][]string{solution.Equations}, Proven: true, Trick: t.state.Puzzle.Used}
		})
	} else if t.askable() {
		t.solve(1)
	}
}

func (t *Tab) solve(tables int) {
	table, _ := t.state.sheet().table()
	tab.Run(t.s, tab.Search[dice.Solution]{
		Label: t.s.T("status.searching"), Limit: searchLimit,
		Work: func(ctx context.Context, report func(dice.Solution)) (dice.Solution, error) {
			return dice.Solve(ctx, table.Roll, dice.Options{Tables: tables, Progress: report})
		},
		Answer: func(found dice.Solution, seconds float64) {
			sheet := t.state.sheet()
			if sheet.Best != nil && sheet.Best.Proven && !found.Proven {
				return // on the way to more tables
			}
			t.s.Update(func() {
				sheet.Best = &best{Proven: found.Proven, Seconds: seconds, NoMore: found.Proven && len(found.Tables) < tables}
				for _, table := range found.Tables {
					sheet.Best.Tables = append(sheet.Best.Tables, table.Equations)
				}
			})
		},
	})
}

func (t *Tab) askHint() {
	sheet := t.state.sheet()
	table, _ := sheet.table()
	if solution, ok := t.puzzleSolution(); ok && sheet.Table == t.state.Puzzle.Start {
		t.s.Update(func() {
			sheet.Hint = &hint{Moves: len(table.Tray()), Lines: solution.Equations, Trick: t.state.Puzzle.Used}
		})
		return
	}
	tab.Run(t.s, tab.Search[dice.Hint]{
		Label: t.s.T("status.searching"), Limit: searchLimit,
		Work: func(ctx context.Context, _ func(dice.Hint)) (dice.Hint, error) { return dice.Improve(ctx, table, 0) },
		Answer: func(found dice.Hint, _ float64) {
			t.s.Update(func() {
				t.state.sheet().Hint = &hint{Moves: found.Moves, Lines: found.Table.Equations, Trick: found.Trick, Proven: found.Proven}
			})
		},
	})
}
