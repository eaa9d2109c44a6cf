package parts

import (
	"strings"
	"unicode"
)

// syllables holds the Hepburn and Kunrei spellings, and those of common input
// methods.
var syllables = func() map[string]string {
	all := map[string]string{
		"-": "ー", "nn": "ん", "n'": "ん", "xn": "ん", "xtu": "っ", "ltu": "っ", "xtsu": "っ", "ltsu": "っ",
	}
	row := func(consonant string, kana ...string) {
		for i, vowel := range "aiueo" {
			all[consonant+string(vowel)] = kana[i]
		}
	}
	for consonant, kana := range map[string]string{
		"": "あいうえお", "k": "かきくけこ", "s": "さしすせそ", "t": "たちつてと", "n": "なにぬねの",
		"h": "はひふへほ", "m": "まみむめも", "r": "らりるれろ", "g": "がぎぐげご", "z": "ざじずぜぞ",
		"d": "だぢづでど", "b": "ばびぶべぼ", "p": "ぱぴぷぺぽ", "c": "かしくせこ", "x": "ぁぃぅぇぉ", "l": "ぁぃぅぇぉ",
	} {
		row(consonant, strings.Split(kana, "")...)
	}
	for consonant, kana := range map[string]string{
		"ky": "き", "sy": "し", "ty": "ち", "cy": "ち", "ny": "に", "hy": "ひ", "my": "み", "ry": "り", "gy": "ぎ",
		"zy": "じ", "jy": "じ", "dy": "ぢ", "by": "び", "py": "ぴ", "th": "て", "dh": "で", "xy": "", "ly": "",
	} {
		row(consonant, kana+"ゃ", kana+"ぃ", kana+"ゅ", kana+"ぇ", kana+"ょ")
	}
	for consonant, kana := range map[string]string{"sh": "し", "ch": "ち", "j": "じ"} {
		row(consonant, kana+"ゃ", kana, kana+"ゅ", kana+"ぇ", kana+"ょ")
	}
	for consonant, kana := range map[string]string{"ts": "つ", "f": "ふ", "v": "ゔ", "q": "く"} {
		row(consonant, kana+"ぁ", kana+"ぃ", kana, kana+"ぇ", kana+"ぉ")
	}
	row("y", "や", "い", "ゆ", "いぇ", "よ")
	row("w", "わ", "うぃ", "う", "うぇ", "を")
	return all
}()

// longestStart is the length of the longest unfinished syllable, "xts".
const longestStart = 3

// startsSyllable reports whether more letters could make text a syllable.
func startsSyllable(text string) bool {
	for syllable := range syllables {
		if len(text) < len(syllable) && strings.HasPrefix(syllable, text) {
			return true
		}
	}
	return false
}

// Romaji adds a typed character to an unfinished syllable. It returns the text
// that is now settled, and what is still unfinished. A character that is not
// romaji is settled as it is.
func Romaji(pending string, typed rune) (settled, rest string) {
	rest = pending + string(unicode.ToLower(typed))
	for rest != "" {
		if kana, ok := syllables[rest]; ok {
			return settled + kana, ""
		}
		if startsSyllable(rest) {
			break
		}
		letters := []rune(rest)
		switch first := letters[0]; {
		case len(letters) > 1 && (first == 'n' || first == 'm' && strings.ContainsRune("bp", letters[1])):
			settled += "ん"
		case len(letters) > 1 && (first == letters[1] || first == 't' && letters[1] == 'c'):
			settled += "っ"
		default:
			settled += string(first)
		}
		rest = string(letters[1:])
	}
	return settled, rest
}

// finishRomaji is what an unfinished syllable comes to when no more is typed.
func finishRomaji(pending string) string {
	if pending == "n" {
		return "ん"
	}
	return ""
}
