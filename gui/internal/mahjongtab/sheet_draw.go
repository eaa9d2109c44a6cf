package mahjongtab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// The least heights of the two pictures, at a text scale of 1. Their type grows with them.
const rankingHeight, totalsHeight = 330, 115

// headingShare is the share of the ranking's height that its heading takes.
const headingShare = 0.085

// longestName is the most characters of a name that stand in a sentence.
const longestName = 16

func (t *Tab) name(seat int) string {
	return parts.Shorten(mahjongapp.Name(t.s.Lang, &t.view.sheet.Sheet, seat), longestName)
}

func sized(size float32, align fyne.TextAlign, bold bool) parts.Type {
	return parts.Type{Size: size, Color: foreground(), Bold: bold, Align: align}
}

func rankingRow(box parts.Box, row int) parts.Box {
	height := box.H * (1 - headingShare) / mahjong.MaxPlayers
	return parts.Box{X: box.X, Y: box.Y + box.H*headingShare + float32(row)*height, W: box.W, H: height - 3}
}

// scoreColumns cuts a line of the ranking into its text, its points and its total.
func scoreColumns(line parts.Box) (text, points, total parts.Box) {
	text, numbers := line.Split(0.56)
	points, total = numbers.Split(0.5)
	points.W -= numbers.W * 0.1 // or in a narrow pane +10 and 27 read as +1027
	return text, points, total
}

// drawRanking draws the round in view: a row for each player, in rank order once there is one.
func (t *Tab) drawRanking(pen *parts.Pen, box parts.Box) {
	v := &t.view
	if v.result.Totals == nil {
		return
	}
	heading := parts.Box{X: box.X + 8, Y: box.Y, W: box.W - 16, H: box.H * headingShare}
	title, points, total := scoreColumns(heading)
	size := heading.H * 0.5
	dealer := t.name(v.sheet.Dealer(v.sheet.Round))
	pen.Text(title, t.s.T("mahjong-sheet.round-of", v.sheet.Round+1, dealer), sized(size, fyne.TextAlignLeading, true))
	pen.Text(points, t.s.T("mahjong-sheet.points"), sized(size, fyne.TextAlignCenter, false))
	pen.Text(total, t.s.T("mahjong-sheet.total"), sized(size, fyne.TextAlignCenter, false))
	for row, seat := range mahjongapp.RoundOrder(v.round()) {
		t.drawSeat(pen, rankingRow(box, row), seat)
	}
}

// drawSeat has the name and the points above the reading and its score.
func (t *Tab) drawSeat(pen *parts.Pen, box parts.Box, seat int) {
	v, round := &t.view, t.view.round()
	pen.Fill(box, 6, cardColor())
	if seat == v.sheet.Seat {
		pen.Outline(box.Inset(1), 6, 2, theme.Color(theme.ColorNamePrimary))
	}
	top := parts.Box{X: box.X + 8, Y: box.Y + 2, W: box.W - 16, H: box.H * 0.5}
	who, points, total := scoreColumns(top)
	if round.Standings != nil {
		standing := round.Standings[seat]
		badge := parts.Box{X: who.X, Y: who.Y, W: who.H, H: who.H}
		drawPlace(pen, badge.Inset(badge.H*0.12), standing.Place)
		who.X, who.W = who.X+badge.W+4, who.W-badge.W-4
		pen.Text(points, "+"+standing.Points.String(), parts.Glyph(top.H*0.86, theme.Color(theme.ColorNamePrimary)))
		pen.Text(total, v.result.Totals[seat].String(), parts.Glyph(top.H*0.86, foreground()))
	} else {
		pen.Text(total, v.result.Totals[seat].String(), sized(top.H*0.5, fyne.TextAlignCenter, false))
	}
	pen.Line(who, t.name(seat), sized(top.H*0.48, fyne.TextAlignLeading, true))

	verdict, line := round.Verdicts[seat], parts.Box{X: top.X, Y: top.Y + top.H, W: top.W, H: box.H * 0.22}
	reading, outcome := mahjongapp.Signs(verdict.Hand.String()), t.verdictText(verdict)
	if verdict.Counts() {
		reading = mahjongapp.ReadingWithN(t.s.Lang, verdict.Hand, verdict.Score)
		outcome = mahjongapp.Outcome(t.s.Lang, verdict)
	}
	style := sized(line.H*0.76, fyne.TextAlignLeading, false)
	pen.Text(line.Moved(0, line.H), outcome, style)
	if marks := t.marks(v.sheet.round().Seats[seat]); marks != "" {
		var right parts.Box
		line, right = line.Split(0.64)
		pen.Text(right, marks, sized(line.H*0.6, fyne.TextAlignTrailing, false))
	}
	pen.Text(line, parts.Shorten(reading, 60), style)
}

func drawPlace(pen *parts.Pen, box parts.Box, place int) {
	fill, ink := look.ByShade(0xdcdfe5, 0x4a4d57), foreground()
	if place == 1 {
		fill, ink = look.Marker, look.Ink
	}
	pen.Fill(box, box.H/2, fill)
	pen.Text(box, strconv.Itoa(place), parts.Glyph(box.H*0.66, ink))
}

