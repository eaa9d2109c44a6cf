package textfile

import (
	"strings"
	"unicode"
)

// IsDash reports whether r is one of the characters that people type for minus or ー.
func IsDash(r rune) bool {
	return r == '-' || r >= '‐' && !strings.ContainsRune("〜〰゠", r) &&
		(unicode.Is(unicode.Dash, r) || strings.ContainsRune("ーｰ─━⁃➖", r))
}

// IsInvisible reports whether r takes no room, as a zero-width space does.
func IsInvisible(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// IsBlank reports whether r is a space of any width, none included.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || IsInvisible(r) }

// IsQuote reports whether r is a quotation mark, or the backquote around code in a chat.
func IsQuote(r rune) bool {
	return strings.ContainsRune("\"'`“”„‘’＂＇「」『』｢｣〝〟«»", r)
}

// IsJapanese reports whether r is a kana or a kanji. ー is neither, since it may be a minus.
func IsJapanese(r rune) bool {
	return r >= '々' && unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han)
}

// Trim is strings.TrimSpace, but quick for text that starts and ends with a kana, a kanji or
// a visible ASCII character. A word list has millions of such cells.
func Trim(s string) string {
	if len(s) >= 3 && (isVisibleASCII(s[0]) || startsAboveSpaces(s)) &&
		(isVisibleASCII(s[len(s)-1]) || startsAboveSpaces(s[len(s)-3:])) {
		return s
	}
	return strings.TrimSpace(s)
}

func isVisibleASCII(b byte) bool { return b > ' ' && b <= '~' }

// startsAboveSpaces reports whether s starts with one of U+3040 to U+FFFF, none of which is a space.
func startsAboveSpaces(s string) bool {
	return s[0] == 0xE3 && s[1] > 0x80 || s[0] > 0xE3 && s[0] <= 0xEF
}

// Visible drops the characters that take no room.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		if IsInvisible(r) {
			return -1
		}
		return r
	}, text)
}

// Excerpt returns the start of the first line of text, to quote in a message. It ends
// with "…" if more follows.
func Excerpt(text string) string {
	const most = 48
	text = Trim(text)
	n := 0
	for i, r := range text {
		n++
		if n > most || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}
