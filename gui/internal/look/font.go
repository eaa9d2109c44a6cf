package look

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"kaiseki/resources"
)

var (
	regularFile = fyne.NewStaticResource("BIZUDPGothic-Regular.ttf", resources.RegularFont)
	boldFile    = fyne.NewStaticResource("BIZUDPGothic-Bold.ttf", resources.BoldFont)

	fonts = map[bool]func() *sfnt.Font{false: parsed(regularFile), true: parsed(boldFile)}
)

func parsed(file fyne.Resource) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		f, err := sfnt.Parse(file.Content())
		if err != nil {
			panic(err) // the file is embedded, so any test finds a bad one
		}
		return f
	})
}

// Font is the embedded font. Any goroutine may use it.
func Font(bold bool) *sfnt.Font { return fonts[bold]() }

// advanceBuffer belongs to the UI thread.
var advanceBuffer sfnt.Buffer

// Advance is the width of a character in ems, if the embedded font has it. It is for the UI
// thread.
func Advance(r rune, bold bool) (ems float32, inFont bool) {
	f := Font(bold)
	glyph, err := f.GlyphIndex(&advanceBuffer, r)
	if err != nil || glyph == 0 {
		return 0, false
	}
	em := fixed.Int26_6(f.UnitsPerEm())
	advance, err := f.GlyphAdvance(&advanceBuffer, glyph, em, font.HintingNone)
	return float32(advance) / float32(em), err == nil
}

// LeaveEmojiToTheSystem swaps Fyne's emoji font for a tiny one. Fyne would hold 4 MB of it
// for each weight of type, and finds any missing sign among the system's fonts.
func LeaveEmojiToTheSystem() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
}
