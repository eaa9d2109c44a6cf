package oqtab

import (
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A table places the board, with the hands at its right and the unrevealed faces below.
type table struct {
	corner fyne.Position
	unit   float32 // the side of a square
}

const tableWidth, tableHeight = 8.95, 6.45 // in units

func newTable(size fyne.Size) table {
	unit := min(size.Width/tableWidth, size.Height/tableHeight)
	return table{fyne.NewPos((size.Width-tableWidth*unit)/2+0.45*unit, (size.Height-tableHeight*unit)/2+0.2*unit), unit}
}

func (t table) box(x, y, w, h float32) parts.Box {
	return parts.Box{X: t.corner.X + x*t.unit, Y: t.corner.Y + y*t.unit, W: w * t.unit, H: h * t.unit}
}

func (t table) area(spot board.Spot) parts.Box {
	switch {
	case spot >= faceSpots:
		return t.box(-0.1+1.06*float32(spot-faceSpots), 5.12, 1, 1).Inset(t.unit * 0.04)
	case spot >= squares:
		return t.box(7.3, 2.55-2.1*float32(spot-squares), 1, 1).Inset(t.unit * 0.04)
	}
	s := squareOf(spot)
	return t.box(float32(s.File), float32(oq.Ranks-1-s.Rank), 1, 1).Inset(t.unit * 0.04)
}

func (hiddenFaces) Spots(size fyne.Size, _ string) (places []board.Place) {
	t := newTable(size)
	for spot := range spots {
		area := t.area(spot)
		places = append(places, board.Place{Area: area, Badge: parts.Box{X: area.X, Y: area.Y + 0.73*t.unit, W: area.W, H: 0.26 * t.unit}})
	}
	return places
}

func (g hiddenFaces) Draw(pen *parts.Pen, scene board.Scene) {
	s, t, ink := readSetup(scene.Setup), newTable(pen.Size), look.ByShade(0x24211c, 0xeeeef0)
	pen.Fill(pen.Whole(), 10, look.ByShade(0xdfe7dc, 0x3b4640))
	pen.Fill(t.box(0, 0, oq.Files, oq.Ranks).Inset(-3), 6, look.Fixed(0x8d6235))
	label := parts.Type{Size: t.unit * 0.2, Color: ink, Align: fyne.TextAlignCenter}
	for spot := range board.Spot(squares) {
		square, name := squareOf(spot), squareOf(spot).String()
		pen.Fill(t.area(spot).Inset(-t.unit*0.03), 2, look.Fixed(0xd9b37c))
		if square.Rank == 0 {
			pen.Text(t.box(float32(square.File), oq.Ranks+0.06, 1, 0.28), name[:1], label)
		}
		if square.File == 0 {
			pen.Text(t.box(-0.4, float32(oq.Ranks-1-square.Rank), 0.35, 1), name[1:], label)
		}
		if tile, there := tileOf(s.letters[spot]); there && spot != scene.Lifted {
			drawTile(pen, t.area(spot), tile)
		}
	}
	g.drawHands(pen, t, s, scene.Over)
	g.drawFaces(pen, t, s)
	if p, err := (oq.Rules{}).ParsePosition(scene.Setup); err == nil && scene.Selected != board.NoSpot && scene.Selected < squares && scene.Lifted == board.NoSpot {
		g.drawStrikes(pen, t, p, squareOf(scene.Selected))
	}
	if scene.Lifted != board.NoSpot {
		tile, box := oq.Tile{Side: s.turn}, t.area(0)
		if scene.Lifted < squares {
			tile, _ = tileOf(s.letters[scene.Lifted])
		}
		drawTile(pen, box.Moved(scene.Pointer.X-box.Middle().X, scene.Pointer.Y-box.Middle().Y), tile)
	}
}

func (g hiddenFaces) drawHands(pen *parts.Pen, t table, s *setup, over bool) {
	for _, side := range []oq.Side{oq.First, oq.Second} {
		area, name, ink := t.area(handSpot(side)), g.env.OQSide(side), look.ByShade(0x24211c, 0xeeeef0)
		pen.Outline(area.Inset(3), t.unit*0.14, 1, look.Faded(ink, 0.3))
		if n := s.hands[side]; n > 0 {
			drawTile(pen, area, oq.Tile{Side: side})
			drawCount(pen, area, n)
		} else {
			pen.Text(area.Inset(5), g.env.T("oq-tab.hand"), parts.Glyph(t.unit*0.18, look.Faded(ink, 0.5)))
		}
		plate := t.box(7.18, 3.63-3.63*float32(side), 1.24, 0.37)
		if side == s.turn && !over {
			pen.Fill(plate, t.unit, look.Marker)
			name, ink = "▶"+name, look.Ink
		}
		pen.Text(plate.Inset(2), name, parts.Glyph(t.unit*0.21, ink))
	}
}

func drawCount(pen *parts.Pen, tile parts.Box, n int) {
	dot := parts.Box{X: tile.X + tile.W*0.52, Y: tile.Y + tile.H*0.02, W: tile.W * 0.46, H: tile.H * 0.3}
	pen.Fill(dot, tile.W, look.Marker)
	pen.Text(dot.Inset(1), "×"+strconv.Itoa(n), parts.Glyph(tile.H*0.2, look.Ink))
}

// drawFaces shows what any A may turn out to be.
func (g hiddenFaces) drawFaces(pen *parts.Pen, t table, s *setup) {
	ink := look.ByShade(0x24211c, 0xeeeef0)
	pen.Text(t.box(-0.1, 4.46, 8.4, 0.3), g.env.T("oq-tab.unrevealed", s.unrevealed()), parts.Type{Size: t.unit * 0.2, Color: ink, Bold: true})
	for face := oq.O; face <= oq.W; face++ {
		area := t.area(faceSpot(face))
		if s.hidden[face] == 0 {
			pen.Outline(area.Inset(3), t.unit*0.14, 1, look.Faded(ink, 0.3))
			pen.Text(area, face.Letter(), parts.Glyph(t.unit*0.36, look.Faded(ink, 0.3)))
			continue
		}
		drawTile(pen, area, oq.Tile{Face: face})
		drawCount(pen, area, s.hidden[face])
		odds := g.env.T("menu.percent", 100*float64(s.hidden[face])/float64(s.unrevealed()))
		pen.Text(parts.Box{X: area.X, Y: area.Y - 0.34*t.unit, W: area.W, H: 0.28 * t.unit}, odds, parts.Type{Size: t.unit * 0.2, Color: ink, Align: fyne.TextAlignCenter})
	}
}

// drawStrikes marks each tile that a flip could take, with the odds that it does.
func (g hiddenFaces) drawStrikes(pen *parts.Pen, t table, p oq.Position, from oq.Square) {
	if tile, there := p.At(from); !there || tile.Face != oq.A {
		return
	}
	var ways [squares]int
	for face := oq.O; face <= oq.W; face++ {
		for _, hit := range p.Strikes(from, face) {
			ways[squareSpot(hit)] += p.Hidden(face)
		}
	}
	danger := look.Fixed(0xd92b1f)
	for spot, n := range ways {
		if area := t.area(board.Spot(spot)); n > 0 {
			pen.Outline(area, t.unit*0.16, t.unit*0.05, danger)
			tag := parts.Box{X: area.X, Y: area.Y + 0.73*t.unit, W: area.W, H: 0.26 * t.unit}
			pen.Fill(tag, 3, danger)
			pen.Text(tag.Inset(1), g.env.T("oq-tab.struck", 100*float64(n)/float64(p.Hidden(oq.A))), parts.Glyph(t.unit*0.17, look.White))
		}
	}
}
