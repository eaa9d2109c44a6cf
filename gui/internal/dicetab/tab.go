// Package dicetab is the tab for Dice Columbus' Egg.
package dicetab

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/diceapp"
)

// Tab implements tab.Tab.
type Tab struct {
	s         *tab.Session
	state     state
	input     inputState
	timer     *timer
	trainer   *trainer.Trainer
	reviewing *job.Runner

	modes            *parts.Modes[mode]
	entry            *parts.Entry
	entryFault       *parts.Note
	roll, houseRules *parts.Button
	board            *parts.Board // shows the table or, in a match, the scoreboard
	comments         *parts.Note
	entryRow         *fyne.Container
	left, right      *fyne.Container
	trainerPane      fyne.CanvasObject
	answers          answerPane
	match            matchPane
	reviews          reviewPane
	faces            *facesPane // nil until the house rules are opened
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{state: firstState(), input: newInputState(), reviewing: job.NewRunner(env.Post)}
	t.s = tab.NewSession(env, "dice", &t.state, (*state).valid)
	t.timer = newTimer(t.s, t.showTimer)
	t.trainer = t.newTrainer()
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.timer.ticks.Cancel()
	t.reviewing.Cancel()
	t.trainer.Close()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.timer.tick()
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("dice-mode." + string(m)) }, t.setMode)
	t.entry = parts.NewEntry(t.s.T("dice.placeholder"), t.typeText)
	t.entry.OnSubmitted = func(string) {
		if t.state.Mode == matchMode && t.state.editor().fault() == nil {
			t.closeTable()
		}
		t.focusBoard()
	}
	t.entryFault = parts.NewNote(widget.DangerImportance)
	t.roll = parts.NewButton(t.s.T("dice.roll"), theme.ViewRefreshIcon(), func() {
		t.editAsNewWork(func() { t.throw(t.state.editor()) })
	})
	t.houseRules = parts.NewButton(t.s.T("action.house-rules"), nil, t.askHouseRules)
	buttons := container.NewHBox(t.roll, t.houseRules)
	t.entryRow = container.NewVBox(parts.Wrap(parts.Wide(300, t.entry), buttons), t.entryFault)
	t.board = t.newBoard()
	t.reviews = newReviewPane()
	t.left = container.NewBorder(t.entryRow, t.reviews.scroll, nil, nil, t.board)

	t.comments = parts.NewNote(widget.MediumImportance)
	t.trainerPane = t.trainer.Build()
	t.right = container.NewVBox(t.buildMatch(), t.buildAnswers(), t.trainerPane, t.comments)
	return tab.Panes{
		Modes:   t.modes.Container,
		Input:   t.left,
		Answers: t.right,
		Keys:    func() parts.Typable { return t.board },
	}
}

// newBoard returns one widget for the table and the scoreboard, so that whichever is in view has the keys.
func (t *Tab) newBoard() *parts.Board {
	board := parts.NewBoard(tableSize, func(pen *parts.Pen) { t.drawBoard(pen, true) })
	board.OnSecondTap, board.OnDrag, board.OnDrop = t.turnSix, t.drag, t.drop
	board.OnTap = dispatch(t, t.tapScoreboard, t.tapTable)
	board.OnRune = dispatch(t, t.typeOnScoreboard, t.typeOnTable)
	board.OnKey = dispatch(t, t.keyOnScoreboard, t.keyOnTable)
	return board
}

func dispatch[E any](t *Tab, onScoreboard, onTable func(E)) func(E) {
	return func(event E) {
		if t.state.showsScoreboard() {
			onScoreboard(event)
		} else {
			onTable(event)
		}
	}
}

// drawBoard draws what is in view. An interactive board has the cursor, and what invites a click.
func (t *Tab) drawBoard(pen *parts.Pen, interactive bool) {
	if t.state.showsScoreboard() {
		t.drawScoreboard(pen, interactive)
	} else {
		t.drawTable(pen, t.state.editor(), interactive)
	}
}

