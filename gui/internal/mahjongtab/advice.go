package mahjongtab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
)

// A sight is all that advice depends on.
type sight struct {
	question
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

	asked   *sight
	found   mahjong.Advice
	seconds float64
	refusal error
}

// advisable reports whether the hand is full, or one tile off.
func (t *Tab) advisable() bool {
	rules := t.state.Rules
	return !t.view.unread && within(t.surplus(), -1, 1) && rules.CheckSupply(t.view.hand) == nil
}

func (t *Tab) surplus() int { return len(t.view.hand.Tiles(t.state.Rules)) - t.state.Rules.HandSize() }

func (t *Tab) sight() sight { return sight{t.tilesQuestion(), t.state.Seen, t.state.Shown} }

func (t *Tab) buildSight() fyne.CanvasObject {
	a := &t.advice
	a.seen = parts.NewEntry(t.s.T("mahjong-tab.seen-hint"), func(text string) { t.s.Type("seen", func() { t.state.Seen = text }) })
	a.shown = parts.NewEntry("√ ^", func(text string) { t.s.Type("shown", func() { t.state.Shown = text }) })
	a.fault = parts.NewNote(widget.DangerImportance)
	a.inputs = container.NewVBox(parts.Form(widget.NewLabel(t.s.T("mahjong-tab.seen")), a.seen, widget.NewLabel(t.s.T("mahjong-tab.shown")), a.shown), a.fault)
	return a.inputs
}

func (t *Tab) buildAdvice() fyne.CanvasObject {
	a := &t.advice
	a.heading, a.now, a.claim = parts.NewHeading(), parts.NewNote(widget.MediumImportance), parts.NewNote(widget.MediumImportance)
	a.heading.SizeName = theme.SizeNameSubHeadingText
	a.longer = parts.NewButton(t.s.T("mahjong-tab.longer"), theme.ContentAddIcon(), t.Solve)
	a.list = parts.NewList(66, func() int { return len(a.found.Changes) }, t.drawChange)
	a.list.OnSelected = func(row int) {
		if a.list.UnselectAll(); row < len(a.found.Changes) {
			t.makeChange(a.found.Changes[row])
		}
	}
	a.box = container.NewBorder(container.NewVBox(container.New(parts.Tight(), a.heading, a.now, a.claim), a.longer), nil, nil, nil, a.list)
	return a.box
}

// makeChange lays the hand that a change leaves. Its discard is in sight from then on.
func (t *Tab) makeChange(c mahjong.Change) {
	t.s.Edit(func() {
		if t.state.Hand = c.Best.Hand.String(); c.Discard != 0 {
			t.state.Seen += c.Discard.String()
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
	score := t.s.MahjongScore(c.Best.Score)
	if c.Best.Proven {
		score = "✓ " + score
	}
	style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
	pen.Text(box, t.s.MahjongChange(c), style)
	if formula := c.Best.Score.Formula; formula != nil {
		pen.Line(box.Moved(0, 2*line), i18n.MahjongSigns(formula.String()), style)
	}
	style.Bold = true
	pen.Line(box.Moved(0, line), score, style)
}

func (t *Tab) showAdvice() {
	a := &t.advice
	if parts.Reveal(t.state.Mode == adviceMode, a.box, a.inputs); t.state.Mode != adviceMode {
		return
	}
	if a.asked == nil || *a.asked != t.sight() || !t.advisable() {
		a.asked, a.found, a.seconds, a.refusal = nil, mahjong.Advice{}, 0, nil
	}
	a.seen.Put(t.state.Seen)
	a.shown.Put(t.state.Shown)
	a.fault.Put(t.s.Describe(a.refusal))
	size, now := t.state.Rules.HandSize(), ""
	switch surplus := t.surplus(); {
	case !t.advisable():
		a.heading.Put(t.s.T("mahjong-tab.advice-needs", size-1, size+1))
	case surplus > 0:
		a.heading.Put(t.s.T("mahjong-tab.which-discard"))
	case surplus < 0:
		a.heading.Put(t.s.T("mahjong-tab.which-draw"))
	default:
		a.heading.Put(t.s.T("mahjong-tab.which-raise"))
		if a.found.Now.Hand != nil {
			now = t.s.T("mahjong-tab.now", t.s.MahjongScore(a.found.Now.Score), 100*a.found.Odds, a.found.Unseen)
		}
	}
	switch a.now.Put(now); {
	case a.asked == nil || a.refusal != nil:
		a.claim.Put("")
	case a.found.Proven:
		a.claim.Claim(t.s.T("mahjong-tab.all-proven"), true)
	default:
		a.claim.Claim(t.s.T("mahjong-tab.some-proven", a.seconds), false)
	}
	parts.Reveal(a.asked != nil && a.refusal == nil && !a.found.Proven && !t.s.Busy(), a.longer)
}

// advise starts a search if the tiles have changed, or one with no limit if asked to.
func (t *Tab) advise(longer bool) {
	a, limit := &t.advice, firstLook
	if t.state.Mode != adviceMode || !t.s.InView(t.s.Name) || !t.advisable() || a.asked != nil && (!longer || a.found.Proven) {
		return
	}
	if longer {
		limit = time.Duration(0)
	}
	rules, earlier := t.state.Rules, a.seconds
	seen, seenErr := mahjong.ParseHand(t.state.Seen)
	shown, shownErr := mahjong.ParseHand(t.state.Shown)
	position := mahjong.Position{Hand: t.view.hand.Tiles(rules), Seen: seen, Shown: shown}
	a.asked = new(t.sight())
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
		Failed: func() { a.refusal, t.s.Status.Fault = t.s.Status.Fault, nil },
	})
}
