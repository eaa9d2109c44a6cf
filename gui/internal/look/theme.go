// Package look holds the window's theme and the colours of the pieces.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/resources"
)

// A Shade is the user's choice of light or dark.
type Shade string

// The shades.
const (
	System Shade = ""
	Light  Shade = "light"
	Dark   Shade = "dark"
)

// textSize is the size of text at a scale of 1.
const textSize = 14

// Theme is Fyne's own, with the Japanese font and a scale for text.
type Theme struct {
	Shade Shade
	Scale float32
}

// colours replaces those of the default theme that are too faint to read, by variant.
var colours = map[fyne.ThemeColorName][2]color.Color{
	theme.ColorNamePrimary:             {theme.VariantLight: Fixed(0x1f5fc4), theme.VariantDark: Fixed(0x4c8df0)},
	theme.ColorNameSuccess:             {theme.VariantLight: Fixed(0x1d7a3a), theme.VariantDark: Fixed(0x62cf85)},
	theme.ColorNameWarning:             {theme.VariantLight: Fixed(0x9a5b00), theme.VariantDark: Fixed(0xf2b24c)},
	theme.ColorNameError:               {theme.VariantLight: Fixed(0xc4261d), theme.VariantDark: Fixed(0xff8078)},
	theme.ColorNameDisabled:            {theme.VariantLight: Fixed(0x8c8c92), theme.VariantDark: Fixed(0x85858e)},
	theme.ColorNameForeground:          {theme.VariantLight: text(0x26262b), theme.VariantDark: text(0xeeeef0)},
	theme.ColorNameInputBorder:         {theme.VariantLight: Fixed(0xb4b7bf), theme.VariantDark: Fixed(0x62656f)},
	theme.ColorNameButton:              {theme.VariantLight: Fixed(0xe9ebef), theme.VariantDark: Fixed(0x30323a)},
	theme.ColorNameForegroundOnPrimary: {theme.VariantLight: Fixed(0xffffff), theme.VariantDark: Fixed(0x0c1322)},
}

// text is a colour that is all but opaque. Fyne draws a menu's shortcuts with the low byte of
// 95% of its 16-bit alpha, which is 20% for an opaque colour and 87% for this one.
func text(hex uint32) color.Color {
	r, g, b, _ := Fixed(hex).RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xffa8}
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.Shade == Dark || t.Shade == System && variant == theme.VariantDark {
		variant = theme.VariantDark
	} else {
		variant = theme.VariantLight
	}
	if byVariant, ok := colours[name]; ok {
		return byVariant[variant]
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFile
	}
	return regularFile
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch name {
	case theme.SizeNameText, theme.SizeNameCaptionText, theme.SizeNameSubHeadingText, theme.SizeNameHeadingText,
		theme.SizeNameInlineIcon:
		return size * t.Scale
	case theme.SizeNameInnerPadding:
		return size - 1
	}
	return size
}

// Scale is the current scale for text.
func Scale() float32 { return theme.TextSize() / textSize }

// Resource returns an embedded file.
func Resource(name string) fyne.Resource {
	data, err := resources.Files.ReadFile(name)
	if err != nil {
		panic(err) // the name is a constant, so any test finds a wrong one
	}
	return fyne.NewStaticResource(name, data)
}
