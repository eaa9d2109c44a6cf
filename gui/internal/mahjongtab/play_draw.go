package mahjongtab

import (
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// drawTable draws each player's discards, from the next seat round to the user's own.
func (t *Tab) drawTable(pen *parts.Pen) {
	table := t.view.table
	if table == nil {
		return
	}
	if t.view.gameOver() {
		t.drawWinners(pen, pen.Whole())
		return
	}
	cloth := parts.Box{W: pen.Size.Width, H: pen.Size.Height - 4}
	pen.Fill(cloth, 10, rackColor)
	box, count := cloth.Inset(6), len(table.Players)
	heading := parts.Box{X: box.X + 4, Y: box.Y, W: box.W - 8, H: min(box.H*0.08, box.W/36)}
	wall := t.s.T("mahjong-play.wall", t.view.sheet.Round+1, table.Wall)
	pen.Text(heading, wall, parts.Type{Size: heading.H * 0.7, Color: look.White})
	height := (box.H - heading.H) / float32(count)
	for row := range count {
		area := parts.Box{X: box.X, Y: box.Y + heading.H + float32(row)*height, W: box.W, H: height - 3}
		t.drawPlayer(pen, area, (mahjongapp.UserSeat+row+1)%count)
	}
}

func (t *Tab) drawPlayer(pen *parts.Pen, box parts.Box, seat int) {
	table := t.view.table
	player := table.Players[seat]
	pen.Fill(box, 6, look.Faded(look.Ink, 0.3))
	line := parts.Box{X: box.X + 6, Y: box.Y + 2, W: box.W - 12, H: min(box.H*0.32, box.W/36)}
	name, status := line.Split(0.3)
	if seat == table.Dealer {
		t.drawDealerMark(pen, parts.Box{X: name.X, Y: name.Y, W: name.H, H: name.H}.Inset(1))
		name.X, name.W = name.X+name.H+4, name.W-name.H-4
	}
	style := parts.Type{Size: line.H * 0.8, Color: look.White, Bold: true}
	pen.Line(name, t.name(seat), style)
	marks := t.marks(mahjong.Seat{Calls: player.Calls, Shown: player.Shown.String(), Declared: player.Declared})
	style.Bold, style.Align = player.Declared, fyne.TextAlignTrailing
	if player.Declared {
		style.Color = look.Marker
	} else if player.TurnsLeft >= 0 {
		marks = strings.TrimSpace(marks + "　" + t.s.T("mahjong-play.turns-left", player.TurnsLeft))
	}
	pen.Text(status, marks, style)

	river := parts.Box{X: line.X, Y: line.Y + line.H, W: line.W, H: box.H - line.H - 5}
	width := min(river.H/tileAspect, river.W/float32(max(len(player.River), 14)), keypadTileWidth*look.Scale())
	for i, tile := range player.River {
		place := parts.Box{X: river.X + float32(i)*width, Y: river.Y, W: width, H: width * tileAspect}.Inset(1)
		drawTile(pen, place, tile)
		if table.Phase == mahjong.Calling && seat == table.Discarder && i == len(player.River)-1 {
			pen.Outline(place.Inset(-2), place.W*0.18, 3, look.Marker)
		}
	}
}
