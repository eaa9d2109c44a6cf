// Package mahjongtab is the Formula Mahjong tab: it scores a hand, finds its best
// order, gives advice, keeps a score sheet, plays against the user, and sets puzzles.
package mahjongtab

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/mahjongapp"
)

const sample = "2^3+4*√9*85.61"

// Tab implements tab.Tab, tab.PasteTarget, tab.Game and tab.Keeper.
type Tab struct {
	s         *tab.Session
	state     state
	view      view
	scores    scoreCache
	rackInput rackInput

	modes           *parts.Modes[mode]
	entry           *parts.Entry
	fault           *parts.Note
	rack, keypad    *parts.Board
	deal            *parts.Button
	left, right     *fyne.Container
	entryRow, cards *fyne.Container
	cardShares      stretchLayout
	reasons         *parts.Note
	best            bestPane
	declare         declarePane
	advice          advicePane
	sheet           sheetPane
	seat            seatPane
	play            playPane
	puzzle          puzzlePane
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{
		state:     state{Mode: checkMode, Hand: sample, Sheet: sheetState{Sheet: mahjong.NewSheet()}},
		scores:    scoreCache{known: map[handKey]mahjong.Score{}, job: job.NewRunner(env.Post)},
		rackInput: rackInput{dragged: -1},
		play:      playPane{job: job.NewRunner(env.Post)},
	}
	t.s = tab.NewSession(env, "mahjong", &t.state, valid)
	t.s.OnStop = func() {
		t.stopScoring()
		t.stopReview()
	}
	t.puzzle.trainer = t.newTrainer()
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.scores.job.Cancel()
	t.play.job.Cancel()
	t.puzzle.trainer.Close()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("mahjong-mode." + string(m)) }, t.setMode)
	t.left = t.buildInput()
	t.cardShares = stretchLayout{0.25, 0, 0.5}
	t.cards = container.New(t.cardShares, t.newHandCard(), t.buildBest(), t.buildReasons())
	t.right = container.NewStack(t.cards, t.buildAdvice(), t.buildSheet(), t.buildPlayAnswers(), t.buildPuzzle())
	keys := func() parts.Typable { return t.rack }
	return tab.Panes{Modes: t.modes.Container, Input: t.left, Answers: t.right, Keys: keys}
}

func (t *Tab) buildInput() *fyne.Container {
	t.entry = parts.NewEntry("9532-9522=√100", func(text string) {
		t.s.Type("hand", func() { *t.state.hand() = text })
	})
	t.entry.OnSubmitted = func(string) { t.key(fyne.KeyReturn) }
	houseRules := parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	t.entryRow = parts.Wrap(parts.Wide(200, t.entry), houseRules)
	t.fault = parts.NewNote(widget.DangerImportance)
	t.rack, t.keypad = t.newRack(), t.newKeypad()
	t.deal = parts.NewButton(t.s.T("mahjong-tab.deal"), theme.ViewRefreshIcon(), t.Clear).Stress(true)
	table, story := t.buildTable()
	submit, attempt := t.buildAttempt()
	heights := fillLayout{unlimited, unlimited, rackHeight, 0, 0, 2 * cardHeight, keypadHeight, unlimited}
	return container.NewBorder(
		container.NewVBox(t.buildSeatName(), t.entryRow, t.buildPlaySettings()),
		container.NewVBox(t.deal, t.buildSeat(), t.buildAdviceInputs(), t.buildDeclare(), t.buildPlayControls()),
		nil, nil, container.New(heights, table, story, t.rack, t.fault, submit, attempt, t.keypad, t.buildSeatCard()))
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.updateView()
	t.continueGame()
	t.rackInput.follow(t.view.rack)
	s, fixed := &t.state, t.state.Mode.fixedTiles()
	t.s.Detached = s.Mode == practiceMode || s.Mode == puzzleMode || s.Mode == playMode && !s.gameOnSheet()
	if s.Mode == practiceMode {
		t.modes.Put(puzzleMode)
	} else {
		t.modes.Put(s.Mode)
	}
	t.entry.Put(*s.hand())
	parts.Enable(!fixed, t.entry)
	parts.Reveal(!fixed || s.Mode == practiceMode, t.entryRow)
	parts.Reveal(!fixed && !t.showsWinners(), t.keypad)
	parts.Reveal(s.Mode == practiceMode, t.deal)
	parts.Reveal(s.Mode == checkMode || s.Mode == practiceMode, t.cards)
	t.showFault()
	t.showReasons()
	t.showBest()
	t.showDeclare()
	t.showSheet()
	t.showSeat()
	t.showAdvice()
	t.showPlay()
	t.showPuzzle()
	t.left.Refresh()
	t.right.Refresh()
	t.advise(false)
}

