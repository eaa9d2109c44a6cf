package dovestab

import (
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/dovesapp"
)

const width = dovesapp.Width

// A layout places the field in the middle of a picture, with Red's hand at its left and Green's at
// its right. A boss is never in hand, so its slot bears the side's name.
type layout struct {
	corner fyne.Position
	unit   float32 // the side of a cell
	turned bool
}

func newLayout(size fyne.Size, turned bool) layout {
	unit := min(size.Width/(width+2.8), size.Height/(width+0.3))
	return layout{fyne.NewPos((size.Width-width*unit)/2, (size.Height-width*unit)/2), unit, turned}
}

func (l layout) box(row, column, rows, columns float32) parts.Box {
	if l.turned {
		row, column = width-row-rows, width-column-columns
	}
	return parts.Box{X: l.corner.X + column*l.unit, Y: l.corner.Y + row*l.unit, W: columns * l.unit, H: rows * l.unit}
}

func (l layout) area(spot boardgame.Spot) parts.Box {
	if spot < dovesapp.Cells {
		row, column := dovesapp.RowColumn(spot)
		return l.box(float32(row), float32(column), 1, 1).Inset(l.unit * 0.04)
	}
	owner := dovesapp.SlotOwner(spot)
	l.turned = false // the hands stay where they are
	return l.box(float32(owner.Dove), -1.25+float32(owner.Colour)*(width+1.5), 1, 1).Inset(l.unit * 0.04)
}

// tile is where a dove stands. It leaves the foot of the cell to a value or a dot, which would
// otherwise cover the marks on its rim.
func (l layout) tile(spot boardgame.Spot) parts.Box {
	area := l.area(spot)
	return parts.Box{X: area.X + 0.07*l.unit, Y: area.Y - 0.02*l.unit, W: 0.78 * l.unit, H: 0.78 * l.unit}
}

func (l layout) badge(spot boardgame.Spot) parts.Box {
	area := l.area(spot)
	return parts.Box{X: area.X, Y: area.Y + 0.73*l.unit, W: area.W, H: 0.25 * l.unit}
}

func (drawing) Places(size fyne.Size, turned bool) (places []board.Place) {
	l := newLayout(size, turned)
	for spot := range dovesapp.Spots {
		places = append(places, board.Place{Area: l.area(spot), Badge: l.badge(spot)})
	}
	return places
}

func (d drawing) Draw(pen *parts.Pen, scene board.Scene) {
	setup, _ := doves.ParseSetup(scene.Setup) // one that cannot be read leaves the field empty
	f, l := dovesapp.NewField(setup), newLayout(pen.Size, scene.Turned)
	board.DrawGround(pen)
	l.drawCells(pen, f)
	l.drawWalls(pen, f)
	for spot := range dovesapp.Spots {
		dove, there := f.DoveAt(spot)
		inHand := spot >= dovesapp.Cells
		switch {
		case inHand && dove.Dove == doves.Boss:
			area := l.area(spot)
			plate := parts.Box{X: area.X - 4, Y: area.Y + 0.3*l.unit, W: area.W + 8, H: 0.4 * l.unit}
			board.DrawSideName(pen, plate, dovesapp.SideName(d.env.Lang, dove.Colour), dove.Colour == f.Turn && !scene.Over)
		case there && spot != scene.Dragged:
			drawDove(pen, l.tile(spot), dove)
		case inHand:
			board.DrawEmptySlot(pen, l.tile(spot), dove.Letter())
		}
	}
	if scene.Coordinates {
		l.drawCoordinates(pen, f)
	}
	if scene.Over {
		d.drawSurrounded(pen, l, f)
	}
	if scene.Dragged != boardgame.NoSpot {
		dove, _ := f.DoveAt(scene.Dragged)
		drawDove(pen, scene.AtPointer(l.tile(0)), dove)
	}
}

// drawSurrounded bars the four sides of a boss that has none left, and says so above its side's name.
func (d drawing) drawSurrounded(pen *parts.Pen, l layout, f *dovesapp.Field) {
	p, err := doves.Rules{}.Position(f.Setup)
	for colour, surrounded := range p.Outcome().Surrounded {
		if err != nil || !surrounded {
			continue
		}
		boss := dovesapp.Piece{Colour: doves.Colour(colour), Dove: doves.Boss}
		cell := l.area(f.SpotOf(boss)).Inset(-0.04 * l.unit)
		pen.Outline(cell, 0, 0.07*l.unit, look.Ink)
		for _, side := range [][2]float32{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}} {
			cross := parts.Box{X: cell.X + side[0]*cell.W, Y: cell.Y + side[1]*cell.H}.Inset(-0.14 * l.unit)
			pen.Fill(cross, l.unit, look.Ink)
			pen.Text(cross, "×", parts.Glyph(0.24*l.unit, look.Marker))
		}
		name := l.area(boss.Slot())
		label := parts.Box{X: name.X - 0.14*l.unit, Y: name.Y - 0.02*l.unit, W: 1.2 * l.unit, H: 0.3 * l.unit}
		pen.Fill(label, l.unit, look.Ink)
		pen.Text(label.Inset(2), d.env.T("doves-tab.surrounded"), parts.Glyph(0.2*l.unit, look.Marker))
	}
}

// drawCells lights those that the flock can spread to as it stands.
func (l layout) drawCells(pen *parts.Pen, f *dovesapp.Field) {
	pen.Fill(l.box(0, 0, width, width).Inset(-3), 8, look.ByShade(0xb3ab9b, 0x58554e))
	within := func(at, first, count int) bool { return at >= first+count-doves.Size && at < first+doves.Size }
	for cell := range boardgame.Spot(dovesapp.Cells) {
		colour := look.ByShade(0xc2bbac, 0x65625a)
		if row, column := dovesapp.RowColumn(cell); within(row, f.Top, f.Rows) && within(column, f.Left, f.Columns) {
			colour = look.ByShade(0xebe5d6, 0xb5af9f)
		}
		pen.Fill(l.area(cell).Inset(-l.unit*0.02), l.unit*0.08, colour)
	}
}

// drawWalls lays bricks at both ends of an axis that the flock fills.
func (l layout) drawWalls(pen *parts.Pen, f *dovesapp.Field) {
	const thick, long = 0.14, 0.5
	brick := look.ByShade(0x6b4a35, 0xe0a070)
	for along := float32(0); along < width; along += long {
		for _, across := range []float32{-thick, doves.Size} {
			if f.Rows >= doves.Size {
				pen.Fill(l.box(float32(f.Top)+across, along, thick, long).Inset(0.7), 2, brick)
			}
			if f.Columns >= doves.Size {
				pen.Fill(l.box(along, float32(f.Left)+across, long, thick).Inset(0.7), 2, brick)
			}
		}
	}
}

func (l layout) drawCoordinates(pen *parts.Pen, f *dovesapp.Field) {
	boss := f.SpotOf(dovesapp.Piece{Colour: doves.Red, Dove: doves.Boss})
	for cell := range boardgame.Spot(dovesapp.Cells) {
		if cell == boss || boss >= dovesapp.Cells {
			continue
		}
		var a doves.Action
		a.South, a.East = f.FromRedBoss(cell)
		label := l.badge(cell) // where a value takes its place
		if _, taken := f.DoveAt(cell); !taken {
			label.Y -= 0.4 * l.unit
		}
		style := parts.Type{Size: l.unit * 0.18, Color: look.Ink, Align: fyne.TextAlignCenter}
		pen.Text(label, strings.TrimLeft(a.String(), "+B"), style)
	}
}
