package kirbytab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

func cardColor() color.NRGBA      { return look.ByShade(0xfffcf3, 0x22232a) }
func headerColor() color.NRGBA    { return look.ByShade(0xf1e9d4, 0x2f313b) }
func borderColor() color.NRGBA    { return look.ByShade(0xe2dac4, 0x3c3f4b) }
func textColor() color.NRGBA      { return look.ByShade(0x26262b, 0xeeeef0) }
func dimColor() color.NRGBA       { return look.ByShade(0x6a6453, 0xa9adba) }
func plusColor() color.NRGBA      { return look.ByShade(0x1f5fc4, 0x72a9f7) }
func minusColor() color.NRGBA     { return look.ByShade(0xb85a00, 0xf2b24c) }
func resultColor() color.NRGBA    { return look.ByShade(0xc2185b, 0xff8fb8) }
func faultColor() color.NRGBA     { return look.ByShade(0xc4261d, 0xff8078) }
func highlightColor() color.NRGBA { return look.Faded(look.Marker, 0.16) }

const (
	left   = fyne.TextAlignLeading
	middle = fyne.TextAlignCenter
	right  = fyne.TextAlignTrailing
)

func normal(c color.Color, align fyne.TextAlign) parts.Type {
	return parts.Type{Size: theme.TextSize(), Color: c, Align: align}
}

func small(c color.Color, align fyne.TextAlign) parts.Type {
	return parts.Type{Size: 12 * look.Scale(), Color: c, Align: align}
}

func bold(style parts.Type) parts.Type {
	style.Bold = true
	return style
}

func padded(b parts.Box) parts.Box { return parts.Box{X: b.X + 6, Y: b.Y, W: b.W - 12, H: b.H} }

// card draws a titled panel, and returns the room below the title.
func card(pen *parts.Pen, box parts.Box, title string) parts.Box {
	line := 24 * look.Scale()
	pen.Fill(box, 6, cardColor())
	pen.Outline(box, 6, 1, borderColor())
	pen.Text(parts.Box{X: box.X + 10, Y: box.Y + 3, W: box.W - 20, H: line}, title, bold(small(textColor(), left)))
	return parts.Box{X: box.X + 10, Y: box.Y + line + 2, W: box.W - 20, H: box.H - line - 6}
}
