package look

import (
	"image/color"

	"fyne.io/fyne/v2/theme"
)

// Fixed is a colour that is the same in both shades, as a real piece's would be.
func Fixed(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// ByShade picks the colour for the shade in use.
func ByShade(light, dark uint32) color.NRGBA {
	if red, _, _, _ := theme.Color(theme.ColorNameBackground).RGBA(); red < 0x8000 {
		return Fixed(dark)
	}
	return Fixed(light)
}

// Faded is a colour at an opacity from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

// The colours that all boards share.
var (
	Ink    = Fixed(0x24211c)
	White  = Fixed(0xffffff)
	Shadow = Faded(Fixed(0x000000), 0.3)
	Marker = Fixed(0xffd43b) // what is new or chosen
)
