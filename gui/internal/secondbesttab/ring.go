package secondbesttab

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A ring places the eight spaces round the middle of a picture, clockwise from the
// top, with each side's heap of stones beside them.
type ring struct {
	middle fyne.Position
	unit   float32 // the side of a space
}

const radius = 1.72 // from the middle to a space's, in units

func newRing(size fyne.Size) ring {
	return ring{fyne.NewPos(size.Width/2, size.Height/2), min(size.Width/6.5, size.Height/5)}
}

// square is a box some way out towards a space.
func (r ring) square(space int, out, side float32) parts.Box {
	angle := 2 * math.Pi * float64(space) / secondbest.Spaces
	x, y := r.middle.X+out*r.unit*float32(math.Sin(angle)), r.middle.Y-out*r.unit*float32(math.Cos(angle))
	return parts.Box{X: x - side*r.unit/2, Y: y - side*r.unit/2, W: side * r.unit, H: side * r.unit}
}

func (r ring) place(space int) board.Place {
	area := r.square(space, radius, 1)
	return board.Place{Area: area, Badge: parts.Box{X: area.X + 0.04*r.unit, Y: area.Y + 0.78*r.unit, W: 0.92 * r.unit, H: 0.26 * r.unit}}
}

// stone is where a stone lies in a stack, seen from the side.
func (r ring) stone(space, level int) parts.Box {
	area := r.place(space).Area
	return parts.Box{X: area.X + 0.14*r.unit, Y: area.Y + (0.53-0.225*float32(level))*r.unit, W: 0.72 * r.unit, H: 0.215 * r.unit}
}

func (secondBest) Spots(size fyne.Size, _ string) (places []board.Place) {
	for space := range secondbest.Spaces {
		places = append(places, newRing(size).place(space))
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
	pen.Fill(parts.Box{X: box.X + box.W*0.2, Y: box.Y + box.H*0.2, W: box.W * 0.3, H: box.H * 0.14}, box.H, look.Faded(look.White, 0.35))
}

func (secondBest) DrawTool(pen *parts.Pen, square parts.Box, tool string) {
	if colour, puts := map[string]secondbest.Colour{"b": secondbest.Black, "w": secondbest.White}[tool]; puts {
		pen.Fill(square, 5, look.Fixed(0xd9b37c))
		drawStone(pen, parts.Box{X: square.X + 3, Y: square.Y + square.H*0.3, W: square.W - 6, H: square.H * 0.4}, colour)
	}
}

func (g secondBest) Draw(pen *parts.Pen, scene board.Scene) {
	lifted, pointer := scene.Lifted, scene.Pointer
	setup, _ := secondbest.ParseSetup(scene.Setup) // one that is half typed leaves the ring empty
	r := newRing(pen.Size)
	pen.Fill(pen.Whole(), 10, look.ByShade(0xdfe7dc, 0x3b4640))
	pen.Fill(r.square(0, 0, 4.92), 3*r.unit, look.Fixed(0x8d6235))
	pen.Fill(r.square(0, 0, 4.82), 3*r.unit, look.Fixed(0xd9b37c))
	groove := look.Fixed(0xbf975e)
	for space := range secondbest.Spaces { // the ways that a stone can go
		from := r.place(space).Area.Middle()
		pen.Stroke(from, r.place(space+1).Area.Middle(), r.unit*0.04, groove)
		pen.Stroke(from, r.middle, r.unit*0.03, groove)
	}
	inLine := map[int]bool{}
	if p, err := setup.Position(); err == nil {
		winner, _ := p.Winner()
		for _, line := range p.Lines(winner) {
			for _, space := range line {
				inLine[space] = true
			}
		}
	}
	for space, stack := range setup.Stacks {
		area, fill := r.place(space).Area, look.Fixed(0xc49a60)
		if inLine[space] {
			fill = look.Fixed(0xffe07a)
		}
		pen.Fill(area, r.unit*0.18, fill)
		number := r.square(space, 0.86, 0.32)
		pen.Fill(number, r.unit, look.Fixed(0xf0dcb8))
		pen.Text(number, strconv.Itoa(space+1), parts.Glyph(r.unit*0.2, look.Ink))
		if int(lifted) == space {
			stack = stack[:len(stack)-1]
		}
		for level := range max(min(len(stack), secondbest.Height+1), secondbest.Height) {
			if box := r.stone(space, level); level < len(stack) {
				drawStone(pen, box, stack[level])
			} else {
				pen.Outline(box.Inset(1), box.H/2, 1, look.Faded(look.Ink, 0.16))
			}
		}
	}
	g.drawSides(pen, r, setup, scene.Over)
	if lifted != board.NoSpot {
		box := r.stone(0, 0)
		box.X, box.Y = pointer.X-box.W/2, pointer.Y-box.H/2
		drawStone(pen, box, setup.Turn)
	}
}

// drawSides draws each side's name and stones in hand, whose turn it is, and the move
// that it may not repeat.
func (g secondBest) drawSides(pen *parts.Pen, r ring, setup secondbest.Setup, over bool) {
	for side, down := range stonesDown(setup) {
		name := parts.Box{X: r.middle.X + (float32(2*side-1)*2.78-0.42)*r.unit, Y: r.middle.Y - 2.25*r.unit, W: 0.84 * r.unit, H: 0.34 * r.unit}
		text, ink := g.env.T(g.Info().Sides[side]), look.ByShade(0x24211c, 0xeeeef0)
		if int(setup.Turn) == side && !over {
			pen.Fill(name, r.unit, look.Marker)
			text, ink = "▶"+text, look.Ink
		}
		pen.Text(name.Inset(2), text, parts.Glyph(r.unit*0.19, ink))
		for i := range secondbest.Stones - down {
			drawStone(pen, parts.Box{X: name.X + 0.11*r.unit, Y: r.middle.Y + (2.05-0.2*float32(i))*r.unit, W: 0.62 * r.unit, H: 0.19 * r.unit}, secondbest.Colour(side))
		}
	}
	if m := setup.Barred; m != nil {
		sign := r.square(0, 0, 1.2)
		sign.Y, sign.H = r.middle.Y-0.17*r.unit, 0.34*r.unit
		pen.Fill(sign, r.unit, look.Fixed(0xb8322a))
		pen.Text(sign.Inset(3), g.env.T("secondbest-tab.barred", m.String()), parts.Glyph(r.unit*0.18, look.White))
	}
}
