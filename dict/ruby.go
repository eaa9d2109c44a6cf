package dict

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	openingBrackets = "(（【《[［〔〈"
	closingBrackets = ")）】》]］〕〉"
)

var (
	// rubyPart matches some text and its ruby, at the start.
	rubyPart = regexp.MustCompile(`^([^` + regexp.QuoteMeta(openingBrackets) + `]+?)[\s　]*` +
		`[` + regexp.QuoteMeta(openingBrackets) + `]([^` + regexp.QuoteMeta(closingBrackets) + `]+)` +
		`[` + regexp.QuoteMeta(closingBrackets) + `]`)
	// rubyMarkup turns HTML's ruby into Aozora Bunko's, and drops the bar where that starts.
	rubyMarkup = strings.NewReplacer("<rt>", "《", "</rt>", "》", "<ruby>", "", "</ruby>", "", "<rb>", "", "</rb>", "",
		"<rp>(</rp>", "", "<rp>)</rp>", "", "<rp>（</rp>", "", "<rp>）</rp>", "", "｜", "")
	// smallKe keeps ヶ, which is read as か or が, from being folded to け.
	smallKe = strings.NewReplacer("ヶ", "箇", "ヵ", "箇")
	// ankiGap is the space that Anki needs before each run of kanji with ruby.
	ankiGap = regexp.MustCompile(` (\p{Han}+\[)`)
)

// parseRuby reads a word with its reading in brackets, over the whole word or over its
// kanji: 猫（ねこ）, お金（かね）, 食（た）べ物（もの）. What follows after a space is its meaning.
func parseRuby(text string) (e Entry, ok bool) {
	if !strings.ContainsAny(text, openingBrackets+"<") {
		return Entry{}, false
	}
	rest := ankiGap.ReplaceAllString(rubyMarkup.Replace(norm.NFC.String(text)), "$1")
	for part := rubyPart.FindStringSubmatch(rest); part != nil; part = rubyPart.FindStringSubmatch(rest) {
		base, ruby := unquote(part[1]), strings.TrimSpace(part[2])
		if !isKana(ruby) {
			break
		}
		// After an earlier part, only okurigana and more kanji continue the word.
		reading, fits := readingOf(base, ruby, e.Word == "")
		if !fits || strings.ContainsAny(base, ",、\t：:") || e.Word != "" && strings.ContainsFunc(base, isGap) {
			return Entry{}, false
		}
		e.Word += reading
		e.Spelling += base
		rest = rest[len(part[0]):]
	}
	if e.Word == "" {
		return Entry{}, false
	}
	gloss := strings.TrimLeftFunc(rest, isKanaRune)
	okurigana := rest[:len(rest)-len(gloss)]
	next, _ := utf8.DecodeRuneInString(gloss)
	endsHere := gloss == "" || unicode.IsSpace(next) || strings.ContainsRune(openingBrackets, next)
	return Entry{e.Word + okurigana, e.Spelling + okurigana, strings.TrimSpace(gloss)}, endsHere
}

func isGap(r rune) bool { return !unicode.IsLetter(r) }

func isKanaRune(r rune) bool {
	return mayBeKana(r) && !strings.ContainsRune("ヶヵ・ゝゞ", r) || r == 'ﾞ' || r == 'ﾟ'
}

// readingOf returns the reading of a base with its ruby.
func readingOf(base, ruby string, mayBeWhole bool) (reading string, ok bool) {
	afterPrefix := strings.TrimLeftFunc(base, isKanaRune)
	kanji := strings.TrimRightFunc(afterPrefix, isKanaRune)
	prefix, suffix := base[:len(base)-len(afterPrefix)], afterPrefix[len(kanji):]
	switch {
	case ruby == "する" && suffix == "": // 勉強（する） is a note on its use
		return "", false
	case strings.ContainsAny(base, "~～〜"): // in ～（にほん）しき, the brackets hold an example
		return "", false
	case (mayBeWhole || prefix == "") && isReadingOf(Fold(ruby), Fold(smallKe.Replace(base))):
		return ruby, true
	case prefix != "" && suffix != "" && isReadingOf(Fold(ruby), Fold(afterPrefix)): // お守り（まもり）
		return prefix + ruby, true
	case !hasLetters(kanji) || strings.ContainsFunc(kanji, isKanaRune) || !isReadingOf(Fold(ruby), kanji):
		return "", false
	case suffix != "する" && inflects(suffix) && inflects(ruby): // 食べる（くう） is a gloss
		return "", false
	case hasHiragana(prefix+suffix) && !hasHiragana(ruby): // and so is お金（マネー）
		return "", false
	}
	return prefix + ruby + suffix, true
}

// inflects reports whether text ends as a verb or an adjective does.
func inflects(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune("うくぐすつぬぶむるい", last)
}

func hasHiragana(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hiragana, r) })
}

// isReadingOf reports whether a reading has the kana of a spelling in their places, and at
// least a letter for each kanji. Both are folded.
func isReadingOf(reading, spelling string) bool {
	letters := []rune(reading)
	reached := make([]bool, len(letters)+1) // the lengths of reading that the spelling so far can have
	reached[0] = true
	for _, r := range spelling {
		shortest := slices.Index(reached, true)
		if shortest < 0 {
			return false
		}
		for n := len(letters); n >= 0; n-- {
			switch {
			case isKanaRune(r):
				reached[n] = n > 0 && reached[n-1] && letters[n-1] == r
			case isKanji(r):
				reached[n] = n > shortest
			default:
				reached[n] = n >= shortest
			}
		}
	}
	return reached[len(letters)]
}
