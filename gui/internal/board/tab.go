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
	"kaiseki/gui/internal/trainer"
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
	trainer  *trainer.Trainer
	previews previews
	advice   advice

	modes       *parts.Modes[mode]
	entry       *parts.Entry
	message     *parts.Note
	board       *parts.Board
	left, right *fyne.Container
	lists       *fyne.Container // the lines and the record
	controls    controlsPane
	heading     headingPane
	lines       linesPane
	record      recordPane
	review      reviewPane
	play        playPane
	puzzle      puzzlePane
	editor      editorPane
	faults      faultsPane
	coach       coachPane
	retry       retryPane

	refutation    *cellRows // of a wrong try
	refutationBox fyne.CanvasObject
}

// New returns a game's tab as it was last left.
func New(env *tab.Env, config Config) *Tab {
	t := &Tab{
		config: config, game: config.Game, info: config.Game.Info(),
		trees: map[string]*boardgame.Tree{}, analyser: newAnalyser(env.Post),
	}
	t.coach.finishing, t.advice.finding = job.NewRunner(env.Post), job.NewRunner(env.Post)
	t.input.reset()
	t.input.tool = config.Tools[0]
	t.state = state{
		Mode: analyseMode, Game: cursor{Record: config.Sample, At: t.treeOf(config.Sample).End().Index},
		Opponent: boardgame.Casual, Puzzle: t.emptyGame(""), Distance: 3,
	}
	t.s = tab.NewSession(env, t.info.Notation.Name, &t.state, t.valid)
	t.s.OnStop = t.pauseAnalysis
	t.s.OnLeave = t.releaseEngine
	t.trainer = t.newTrainer()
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
	t.coach.finishing.Cancel()
	t.advice.finding.Cancel()
	t.trainer.Close()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("board-mode." + string(m)) }, t.setMode)
	toolbar := container.NewHBox(t.modes.Container)
	if t.Extra != nil {
		toolbar.Add(t.Extra())
	}
	review := t.buildReview()
	t.left = t.buildInput()
	t.refutation = t.newCellRows(t.explanationCells)
	t.refutationBox = t.refutation.framed(look.Scale())
	above := container.NewVBox(
		t.buildFaults(), t.buildHeading(), t.buildPlay(), t.buildPuzzle(), t.buildRetry(), t.refutationBox,
		t.buildEditor(), t.buildCoach(),
	)
	t.lists = container.NewGridWithColumns(1, t.buildLines(), t.buildRecord())
	t.right = container.NewBorder(above, review, nil, nil, t.lists)
	return tab.Panes{Modes: toolbar, Input: t.left, Answers: t.right, Keys: func() parts.Typable { return t.board }}
}

// buildInput makes the board, with the position's text above it and the controls below.
func (t *Tab) buildInput() *fyne.Container {
	t.entry = parts.NewEntry(t.info.Start, func(text string) {
		t.s.Type("setup", func() {
			t.state.enter(editMode)
			t.state.Setup = text
		})
	})
	t.entry.OnSubmitted = func(string) { t.useSetup() }
	t.message = parts.NewNote(widget.DangerImportance)
	t.board = t.newBoard()
	top := parts.Wrap(parts.Wide(200, t.entry))
	bottom := container.NewVBox(t.message, t.review.steps, t.buildControls())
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
	t.controls.houseRules = parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	for _, control := range append(t.buildPrefs(), t.controls.houseRules) {
		settings.Add(control)
	}
	return container.NewBorder(top, bottom, nil, nil, t.board)
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	before := t.view
	t.updateView()
	if !before.awaitsChance() && t.view.awaitsChance() {
		t.input.reset()
	}
	if before.position != t.view.position || before.at.Index != t.view.at.Index || before.mode != t.view.mode {
		t.input.reset()
		t.clearAdvice()
		t.previews, t.analyser.waiting, t.review.focus.node = previews{}, nil, nil
	}
	t.updateReview()
	if t.analyser.pausedAt != t.view.at.Position {
		t.analyser.pausedAt = nil
	}
	parts.Enable(t.showsValues(), t.entry) // typing there would show them
	t.s.Detached = t.state.mode() != analyseMode && t.state.mode() != playMode
	t.modes.Put(t.state.Mode)
	t.entry.Put(t.setup())
	t.showMessage()
	t.showHeading()
	t.showControls()
	t.showFaults()
	t.showLines()
	t.showPlay()
	t.showPuzzle()
	t.showRetry()
	t.showRefutation()
	t.showEditor()
	t.showCoach()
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
	case t.previews.pinned != nil:
		return t.s.T("board.preview-keys")
	case t.analyser.waiting != nil:
		return t.s.T("board.checking")
	case t.input.typed != "":
		if _, whole := t.typedMove(); whole {
			return t.s.T("board.typing", t.input.typed)
		}
		return t.input.typed + "…"
	case chosen && t.view.offer == nil:
		return t.s.T("board.click-again", flip.Name)
	case t.advice.Text != nil:
		return t.advice.Text(t.s.Lang)
	case t.view.awaitsChance():
		return t.s.T("board.enter-result")
	case !t.showsValues() && t.info.Retakes && t.view.sentBack(): // the coach is not there to say so
		at := t.view.at
		e, legal := boardgame.Explain(t.game, at.Parent.Position, boardgame.Analysis{}, at.Action)
		if legal {
			return boardgame.Paragraph(e.Remarks())(t.s.Lang)
		}
	}
	return ""
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	help := t.s.T("board-help." + string(t.state.mode()))
	switch {
	case t.state.mode() == puzzleMode:
		return t.trainer.Help(help)
	case t.state.mode() == retryMode && t.task().Goal == boardgame.NoMistake:
		return t.s.T("board-help.retry-lost")
	}
	return help
}

func (t *Tab) setMode(m mode) {
	if t.state.mode() == editMode && m != editMode {
		t.useSetup()
	}
	t.s.Cancel()
	t.input.reset()
	if m == puzzleMode {
		t.trainer.Resume()
		return
	}
	t.analyser.pausedAt = nil
	t.s.Update(func() {
		if m == editMode && t.state.Setup == "" {
			t.state.enter(analyseMode) // the setup starts from the game, never the puzzle
			t.updateView()
			t.state.Setup = t.setup()
		}
		t.state.enter(m)
		t.input.movedTo = *t.state.cursor()
	})
	if m == playMode {
		t.enterPlay()
	}
	parts.Focus(t.board)
}

// Clear implements tab.Tab. An exercise starts again, and anything else from the start.
func (t *Tab) Clear() {
	switch t.state.mode() {
	case puzzleMode:
		t.trainer.Restart()
	case retryMode:
		t.s.Edit(func() { t.setUpRetry(t.state.Retry.Current) })
	case guideMode:
		t.s.Edit(func() { *t.state.Guide = t.emptyGame(t.view.Rules) })
	case editMode:
		t.s.Edit(func() { t.state.Setup = t.info.Start })
	default:
		t.s.Replace("", func() {
			t.setGame(t.emptyGame(t.view.Rules))
			if t.state.mode() == playMode {
				t.beginPlay()
			}
		})
	}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	var idle inputState
	idle.reset()
	return parts.NewPicture(fyne.NewSize(640, 480), func(pen *parts.Pen) { t.draw(pen, idle) })
}

func (t *Tab) sideName(side int) string { return t.info.SideName(t.s.Lang, side) }
