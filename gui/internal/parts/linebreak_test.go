package parts

import (
	"strings"
	"testing"
)

func TestLinesBreakWhereTheyMay(t *testing.T) {
	sixLetters := func(text string) int {
		letters := []rune(text)
		return len(string(letters[:min(len(letters), 6)]))
	}
	for text, want := range map[string]string{
		"これは六文字。次":       "これは六文|字。次",
		"あいうえ BS1 は誤り":   "あいうえ |BS1 は誤|り",
		"あいう 13 手目":      "あいう |13 手目",
		"あいうえお「か」":       "あいうえお|「か」",
		"あいうえおちゃ":        "あいうえお|ちゃ",
		"あい\n\nうえおかきく\n": "あい||うえおかきく|",
		"a little while": "a |little |while",
		"unbreakable":    "unbrea|kable",
		"":               "",
	} {
		var got []string
		for _, r := range breakLines(text, sixLetters) {
			got = append(got, r.text)
			if there := string([]rune(text)[r.start:r.end()]); there != r.text {
				t.Errorf("the row %q claims the place of %q", r.text, there)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
