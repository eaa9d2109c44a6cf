// Package mojitab is the tab for Mojipittan.
package mojitab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/trainer"
	"kaiseki/gui/internal/words"
)

// Tab implements tab.Tab.
type Tab struct {
	s     *tab.Session
	words *words.InUse
	state state
	view  view
	input inputState

	bestPlays map[string]*bestPlay // by question; nil for one that has none
	plan      []mojipittan.Move    // the last best play in view, for the next search to start from
	advice    advice

	awaitedSolve []byte // the state in which Solve was asked for, while the list loads

	trainer     *trainer.Trainer
	puzzleWords *dict.Dictionary // nil until a puzzle has needed them
	loading     *job.Runner      // of those

	modes    *parts.Modes[mode]
	board    *parts.Board
	fault    *parts.Note
	left     *fyne.Container
	entries  map[*parts.Entry]field
	typing   parts.Typable // what the kana pad types into
	editor   editor
	stepper  stepper
	controls controls
	answers  answerPane
}

// New returns the tab as it was last left.
func New(env *tab.Env, list *words.InUse) *Tab {
	const name = "moji"
	t := &Tab{words: list, state: firstState(list.Held(name)), bestPlays: map[string]*bestPlay{}}
	t.input.brush = letterBrush
	t.s = tab.NewSession(env, name, &t.state, (*state).valid)
	t.trainer, t.loading = t.newTrainer(), job.NewRunner(env.Post)
	list.Listen(func() {
		if t.list().ID != t.view.listID || t.advice.key != "" {
			t.s.Cancel() // its answer would be for the last list
		}
		t.s.Changed(t.s, true)
		t.solveIfAwaited()
	})
	t.s.OnStop = t.dropAwaitedSolve
	t.updateView()
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.trainer.Close()
	t.loading.Cancel()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("moji-mode." + string(m)) }, t.setMode)
	t.board, t.entries = t.newBoard(), map[*parts.Entry]field{}
	t.typing = t.board
	t.fault = parts.NewNote(widget.DangerImportance)
	t.buildEditor()
	e := &t.editor
	t.left = container.NewBorder(
		e.shape, container.NewVBox(t.fault, e.tools, t.buildStepper()), nil, nil,
		container.NewGridWithRows(1, e.text, t.board),
	)
	samples := parts.NewButton(t.s.T("moji.samples"), theme.GridIcon(), t.askSample).Flat().Brief()
	return tab.Panes{
		Modes: container.NewHBox(t.modes.Container, samples), Input: t.left, Answers: t.buildAnswers(),
		Keys: func() parts.Typable { return t.board },
	}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.words.Hold(t.s.Name, t.state.Marks)
	t.loadPuzzleWords()
	t.updateView()
	t.input.refused, t.input.wordless = nil, nil
	t.placeCursor()
	t.modes.Put(t.state.Mode)
	for entry, f := range t.entries {
		if t.state.Mode != puzzleMode {
			entry.Put(t.state.shown(f, t.view.work))
		}
	}
	t.showEditor()
	t.showFault()
	t.showAnswers()
}

func (t *Tab) showFault() {
	name, err := t.state.typingFault()
	text := t.s.Describe(err)
	switch {
	case t.input.refused != nil:
		text = t.s.Describe(t.input.refused)
	case t.state.Mode == puzzleMode:
		text = ""
	case err != nil:
		text = t.s.T("moji.in-field", t.s.T("moji-field."+name), text)
	case t.view.own.fault != nil && (t.view.own.game == nil || t.shownPlay() == &t.view.own):
		text = t.s.Describe(t.view.own.fault)
	default:
		text = t.s.Describe(t.pinFault(t.state.Scope))
	}
	wordless := t.input.wordless != nil || text != "" && isWordless(t.view.own.fault)
	if t.state.ConfirmedOnly && wordless && t.state.Mode != puzzleMode {
		text = t.s.T("moji.only-confirmed", text)
	}
	t.showStepper() // a refused move can be reported
	if t.state.Mode != stepMode {
		text += " " // the line keeps its room, so that the board does not jump about
	}
	t.fault.Put(text)
	t.left.Refresh()
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	help := t.s.T("moji-help." + string(t.state.Mode))
	if t.state.Mode == puzzleMode {
		return t.trainer.Help(help)
	}
	return help
}

func (t *Tab) setMode(m mode) {
	t.input.romaji = ""
	if t.advice.key != "" {
		t.dropAdvice()
	}
	if m == puzzleMode {
		t.s.Cancel()
		t.trainer.Resume()
		return
	}
	t.s.Update(func() { t.state.Mode = m })
	if m == textMode {
		parts.Focus(t.editor.text)
	} else {
		parts.Focus(t.board)
	}
}

// edit changes the work in a step that can be undone.
func (t *Tab) edit(change func(*work)) { t.s.Edit(func() { t.state.change(change) }) }

// Clear implements tab.Tab. It takes back the player's moves while they are
// playing, and otherwise starts a blank stage of the same size.
func (t *Tab) Clear() {
	if t.state.Mode == puzzleMode {
		t.trainer.Restart()
		return
	}
	if t.state.Mode == playMode && len(t.view.Play) > 0 {
		t.edit(func(w *work) { w.Play = nil })
		return
	}
	blank := work{Stage: mojipittan.Stage{Board: mojipittan.NewBoard(t.size())}}
	t.s.Replace("", func() { t.start(blank.String(), drawMode) })
}

// start puts new work in the state. One who is typing the text stays there.
func (t *Tab) start(text string, m mode) {
	if t.state.Mode != textMode {
		t.state.Mode = m
	}
	t.state.write(wholeText, text)
	t.state.Scope, t.state.Pins, t.state.ShowOwn, t.state.Step = wholeStage, nil, m == stepMode, 0
	t.state.Followed = followedPlan{}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	rows, cols := t.size()
	return parts.NewPicture(fyne.NewSize(float32(cols+1)*56, float32(rows+1)*56), func(pen *parts.Pen) {
		t.drawBoard(pen, newGrid(pen.Whole(), t.view.Stage))
	})
}
