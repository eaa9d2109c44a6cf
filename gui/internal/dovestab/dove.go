package dovestab

import (
	"image/color"

	"fyne.io/fyne/v2"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A sketch draws in hundredths of a tile. Green's is mirrored, so that the sides face
// each other.
type sketch struct {
	pen      *parts.Pen
	tile     parts.Box
	mirrored bool
}

func (s sketch) point(x, y float32) fyne.Position {
	if s.mirrored {
		x = 100 - x
	}
	return fyne.NewPos(s.tile.X+x*s.tile.W/100, s.tile.Y+y*s.tile.H/100)
}

func (s sketch) box(x, y, w, h float32) parts.Box {
	middle, unit := s.point(x, y), s.tile.W/100
	return parts.Box{X: middle.X - w*unit/2, Y: middle.Y - h*unit/2, W: w * unit, H: h * unit}
}

func (s sketch) blob(x, y, w, h float32, c color.Color) { s.pen.Fill(s.box(x, y, w, h), s.tile.W, c) }

func (s sketch) line(x1, y1, x2, y2, width float32, c color.Color) {
	s.pen.Stroke(s.point(x1, y1), s.point(x2, y2), width*s.tile.W/100, c)
}

// drawDove tells the kinds apart three ways: by letter, by headgear, and by marks on
// the tile's rim where it can move. Red is light on dark, and Green dark on light.
func drawDove(pen *parts.Pen, tile parts.Box, dove piece) {
	ground, feathers, rim := look.Fixed(0xc23b2e), look.Fixed(0xfffaf0), look.Fixed(0x7d1f17)
	if dove.colour == doves.Green {
		ground, feathers, rim = look.Fixed(0xdff3d2), look.Fixed(0x1f7a3d), look.Fixed(0x1f7a3d)
	}
	pen.Fill(tile, tile.W*0.16, rim)
	pen.Fill(tile.Inset(tile.W*0.03), tile.W*0.13, ground)
	s := sketch{pen, tile, dove.colour == doves.Green}
	s.drawSteps(dove.kind, feathers)
	s.line(30, 54, 18, 42, 10, feathers) // the tail
	s.blob(46, 57, 46, 36, feathers)
	s.blob(63, 38, 23, 25, feathers)
	s.line(73, 40, 82, 42, 5, look.Fixed(0xf2a516))
	s.blob(66, 36, 5, 5, ground)
	s.drawHeadgear(dove.kind)
	pen.Text(s.box(46, 56, 34, 34), dove.letter(), parts.Glyph(tile.W*0.32, ground))
}

func (tokyoDoves) DrawTool(pen *parts.Pen, square parts.Box, tool string) {
	if dove, puts := pieceOf(tool); puts {
		drawDove(pen, square, dove)
	}
}

func (s sketch) drawSteps(kind doves.Dove, c color.Color) {
	for _, d := range [][2]float32{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		x, y := d[0], d[1]
		if kind == doves.Boss || kind == doves.Aniki || kind == doves.Yaibato {
			s.blob(50+40*x, 50+40*y, 7, 7, c)
		}
		if kind == doves.Boss || kind == doves.Aniki || kind == doves.Mamedeppou {
			s.blob(50+38*(x-y), 50+38*(x+y), 7, 7, c)
		}
		if kind == doves.Hajike {
			s.blob(50+40*x-22*y, 50+40*y+22*x, 6, 6, c)
			s.blob(50+40*x+22*y, 50+40*y-22*x, 6, 6, c)
		}
		if kind == doves.Totsu {
			s.line(50+44*x, 50+44*y, 50+37*x-7*y, 50+37*y+7*x, 3.5, c)
			s.line(50+44*x, 50+44*y, 50+37*x+7*y, 50+37*y-7*x, 3.5, c)
		}
	}
}

func (s sketch) drawHeadgear(kind doves.Dove) {
	gold := look.Fixed(0xf2b705)
	switch kind {
	case doves.Boss: // a crown
		s.line(52, 25, 74, 25, 7, gold)
		for _, x := range []float32{-1, 0, 1} {
			s.line(63+8*x, 25, 63+11*x, 14, 5, gold)
			s.blob(63+11*x, 13, 7, 7, gold)
		}
	case doves.Aniki: // dark glasses
		s.line(52, 33, 76, 33, 3, look.Ink)
		s.blob(67, 36, 15, 10, look.Ink)
	case doves.Yaibato: // a blade
		s.line(44, 36, 26, 12, 6, look.Fixed(0x9fb4c7))
		s.line(36, 36, 47, 28, 4, gold)
	case doves.Mamedeppou: // a startled eye, and the beans
		s.blob(65, 35, 15, 15, gold)
		s.blob(65, 35, 7, 7, look.Ink)
		s.blob(82, 55, 9, 7, gold)
		s.blob(78, 66, 9, 7, gold)
	case doves.Hajike: // a burst of a crest
		for _, x := range []float32{-2, -1, 0, 1} {
			s.line(62+3*x, 28, 62+9*x, 15+2*x*x, 4, look.Fixed(0x9b59e0))
		}
	case doves.Totsu: // a helmet
		s.blob(62, 27, 26, 13, look.Fixed(0x3d8be0))
		s.line(68, 28, 85, 24, 5, look.Fixed(0x3d8be0))
	}
}
