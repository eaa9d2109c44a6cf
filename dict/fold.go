package dict

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

// Letters lists the 72 letters of the game, in the order that words sort by.
const Letters = "あいうえおかがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとど" +
	"なにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもやゆよらりるれろわをんー"

// The shortest and the longest word, in letters.
const (
	MinLength = 2
	MaxLength = 9
)

const (
	firstKana  = 'ぁ'
	letterSize = len("あ") // every letter takes three bytes
)

// codes holds each letter's place in Letters, counted from 1.
var codes = func() (table ['ー' - firstKana + 1]uint8) {
	for i, r := range []rune(Letters) {
		table[r-firstKana] = uint8(i + 1)
	}
	return table
}()

func code(r rune) uint8 {
	if r < firstKana || r > 'ー' {
		return 0
	}
	return codes[r-firstKana]
}

// IsLetter reports whether r is one of Letters.
func IsLetter(r rune) bool { return code(r) != 0 }

var (
	// NFKC would turn a spacing mark into a space and a combining mark.
	joinMarks = strings.NewReplacer("゛", "\u3099", "゜", "\u309A")
	replaceVu = strings.NewReplacer("ゔぁ", "ば", "ゔぃ", "び", "ゔぇ", "べ", "ゔぉ", "ぼ", "ゔ", "ぶ")
)

// Fold spells s as the game does: NFKC, hiragana for katakana, large kana for
// small, い and え for ゐ and ゑ, and the ば row for ヴ. Other characters stay, so
// the result need not be all Letters.
func Fold(s string) string {
	if strings.ContainsFunc(s, needsNormalizing) {
		s = norm.NFKC.String(joinMarks.Replace(s))
	}
	s = strings.Map(hiragana, s)
	if strings.Contains(s, "ゔ") {
		s = replaceVu.Replace(s)
	}
	return strings.Map(large, s)
}

// foldTyped is Fold for text that is known to be a word or a pattern. It also
// drops invisible characters, and reads a dash as ー except at the start.
func foldTyped(s string) string {
	if !strings.ContainsFunc(s, needsNormalizing) {
		return Fold(s)
	}
	started := false
	return strings.Map(func(r rune) rune {
		if started && textfile.IsDash(r) {
			return 'ー'
		}
		started = true
		return r
	}, Fold(visible(s)))
}

// visible drops zero-width characters, and the space around s.
func visible(s string) string { return strings.TrimSpace(textfile.Visible(s)) }

// isKana reports whether s would be a word, were any length allowed.
func isKana(s string) bool {
	_, cause := keyOf(s)
	return cause != BadLetter && (cause != TooShort || visible(s) != "")
}

func isWord(s string) bool {
	_, cause := keyOf(s)
	return cause == ""
}

func needsNormalizing(r rune) bool {
	return (r < 'ぁ' || r > 'ゖ') && (r < 'ァ' || r > 'ー')
}

func hiragana(r rune) rune {
	if r >= 'ァ' && r <= 'ヶ' {
		return r - 'ァ' + 'ぁ'
	}
	return r
}

func large(r rune) rune {
	switch r {
	case 'ぁ', 'ぃ', 'ぅ', 'ぇ', 'ぉ', 'っ', 'ゃ', 'ゅ', 'ょ', 'ゎ':
		return r + 1
	case 'ゕ':
		return 'か'
	case 'ゖ':
		return 'け'
	case 'ゐ':
		return 'い'
	case 'ゑ':
		return 'え'
	}
	if r >= 'ㇰ' && r <= 'ㇿ' {
		return []rune("くしすとぬはひふへほむらりるれろ")[r-'ㇰ']
	}
	return r
}

// ParseWord folds text, less any space around it, to a word of the game. If it
// is none, the error is an *Error with BadLetter, TooShort or TooLong.
func ParseWord(text string) (folded string, err error) {
	text = strings.TrimSpace(text)
	_, folded, cause := foldAndPack(text)
	if cause != "" {
		return "", &Error{Cause: cause, Text: text}
	}
	return folded, nil
}
