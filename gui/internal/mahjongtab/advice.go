package mahjongtab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mahjongapp"
)

// An adviceKey is all that advice depends on.
type adviceKey struct {
	handKey
	seen, shown string
}

// advicePane lists the discards, or the draws that would raise the hand.
type advicePane struct {
	box, inputs         *fyne.Container
	seen, shown         *parts.Entry
	heading, now, claim *parts.Note
	fault               *parts.Note
	list                *parts.List
	longer              *parts.Button

	asked   *adviceKey
	found   mahjong.Advice
	seconds float64
	failure error
}

// advisable reports whether the hand is full, or one tile off.
func (t *Tab) advisable() bool {
	rules := t.state.Rules
	return !t.view.Unreadable() && within(t.surplus(), -1, 1) && rules.CheckSupply(t.view.Hand) == nil
}

func (t *Tab) surplus() int { return len(t.view.Hand.Tiles(t.state.Rules)) - t.state.Rules.HandSize() }

func (t *Tab) adviceKey() adviceKey { return adviceKey{t.tilesKey(), t.state.Seen, t.state.Shown} }

func (t *Tab) buildAdviceInputs() fyne.CanvasObject {
	a := &t.advice
	a.seen = parts.NewEntry(t.s.T("mahjong-tab.seen-hint"), func(text string) {
		t.s.Type("seen", func() { t.state.Seen = text })
	})
	a.shown = parts.NewEntry("√ ^", func(text string) { t.s.Type("shown", func() { t.state.Shown = text }) })
	a.fault = parts.NewNote(widget.DangerImportance)
	form := parts.Form(
		widget.NewLabel(t.s.T("mahjong-tab.seen")), a.seen,
		widget.NewLabel(t.s.T("mahjong-tab.shown")), a.shown)
	a.inputs = container.NewVBox(form, a.fault)
	return a.inputs
}

func (t *Tab) buildAdvice() fyne.CanvasObject {
	a := &t.advice
	a.heading = parts.NewHeading()
	a.now, a.claim = parts.NewNote(widget.MediumImportance), parts.NewNote(widget.MediumImportance)
	a.heading.SizeName = theme.SizeNameSubHeadingText
	a.longer = parts.NewButton(t.s.T("mahjong-tab.longer"), theme.ContentAddIcon(), t.Solve)
	a.list = parts.NewList(66, func() int { return len(a.found.Changes) }, t.drawChange)
	a.list.OnSelected = func(row int) {
		a.list.UnselectAll()
		if row < len(a.found.Changes) {
			t.makeChange(a.found.Changes[row])
		}
	}
	top := container.NewVBox(container.New(parts.Tight(), a.heading, a.now, a.claim), a.longer)
	a.box = container.NewBorder(top, nil, nil, nil, a.list)
	return a.box
}

// makeChange puts in the rack the hand that a change leaves. Its discard is in sight from then on.
func (t *Tab) makeChange(c mahjong.Change) {
	t.s.Edit(func() {
		t.state.Hand = mahjong.WithTiles(t.state.Hand, c.Best.Hand)
		if c.Discard != 0 {
			t.state.addSeen(c.Discard)
		}
	})
}

func (t *Tab) drawChange(pen *parts.Pen, row int) {
	c, line := t.advice.found.Changes[row], pen.Size.Height/3
	tile := c.Draw
	if tile == 0 {
		tile = c.Discard
	}
	drawTile(pen, parts.Box{X: 4, Y: 0.5 * line, W: 2 * line / tileAspect, H: 2 * line}, tile)
	box := parts.Box{X: 12 + 2*line/tileAspect, H: line}
	box.W = pen.Size.Width - box.X - 12
	score := t.arrangementText(c.Best)
	if c.Best.Proven {
		score = "✓ " + score
	}
	style := bodyText()
	pen.Text(box, mahjongapp.Change(t.s.Lang, c), style)
	if formula := c.Best.Score.Formula; formula != nil {
		pen.Line(box.Moved(0, 2*line), mahjongapp.Signs(formula.String()), style)
	}
	style.Bold = true
	pen.Line(box.Moved(0, line), score, style)
}

func (t *Tab) showAdvice() {
	a := &t.advice
	parts.Reveal(t.state.Mode == adviceMode, a.box, a.inputs)
	if t.state.Mode != adviceMode {
		return
	}
	if a.asked == nil || *a.asked != t.adviceKey() || !t.advisable() {
		a.asked, a.found, a.seconds, a.failure = nil, mahjong.Advice{}, 0, nil
	}
	a.seen.Put(t.state.Seen)
	a.shown.Put(t.state.Shown)
	a.fault.Put(t.s.Describe(a.failure))
	size, now := t.state.Rules.HandSize(), ""
	switch surplus := t.surplus(); {
	case !t.advisable() && within(surplus, -1, 1):
		a.heading.Put(t.s.T("mahjong-tab.no-hand"))
	case !t.advisable():
		a.heading.Put(t.s.T("mahjong-tab.advice-needs", size-1, size+1))
	case surplus > 0:
		a.heading.Put(t.s.T("mahjong-tab.which-discard"))
	case surplus < 0:
		a.heading.Put(t.s.T("mahjong-tab.which-draw"))
	default:
		a.heading.Put(t.s.T("mahjong-tab.which-raise"))
		if a.found.Now.Hand != nil {
			best := t.arrangementText(a.found.Now)
			now = t.s.T("mahjong-tab.now", best, 100*a.found.Odds, a.found.Unseen)
		}
	}
	a.now.Put(now)
	switch {
	case a.asked == nil || a.failure != nil:
		a.claim.Put("")
	case a.found.Proven:
		a.claim.Claim(t.s.T("mahjong-tab.all-proven"), true)
	default:
		a.claim.Claim(t.s.T("mahjong-tab.some-proven", a.seconds), false)
	}
	parts.Reveal(a.asked != nil && a.failure == nil && !a.found.Proven && !t.s.Busy(), a.longer)
}

// advise starts a search if the tiles have changed, or one with no limit if asked to.
func (t *Tab) advise(longer bool) {
	a, limit := &t.advice, defaultSearchTime
	answered := a.asked != nil && (!longer || a.found.Proven)
	if t.state.Mode != adviceMode || !t.s.InView(t.s.Name) || !t.advisable() || answered {
		return
	}
	if longer {
		limit = 0
	}
	rules, earlier := t.state.Rules, a.seconds
	seen, seenErr := mahjong.ParseHand(t.state.Seen)
	shown, shownErr := mahjong.ParseHand(t.state.Shown)
	position := mahjong.Position{Hand: t.view.Hand.Tiles(rules), Seen: seen, Shown: shown}
	a.asked = new(t.adviceKey())
	tab.Run(t.s, tab.Search[mahjong.Advice]{
		Label: t.s.T("status.searching"), Limit: limit,
		Work: func(ctx context.Context, report func(mahjong.Advice)) (mahjong.Advice, error) {
			if seenErr != nil {
				return mahjong.Advice{}, &i18n.FieldError{Key: "mahjong-tab.seen", Err: seenErr}
			} else if shownErr != nil {
				return mahjong.Advice{}, &i18n.FieldError{Key: "mahjong-tab.shown", Err: shownErr}
			}
			return mahjong.Advise(ctx, position, rules, mahjong.Options{}, report)
		},
		Answer: func(found mahjong.Advice, seconds float64) {
			if seconds >= earlier || found.Proven { // a new search starts from nothing
				a.found, a.seconds = found, seconds
				t.s.Changed(t.s, true)
			}
		},
		Failed: func() { a.failure, t.s.Status.Fault = t.s.Status.Fault, nil },
	})
}
