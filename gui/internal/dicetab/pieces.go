package dicetab

import (
	"image/color"

	"fyne.io/fyne/v2/theme"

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

	// Text on the table.
	paleText  = look.Faded(look.White, 0.85)
	faultText = look.Fixed(0xffdcd6)
)

func tableColor() color.Color { return look.ByShade(0x2e6b4f, 0x1f4735) }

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
		box, radius = chipBox(cell), unit
	}
	pen.Fill(box, radius, rim)
	box.H -= unit * 0.07
	pen.Fill(box.Inset(1), radius, face)
	pen.Text(box, i18n.Signs(string(piece)), parts.Glyph(unit*0.56, ink))
	if piece == '6' || piece == '9' { // as on real dice, to tell them apart
		underline := parts.Box{X: box.X + box.W*0.33, Y: box.Y + box.H*0.83, W: box.W * 0.34, H: max(unit*0.04, 1)}
		pen.Fill(underline, 1, ink)
	}
}

func chipBox(cell parts.Box) parts.Box {
	return parts.Box{X: cell.X + cell.W*0.12, Y: cell.Y + cell.H*0.05, W: cell.W * 0.76, H: cell.H * 0.9}
}

// drawPieces draws pieces side by side, as large as fit in a box, and outlines those that are marked.
func drawPieces(pen *parts.Pen, box parts.Box, pieces string, marked []bool) {
	unit := min(box.H, box.W/float32(len(pieces)))
	for at, piece := range []byte(pieces) {
		cell := parts.Box{X: box.X + float32(at)*unit, Y: box.Y + (box.H-unit)/2, W: unit, H: unit}
		drawPiece(pen, cell, piece)
		if marked != nil && marked[at] {
			pen.Outline(cell, unit*0.2, 2.5, theme.Color(theme.ColorNameError))
		}
	}
}

// drawGap draws where a piece would lie.
func drawGap(pen *parts.Pen, cell parts.Box) {
	pen.Fill(cell.Inset(cell.W*0.08), cell.W*0.17, look.Faded(look.Ink, 0.25))
}
