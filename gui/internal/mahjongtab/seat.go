package mahjongtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// seatPane edits what the sheet holds of one player in one round, besides the hand.
type seatPane struct {
	top, box         *fyne.Container
	round            *widget.Label
	name, shown      *parts.Entry
	calls            *parts.Select[int]
	dealer, declared *parts.Check
	next             *parts.Button
	card             *parts.Picture
}

func (t *Tab) buildSeatName() fyne.CanvasObject {
	p, s := &t.seat, &t.state.Sheet
	p.round = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}
	p.name = parts.NewEntry("", func(text string) { t.s.Type("name", func() { s.Names[s.Seat] = text }) })
	p.name.OnSubmitted = func(string) { parts.Focus(t.rack) }
	p.dealer = parts.NewCheck(t.s.T("mahjong-sheet.dealer"), false, func(bool) {
		t.s.Edit(func() { s.SetDealer(s.Round, s.Seat) })
	})
	p.next = parts.NewButton("", theme.NavigateNextIcon(), t.finishSeat)
	p.top = parts.Row(p.round, p.name, container.NewHBox(p.dealer, p.next))
	return p.top
}

func (t *Tab) buildSeat() fyne.CanvasObject {
	p, s := &t.seat, &t.state.Sheet
	label := func(n int) string { return t.s.T("mahjong-sheet.calls", n, mahjong.MaxCalls) }
	p.calls = parts.NewSelect(parts.Between(0, mahjong.MaxCalls), label, func(n int) {
		t.s.Edit(func() { s.seat().Calls = n })
		parts.Focus(t.rack)
	})
	p.shown = parts.NewEntry(t.s.T("mahjong-sheet.shown-hint"), func(text string) {
		t.s.Type("shown", func() { s.seat().Shown = text })
	})
	p.declared = parts.NewCheck(t.s.T("mahjong-sheet.declared"), false, func(on bool) {
		t.s.Edit(func() {
			s.seat().Declared = on
			if on {
				s.round().Laps = 0 // each declaration gives the others two more
			}
		})
		parts.Focus(t.rack)
	})
	why := parts.NewButton(t.s.T("mahjong-sheet.examine"), theme.SearchIcon(), t.examine).Brief()
	p.box = parts.Wrap(parts.Wide(130, p.shown), p.calls, p.declared, why)
	return p.box
}

func (t *Tab) showsWinners() bool { return t.onResult() && t.view.result.Finished() }

// buildSeatCard fills the room below the keys with the hand's formula, or with the winners.
func (t *Tab) buildSeatCard() fyne.CanvasObject {
	t.seat.card = parts.NewPicture(fyne.NewSize(1, 1), func(pen *parts.Pen) {
		switch {
		case t.showsWinners():
			t.drawWinners(pen, pen.Whole())
		case pen.Size.Height >= cardHeight*look.Scale():
			t.drawHandCard(pen)
		}
	})
	return t.seat.card
}

// examine takes the seat's hand to where its reasons and its best order are shown.
func (t *Tab) examine() {
	t.s.Edit(func() {
		s := &t.state
		s.Hand, s.Shown, s.Discards = *s.hand(), s.Sheet.seat().Shown, *s.discards()
		s.Mode = checkMode
	})
}

func (t *Tab) showSeat() {
	p, s := &t.seat, &t.state.Sheet
	parts.Reveal(t.state.Mode == sheetMode, p.top, p.box, p.card)
	if t.state.Mode != sheetMode {
		return
	}
	p.round.Text = t.s.T("mahjong-sheet.round", s.Round+1)
	p.name.PlaceHolder = t.s.T("mahjong-sheet.name-of", s.Seat+1)
	next, closed := t.s.T("mahjong-sheet.next"), t.onResult()
	if closed {
		next = t.s.T("mahjong-sheet.next-round")
	}
	p.next.Text = next
	p.next.Brief().Stress(closed).Refresh()
	parts.Reveal(!closed || s.Round < mahjong.Rounds-1, p.next)
	p.name.Put(s.Names[s.Seat])
	p.dealer.Put(s.Dealer(s.Round) == s.Seat)
	p.shown.Put(s.seat().Shown)
	p.calls.Put(s.seat().Calls)
	p.declared.Put(s.seat().Declared)
}
