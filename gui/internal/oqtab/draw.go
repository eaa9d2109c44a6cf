package oqtab

import (
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/oqapp"
)

// A layout places the board, with the hands at its right and the unrevealed faces below.
type layout struct {
	corner fyne.Position
	unit   float32 // the side of a square
	turned bool
}

func newLayout(size fyne.Size, turned bool) layout {
	const width, height = 8.95, 6.45 // in units
	unit := min(size.Width/width, size.Height/height)
	corner := fyne.NewPos((size.Width-width*unit)/2+0.45*unit, (size.Height-height*unit)/2+0.2*unit)
	return layout{corner, unit, turned}
}

func (l layout) box(x, y, w, h float32) parts.Box {
	return parts.Box{X: l.corner.X + x*l.unit, Y: l.corner.Y + y*l.unit, W: w * l.unit, H: h * l.unit}
}

// far is 1 for the side at the top, and otherwise 0.
func (l layout) far(side oq.Side) float32 {
	if (side == oq.Second) != l.turned {
		return 1
	}
	return 0
}

func (l layout) columnRow(s oq.Square) (column, row float32) {
	if l.turned {
		return float32(oq.Files - 1 - s.File), float32(s.Rank)
	}
	return float32(s.File), float32(oq.Ranks - 1 - s.Rank)
}

func (l layout) area(spot boardgame.Spot) parts.Box {
	x, y := l.columnRow(oqapp.SquareOf(spot))
	if spot >= oqapp.FirstFace {
		x, y = -0.1+1.06*float32(spot-oqapp.FirstFace), 5.12
	} else if spot >= oqapp.Squares {
		x, y = 7.3, 2.55-2.1*l.far(oq.Side(spot-oqapp.Squares))
	}
	return l.box(x, y, 1, 1).Inset(l.unit * 0.04)
}

func (l layout) badge(spot boardgame.Spot) parts.Box {
	area := l.area(spot)
	return parts.Box{X: area.X, Y: area.Y + 0.73*l.unit, W: area.W, H: 0.26 * l.unit}
}

func (drawing) Places(size fyne.Size, turned bool) (places []board.Place) {
	l := newLayout(size, turned)
	for spot := range oqapp.Spots {
		places = append(places, board.Place{Area: l.area(spot), Badge: l.badge(spot), DotShift: 0.17 * l.unit})
	}
	return places
}

func (d drawing) Draw(pen *parts.Pen, scene board.Scene) {
	s, l := oqapp.ReadSetup(scene.Setup), newLayout(pen.Size, scene.Turned)
	board.DrawGround(pen)
	l.drawSquares(pen)
	for spot := range boardgame.Spot(oqapp.Squares) {
		if tile, there := oqapp.TileOf(s.Letters[spot]); there && spot != scene.Dragged {
			drawTile(pen, l.area(spot), tile, l.turned)
		}
	}
	d.drawHands(pen, l, s, scene.Over)
	d.drawFaces(pen, l, s)
	switch {
	case scene.Dragged >= oqapp.Squares:
		drawTile(pen, scene.AtPointer(l.area(0)), oq.Tile{Side: s.Turn}, l.turned)
	case scene.Dragged != boardgame.NoSpot:
		tile, _ := oqapp.TileOf(s.Letters[scene.Dragged])
		drawTile(pen, scene.AtPointer(l.area(0)), tile, l.turned)
	case scene.Selected != boardgame.NoSpot && scene.Selected < oqapp.Squares:
		if p, err := (oq.Rules{}).ParsePosition(scene.Setup); err == nil {
			d.drawStrikes(pen, l, oqapp.Position{Position: p}, oqapp.SquareOf(scene.Selected))
		}
	}
}

func (l layout) drawSquares(pen *parts.Pen) {
	pen.Fill(l.box(0, 0, oq.Files, oq.Ranks).Inset(-3), 6, look.Fixed(0x8d6235))
	label := parts.Type{Size: l.unit * 0.2, Color: board.Ink(), Align: fyne.TextAlignCenter}
	for spot := range boardgame.Spot(oqapp.Squares) {
		square := oqapp.SquareOf(spot)
		column, row := l.columnRow(square)
		pen.Fill(l.area(spot).Inset(-l.unit*0.03), 2, look.Fixed(0xd9b37c))
		if square.Rank == 0 {
			pen.Text(l.box(column, oq.Ranks+0.06, 1, 0.28), square.String()[:1], label)
		}
		if square.File == 0 {
			pen.Text(l.box(-0.4, row, 0.35, 1), square.String()[1:], label)
		}
	}
}

func (d drawing) drawHands(pen *parts.Pen, l layout, s *oqapp.Setup, over bool) {
	for _, side := range []oq.Side{oq.First, oq.Second} {
		area := l.area(oqapp.HandSpot(side))
		if n := s.Hands[side]; n > 0 {
			drawTile(pen, area, oq.Tile{Side: side}, l.turned)
			drawCount(pen, area, n)
		} else {
			board.DrawEmptySlot(pen, area, d.env.T("oq-tab.hand"))
		}
		plate := l.box(7.18, 3.63-3.63*l.far(side), 1.24, 0.37)
		board.DrawSideName(pen, plate, oqapp.SideName(d.env.Lang, side), side == s.Turn && !over)
	}
}

func drawCount(pen *parts.Pen, tile parts.Box, n int) {
	dot := parts.Box{X: tile.X + tile.W*0.52, Y: tile.Y + tile.H*0.02, W: tile.W * 0.46, H: tile.H * 0.3}
	pen.Fill(dot, tile.W, look.Marker)
	pen.Text(dot.Inset(1), "×"+strconv.Itoa(n), parts.Glyph(tile.H*0.2, look.Ink))
}

// drawFaces shows what any A may turn out to be.
func (d drawing) drawFaces(pen *parts.Pen, l layout, s *oqapp.Setup) {
	title := parts.Type{Size: l.unit * 0.2, Color: board.Ink(), Bold: true}
	pen.Text(l.box(-0.1, 4.46, 8.4, 0.3), d.env.T("oq-tab.unrevealed", s.Unrevealed()), title)
	for face := oq.O; face <= oq.W; face++ {
		area := l.area(oqapp.FaceSpot(face))
		if s.Hidden[face] == 0 {
			board.DrawEmptySlot(pen, area, face.Letter())
			continue
		}
		drawTile(pen, area, oq.Tile{Face: face}, false)
		drawCount(pen, area, s.Hidden[face])
		odds := d.env.T("menu.percent", 100*float64(s.Hidden[face])/float64(s.Unrevealed()))
		above := parts.Box{X: area.X, Y: area.Y - 0.34*l.unit, W: area.W, H: 0.28 * l.unit}
		pen.Text(above, odds, parts.Type{Size: l.unit * 0.2, Color: board.Ink(), Align: fyne.TextAlignCenter})
	}
}

// drawStrikes marks each tile that a flip could take, with the odds that it does.
func (d drawing) drawStrikes(pen *parts.Pen, l layout, p oqapp.Position, from oq.Square) {
	danger := look.Fixed(0xd92b1f)
	for i, odds := range p.StrikeOdds(from) {
		if spot := boardgame.Spot(i); odds > 0 {
			pen.Outline(l.area(spot), l.unit*0.16, l.unit*0.05, danger)
			pen.Fill(l.badge(spot), 3, danger)
			pen.Text(l.badge(spot).Inset(1), d.env.T("oq-tab.struck", 100*odds), parts.Glyph(l.unit*0.17, look.White))
		}
	}
}
