// Package mahjongtab is the Formula Mahjong tab: it scores a hand, finds its best
// order, gives advice, keeps a score sheet and deals hands for practice.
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
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/mahjongapp"
)

const sample = "2^3+4*√9*85.61"

// Tab implements tab.Tab and tab.PasteTarget.
type Tab struct {
	s         *tab.Session
	state     state
	view      view
	scores    scoreCache
	rackInput rackInput

	modes        *parts.Modes[mode]
	entry        *parts.Entry
	fault        *parts.Note
	rack, keypad *parts.Board
	deal         *parts.Button
	left, right  *fyne.Container
	cards        stretchLayout
	score        scorePane
	best         bestPane
	declare      declarePane
	advice       advicePane
	sheet        sheetPane
	seat         seatPane
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{
		state:     state{Mode: checkMode, Hand: sample, Sheet: sheetState{Sheet: mahjong.NewSheet()}},
		scores:    scoreCache{known: map[handKey]mahjong.Score{}, job: job.NewRunner(env.Post)},
		rackInput: rackInput{dragged: -1},
	}
	t.s = tab.NewSession(env, "mahjong", &t.state, valid)
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() { t.scores.job.Cancel() }

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("mahjong-mode." + string(m)) }, t.setMode)
	t.entry = parts.NewEntry("9532-9522=√100", func(text string) {
		t.s.Type("hand", func() { *t.state.hand() = text })
	})
	t.entry.OnSubmitted = func(string) { t.key(fyne.KeyReturn) }
	t.fault = parts.NewNote(widget.DangerImportance)
	t.rack, t.keypad = t.newRack(), t.newKeypad()
	t.deal = parts.NewButton(t.s.T("mahjong-tab.deal"), theme.ViewRefreshIcon(), t.Clear).Stress(true)
	houseRules := parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	t.left = container.NewBorder(
		container.NewVBox(t.buildSeatName(), parts.Wrap(parts.Wide(200, t.entry), houseRules)),
		container.NewVBox(t.deal, t.buildSeat(), t.buildAdviceInputs(), t.buildDeclare()), nil, nil,
		container.New(stretchLayout{0.5, 0, 0.5}, t.rack, t.fault, t.keypad))
	t.cards = stretchLayout{0.25, 0, 0.5}
	t.right = container.NewStack(
		container.New(t.cards, t.buildScore(), t.buildBest(), t.buildReasons()),
		t.buildAdvice(), t.buildSheet())
	keys := func() parts.Typable { return t.rack }
	return tab.Panes{Modes: t.modes.Container, Input: t.left, Answers: t.right, Keys: keys}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.updateView()
	t.rackInput.follow(t.view.Hand)
	practice := t.state.Mode == practiceMode
	t.s.Detached = practice
	t.modes.Put(t.state.Mode)
	t.entry.Put(*t.state.hand())
	parts.Enable(!practice, t.entry)
	parts.Reveal(!practice, t.keypad)
	parts.Reveal(practice, t.deal)
	parts.Reveal(t.state.Mode == checkMode || practice, t.right.Objects[0])
	t.showFault()
	t.showScore()
	t.showBest()
	t.showDeclare()
	t.showSheet()
	t.showSeat()
	t.showAdvice()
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
		tilesBefore := v.Hand[:min(marked.Index, len(v.Hand))].Tiles(t.state.Rules)
		text = t.s.T("mahjong.at-tile", len(tilesBefore)+1, mahjongapp.Cause(t.s.Lang, marked))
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
	case practiceMode:
		return t.view.Fault != nil || !slices.Equal(hand, hand.Sorted())
	}
	return mahjongapp.Entered(t.view.Verdict)
}

// Help implements tab.Tab.
func (t *Tab) Help() string { return t.s.T("mahjong-help." + string(t.state.Mode)) }

func (t *Tab) setMode(m mode) {
	t.s.Cancel()
	t.advice.asked = nil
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

// Clear implements tab.Tab. It clears the hand in view, or deals another.
func (t *Tab) Clear() {
	switch t.state.Mode {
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
	switch t.state.Mode {
	case adviceMode:
		t.advise(true)
	case sheetMode:
		t.examine()
	default:
		t.findBest()
	}
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	if t.state.Mode == sheetMode {
		return parts.NewPicture(fyne.NewSize(480, 2*tableHeight+roundHeight/2), func(pen *parts.Pen) {
			table := parts.Box{X: 8, Y: 8, W: pen.Size.Width - 16, H: tableHeight * look.Scale()}
			t.drawTable(pen, table)
			t.drawRound(pen, parts.Box{X: 8, Y: table.H + 16, W: table.W, H: pen.Size.Height - table.H - 24})
		})
	}
	return parts.NewPicture(fyne.NewSize(720, 300), func(pen *parts.Pen) {
		w, h := pen.Size.Width, pen.Size.Height
		t.drawRack(pen, parts.Box{W: w, H: h * 0.4}, rackInput{cursor: -1, dragged: -1})
		drawFormula(pen, parts.Box{Y: h * 0.42, W: w, H: h * 0.4}, t.view.Score.Formula)
		if t.view.Counts() {
			score := mahjongapp.Score(t.s.Lang, t.view.Score)
			pen.Text(parts.Box{Y: h * 0.84, W: w, H: h * 0.14}, score, parts.Glyph(h*0.07, foreground()))
		}
	})
}
