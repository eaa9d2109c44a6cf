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
)

const sample = "2^3+4*√9*85.61"

// Tab implements tab.Tab and tab.PasteTarget.
type Tab struct {
	s       *tab.Session
	state   state
	view    view
	referee referee
	grip    grip

	modes       *parts.Modes[mode]
	entry       *parts.Entry
	fault       *parts.Note
	rack, pad   *parts.Board
	deal        *parts.Button
	left, right *fyne.Container
	cards       shares
	laid        laidPane
	best        bestPane
	declare     declarePane
	advice      advicePane
	sheet       sheetPane
	seat        seatPane
}

// New returns the tab as it was last left.
func New(env *tab.Env) *Tab {
	t := &Tab{state: state{Mode: checkMode, Hand: sample, Sheet: emptySheet}, grip: grip{held: -1}}
	t.referee = referee{scores: map[question]mahjong.Score{}, job: job.NewRunner(env.Post)}
	t.s = tab.NewSession(env, "mahjong", &t.state, valid)
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() { t.referee.job.Cancel() }

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.modes = parts.NewModes(modes, func(m mode) string { return t.s.T("mahjong-mode." + string(m)) }, t.setMode)
	t.entry = parts.NewEntry("9532-9522=√100", func(text string) { t.s.Type("hand", func() { *t.state.hand() = text }) })
	t.entry.OnSubmitted = func(string) { t.key(fyne.KeyReturn) }
	t.fault = parts.NewNote(widget.DangerImportance)
	t.rack, t.pad = t.newRack(), t.newPad()
	t.deal = parts.NewButton(t.s.T("mahjong-tab.deal"), theme.ViewRefreshIcon(), t.Clear).Stress(true)
	house := parts.NewButton(t.s.T("action.house-rules"), theme.SettingsIcon(), t.askHouseRules).Brief()
	t.left = container.NewBorder(
		container.NewVBox(t.buildSeatName(), parts.Wrap(parts.Wide(200, t.entry), house)),
		container.NewVBox(t.deal, t.buildSeat(), t.buildSight(), t.buildDeclare()), nil, nil,
		container.New(shares{0.5, 0, 0.5}, t.rack, t.fault, t.pad))
	t.cards = shares{0.25, 0, 0.5}
	t.right = container.NewStack(
		container.New(t.cards, t.buildLaid(), t.buildBest(), t.buildReasons()),
		t.buildAdvice(), t.buildSheet())
	return tab.Panes{Modes: t.modes.Container, Input: t.left, Answers: t.right, Keys: func() parts.Typable { return t.rack }}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.updateView()
	t.grip.follow(t.view.hand)
	practice := t.state.Mode == practiceMode
	t.s.Detached = practice
	t.modes.Put(t.state.Mode)
	t.entry.Put(*t.state.hand())
	parts.Enable(!practice, t.entry)
	parts.Reveal(!practice, t.pad)
	parts.Reveal(practice, t.deal)
	parts.Reveal(t.state.Mode == checkMode || practice, t.right.Objects[0])
	t.showFault()
	t.showLaid()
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
	switch blamed := v.blamed(); {
	case !t.blames():
	case v.isShort():
		text, t.fault.Importance = t.s.MahjongError(blamed), widget.WarningImportance
	case blamed != nil && !v.unread && blamed.Index >= 0:
		text = t.s.T("mahjong.at-tile", len(v.hand[:min(blamed.Index, len(v.hand))].Tiles(t.state.Rules))+1, t.s.MahjongError(blamed))
	default:
		text = t.s.Describe(v.fault)
	}
	t.fault.Put(text + " ") // the line keeps its room, so that the keys do not jump about
}

// blames reports whether a fault of the hand is shown. Nobody has laid an empty hand, one
// that is only listed for advice, or a fresh deal.
func (t *Tab) blames() bool {
	switch hand := t.view.hand; t.state.Mode {
	case adviceMode:
		return !t.advisable() && (len(hand) > 0 || t.view.unread)
	case practiceMode:
		return t.view.fault != nil || !slices.Equal(hand, hand.Sorted())
	}
	return len(t.view.hand) > 0 || t.view.unread
}

// Help implements tab.Tab.
func (t *Tab) Help() string { return t.s.T("mahjong-help." + string(t.state.Mode)) }

func (t *Tab) setMode(m mode) {
	t.s.Cancel()
	t.advice.asked = nil
	t.s.Update(func() {
		if t.state.Mode = m; m == practiceMode && t.state.Practice == "" {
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
		t.s.Replace("", func() { t.state.Hand, t.state.Seen, t.state.Shown = "", "", "" })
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
		t.drawRack(pen, parts.Box{W: w, H: h * 0.4}, grip{cursor: -1, held: -1})
		drawFormula(pen, parts.Box{Y: h * 0.42, W: w, H: h * 0.4}, t.view.score.Formula)
		if t.view.counts() {
			pen.Text(parts.Box{Y: h * 0.84, W: w, H: h * 0.14}, t.s.MahjongScore(t.view.score), parts.Glyph(h*0.07, theme.Color(theme.ColorNameForeground)))
		}
	})
}

// shares stacks objects, and gives each its share of the room to spare.
type shares []float32

func (shares) MinSize(objects []fyne.CanvasObject) (least fyne.Size) {
	for _, o := range objects {
		if o.Visible() {
			least = fyne.NewSize(max(least.Width, o.MinSize().Width), least.Height+o.MinSize().Height)
		}
	}
	return least
}

func (l shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, y := max(size.Height-l.MinSize(objects).Height, 0), float32(0)
	for i, share := range l {
		height := objects[i].MinSize().Height + share*spare
		objects[i].Move(fyne.NewPos(0, y))
		objects[i].Resize(fyne.NewSize(size.Width, height))
		y += height
	}
}
