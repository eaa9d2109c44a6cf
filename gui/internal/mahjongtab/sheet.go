package mahjongtab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// The heights of the two pictures, at a text scale of 1.
const tableHeight, roundHeight = 145, 228

// sheetPane is the points of the whole game, above the hands of one round.
type sheetPane struct {
	box     *fyne.Container
	players *parts.Select[int]
	laps    *parts.Select[int]
	state   *parts.Note
}

func (t *Tab) name(seat int) string { return mahjongapp.Name(t.s.Lang, &t.state.Sheet.Sheet, seat) }

func (t *Tab) goToSeat(round, seat int) {
	t.s.Update(func() { t.state.Sheet.Round, t.state.Sheet.Seat = round, seat })
	parts.Focus(t.rack)
}

// stepSeat goes through the seats, and on into the next round.
func (t *Tab) stepSeat(by int) {
	s := &t.state.Sheet
	if at := s.Round*s.Players + s.Seat + by; t.state.Mode == sheetMode && within(at, 0, mahjong.Rounds*s.Players-1) {
		t.goToSeat(at/s.Players, at%s.Players)
	}
}

func (t *Tab) buildSheet() fyne.CanvasObject {
	p, s := &t.sheet, &t.state.Sheet
	p.players = parts.NewSelect(parts.Between(mahjong.MinPlayers, mahjong.MaxPlayers), func(n int) string { return t.s.T("mahjong-sheet.players", n) }, func(n int) {
		t.s.Edit(func() {
			s.SetPlayers(n)
			s.Seat = min(s.Seat, n-1)
		})
	})
	p.laps = parts.NewSelect(parts.Between(0, mahjong.LapsAfterDeclare), func(played int) string {
		return t.s.T("mahjong-sheet.laps-left", mahjong.LapsAfterDeclare-played)
	}, func(played int) { t.s.Edit(func() { s.round().Laps = played }) })
	restart := parts.NewButton(t.s.T("mahjong-sheet.new-game"), theme.ViewRefreshIcon(), func() {
		t.s.Replace("", func() {
			*s = sheetState{Sheet: mahjong.Sheet{Players: s.Players, Names: s.Names}}
			t.state.Comments = nil
		})
	}).Brief()
	p.state = parts.NewNote(widget.MediumImportance)
	p.state.TextStyle.Bold = true

	table := parts.NewBoard(fyne.NewSize(150, tableHeight), func(pen *parts.Pen) { t.drawTable(pen, pen.Whole()) })
	table.OnTap = func(point fyne.Position) {
		for round := -1; round < mahjong.Rounds; round++ {
			for seat := -1; seat < s.Players; seat++ {
				if t.cell(parts.Box{W: table.Size().Width, H: table.Size().Height}, round, seat).Holds(point) {
					t.goToSeat(orElse(round, s.Round), orElse(seat, s.Seat))
				}
			}
		}
	}
	hands := parts.NewBoard(fyne.NewSize(150, roundHeight), func(pen *parts.Pen) { t.drawRound(pen, pen.Whole()) })
	hands.OnTap = func(point fyne.Position) {
		if seat := int(point.Y / seatHeight(hands.Size().Height)); seat < s.Players {
			t.goToSeat(s.Round, seat)
		}
	}
	table.OnKey, table.OnRune, hands.OnKey, hands.OnRune = t.key, t.typed, t.key, t.typed
	p.box = container.NewBorder(container.NewVBox(parts.Wrap(p.players, restart), table, parts.Row(nil, p.state, p.laps)), nil, nil, nil, hands)
	return p.box
}

// orElse is for the headings of the table, which are at -1.
func orElse(index, current int) int {
	if index < 0 {
		return current
	}
	return index
}

func (t *Tab) showSheet() {
	p, s := &t.sheet, &t.state.Sheet
	if parts.Reveal(t.state.Mode == sheetMode, p.box); t.state.Mode != sheetMode {
		return
	}
	p.players.Put(s.Players)
	p.laps.Put(s.round().Laps)
	seats := s.round().Seats[:s.Players]
	someDeclared := slices.ContainsFunc(seats, func(s mahjong.Seat) bool { return s.Declared })
	allDeclared := !slices.ContainsFunc(seats, func(s mahjong.Seat) bool { return !s.Declared })
	scored := t.view.result.Rounds[s.Round].Standings != nil
	parts.Reveal(someDeclared && !allDeclared && !scored, p.laps)
	text := t.s.T("mahjong-sheet.round-of", s.Round+1, t.name(s.Dealer(s.Round)))
	switch {
	case t.view.result.Finished():
		text = mahjongapp.Winners(t.s.Lang, &s.Sheet, &t.view.result) + "\n" + text
	case !scored && someDeclared && (allDeclared || s.round().Laps == mahjong.LapsAfterDeclare):
		text = t.s.T("mahjong-sheet.show-hands", s.Round+1)
	}
	if name := t.ruleSetName(); name != "" {
		text += "\n" + t.s.T("mahjong-tab.under", name)
	}
	p.state.Put(text)
}