func (t *Tab) marks(s mahjong.Seat) string {
	var marks []string
	if s.Calls > 0 {
		marks = append(marks, t.s.T("mahjong-sheet.calls", s.Calls, mahjong.MaxCalls))
	}
	if shown, _ := mahjong.ParseHand(s.Shown); len(shown) > 0 {
		marks = append(marks, t.s.T("mahjong-sheet.shows", parts.Shorten(mahjongapp.Signs(shown.String()), longestName)))
	}
	if s.Declared {
		marks = append(marks, t.s.T("mahjong-sheet.declared"))
	}
	return strings.Join(marks, t.s.T("word.comma"))
}

// nameCell is a cell of the table of totals. Its headings are in row −1.
func nameCell(table parts.Box, row int) parts.Box {
	height := table.H / (mahjong.MaxPlayers + 1)
	return parts.Box{X: table.X, Y: table.Y + float32(row+1)*height, W: table.W * 0.3, H: height}
}

// pointsCell is the cell of a round, or after the last that of the total.
func pointsCell(table parts.Box, round, row int) parts.Box {
	name := nameCell(table, row)
	width := (table.W - name.W) / (mahjong.Rounds + 1)
	return parts.Box{X: name.X + name.W + float32(round)*width, Y: name.Y, W: width, H: name.H}
}

// drawTotals draws the points of every round.
func (t *Tab) drawTotals(pen *parts.Pen, table parts.Box) {
	v, size := &t.view, nameCell(table, 0).H*0.56
	plain := sized(size, fyne.TextAlignCenter, false)
	pen.Text(pointsCell(table, mahjong.Rounds, -1), t.s.T("mahjong-sheet.total"), plain)
	for round := range mahjong.Rounds {
		heading := pointsCell(table, round, -1)
		heading.X, heading.W = heading.X+0.07*heading.W, 0.86*heading.W
		pen.Text(heading, t.s.T("mahjong-sheet.round", round+1), plain)
	}
	for row, seat := range v.totalsOrder() {
		name := nameCell(table, row)
		if v.result.Finished() {
			drawPlace(pen, parts.Box{X: name.X, Y: name.Y, W: name.H, H: name.H}.Inset(2), v.result.Place(seat))
			name.X, name.W = name.X+name.H, name.W-name.H
		}
		pen.Line(name.Inset(2), t.name(seat), sized(size, fyne.TextAlignLeading, false))
		total := v.result.Totals[seat].String()
		pen.Text(pointsCell(table, mahjong.Rounds, row), total, parts.Glyph(size*1.3, foreground()))
		for round := range mahjong.Rounds {
			t.drawPoints(pen, pointsCell(table, round, row).Inset(1), round, seat, plain)
		}
	}
}

func (t *Tab) drawPoints(pen *parts.Pen, box parts.Box, round, seat int, style parts.Type) {
	sheet, result := &t.view.sheet, t.view.result.Rounds[round]
	pen.Fill(box, 4, theme.Color(theme.ColorNameButton))
	if round == sheet.Round && seat == sheet.Seat {
		pen.Outline(box, 4, 2.5, theme.Color(theme.ColorNamePrimary))
	}
	if seat == sheet.Dealer(round) {
		var mark parts.Box
		mark, box = box.Split(0.3)
		t.drawDealerMark(pen, mark.Inset(1))
	}
	switch {
	case result.Standings != nil:
		pen.Text(box.Inset(1), result.Standings[seat].Points.String(), style)
	case result.Verdicts[seat].Counts():
		pen.Text(box, "✓", style)
	case mahjongapp.Entered(result.Verdicts[seat]):
		pen.Text(box, "?", style)
	}
}

func (t *Tab) drawDealerMark(pen *parts.Pen, box parts.Box) {
	pen.Fill(box, 3, look.Fixed(0xb8322a))
	pen.Text(box, t.s.T("mahjong-sheet.dealer-mark"), parts.Glyph(box.H*0.6, look.White))
}

// drawWinners announces the winners of a finished game, and the final totals in rank order.
func (t *Tab) drawWinners(pen *parts.Pen, box parts.Box) {
	v := &t.view
	pen.Fill(box, 10, rackColor)
	box = box.Inset(8)
	line := parts.Box{X: box.X, Y: box.Y, W: box.W, H: min(box.H/(mahjong.MaxPlayers+1), box.W/9)}
	line.Y += (box.H - line.H*float32(v.sheet.Players+1)) / 2
	winners := parts.Shorten(mahjongapp.Winners(t.s.Lang, &v.sheet.Sheet, &v.result), 80)
	pen.Text(line, winners, parts.Glyph(line.H*0.6, look.Marker))
	line.X, line.W = line.X+line.W*0.12, line.W*0.76
	for _, seat := range mahjongapp.GameOrder(&v.result) {
		line.Y += line.H
		name, total := line.Split(0.7)
		drawPlace(pen, parts.Box{X: name.X, Y: name.Y, W: line.H, H: line.H}.Inset(line.H*0.14), v.result.Place(seat))
		name.X, name.W = name.X+1.2*line.H, name.W-1.2*line.H
		pen.Line(name, t.name(seat), parts.Type{Size: line.H * 0.5, Color: look.White, Bold: true})
		style := parts.Type{Size: line.H * 0.8, Color: look.White, Bold: true, Align: fyne.TextAlignTrailing}
		pen.Text(total, v.result.Totals[seat].String(), style)
	}
}
