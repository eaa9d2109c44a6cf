package dicetab

import (
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

var (
	ivory    = look.Fixed(0xfbf7ec)
	ivoryRim = look.Fixed(0xc9c0a8)
	amber    = look.Fixed(0xf7b955)
	amberRim = look.Fixed(0xb97f22)
	blue     = look.Fixed(0x2f6fd0)
	blueRim  = look.Fixed(0x1b4688)
	rose     = look.Fixed(0xffdcd6) // faults, on the felt
)

// drawPiece draws a die, or an egg-shaped chip for "=", in a square cell.
func drawPiece(pen *parts.Pen, cell parts.Box, piece byte) {
	unit := cell.W
	box, radius := cell.Inset(unit*0.05), unit*0.17
	face, rim, ink := amber, amberRim, look.Ink
	switch {
	case '0' <= piece && piece <= '9':
		face, rim = ivory, ivoryRim
	case piece == '=':
		face, rim, ink = blue, blueRim, look.White
		box.X, box.W, radius = box.X+unit*0.07, box.W-unit*0.14, unit
	}
	pen.Fill(box, radius, rim)
	box.H -= unit * 0.07
	pen.Fill(box.Inset(1), radius, face)
	pen.Text(box, i18n.Signs(string(piece)), parts.Glyph(unit*0.56, ink))
	if piece == '6' || piece == '9' { // as on real dice, to tell them apart
		pen.Fill(parts.Box{X: box.X + box.W*0.33, Y: box.Y + box.H*0.83, W: box.W * 0.34, H: max(unit*0.04, 1)}, 1, ink)
	}
}

// drawGap draws where a piece would lie.
func drawGap(pen *parts.Pen, cell parts.Box) {
	pen.Fill(cell.Inset(cell.W*0.08), cell.W*0.17, look.Faded(look.Ink, 0.25))
}
