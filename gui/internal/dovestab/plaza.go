package dovestab

import (
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A plaza places the view in the middle of a picture, with Red's hand at its left and
// Green's at its right. A boss is never in hand, so its slot bears the side's name.
type plaza struct {
	corner fyne.Position
	unit   float32 // the side of a cell
}

func newPlaza(size fyne.Size) plaza {
	unit := min(size.Width/(side+2.8), size.Height/(side+0.3))
	return plaza{fyne.NewPos((size.Width-side*unit)/2, (size.Height-side*unit)/2), unit}
}

func (p plaza) box(row, column, rows, columns float32) parts.Box {
	return parts.Box{X: p.corner.X + column*p.unit, Y: p.corner.Y + row*p.unit, W: columns * p.unit, H: rows * p.unit}
}

func (p plaza) area(spot board.Spot) parts.Box {
	if spot < cells {
		return p.box(float32(row(spot)), float32(column(spot)), 1, 1).Inset(p.unit * 0.04)
	}
	owner := slotOwner(spot)
	return p.box(float32(owner.kind), -1.25+float32(owner.colour)*(side+1.5), 1, 1).Inset(p.unit * 0.04)
}

func (tokyoDoves) Spots(size fyne.Size, _ string) (places []board.Place) {
	p := newPlaza(size)
	for spot := range board.Spot(cells + slots) {
		area := p.area(spot)
		places = append(places, board.Place{Area: area, Badge: parts.Box{X: area.X, Y: area.Y + 0.73*p.unit, W: area.W, H: 0.26 * p.unit}})
	}
	return places
}

func (g tokyoDoves) Draw(pen *parts.Pen, scene board.Scene) {
	f, p := readField(scene.Setup), newPlaza(pen.Size)
	pen.Fill(pen.Whole(), 10, look.ByShade(0xdfe7dc, 0x3b4640))
	p.drawPaving(pen, f.span())
	g.drawHands(pen, p, f, scene.Over)
	for spot := range board.Spot(cells + slots) {
		if dove, there := f.doveAt(spot); there && spot != scene.Lifted && (spot < cells || dove.kind != doves.Boss) {
			drawDove(pen, p.area(spot), dove)
		}
	}
	if scene.Coordinates {
		p.drawCoordinates(pen, f)
	}
	if scene.Lifted != board.NoSpot {
		dove, _ := f.doveAt(scene.Lifted)
		box := p.area(0)
		drawDove(pen, box.Moved(scene.Pointer.X-box.Middle().X, scene.Pointer.Y-box.Middle().Y), dove)
	}
}

// drawPaving lights the cells that the flock can spread to as it stands, and builds a
// wall at both ends of an axis that it fills.
func (p plaza) drawPaving(pen *parts.Pen, s span) {
	pen.Fill(p.box(0, 0, side, side).Inset(-3), 8, look.ByShade(0xb3ab9b, 0x58554e))
	within := func(at, first, count int) bool { return at >= first+count-doves.Size && at < first+doves.Size }
	for cell := range board.Spot(cells) {
		stone := look.ByShade(0xc2bbac, 0x65625a)
		if within(row(cell), s.top, s.rows) && within(column(cell), s.left, s.columns) {
			stone = look.ByShade(0xebe5d6, 0xb5af9f)
		}
		pen.Fill(p.area(cell).Inset(-p.unit*0.02), p.unit*0.08, stone)
	}
	const thick, bricks = 0.14, 2 * side
	brick := look.ByShade(0x6b4a35, 0xe0a070)
	for i := range bricks {
		along := float32(i) * side / bricks
		for _, across := range []float32{-thick, doves.Size} {
			if s.rows >= doves.Size {
				pen.Fill(p.box(float32(s.top)+across, along, thick, float32(side)/bricks).Inset(0.7), 2, brick)
			}
			if s.columns >= doves.Size {
				pen.Fill(p.box(along, float32(s.left)+across, float32(side)/bricks, thick).Inset(0.7), 2, brick)
			}
		}
	}
}

func (g tokyoDoves) drawHands(pen *parts.Pen, p plaza, f *field, over bool) {
	for spot := board.Spot(cells); spot < board.Spot(cells+slots); spot++ {
		owner, area, ink := slotOwner(spot), p.area(spot), look.ByShade(0x24211c, 0xeeeef0)
		if owner.kind != doves.Boss {
			pen.Outline(area.Inset(3), p.unit*0.14, 1, look.Faded(ink, 0.3))
			pen.Text(area, owner.letter(), parts.Glyph(p.unit*0.3, look.Faded(ink, 0.3)))
			continue
		}
		name, plate := g.env.DovesSide(owner.colour), parts.Box{X: area.X - 4, Y: area.Y + 0.3*p.unit, W: area.W + 8, H: 0.4 * p.unit}
		if owner.colour == f.turn && !over {
			pen.Fill(plate, p.unit, look.Marker)
			name, ink = "▶"+name, look.Ink
		}
		pen.Text(plate.Inset(2), name, parts.Glyph(p.unit*0.23, ink))
	}
}

func (p plaza) drawCoordinates(pen *parts.Pen, f *field) {
	if f.spotOf(piece{doves.Red, doves.Boss}) >= cells {
		return
	}
	for cell := range board.Spot(cells) {
		var a doves.Action
		if a.South, a.East = f.fromBoss(cell); a.South == 0 && a.East == 0 {
			continue
		}
		area := p.area(cell)
		label := parts.Box{X: area.X + 0.12*p.unit, Y: area.Y + 0.32*p.unit, W: area.W - 0.24*p.unit, H: 0.24 * p.unit}
		if f.letters[cell] != "" {
			label.Y = area.Y + 0.74*p.unit // where a value takes its place
			pen.Fill(label, p.unit, look.Faded(look.White, 0.92))
		}
		pen.Text(label, strings.TrimLeft(a.String(), "+B"), parts.Type{Size: p.unit * 0.18, Color: look.Ink, Align: fyne.TextAlignCenter})
	}
}
