package parts

import (
	"image/color"
	"iter"
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
)

// Fyne shapes and paints the whole of a canvas.Text, in view or not. Its painter (go-text's
// DrawShapedRunAt) also rasterises the text's whole image once for each run of one script,
// and Japanese changes script every few characters, so the cost grows with the square of
// the length. The widgets here therefore lay text out from the font's advance widths, and
// give Fyne only what is in view, in pieces of a few runs.

// maxRuns is how many runs of one script a piece may hold.
const maxRuns = 6

// Type is how text is set. The zero Align is at the left.
type Type struct {
	Size  float32
	Color color.Color
	Bold  bool
	Align fyne.TextAlign
}

// Glyph is the type of what is printed on a piece.
func Glyph(size float32, c color.Color) Type { return Type{size, c, true, fyne.TextAlignCenter} }

// plainType is the theme's own.
func plainType() Type {
	return Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
}

// measure is the size of text as Fyne paints it. It is for text that fits the window.
func (t Type) measure(text string) (size fyne.Size) {
	for piece := range pieces(text) {
		measured := fyne.MeasureText(piece, t.Size, fyne.TextStyle{Bold: t.Bold})
		size = fyne.NewSize(size.Width+measured.Width, measured.Height)
	}
	return size
}

func (t Type) lineHeight() float32 { return t.measure("M").Height }

// advance is the width of a character, found without shaping it.
func (t Type) advance(r rune) float32 {
	ems, inFont := look.Advance(printable(r), t.Bold)
	if !inFont {
		return t.measure(string(r)).Width
	}
	return ems * float32(math.Ceil(float64(t.Size))) // go-text rounds the size up
}

// fit is how many bytes of text fit a width.
func (t Type) fit(text string, width float32) int {
	for i, r := range text {
		width -= t.advance(r)
		if width < -0.01 { // a width that was measured from the text must hold it
			return i
		}
	}
	return len(text)
}

// ellipsize ends text with "…" where it is too wide.
func (t Type) ellipsize(text string, width float32) string {
	if t.fit(text, width) == len(text) {
		return text
	}
	return text[:t.fit(text, width-t.advance('…'))] + "…"
}

// Shorten cuts the middle out of a text of more than limit characters. It is for a name that
// goes into a title, a menu or a sentence.
func Shorten(text string, limit int) string {
	letters := []rune(strings.Map(printable, text))
	if len(letters) <= limit {
		return string(letters)
	}
	tail := limit / 3
	return string(letters[:limit-tail-1]) + "…" + string(letters[len(letters)-tail:])
}

// printable makes a space of a tab or a line end, which have no place within a line.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// scriptOf is nil for the spaces, digits and signs that all scripts share.
func scriptOf(r rune) *unicode.RangeTable {
	for _, script := range []*unicode.RangeTable{unicode.Latin, unicode.Hiragana, unicode.Katakana, unicode.Han} {
		if unicode.Is(script, r) {
			return script
		}
	}
	if unicode.IsLetter(r) && !unicode.Is(unicode.Common, r) {
		return unicode.Letter // any other script
	}
	return nil
}

// pieces splits a line where its script changes, into parts that are cheap to paint.
func pieces(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		line := strings.Map(printable, line)
		var current *unicode.RangeTable
		start, runs := 0, 0
		for i, r := range line {
			script := scriptOf(r)
			if script == nil || script == current {
				continue
			}
			if runs == maxRuns {
				if !yield(line[start:i]) {
					return
				}
				start, runs = i, 0
			}
			current = script
			runs++
		}
		yield(line[start:])
	}
}
