package mahjongtab

import (
	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	if t.view.result.Totals != nil {
		return t.sheetPicture()
	}
	return parts.NewPicture(fyne.NewSize(720, 300), func(pen *parts.Pen) {
		w, h := pen.Size.Width, pen.Size.Height
		t.drawRack(pen, parts.Box{W: w, H: h * 0.4}, rackInput{cursor: -1, dragged: -1})
		drawFormula(pen, parts.Box{Y: h * 0.42, W: w, H: h * 0.4}, t.view.Verdict)
		if t.view.Counts() {
			outcome := mahjongapp.Outcome(t.s.Lang, t.view.Verdict)
			pen.Text(parts.Box{Y: h * 0.84, W: w, H: h * 0.14}, outcome, parts.Glyph(h*0.07, foreground()))
		}
	})
}

// sheetPicture has the winner if there is one, the totals, and the round in view.
func (t *Tab) sheetPicture() *parts.Picture {
	const margin, totals, ranking = 8, 160, 400
	var winners float32
	if t.view.result.Finished() {
		winners = 250
	}
	height := winners + totals + ranking + 4*margin
	return parts.NewPicture(fyne.NewSize(560, height), func(pen *parts.Pen) {
		selected := t.view.sheet.Seat
		t.view.sheet.Seat = noSeat
		defer func() { t.view.sheet.Seat = selected }()

		box := pen.Whole().Inset(margin)
		next := func(least float32) parts.Box {
			part := box
			part.H = least * pen.Size.Height / height
			box.Y += part.H + margin
			return part
		}
		if winners > 0 {
			t.drawWinners(pen, next(winners))
		}
		t.drawTotals(pen, next(totals))
		t.drawRanking(pen, next(ranking))
	})
}
