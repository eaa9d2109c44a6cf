package dict

import (
	"cmp"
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
	word := strings.TrimSpace(textfile.Unquoted(whole))
	word = word[len(numbering.FindString(word)):]
	if isKana(unquote(word)) {
		return Entry{Word: unquote(word)}
	}
	if e, ok := parseBracketed(unquote(word)); ok {
		return e
	}
	parts := remarked.FindStringSubmatch(word)
	if parts == nil {
		return Entry{Word: whole}
	}
	word, remark := unquote(parts[1]), parts[2]
	if e, ok := parseBracketed(word); ok {
		e.Meaning = strings.TrimSpace(e.Meaning + " " + remark)
		return e
	}
	// In "どうぶつ：ねこ", either could be the word.
	isAmbiguous := (isKana(remark) || splitReadings(remark) != nil) && !strings.ContainsAny(whole, "#＃※←/")
	if !isKana(word) || isAmbiguous {
		return Entry{Word: whole}
	}
	return Entry{Word: word, Meaning: remark}
}

// parseBracketed reads a word with ruby, or kana with its spelling or meaning in brackets.
func parseBracketed(text string) (Entry, bool) {
	if e, ok := parseRuby(text); ok {
		return e, true
	}
	parts := bracketed.FindStringSubmatch(text)
	if parts == nil {
		return Entry{}, false
	}
	outer, inner := unquote(parts[1]), parts[2]
	const longestEnding = 3 * letterSize
	mayBeEnding := isKana(inner) && (!isWord(inner) || inflects(inner) && len(inner) <= longestEnding && inner != "する")
	switch {
	case !isKana(outer) || mayBeEnding: // "たべ(る)" could be either of two words
		return Entry{}, false
	case hasKanji(inner) && len(inner) <= len(outer):
		return Entry{Word: outer, Spelling: inner}, true
	}
	return Entry{Word: outer, Meaning: inner}, true
}

// splitReadings returns the parts of a cell such as "にほん、にっぽん", or nil.
func splitReadings(text string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune("、,，;；/／|\n", r) }
	if !strings.ContainsFunc(text, isSeparator) || strings.ContainsAny(text, openingBrackets+"：:") {
		return nil
	}
	parts := strings.FieldsFunc(text, isSeparator)
	if !most(parts, func(part string) bool { return isKana(strings.TrimSpace(part)) }) {
		return nil
	}
	return parts
}

// kanaIn returns the first reading in a cell, of any length, or "".
func kanaIn(text string) string {
	if word := parseTyped(text).Word; isKana(word) {
		return word
	}
	for _, part := range splitReadings(text) {
		if word := strings.TrimSpace(part); isKana(word) {
			return word
		}
	}
	return ""
}

func holdsWord(text string) bool { return isWord(kanaIn(text)) }

// addEntry adds the parts of a row or an object, and reports whether they had a reading.
// A word that is spelled in kana needs none.
func (b *builder) addEntry(e Entry) bool {
	switch {
	case !strings.ContainsFunc(e.Word, mayBeKana) && kanaIn(e.Spelling) != "":
		b.addTyped(Entry{Word: e.Spelling, Meaning: e.Meaning})
	case e.Word != "":
		b.addTyped(e)
	default:
		return false
	}
	return true
}

// addTyped adds an entry whose reading may have been numbered, quoted or remarked on, or
// may be several.
func (b *builder) addTyped(e Entry) {
	if k, cause := keyOf(e.Word); cause == "" {
		b.addWord(k, textfile.Trim(e.Word), textfile.Trim(e.Spelling), textfile.Trim(e.Meaning))
		return
	}
	if isKana(e.Word) {
		b.add(e.Word, e.Spelling, e.Meaning)
		return
	}
	typed := parseTyped(e.Word)
	readings := splitReadings(typed.Word)
	if readings == nil {
		readings = []string{typed.Word}
	}
	for _, reading := range readings {
		if textfile.Trim(reading) != "" && b.err == nil {
			b.add(reading, cmp.Or(e.Spelling, typed.Spelling), cmp.Or(e.Meaning, typed.Meaning))
		}
	}
}

func unquote(text string) string {
	return strings.TrimFunc(strings.TrimRight(text, "。、,"), textfile.IsQuote)
}

func mayBeKana(r rune) bool { return r >= firstKana && r <= 'ー' || r >= 'ｦ' && r <= 'ﾝ' }
