package secondbesttab

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/secondbestapp"
)

// A layout places the eight spaces round the middle of a picture, clockwise from the
// top, with each side's heap of stones beside them.
type layout struct {
	middle fyne.Position
	unit   float32 // the side of a space
	turned bool
}

const radius = 1.72 // from the middle to a space's, in units

func newLayout(size fyne.Size, turned bool) layout {
	return layout{fyne.NewPos(size.Width/2, size.Height/2), min(size.Width/6.5, size.Height/5), turned}
}

// box is measured in units, from the middle to its top left corner.
func (l layout) box(x, y, w, h float32) parts.Box {
	return parts.Box{X: l.middle.X + x*l.unit, Y: l.middle.Y + y*l.unit, W: w * l.unit, H: h * l.unit}
}

// toward is the point some way out from the middle towards a space, in units.
func (l layout) toward(space int, out float32) (x, y float32) {
	if l.turned {
		out = -out
	}
	sin, cos := math.Sincos(2 * math.Pi * float64(space) / secondbest.Spaces)
	return out * float32(sin), -out * float32(cos)
}

func (l layout) square(space int, out, side float32) parts.Box {
	x, y := l.toward(space, out)
	return l.box(x-side/2, y-side/2, side, side)
}

func (l layout) area(space int) parts.Box { return l.square(space, radius, 1) }

// stone is where a stone lies in a stack, seen from the side.
func (l layout) stone(space, level int) parts.Box {
	x, y := l.toward(space, radius)
	return l.box(x-0.36, y+0.03-0.225*float32(level), 0.72, 0.215)
}

func (drawing) Places(size fyne.Size, turned bool) (places []board.Place) {
	l := newLayout(size, turned)
	for space := range secondbest.Spaces {
		x, y := l.toward(space, radius)
		places = append(places, board.Place{Area: l.area(space), Badge: l.box(x-0.46, y+0.28, 0.92, 0.26)})
	}
	return places
}

func drawStone(pen *parts.Pen, box parts.Box, c secondbest.Colour) {
	face, rim := look.Fixed(0x2b2a2e), look.Fixed(0x000000)
	if c == secondbest.White {
		face, rim = look.Fixed(0xfdfbf5), look.Fixed(0x7d7461)
	}
	pen.Fill(box, box.H/2, rim)
	pen.Fill(box.Inset(1.2), box.H/2, face)
	shine := parts.Box{X: box.X + box.W*0.2, Y: box.Y + box.H*0.2, W: box.W * 0.3, H: box.H * 0.14}
	pen.Fill(shine, box.H, look.Faded(look.White, 0.35))
}

func (drawing) DrawTool(pen *parts.Pen, square parts.Box, tool string) {
	if colour, adds := stoneTools[tool]; adds {
		pen.Fill(square, 5, look.Fixed(0xd9b37c))
		stone := parts.Box{X: square.X + 3, Y: square.Y + square.H*0.3, W: square.W - 6, H: square.H * 0.4}
		drawStone(pen, stone, colour)
	}
}

func (d drawing) Draw(pen *parts.Pen, scene board.Scene) {
	setup, _ := secondbest.ParseSetup(scene.Setup) // one that is half typed leaves the ring empty
	l, inLine := newLayout(pen.Size, scene.Turned), winningSpaces(setup)
	board.DrawGround(pen)
	l.drawRing(pen)
	for space, stack := range setup.Stacks {
		if int(scene.Dragged) == space {
			stack = stack[:len(stack)-1]
		}
		l.drawSpace(pen, space, stack, inLine[space])
	}
	for side, down := range stonesDown(setup) {
		colour, x := secondbest.Colour(side), float32(2*side-1)*2.78-0.42
		name := secondbestapp.SideName(d.env.Lang, colour)
		board.DrawSideName(pen, l.box(x, -2.25, 0.84, 0.34), name, setup.Turn == colour && !scene.Over)
		for i := range secondbest.Stones - down {
			drawStone(pen, l.box(x+0.11, 2.05-0.2*float32(i), 0.62, 0.19), colour)
		}
	}
	if m := setup.Barred; m != nil {
		sign := l.box(-0.6, -0.17, 1.2, 0.34)
		pen.Fill(sign, l.unit, look.Fixed(0xb8322a))
		pen.Text(sign.Inset(3), d.env.T("secondbest-tab.barred", m.String()), parts.Glyph(l.unit*0.18, look.White))
	}
	if scene.Dragged != boardgame.NoSpot {
		drawStone(pen, scene.AtPointer(l.stone(0, 0)), setup.Turn)
	}
}

// winningSpaces are those of the winner's lines.
func winningSpaces(setup secondbest.Setup) (inLine [secondbest.Spaces]bool) {
	p, _ := setup.Position() // an illegal one is the start, which has none
	winner, _ := p.Winner()
	for _, line := range p.Lines(winner) {
		for _, space := range line {
			inLine[space] = true
		}
	}
	return inLine
}

// drawRing draws the board, with a groove for each way that a stone can go.
func (l layout) drawRing(pen *parts.Pen) {
	pen.Fill(l.square(0, 0, 4.92), 3*l.unit, look.Fixed(0x8d6235))
	pen.Fill(l.square(0, 0, 4.82), 3*l.unit, look.Fixed(0xd9b37c))
	groove := look.Fixed(0xbf975e)
	for space := range secondbest.Spaces {
		from := l.area(space).Middle()
		pen.Stroke(from, l.area(space+1).Middle(), l.unit*0.04, groove)
		pen.Stroke(from, l.middle, l.unit*0.03, groove)
	}
}

// drawSpace draws one stone too many if a setup has more, so that the fault can be seen.
func (l layout) drawSpace(pen *parts.Pen, space int, stack []secondbest.Colour, inLine bool) {
	fill := look.Fixed(0xc49a60)
	if inLine {
		fill = look.Fixed(0xffe07a)
	}
	pen.Fill(l.area(space), l.unit*0.18, fill)
	number := l.square(space, 0.86, 0.32)
	pen.Fill(number, l.unit, look.Fixed(0xf0dcb8))
	pen.Text(number, strconv.Itoa(space+1), parts.Glyph(l.unit*0.2, look.Ink))
	for level := range max(min(len(stack), secondbest.Height+1), secondbest.Height) {
		if box := l.stone(space, level); level < len(stack) {
			drawStone(pen, box, stack[level])
		} else {
			pen.Outline(box.Inset(1), box.H/2, 1, look.Faded(look.Ink, 0.16))
		}
	}
}
