package mojitab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// The controls set the question and start the searches.
type controls struct {
	list                    *parts.Label
	listRow, scopeRow       *fyne.Container
	review                  *parts.Button
	strategy                *parts.Select[mojipittan.Strategy]
	solve, next, test, pins *parts.Button
	limit                   *parts.Select[int]
	scope                   *parts.Select[scope]
	conditions              *parts.Note // those that large text hides
	exact, confirmedOnly    *parts.Check
}

func (t *Tab) buildControls() fyne.CanvasObject {
	c := controls{
		list:   parts.NewLabel(""),
		review: parts.NewButton(t.s.T("moji.review"), nil, t.reviewWords),
		strategy: parts.NewSelect(strategies, t.strategyName, func(s mojipittan.Strategy) {
			t.s.Edit(func() { t.state.Strategy = s })
		}),
		solve: parts.NewButton(t.s.T("moji.solve"), theme.SearchIcon(), t.Solve).Stress(true),
		limit: parts.NewSelect(timeLimits, t.s.Duration, func(seconds int) {
			t.s.Update(func() { t.state.Seconds = seconds })
		}),
		exact: parts.NewCheck(t.s.T("moji.exact"), false, func(on bool) { t.s.Update(func() { t.state.Exact = on }) }),
		scope: parts.NewSelect(scopes, func(s scope) string { return t.s.T("moji-scope." + string(s)) }, func(s scope) {
			t.s.Edit(func() { t.state.Scope = s })
		}),
		confirmedOnly: parts.NewCheck(t.s.T("moji.sure"), false, func(on bool) {
			t.s.Edit(func() { t.state.ConfirmedOnly = on })
		}),
		next:       parts.NewButton(t.s.T("moji.next-moves"), nil, t.askNextMoves),
		test:       parts.NewButton(t.s.T("moji.test-words"), nil, t.askWordsToTest),
		conditions: parts.NewNote(widget.MediumImportance),
		pins:       parts.NewButton("", nil, t.askPins),
	}
	other := parts.NewButton(t.s.T("moji.other-list"), theme.FolderOpenIcon(), func() { t.words.AskForList(t.s) })
	c.listRow, c.scopeRow = parts.Wrap(parts.Wide(170, c.list), other), parts.Wrap(c.scope, c.confirmedOnly)
	t.controls = c
	if look.Scale() <= 1 {
		return container.NewVBox(
			c.listRow,
			parts.Wrap(c.solve, c.limit, c.strategy, c.exact),
			c.scopeRow,
			parts.WrapEvenly(c.review, c.next, c.test, c.pins),
		)
	}
	// In large text they would leave no room for the answer.
	for _, b := range []*parts.Button{c.review, c.next, c.test, c.pins, other} {
		t.s.Closing(b)
	}
	rest := container.NewGridWithColumns(2,
		c.limit, c.exact, c.scope, c.confirmedOnly, c.strategy, c.review, c.next, c.test, c.pins, other)
	more := parts.NewButton(t.s.T("moji.more"), nil, func() { t.s.Dialog(t.s.T("tab.moji"), rest) })
	return container.NewVBox(c.list, parts.Wrap(c.solve, more), c.conditions)
}

func (t *Tab) strategyName(s mojipittan.Strategy) string {
	return t.s.T(map[mojipittan.Strategy]string{
		mojipittan.Safe: "moji.play-safe", mojipittan.Bold: "moji.play-bold", mojipittan.Certain: "moji.play-certain",
	}[s])
}

func (t *Tab) showControls() {
	c := t.controls
	parts.Reveal(!t.copying(), c.listRow, c.scopeRow)
	parts.Reveal(!t.copying() || t.state.Exact, c.exact)
	parts.Reveal(t.view.hasChances, c.strategy)
	parts.Enable(!t.state.Exact, c.strategy)
	parts.Enable(len(t.shownPlay().turns) > 0, c.review)
	c.strategy.Put(t.question(t.state.Scope).strategy)
	if t.madeOfPlan() != nil {
		c.solve.SetText(t.s.T("moji.solve-from-here"))
	} else {
		c.solve.SetText(t.s.T("moji.solve"))
	}
	c.limit.Put(t.state.Seconds)
	c.exact.Put(t.state.Exact)
	c.scope.Put(t.state.Scope)
	c.confirmedOnly.Put(t.state.ConfirmedOnly)
	parts.Enable(t.solvable(t.state.Scope) && !t.s.Busy(), c.solve)
	parts.Enable(t.solvable(afterOwn) || t.state.Mode == stepMode && t.step() > 0, c.next)
	parts.Enable(t.solvable(t.wordScope()), c.test)
	parts.Enable(t.view.own.game != nil, c.pins)
	var conditions []string
	if t.state.Scope != wholeStage {
		conditions = append(conditions, c.scope.Selected)
	}
	c.pins.Text = t.s.T("moji.pins")
	if len(t.state.Pins) > 0 {
		c.pins.Text = t.s.T("moji.pins-set", len(t.state.Pins))
		conditions = append(conditions, strings.TrimSuffix(c.pins.Text, "…"))
	}
	c.conditions.Put(strings.Join(conditions, t.s.T("word.comma")))
	switch list := t.list(); {
	case list.Dictionary == nil:
		c.list.Text = t.s.T("dict.loading")
	case t.state.ConfirmedOnly:
		c.list.Text = t.s.T("dict.named", list.Len(), t.s.T("dict-view.confirmed"))
	default:
		c.list.Text = t.s.T("dict.named", list.Len(), list.Name())
	}
}
