package parts

import (
	"testing"
	"unicode/utf8"
)

func TestJapaneseBreaksWhereItMay(t *testing.T) {
	for text, want := range map[string]string{
		"これは六文字。次":     "これは六文\n字。次",
		"あいうえ BS1 は誤り": "あいうえ\nBS1 は誤\nり",
		"あいう 13 手目":    "あいう\n13 手目",
		"あいうえお「か」":     "あいうえお\n「か」",
		"あい\nうえおかきく":   "あい\nうえおかきく",
	} {
		if got := breakJapanese(text, 6, func(s string) float32 { return float32(utf8.RuneCountInString(s)) }); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
