package dovestab

import (
	"image/color"

	"fyne.io/fyne/v2"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame/dovesapp"
)

// A tilePen draws in hundredths of a tile. Green's is mirrored, so that the sides face
// each other.
type tilePen struct {
	pen      *parts.Pen
	tile     parts.Box
	mirrored bool
}

func (p tilePen) point(x, y float32) fyne.Position {
	if p.mirrored {
		x = 100 - x
	}
	return fyne.NewPos(p.tile.X+x*p.tile.W/100, p.tile.Y+y*p.tile.H/100)
}

func (p tilePen) box(x, y, w, h float32) parts.Box {
	middle, unit := p.point(x, y), p.tile.W/100
	return parts.Box{X: middle.X - w*unit/2, Y: middle.Y - h*unit/2, W: w * unit, H: h * unit}
}

func (p tilePen) oval(x, y, w, h float32, c color.Color) { p.pen.Fill(p.box(x, y, w, h), p.tile.W, c) }

func (p tilePen) line(x1, y1, x2, y2, width float32, c color.Color) {
	p.pen.Stroke(p.point(x1, y1), p.point(x2, y2), width*p.tile.W/100, c)
}

// drawDove tells the kinds apart three ways: by letter, by headgear, and by marks on
// the tile's rim where it can move. Red is light on dark, and Green dark on light.
func drawDove(pen *parts.Pen, tile parts.Box, dove dovesapp.Piece) {
	ground, feathers, rim := look.Fixed(0xc23b2e), look.Fixed(0xfffaf0), look.Fixed(0x7d1f17)
	if dove.Colour == doves.Green {
		ground, feathers, rim = look.Fixed(0xdff3d2), look.Fixed(0x1f7a3d), look.Fixed(0x1f7a3d)
	}
	pen.Fill(tile, tile.W*0.16, rim)
	pen.Fill(tile.Inset(tile.W*0.03), tile.W*0.13, ground)
	p := tilePen{pen, tile, dove.Colour == doves.Green}
	p.drawSteps(dove.Dove, feathers)
	p.line(30, 54, 18, 42, 10, feathers) // the tail
	p.oval(46, 57, 46, 36, feathers)
	p.oval(63, 38, 23, 25, feathers)
	p.line(73, 40, 82, 42, 5, look.Fixed(0xf2a516))
	p.oval(66, 36, 5, 5, ground)
	p.drawHeadgear(dove.Dove)
	pen.Text(p.box(46, 56, 34, 34), dove.Letter(), parts.Glyph(tile.W*0.32, ground))
}

func (drawing) DrawTool(pen *parts.Pen, square parts.Box, tool string) {
	if dove, puts := pieceOf(tool); puts {
		drawDove(pen, square, dove)
	}
}

func (p tilePen) drawSteps(kind doves.Dove, c color.Color) {
	for _, d := range [][2]float32{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		x, y := d[0], d[1]
		if kind == doves.Boss || kind == doves.Aniki || kind == doves.Yaibato {
			p.oval(50+40*x, 50+40*y, 7, 7, c)
		}
		if kind == doves.Boss || kind == doves.Aniki || kind == doves.Mamedeppou {
			p.oval(50+38*(x-y), 50+38*(x+y), 7, 7, c)
		}
		if kind == doves.Hajike {
			p.oval(50+40*x-22*y, 50+40*y+22*x, 6, 6, c)
			p.oval(50+40*x+22*y, 50+40*y-22*x, 6, 6, c)
		}
		if kind == doves.Totsu {
			p.line(50+44*x, 50+44*y, 50+37*x-7*y, 50+37*y+7*x, 3.5, c)
			p.line(50+44*x, 50+44*y, 50+37*x+7*y, 50+37*y-7*x, 3.5, c)
		}
	}
}

func (p tilePen) drawHeadgear(kind doves.Dove) {
	gold := look.Fixed(0xf2b705)
	switch kind {
	case doves.Boss: // a crown
		p.line(52, 25, 74, 25, 7, gold)
		for _, x := range []float32{-1, 0, 1} {
			p.line(63+8*x, 25, 63+11*x, 14, 5, gold)
			p.oval(63+11*x, 13, 7, 7, gold)
		}
	case doves.Aniki: // dark glasses
		p.line(52, 33, 76, 33, 3, look.Ink)
		p.oval(67, 36, 15, 10, look.Ink)
	case doves.Yaibato: // a blade
		p.line(44, 36, 26, 12, 6, look.Fixed(0x9fb4c7))
		p.line(36, 36, 47, 28, 4, gold)
	case doves.Mamedeppou: // a startled eye, and the beans
		p.oval(65, 35, 15, 15, gold)
		p.oval(65, 35, 7, 7, look.Ink)
		p.oval(82, 55, 9, 7, gold)
		p.oval(78, 66, 9, 7, gold)
	case doves.Hajike: // a burst of a crest
		for _, x := range []float32{-2, -1, 0, 1} {
			p.line(62+3*x, 28, 62+9*x, 15+2*x*x, 4, look.Fixed(0x9b59e0))
		}
	case doves.Totsu: // a helmet
		p.oval(62, 27, 26, 13, look.Fixed(0x3d8be0))
		p.line(68, 28, 85, 24, 5, look.Fixed(0x3d8be0))
	}
}