func (t *Tab) focusBoard() { parts.Focus(t.board) }

// Show implements tab.Tab.
func (t *Tab) Show() {
	editor, inPuzzle := t.state.editor(), t.state.Mode == puzzleMode
	t.s.Detached = inPuzzle
	t.modes.Put(t.state.Mode)
	t.entry.Put(editor.text())
	t.showEntryFault(editor)
	parts.Enable(!inPuzzle, t.roll, t.houseRules)
	parts.Reveal(!t.state.showsScoreboard(), t.entryRow)
	t.board.Least = tableSize
	if t.state.showsScoreboard() {
		t.board.Least = scoreboardSize(len(t.state.Match.round().Present()))
	}
	parts.Reveal(inPuzzle, t.trainerPane)
	t.trainer.Show()
	t.showMatch()
	t.showReviews()
	t.showAnswers()
	t.showFaces()
	t.comments.Put(t.state.comments())
	t.left.Refresh()
	t.right.Refresh()
}

// showEntryFault does not call a text wrong that is only still being typed.
func (t *Tab) showEntryFault(editor editor) {
	fault := editor.fault()
	text, importance := t.s.Describe(fault), widget.DangerImportance
	if missing := diceapp.StillToType(t.s.Lang, fault); missing != "" {
		text, importance = missing, widget.MediumImportance
	}
	t.entryFault.Importance = importance
	t.entryFault.Put(text + " ") // the line keeps its room when empty, so that the dice do not jump about
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	switch {
	case t.state.Mode == matchMode:
		return t.matchHelp()
	case t.state.Mode == puzzleMode:
		return t.trainer.Help(t.s.T("dice.help-lay"))
	case t.state.editor().HasRoll():
		return t.s.T("dice.help-lay")
	}
	return t.s.T("dice.help-roll")
}

// changeView brings another table into view. A search for the last one must not answer on this one.
func (t *Tab) changeView(change func()) {
	t.s.Cancel()
	t.input = newInputState()
	t.s.Update(change)
}

func (t *Tab) setMode(m mode) {
	if m == puzzleMode {
		t.s.Cancel()
		t.trainer.Resume()
		return
	}
	if m != t.state.fileMode() {
		t.s.SetPath("") // Save must not write this mode's work over the other's
	}
	t.changeView(func() { t.state.Mode = m })
	t.focusBoard()
}

// typeText takes the text of the table in view, as it is typed.
func (t *Tab) typeText(text string) {
	t.s.Type("text", func() { t.state.editor().setText(text) })
	t.reportAttempt()
}

// editAsNewWork makes a change that starts another table. In a match it is part of the same work.
func (t *Tab) editAsNewWork(change func()) {
	if t.state.Mode == matchMode {
		t.s.Edit(change)
	} else {
		t.s.Replace("", change)
	}
}

func (t *Tab) throw(e editor) {
	if roll, err := t.state.faces().Throw(e.Rules, rand.Uint64()); err == nil { // an entry's rules are valid
		e.setTable(dice.Table{Roll: roll})
	}
}

// Clear implements tab.Tab. It takes back the dice that are laid or, if none are, the roll.
// A puzzle starts again, and so does the round on the scoreboard.
func (t *Tab) Clear() {
	switch editor := t.state.editor(); {
	case t.state.Mode == puzzleMode:
		t.trainer.Restart()
	case t.state.showsScoreboard():
		t.s.Edit(t.state.Match.clearRound)
	case len(editor.Table.Equations) > 0:
		t.editAsNewWork(func() { editor.setTable(dice.Table{Roll: editor.Table.Roll}) })
	case t.state.Mode == matchMode:
		t.s.Edit(func() { editor.setText("") })
	default:
		t.s.Replace("", func() { t.state.Free = newTableState(editor.Rules) })
	}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	return parts.NewPicture(fyne.NewSize(640, 480), func(pen *parts.Pen) { t.drawBoard(pen, false) })
}
