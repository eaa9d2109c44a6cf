package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
)

// Tab implements tab.Tab.
type Tab struct {
	// Extra, if not nil, builds the game's own part of the toolbar.
	Extra func() fyne.CanvasObject

	s      *tab.Session
	config Config
	game   boardgame.Game
	info   boardgame.Info

	state    state
	prefs    prefs
	trees    map[string]*boardgame.Tree // by their text
	view     view
	input    inputState
	analyser analyser

	modes       *parts.Modes[mode]
	entry       *parts.Entry
	message     *parts.Note
	board       *parts.Board
	left, right *fyne.Container
	controls    controlsPane
	heading     headingPane
	lines       linesPane
	record      recordPane
	review      reviewPane
	play        playPane
	puzzle      puzzlePane
	editor      editorPane
	faults      faultsPane
}

// New returns a game's tab as it was last left.
func New(env *tab.Env, config Config) *Tab {
	t := &Tab{
		config: config, game: config.Game, info: config.Game.Info(),
		trees: map[string]*boardgame.Tree{}, analyser: newAnalyser(env.Post),
	}
	t.input.reset()
	t.input.tool = config.Tools[0]
	t.state = state{
		Mode: analyseMode, Game: cursor{Record: config.Sample, At: t.treeOf(config.Sample).End().Index},
		Opponent: boardgame.Casual, Puzzle: t.emptyGame(""), Distance: t.info.Puzzles[1],
	}
	t.s = tab.NewSession(env, t.info.Notation.Name, &t.state, t.valid)
	t.s.OnStop = t.pauseAnalysis
	t.loadPrefs()
	t.updateView()
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.analyser.preparing.Cancel()
	t.analyser.replying.Cancel()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("board-mode." + string(m)) }, t.setMode)
	toolbar := container.NewHBox(t.modes.Container)
	if t.Extra != nil {
		toolbar.Add(t.Extra())
	}
	t.left = t.buildInput()
	above := container.NewVBox(t.buildFaults(), t.buildHeading(), t.buildPlay(), t.buildPuzzle(), t.buildEditor())
	lists := container.NewGridWithColumns(1, t.buildLines(), t.buildRecord())
	t.right = container.NewBorder(above, t.buildReview(), nil, nil, lists)
	return tab.Panes{Modes: toolbar, Input: t.left, Answers: t.right, Keys: func() parts.Typable { return t.board }}
}

// buildInput makes the board, with the position's text above it and the controls below.
func (t *Tab) buildInput() *fyne.Container {
	t.entry = parts.NewEntry(t.info.Start, func(text string) {
		t.s.Type("setup", func() { t.state.Mode, t.state.Setup = editMode, text })
	})
	t.entry.OnSubmitted = func(string) { t.useSetup() }
	t.message = parts.NewNote(widget.DangerImportance)
	t.board = t.newBoard()
	top, bottom := parts.Wrap(parts.Wide(200, t.entry)), container.NewVBox(t.message, t.buildControls())
	settings := top
	if t.config.NoticeKey != "" {
		notice := parts.NewNote(widget.MediumImportance).Put(t.s.T(t.config.NoticeKey))
		notice.SizeName = theme.SizeNameCaptionText
		row := parts.Wrap(parts.Wide(200, notice))
		bottom.Add(row)
		if look.Scale() <= 1 {
			settings = row // which leaves a long position the whole of its line
		}
	}
	houseRules := parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	for _, control := range append(t.buildPrefs(), houseRules) {
		settings.Add(control)
	}
	return container.NewBorder(top, bottom, nil, nil, t.board)
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	before := t.view
	t.updateView()
	if before.position != t.view.position || before.at.Index != t.view.at.Index {
		t.input.reset()
	}
	if t.analyser.pausedAt != t.view.at.Position {
		t.analyser.pausedAt = nil
	}
	parts.Enable(t.showsValues(), t.entry) // typing there would show them
	t.s.Detached = t.state.Mode == puzzleMode || t.state.Mode == editMode
	t.modes.Put(t.state.Mode)
	t.entry.Put(t.setup())
	t.showMessage()
	t.showHeading()
	t.showControls()
	t.showFaults()
	t.showLines()
	t.showPlay()
	t.showPuzzle()
	t.showEditor()
	t.showReview()
	t.right.Refresh()
	t.showRecord()
	t.left.Refresh()
	t.startWork()
}

// showMessage says why the last input was refused, or else how to finish it.
func (t *Tab) showMessage() {
	text, importance := t.input.refusal, widget.DangerImportance
	if text == "" {
		text, importance = t.prompt(), widget.MediumImportance
	}
	if look.Scale() <= 1 {
		text += " " // the line keeps its room, so that the board does not jump about
	}
	t.message.Importance = importance
	t.message.Put(text)
}

func (t *Tab) prompt() string {
	flip, chosen := t.chanceMove()
	switch {
	case t.input.typed != "":
		return t.s.T("board.typing", t.input.typed)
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
	t.input.reset()
	t.s.Update(func() {
		if m == editMode && t.state.Setup == "" {
			t.state.Mode = analyseMode // the setup starts from the game, never the puzzle
			t.updateView()
			t.state.Setup = t.setup()
		}
		t.state.Mode = m
		t.matchPuzzleRules()
		t.input.movedTo = *t.state.cursor()
	})
	parts.Focus(t.board)
}

// Clear implements tab.Tab. A puzzle starts again, and anything else from the start.
func (t *Tab) Clear() {
	switch t.state.Mode {
	case puzzleMode:
		t.s.Edit(func() { t.state.Puzzle = t.emptyRecord(t.view.Rules, t.view.Root().Position) })
	case editMode:
		t.s.Edit(func() { t.state.Setup = t.info.Start })
	default:
		t.s.Replace("", func() { t.setGame(t.emptyGame(t.view.Rules)) })
	}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	var idle inputState
	idle.reset()
	return parts.NewPicture(fyne.NewSize(640, 480), func(pen *parts.Pen) { t.draw(pen, idle) })
}

func (t *Tab) sideName(side int) string { return t.info.SideName(t.s.Lang, side) }
