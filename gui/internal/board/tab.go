package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
)

// Tab implements tab.Tab.
type Tab struct {
	// Extra, if not nil, builds the game's own part of the toolbar.
	Extra func() fyne.CanvasObject

	s     *tab.Session
	game  Game
	info  Info
	state state
	prefs prefs
	trees map[string]*tree
	view  view
	hand  hand
	mind  mind

	modes       *parts.Modes[mode]
	entry       *parts.Entry
	fault       *parts.Note
	board       *parts.Board
	left, right *fyne.Container
	below       belowPane
	lines       linesPane
	moves       movesPane
	review      reviewPane
	play        playPane
	puzzle      puzzlePane
	editor      editorPane
	mend        mendPane
}

// New returns a game's tab as it was last left.
func New(env *tab.Env, g Game) *Tab {
	t := &Tab{game: g, info: g.Info(), trees: map[string]*tree{}, hand: hand{selected: NoSpot, held: NoSpot}}
	t.hand.tool = t.info.Tools[0]
	t.mind = mind{preparing: job.NewRunner(env.Post), replying: job.NewRunner(env.Post), engines: map[Rules]Engine{}, known: map[subject]finding{}}
	t.state = state{
		Mode: analyseMode, Game: sheet{Record: t.info.Sample, At: len(t.treeOf(t.info.Sample).nodes) - 1},
		Opponent: casual, Puzzle: t.fresh("", t.info.Start), Distance: t.info.Puzzles[1],
	}
	t.s = tab.NewSession(env, t.info.Name, &t.state, t.valid)
	t.s.OnStop = t.halt
	t.loadPrefs()
	t.updateView()
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.mind.preparing.Cancel()
	t.mind.replying.Cancel()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("board-mode." + string(m)) }, t.setMode)
	t.entry = parts.NewEntry(t.info.Start, func(text string) {
		t.s.Type("setup", func() { t.state.Mode, t.state.Setup = editMode, text })
	})
	t.entry.OnSubmitted = func(string) { t.useSetup() }
	t.fault = parts.NewNote(widget.DangerImportance)
	t.board = t.newBoard()
	house := parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	top, bottom := parts.Wrap(parts.Wide(200, t.entry)), container.NewVBox(t.fault, t.buildBelow())
	controls := top
	if t.info.Notice != "" {
		notice := parts.NewNote(widget.MediumImportance).Put(t.s.T(t.info.Notice))
		notice.SizeName = theme.SizeNameCaptionText
		row := parts.Wrap(parts.Wide(200, notice))
		if bottom.Add(row); look.Scale() <= 1 {
			controls = row // which leaves a long position the whole of its line
		}
	}
	for _, control := range append(t.buildPrefs(), house) {
		controls.Add(control)
	}
	t.left = container.NewBorder(top, bottom, nil, nil, t.board)
	t.right = container.NewBorder(
		container.NewVBox(t.buildMend(), t.buildHeading(), t.buildPlay(), t.buildPuzzle(), t.buildEditor()),
		t.buildReview(), nil, nil, container.NewGridWithColumns(1, t.buildLines(), t.buildMoves()))
	toolbar := container.NewHBox(t.modes.Container)
	if t.Extra != nil {
		toolbar.Add(t.Extra())
	}
	return tab.Panes{Modes: toolbar, Input: t.left, Answers: t.right, Keys: func() parts.Typable { return t.board }}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	before := t.view
	if t.updateView(); before.position != t.view.position || before.at.index != t.view.at.index {
		t.hand.rest()
	}
	if t.mind.halted != t.view.at.position {
		t.mind.halted = ""
	}
	parts.Enable(t.showsValues(), t.entry) // typing there would show them
	t.s.Detached = t.state.Mode == puzzleMode || t.state.Mode == editMode
	t.modes.Put(t.state.Mode)
	if t.state.Mode == editMode {
		t.entry.Put(t.state.Setup)
	} else {
		t.entry.Put(t.view.position)
	}
	t.showFault()
	t.showHeading()
	t.showBelow()
	t.showMend()
	t.showLines()
	t.showPlay()
	t.showPuzzle()
	t.showEditor()
	t.showReview()
	t.right.Refresh()
	t.showMoves()
	t.left.Refresh()
	t.think()
}

func (t *Tab) showFault() {
	text := t.hand.refusal
	if t.fault.Importance = widget.DangerImportance; text == "" {
		text, t.fault.Importance = t.prompt(), widget.MediumImportance
	}
	if look.Scale() <= 1 {
		text += " " // the line keeps its room, so that the board does not jump about
	}
	t.fault.Put(text)
}

// prompt says how to finish what has been started.
func (t *Tab) prompt() string {
	flip, chosen := t.chanceMove()
	switch {
	case t.hand.typed != "":
		return t.s.T("board.typing", t.hand.typed)
	case chosen && t.view.offer == nil:
		return t.s.T("board.click-again", flip.Name)
	}
	return ""
}

// Help implements tab.Tab.
func (t *Tab) Help() string { return t.s.T("board-help." + string(t.state.Mode)) }

func (t *Tab) setMode(m mode) {
	if t.state.Mode == editMode && m != editMode {
		t.useSetup()
	}
	t.s.Cancel()
	t.hand.rest()
	t.s.Update(func() {
		if m == editMode && t.state.Setup == "" {
			t.state.Mode = analyseMode // the setup starts from the game, never the puzzle
			t.updateView()
			t.state.Setup = t.view.position
		}
		t.state.Mode = m
		t.matchPuzzleRules()
		t.hand.movedTo = *t.state.sheet()
	})
	parts.Focus(t.board)
}

// Clear implements tab.Tab. A puzzle starts again, and anything else from the start.
func (t *Tab) Clear() {
	switch t.state.Mode {
	case puzzleMode:
		t.s.Edit(func() { t.state.Puzzle = t.fresh(t.view.rules, t.view.nodes[0].position) })
	case editMode:
		t.s.Edit(func() { t.state.Setup = t.info.Start })
	default:
		t.s.Replace("", func() { t.start(t.fresh(t.view.rules, t.info.Start)) })
	}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	return parts.NewPicture(fyne.NewSize(640, 480), func(pen *parts.Pen) { t.draw(pen, hand{selected: NoSpot, held: NoSpot}) })
}
