// Package dicetab is the tab for Dice Columbus' Egg.
package dicetab

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
)

// Tab implements tab.Tab.
type Tab struct {
	s     *tab.Session
	state state
	timer *timer
	hand  hand

	modes       *parts.Modes[mode]
	entry       *parts.Entry
	entryFault  *parts.Note
	roll, house *parts.Button
	felt        *parts.Board
	right       *fyne.Container
	answers     answerPane
	puzzle      puzzlePane
	match       matchPane
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{state: firstState()}
	t.s = tab.NewSession(env, "dice", &t.state, (*state).valid)
	t.timer = newTimer(t.s, t.showTimer)
	t.hand.cursor = place{row: farAway}
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() { t.timer.ticks.Cancel() }

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.timer.tick()
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("dice-mode." + string(m)) }, t.setMode)
	t.entry = parts.NewEntry(t.s.T("dice.placeholder"), func(text string) {
		t.s.Type("text", func() { t.state.sheet().write(text) })
	})
	t.entry.OnSubmitted = func(string) { parts.Focus(t.felt) }
	t.entryFault = parts.NewNote(widget.DangerImportance)
	t.roll = parts.NewButton(t.s.T("dice.roll"), theme.ViewRefreshIcon(), func() {
		t.s.Edit(func() { throw(t.state.sheet()) })
	})
	t.house = parts.NewButton(t.s.T("action.house-rules"), nil, t.askHouseRules)
	t.felt = t.newFelt()
	top := container.NewVBox(parts.Wrap(parts.Wide(300, t.entry), container.NewHBox(t.roll, t.house)), t.entryFault)
	t.right = container.NewVBox(t.buildPuzzle(), t.buildMatch(), t.buildAnswers())
	return tab.Panes{
		Modes:   t.modes.Container,
		Input:   container.NewBorder(top, nil, nil, nil, t.felt),
		Answers: t.right,
		Keys:    func() parts.Typable { return t.felt },
	}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	sheet := t.state.sheet()
	t.modes.Put(t.state.Mode)
	t.entry.Put(sheet.text())
	// The line keeps its room when empty, so that the dice do not jump about.
	t.entryFault.Put(t.s.Describe(sheet.fault()) + " ")
	parts.Enable(t.state.Mode != puzzleMode, t.roll, t.house)
	t.felt.Refresh()
	t.showPuzzle()
	t.showMatch()
	t.showAnswers()
	t.right.Refresh()
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	if t.state.sheet().Table == "" {
		return t.s.T("dice.help-roll")
	}
	return t.s.T("dice.help-lay")
}

// view shows another sheet. A search for the last one must not answer on this one.
func (t *Tab) view(change func()) {
	t.s.Cancel()
	t.hand.cursor = place{row: farAway}
	t.s.Update(change)
}

func (t *Tab) setMode(m mode) {
	if m != t.state.Mode {
		t.view(func() { t.state.Mode = m })
		t.s.SetPath("") // Save must not write this mode's work over the other's
	}
	if m == puzzleMode && t.state.Puzzle.Day != t.today() {
		t.fetchPuzzle(t.state.Puzzle.Trick, t.state.Puzzle.Level, true)
	}
}

func throw(s *sheet) {
	if roll, err := dice.Throw(s.Rules, rand.Uint64()); err == nil { // a sheet's rules are valid
		s.lay(dice.Table{Roll: roll})
	}
}

// Clear implements tab.Tab. It takes back the dice that are laid or, if none
// are, the roll. A puzzle starts again.
func (t *Tab) Clear() {
	t.s.Replace("", func() {
		sheet := t.state.sheet()
		switch table, _ := sheet.table(); {
		case t.state.Mode == puzzleMode:
			sheet.write(t.state.Puzzle.Start)
		case len(table.Equations) > 0:
			sheet.lay(dice.Table{Roll: table.Roll})
		default:
			sheet.write("")
		}
	})
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	return parts.NewPicture(fyne.NewSize(640, 480), func(pen *parts.Pen) { t.drawFelt(pen, hand{}, false) })
}
