package look

import (
	"io/fs"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"kaiseki/resources"
)

// A PNG has no other font to fall back on, and nor may the user's system.
func TestFontsHaveEveryCharacterOfTheTexts(t *testing.T) {
	var texts strings.Builder
	for _, pattern := range []string{"rules/*", "translations/*"} {
		names, _ := fs.Glob(resources.Files, pattern)
		for _, name := range names {
			texts.Write(Resource(name).Content())
		}
	}
	for _, file := range [][]byte{resources.RegularFont, resources.BoldFont} {
		font, err := sfnt.Parse(file)
		if err != nil || texts.Len() == 0 {
			t.Fatal(texts.Len(), err)
		}
		var buffer sfnt.Buffer
		for _, r := range texts.String() {
			if glyph, _ := font.GlyphIndex(&buffer, r); glyph == 0 && !unicode.IsSpace(r) {
				t.Errorf("a font lacks %q", r)
			}
		}
	}
}
