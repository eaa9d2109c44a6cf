package oqtab

import (
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame/oqapp"
)

// rimMarks are each face's moves as its owner sees them, row by row: o steps, x slides.
var rimMarks = map[oq.Face]string{
	oq.K: "ooo o.o ooo", oq.Q: "xxx x.x xxx", oq.R: ".x. x.x .x.",
	oq.B: "x.x ... x.x", oq.G: "ooo o.o .o.", oq.S: "ooo ... o.o",
}

// drawTile draws First's tiles light and Second's dark. An A is plain, a W is a block,
// and the others have marks on the rim where they can move.
func drawTile(pen *parts.Pen, box parts.Box, tile oq.Tile, turned bool) {
	ground, ink, accent, facing := look.Fixed(0xfdf8ea), look.Ink, look.Fixed(0xb8322a), float32(1)
	if tile.Side == oq.Second {
		ground, ink, accent, facing = look.Fixed(0x27324a), look.White, look.Marker, -1
	}
	if turned {
		facing = -facing
	}
	box, radius := box.Inset(box.W*0.02), box.W*0.16
	switch tile.Face {
	case oq.A:
		ink = look.Faded(ink, 0.55)
	case oq.K:
		ink = accent
	case oq.W:
		radius = 1
	}
	pen.Fill(box, radius, look.Fixed(0x4d4436))
	pen.Fill(box.Inset(1.5), radius, ground)
	if tile.Face == oq.W {
		pen.Outline(box.Inset(box.W*0.1), 0, box.W*0.06, look.Faded(ink, 0.4))
	}
	pen.Text(box.Moved(0, -box.H*0.03), tile.Face.Letter(), parts.Glyph(box.W*0.44, ink))
	for r, row := range strings.Fields(rimMarks[tile.Face]) {
		for c, mark := range row {
			out := func(share float32) fyne.Position {
				return box.Middle().AddXY(float32(c-1)*share*box.W, float32(r-1)*facing*share*box.W)
			}
			if dot := out(0.37); mark == 'o' {
				pen.Fill(parts.Box{X: dot.X, Y: dot.Y}.Inset(-box.W*0.04), box.W, accent)
			} else if mark == 'x' {
				pen.Stroke(out(0.28), out(0.42), box.W*0.05, accent)
			}
		}
	}
}

func (drawing) DrawTool(pen *parts.Pen, square parts.Box, tool string) {
	if tile, puts := oqapp.TileOf(tool); puts {
		drawTile(pen, square, tile, false)
	}
}
