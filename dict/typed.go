package dict

import (
	"regexp"
	"strings"

	"kaiseki/internal/base/textfile"
)

var (
	// A number needs a mark or a space after it, or 3じ would be read as じ.
	numbering = regexp.MustCompile(`^(?:[(（\[]?[0-9０-９]+(?:[.．)）\]:：、]|[\s　])|[①-⑳・･•●○◯■□◆◇★☆*＊+]|[-–—][\s　])[\s　]*`)
	bracketed = regexp.MustCompile(`^(.+?)[\s　]*[(（【《\[]([^()（）]*)[)）】》\]]$`)
	remarked  = regexp.MustCompile(`^(.+?)(?:[\s　]*(?:[#＃※←→:：=＝…]|//)+|[\s　]+[-–—][\s　])[\s　]*(.*)$`)
)

// parseTyped finds the word in a cell as people type or paste it: "1. ねこ",
// "「ねこ」", "猫（ねこ）", "ねこ # cat". If it finds none, Word is the whole cell.
func parseTyped(text string) Entry {
	const longest = 1000
	if isKana(text) || len(text) > longest || !strings.ContainsFunc(text, mayBeKana) {
		return Entry{Word: text}
	}
	whole := visible(text)
	e := Entry{Word: strings.TrimSpace(textfile.Unquoted(whole))}
	e.Word = e.Word[len(numbering.FindString(e.Word)):]
	if word := unquote(e.Word); isKana(word) {
		return Entry{Word: word}
	}
	if parts := remarked.FindStringSubmatch(e.Word); parts != nil {
		e.Word, e.Meaning = parts[1], parts[2]
		if isKana(e.Meaning) && !strings.ContainsAny(whole, "#＃※←/") {
			return Entry{Word: whole} // in "どうぶつ：ねこ", either could be the word
		}
	}
	e.Word = unquote(e.Word)
	if parts := bracketed.FindStringSubmatch(e.Word); parts != nil {
		outer, inner := unquote(parts[1]), parts[2]
		switch {
		case isKana(outer) && isKana(inner) && Fold(outer) != Fold(inner):
			return Entry{Word: whole} // as in "たべ(る)"
		case isKana(inner):
			e.Word, e.Spelling = inner, outer
		case strings.ContainsFunc(inner, isKanji) && len(inner) <= len(outer):
			e.Word, e.Spelling = outer, inner
		default:
			e.Word, e.Meaning = outer, strings.TrimSpace(inner+" "+e.Meaning)
		}
	}
	if !isKana(e.Word) {
		return Entry{Word: whole}
	}
	return e
}

func unquote(text string) string {
	return strings.TrimFunc(strings.TrimRight(text, "。、,"), textfile.IsQuote)
}

func mayBeKana(r rune) bool { return r >= firstKana && r <= 'ー' || r >= 'ｦ' && r <= 'ﾝ' }