func (t *Tab) showFault() {
	v, text := &t.view, ""
	t.fault.Importance = widget.DangerImportance
	switch marked := v.marked(); {
	case !t.showsFault():
	case v.Short():
		text, t.fault.Importance = mahjongapp.Cause(t.s.Lang, marked), widget.WarningImportance
	case marked != nil && !v.Unreadable() && marked.Index >= 0:
		tilesBefore := v.Hand[:min(marked.Index, len(v.Hand))].Tiles(v.rules)
		text = t.s.T("mahjong-tab.at-tile", len(tilesBefore)+1, mahjongapp.Cause(t.s.Lang, marked))
		if sides := mahjongapp.Imbalance(v.Score, v.Sides); sides != "" && v.Fault == nil {
			text = t.s.T("mahjong-tab.with-sides", text, sides)
		}
	case v.Fault != nil:
		text = t.s.Describe(v.Fault)
	}
	t.fault.Put(text + " ") // the line keeps its room, so that the keys do not jump about
}

// showsFault reports whether a fault of the hand is shown. It is not for tiles that nobody
// has put in order: an empty hand, one that is only listed for advice, or a fresh deal.
func (t *Tab) showsFault() bool {
	switch hand := t.view.Hand; t.state.Mode {
	case adviceMode:
		return !t.advisable() && mahjongapp.Entered(t.view.Verdict)
	case practiceMode, playMode, puzzleMode:
		showing := t.view.table != nil && t.view.table.Phase == mahjong.Showing
		return len(hand) > 0 && (showing || t.view.Fault != nil || !slices.Equal(hand, hand.Sorted()))
	}
	return mahjongapp.Entered(t.view.Verdict)
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	switch {
	case t.scores.job.Busy():
		return t.s.T("mahjong-help.scoring")
	case len(t.scores.stopped) > 0:
		return t.s.T("mahjong-help.stopped")
	case t.view.roundOver():
		return t.s.T("mahjong-help.review")
	case t.state.Mode == playMode && t.view.table == nil:
		return t.s.T("mahjong-help.no-game")
	case t.state.Mode == playMode && t.view.table.Phase == mahjong.Showing:
		return t.s.T("mahjong-help.show")
	case t.state.Mode == puzzleMode:
		return t.puzzle.trainer.Help(t.s.T("mahjong-help.puzzle"))
	}
	return t.s.T("mahjong-help." + string(t.state.Mode))
}

func (t *Tab) setMode(m mode) {
	t.s.Cancel()
	t.advice.asked = nil
	if m == puzzleMode {
		t.puzzle.trainer.Resume()
		return
	}
	t.s.Update(func() {
		t.state.Mode = m
		if m == practiceMode && t.state.Practice == "" {
			t.dealHand()
		}
	})
	parts.Focus(t.rack)
}

func (t *Tab) dealHand() {
	t.state.Practice = mahjong.Deal(t.state.Rules, rand.Uint64()).Sorted().String()
}

// Clear implements tab.Tab. It clears the hand in view, deals another, or starts a game or puzzle again.
func (t *Tab) Clear() {
	switch t.state.Mode {
	case puzzleMode:
		t.puzzle.trainer.Restart()
	case playMode:
		t.askNewGame()
		return
	case practiceMode:
		t.s.Edit(t.dealHand)
	case sheetMode:
		t.s.Edit(func() { *t.state.hand() = "" })
	default:
		t.s.Replace("", func() {
			t.state.openHand(mahjongapp.Contents{})
			t.state.Seen, t.state.Shown = "", ""
		})
	}
	parts.Focus(t.rack)
}

// Solve implements tab.Tab.
func (t *Tab) Solve() {
	if len(t.scores.stopped) > 0 {
		t.resumeScoring()
		return
	}
	switch t.state.Mode {
	case adviceMode:
		t.advise(true)
	case sheetMode:
		t.examine()
	case checkMode, practiceMode:
		t.findBest()
	}
}
