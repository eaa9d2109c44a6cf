package textfile

import (
	"strings"
	"unicode/utf8"
)

// Trim is strings.TrimSpace, but quick when there is nothing to trim from
// Japanese text, where that decodes both ends.
func Trim(s string) string {
	if s != "" && (isGraphic(s[0]) || isJapanese(s)) && (isGraphic(s[len(s)-1]) || isJapanese(s[max(len(s)-3, 0):])) {
		return s
	}
	return strings.TrimSpace(s)
}

func isGraphic(b byte) bool { return b > ' ' && b < 0x7F }

// isJapanese reports whether s starts with one of U+3040 to U+FFFF, none of which
// is a space.
func isJapanese(s string) bool {
	return len(s) >= 3 && s[0] >= 0xE3 && s[0] <= 0xEF && (s[0] > 0xE3 || s[1] > 0x80) && !utf8.RuneStart(s[1]) && !utf8.RuneStart(s[2])
}
