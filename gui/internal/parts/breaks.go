package parts

import (
	"strings"
	"unicode"
)

const (
	neverFirst = "、。，．・：；？！）」』】ー…ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
	neverLast  = "（「『【"
)

func isJapanese(r rune) bool { return r >= 0x3000 && r <= 0x9fff || r >= 0xff00 && r <= 0xffef }

// mayBreak reports whether a line of Japanese may end between two characters. A number
// keeps the word that counts it.
func mayBreak(before []rune, next rune) bool {
	last := before[len(before)-1]
	switch {
	case next == ' ' || strings.ContainsRune(neverFirst, next) || strings.ContainsRune(neverLast, last):
		return false
	case last == ' ':
		return len(before) < 2 || !unicode.IsDigit(before[len(before)-2]) || !isJapanese(next)
	}
	return isJapanese(last) || isJapanese(next)
}

// breakJapanese adds line ends, so that text fits a width. Fyne would break it at its
// few spaces, or else anywhere, even before a full stop.
func breakJapanese(text string, width float32, measure func(string) float32) string {
	var out strings.Builder
	var used float32
	var word []rune
	flush := func() {
		if fits := used+measure(strings.TrimRight(string(word), " \n")) <= width; !fits && used > 0 {
			out.WriteByte('\n')
			used = 0
		}
		out.WriteString(string(word))
		if used += measure(string(word)); word[len(word)-1] == '\n' {
			used = 0
		}
		word = word[:0]
	}
	for _, r := range text {
		if len(word) > 0 && r != '\n' && mayBreak(word, r) || len(word) > 0 && word[len(word)-1] == '\n' {
			flush()
		}
		word = append(word, r)
	}
	if len(word) > 0 {
		flush()
	}
	return strings.ReplaceAll(out.String(), " \n", "\n")
}