// cell is a place in the table. The names are in round -1, and the headings in seat -1.
func (t *Tab) cell(table parts.Box, round, seat int) parts.Box {
	names, points := table.Split(0.28)
	h, w := table.H/(mahjong.MaxPlayers+1), points.W/(mahjong.Rounds+1)
	if round < 0 {
		return parts.Box{X: names.X, Y: table.Y + float32(seat+1)*h, W: names.W, H: h}
	}
	return parts.Box{X: points.X + float32(round)*w, Y: table.Y + float32(seat+1)*h, W: w, H: h}
}

func (t *Tab) drawTable(pen *parts.Pen, table parts.Box) {
	s, ink := &t.state.Sheet, theme.Color(theme.ColorNameForeground)
	plain := parts.Type{Size: theme.TextSize(), Color: ink, Align: fyne.TextAlignCenter}
	pen.Text(t.cell(table, mahjong.Rounds, -1), t.s.T("mahjong-sheet.total"), plain)
	for round := range mahjong.Rounds {
		pen.Text(t.cell(table, round, -1).Inset(3), t.s.T("mahjong-sheet.round", round+1), plain)
	}
	for seat := range t.view.result.Totals {
		pen.Text(t.cell(table, -1, seat).Inset(2), fmt.Sprintf("%.12s", t.name(seat)), parts.Type{Size: theme.TextSize(), Color: ink})
		pen.Text(t.cell(table, mahjong.Rounds, seat), t.view.result.Totals[seat].String(), parts.Glyph(theme.TextSize()*1.2, ink))
		for round, result := range t.view.result.Rounds {
			box, text := t.cell(table, round, seat).Inset(1), ""
			if pen.Fill(box, 4, theme.Color(theme.ColorNameButton)); round == s.Round && seat == s.Seat {
				pen.Outline(box, 4, 2.5, theme.Color(theme.ColorNamePrimary))
			}
			switch {
			case seat >= len(result.Verdicts):
			case result.Standings != nil:
				text = result.Standings[seat].Points.String()
			case result.Verdicts[seat].Counts():
				text = "✓"
			case s.Rounds[round].Seats[seat].Hand != "":
				text = "?"
			}
			if seat == s.Dealer(round) {
				var mark parts.Box
				mark, box = box.Split(0.3)
				pen.Fill(mark.Inset(1), 3, look.Fixed(0xb8322a))
				pen.Text(mark.Inset(1), t.s.T("mahjong-sheet.dealer-mark"), parts.Glyph(theme.CaptionTextSize(), look.White))
			}
			pen.Text(box.Inset(1), text, plain)
		}
	}
}

func seatHeight(room float32) float32 { return min(room/mahjong.MaxPlayers, 80*look.Scale()) }

// drawRound gives each seat three lines: who, the score, and the hand.
func (t *Tab) drawRound(pen *parts.Pen, box parts.Box) {
	s, ink := &t.state.Sheet, theme.Color(theme.ColorNameForeground)
	result, h := t.view.result.Rounds[s.Round], seatHeight(box.H)
	for i, read := range result.Verdicts {
		area, seat := parts.Box{X: box.X, Y: box.Y + float32(i)*h, W: box.W, H: h - 2}, s.round().Seats[i]
		if pen.Fill(area, 6, look.ByShade(0xf4f1e6, 0x2a2c33)); i == s.Seat {
			pen.Outline(area.Inset(1), 6, 2, theme.Color(theme.ColorNamePrimary))
		}
		line := parts.Box{X: area.X + 8, Y: area.Y + 2, W: area.W - 16, H: (area.H - 4) / 3}
		who, score := t.name(i), t.verdictText(read)
		if result.Standings != nil {
			who = t.s.T("mahjong-sheet.standing", result.Standings[i].Place, who, result.Standings[i].Points.String())
		}
		if read.Counts() {
			score = mahjongapp.Score(t.s.Lang, read.Score)
		}
		left, right := line.Split(0.55)
		pen.Line(left, who, parts.Type{Size: theme.TextSize(), Color: ink, Bold: true})
		pen.Text(right, t.marks(seat), parts.Type{Size: theme.CaptionTextSize(), Color: ink, Align: fyne.TextAlignTrailing})
		pen.Line(line.Moved(0, line.H), score, parts.Type{Size: theme.TextSize(), Color: ink})
		pen.Line(line.Moved(0, 2*line.H), mahjongapp.Signs(read.Hand.String()), parts.Type{Size: theme.TextSize(), Color: look.ByShade(0x55555c, 0xc4c4cc)})
	}
}

func (t *Tab) marks(s mahjong.Seat) string {
	var marks []string
	if s.Calls > 0 {
		marks = append(marks, t.s.T("mahjong-sheet.calls", s.Calls, mahjong.MaxCalls))
	}
	if shown, _ := mahjong.ParseHand(s.Shown); len(shown) > 0 {
		marks = append(marks, t.s.T("mahjong-sheet.shows", mahjongapp.Signs(shown.String())))
	}
	if s.Declared {
		marks = append(marks, t.s.T("mahjong-sheet.declared"))
	}
	return strings.Join(marks, t.s.T("word.comma"))
}
