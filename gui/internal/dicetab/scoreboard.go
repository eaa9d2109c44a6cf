package dicetab

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
)

func scoreboardSize(players int) fyne.Size { return fyne.NewSize(280, 100+44*float32(players)) }

// A scoreboardLayout has the clock or the result above, as large as a row for each player allows.
type scoreboardLayout struct {
	header    parts.Box
	rowHeight float32
}

type scoreboardRow struct{ whole, name, score, chips, table parts.Box }

func newScoreboardLayout(size fyne.Size, players int) scoreboardLayout {
	inside := parts.Box{W: size.Width, H: size.Height}.Inset(margin / 2)
	rowShare := min(0.16, 0.78/(float32(players)+1.4))
	rowHeight := min(max(rowShare*inside.H, 44*look.Scale()), inside.W/6)
	inside.H -= rowHeight * float32(players)
	return scoreboardLayout{inside, rowHeight}
}

func (l scoreboardLayout) row(i int) (row scoreboardRow) {
	top := l.header.Y + l.header.H + float32(i)*l.rowHeight
	row.whole = parts.Box{X: l.header.X, Y: top + 4, W: l.header.W, H: l.rowHeight - 4}
	rest := row.whole.Inset(4)
	row.name, rest = rest.Split(0.38)
	row.score, rest = rest.Split(0.44)
	row.chips, row.table = rest.Split(0.66)
	return row
}

func (t *Tab) drawScoreboard(pen *parts.Pen, interactive bool) {
	m := &t.state.Match
	present, standings := m.round().Present(), m.standings()
	l := newScoreboardLayout(pen.Size, len(present))
	pen.Fill(pen.Whole(), 10, tableColor())
	var winners []int
	if m.Finished(m.inView) {
		winners, _ = m.round().Winners()
	}
	if m.idle || len(standings.Champions) > 0 && !m.Finished(m.inView) {
		t.drawResult(pen, l.header, winners, standings.Champions)
	} else {
		t.drawClock(pen, l.header)
	}
	for i, player := range present {
		row, chosen := l.row(i), interactive && !m.idle && player == m.player
		pen.Fill(row.whole, 8, look.Faded(look.White, 0.08))
		if chosen {
			pen.Outline(row.whole, 8, 3, look.Marker)
		}
		t.drawName(pen, row.name, player, slices.Contains(winners, player))
		t.drawScore(pen, row.score, m.round().Entries[player], chosen)
		drawWins(pen, row.chips, standings.Wins[player])
		if interactive {
			button := row.table.Inset(row.table.H * 0.1)
			pen.Outline(button, 6, 1, look.Faded(look.White, 0.5))
			pen.Text(button.Inset(3), t.s.T("dice-match.table"), parts.Glyph(min(button.H*0.45, 15*look.Scale()), paleText))
		}
	}
}

// drawCaptioned fills a box with one large text below a small one.
func drawCaptioned(pen *parts.Pen, box parts.Box, caption, text string, share float32, ink color.Color) {
	top := parts.Box{X: box.X + 8, Y: box.Y + box.H*0.04, W: box.W - 16, H: box.H * 0.22}
	pen.Text(top, caption, parts.Glyph(max(top.H*0.6, 13*look.Scale()), look.White))
	below := parts.Box{X: top.X, Y: top.Y + top.H, W: top.W, H: box.H * 0.72}
	pen.Text(below, text, parts.Glyph(below.H*share, ink))
}

func (t *Tab) drawClock(pen *parts.Pen, box parts.Box) {
	caption := t.s.T("dice-match.round", t.state.Match.inView+1)
	fill, ink := look.Fixed(0x17301f), look.White
	switch {
	case t.timer.left() == 0:
		caption, fill = t.s.T("dice-match.time-up"), look.Fixed(0xc4261d)
	case t.timer.paused():
		caption, ink = t.s.T("dice-match.paused"), look.Marker
	}
	pen.Fill(box, 8, fill)
	drawCaptioned(pen, box, caption, clockText(t.timer.left()), 1, ink)
}

func (t *Tab) drawResult(pen *parts.Pen, box parts.Box, winners, champions []int) {
	m := &t.state.Match
	caption, text := t.s.T("dice-match.round-winner", m.inView+1), t.s.T("dice-match.no-winner")
	switch {
	case len(champions) > 0:
		caption = t.s.T("dice-match.game-over")
		text = t.s.T("dice.champions", diceapp.PlayerList(t.s.Lang, &m.Match, champions...))
	case len(winners) > 0:
		text = diceapp.PlayerList(t.s.Lang, &m.Match, winners...)
	}
	pen.Fill(box, 8, look.Fixed(0x17301f))
	drawCaptioned(pen, box, caption, text, 0.6, look.Marker)
}

// drawName marks the round's winners with a star. Below the name stands a roll that is still to be laid.
func (t *Tab) drawName(pen *parts.Pen, box parts.Box, player int, won bool) {
	m := &t.state.Match
	name := diceapp.PlayerList(t.s.Lang, &m.Match, player)
	box.X, box.W = box.X+6, box.W-6
	style := parts.Type{Size: min(box.H*0.55, box.W/7), Color: look.White, Bold: true}
	if won {
		name, style.Color = "★"+name, look.Marker
	}
	if entry := m.round().Entries[player]; entry.HasRoll() && len(entry.Table.Equations) == 0 {
		box.H /= 2
		style.Size = min(style.Size, box.H*0.85)
		pen.Text(box.Moved(0, box.H), i18n.Signs(entry.Table.String()), parts.Type{Size: style.Size, Color: paleText})
	}
	pen.Line(box, name, style)
}

// drawScore draws the leftovers, and beside them the player's own count if the referee's differs.
func (t *Tab) drawScore(pen *parts.Pen, box parts.Box, entry dice.Entry, chosen bool) {
	unused, _ := entry.Score()
	number, note, ink := strconv.Itoa(unused), t.s.T("dice-match.left"), paleText
	switch {
	case !entry.HasResult() && chosen:
		number = "?"
	case !entry.HasResult():
		number, note = "—", ""
	case entry.Counted && entry.Count != unused:
		note, ink = t.s.T("dice-match.claimed", entry.Count), faultText
	case unused == 0:
		note = t.s.T("dice.perfect")
	}
	left, right := box.Split(0.48)
	right.W -= 8 // clear of the chips
	pen.Text(left, number, parts.Glyph(box.H*0.85, look.White))
	pen.Text(right, note, parts.Type{Size: max(box.H*0.26, 13*look.Scale()), Color: ink})
}

// drawWins draws a player's egg chips, of which one turns from grey to blue for each round won.
func drawWins(pen *parts.Pen, box parts.Box, wins int) {
	unit := min(box.H, box.W/dice.RoundsToWin)
	for i := range dice.RoundsToWin {
		cell := parts.Box{X: box.X + float32(i)*unit, Y: box.Y + (box.H-unit)/2, W: unit, H: unit}
		if i < wins {
			drawPiece(pen, cell, '=')
		} else {
			pen.Fill(chipBox(cell), unit, look.Faded(look.Fixed(0xb8bcc0), 0.45))
		}
	}
}
