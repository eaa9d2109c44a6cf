// Package kirbytab is the tab for Kirby Bowl.
package kirbytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/preview"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/kirbyapp"
)

// Tab implements tab.Tab.
type Tab struct {
	s     *tab.Session
	state state

	answers map[mode]*answer
	asked   string // the question of the search under way

	rows      kirbyapp.Rows // what the table reads as
	previewer *preview.Previewer

	modes           *parts.Modes[mode]
	inputs, outputs *fyne.Container
	grid            grid
	table           tablePane
	fit             fitPane
	models          modelsPane
	replay          replayPane
	shot            shotPane
	plan            planPane
	lesson          lessonPane
	ground          groundCache
	trainer         *trainer.Trainer
	log             logPane
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{state: firstState(), answers: map[mode]*answer{}}
	t.s = tab.NewSession(env, "kirby", &t.state, (*state).valid)
	t.previewer, t.trainer = preview.New(t.s), t.newTrainer()
	t.shot.level = firstLevel
	t.grid.row = max(len(t.state.Table.Rows)-1, 0) / 2
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.previewer.Cancel()
	t.trainer.Close()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("kirby-mode." + string(m)) }, t.setMode)
	t.buildShot()
	t.buildPlan()
	t.buildTable()
	t.buildFit()
	t.buildModels()
	t.buildReplay()
	t.buildLog()
	t.buildLesson()
	t.inputs = container.NewStack(t.shot.input, t.table.pane, t.replay.input, t.log.input, t.lesson.input)
	t.outputs = container.NewStack(
		t.plan.pane, t.fit.pane, t.models.pane, t.replay.answers, t.log.answers, t.lesson.answers)
	parts.Reveal(false, t.inputs.Objects...)
	parts.Reveal(false, t.outputs.Objects...)
	return tab.Panes{Modes: t.modes.Container, Input: t.inputs, Answers: t.outputs, Keys: t.keys}
}

func (t *Tab) setMode(m mode) {
	t.s.Cancel()
	t.s.Update(func() { t.state.Mode = m })
}

func (t *Tab) keys() parts.Typable {
	switch t.state.Mode {
	case shotMode:
		return t.shot.course
	case replayMode:
		return t.replay.course
	case logMode:
		return t.log.list
	case lessonMode:
		return t.lessonKeys()
	}
	return t.grid.board
}

// Show implements tab.Tab. Nothing is worked out while another tab is in view.
func (t *Tab) Show() {
	m := t.state.Mode
	t.s.Detached = !m.hasTable()
	if !t.s.InView(t.s.Name) {
		return
	}
	if m.hasTable() {
		t.rows = t.document().Rows()
	} else if m == shotMode {
		t.playShot()
	}
	if t.ensureAnswer() || m == shotMode && t.takeBestCandidate() {
		return // either has shown the tab
	}
	t.modes.Put(m)
	parts.Reveal(m.hasTable(), t.table.pane)
	parts.Reveal(m == fitMode, t.fit.pane)
	parts.Reveal(m == modelsMode, t.models.pane)
	parts.Reveal(m == replayMode, t.replay.input, t.replay.answers)
	parts.Reveal(m == logMode, t.log.input, t.log.answers)
	parts.Reveal(m == shotMode, t.shot.input, t.plan.pane)
	parts.Reveal(m == lessonMode, t.lesson.input, t.lesson.answers)
	switch m {
	case shotMode:
		t.showShot()
		t.showPlan()
	case lessonMode:
		t.showLesson()
	case fitMode:
		t.showTable()
		t.showFit()
	case modelsMode:
		t.showTable()
		t.showModels()
	case replayMode:
		t.showReplay()
	case logMode:
		t.showLog()
	}
	for range 2 { // a note that has just appeared knows its height only once it has its width
		relayout(t.inputs)
		relayout(t.outputs)
	}
}

// relayout lays out again the containers in view, as notes come and go. Refresh would
// also redraw every widget in them, hidden or not.
func relayout(c *fyne.Container) {
	if c.Visible() && c.Layout != nil {
		c.Layout.Layout(c.Objects, c.Size())
		for _, object := range c.Objects {
			if inner, ok := object.(*fyne.Container); ok {
				relayout(inner)
			}
		}
	}
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	help := t.s.T("kirby-help." + string(t.state.Mode))
	if t.state.Mode != lessonMode {
		return help
	}
	if !t.counting() { // there is no slider
		help = t.s.T("kirby-help.lesson-plot")
	}
	return t.trainer.Help(help)
}

// Solve implements tab.Tab. Answers come unasked, so this only takes up a stopped one.
func (t *Tab) Solve() {
	if t.answer().stopped {
		delete(t.answers, t.state.Mode)
		t.s.Changed(t.s, true)
	}
}

// Clear implements tab.Tab.
func (t *Tab) Clear() {
	switch t.state.Mode {
	case shotMode:
		t.s.Edit(func() { t.state.Shot = shot{} })
	case lessonMode:
		t.trainer.Restart()
	case replayMode:
		t.s.Edit(func() { t.state.Replay = replay{Friction: frictionText(kirby.Flat)} })
	case logMode:
		t.s.Edit(func() { t.state.Log = logFile{} })
	default:
		t.replaceTable("", newDocument(kirby.NewTable()))
	}
}
