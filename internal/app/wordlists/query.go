package wordlists

import (
	"strings"
	"unicode"

	"kaiseki/dict"
)

// The orders of a Query.
const (
	ByKana   = "kana" // or, in a search for text, the closest match first
	ByLength = "length"
	ByChain  = "chain"
)

// Orders are those.
var Orders = []string{ByKana, ByLength, ByChain}

// A Query narrows and orders the words of a list.
type Query struct {
	Pattern string // as for dict's Search; with a kanji in it, it is a further Text
	Text    string // in a spelling or a meaning

	UseRack         bool // an empty rack is still a rack
	Rack, Unlimited string

	Order string // one of Orders; "" is ByKana
}

// HasKanji reports whether a pattern is to be looked for among the spellings.
func HasKanji(pattern string) bool {
	return strings.ContainsFunc(pattern, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// Find returns the numbers of the words.
func (q Query) Find(list *dict.Dictionary) (found []int, err error) {
	if HasKanji(q.Pattern) {
		found = list.SearchText(list.All(), q.Pattern)
	} else {
		found, err = list.Search(q.Pattern)
	}
	if err == nil && q.UseRack {
		found, err = list.Spellable(found, q.Rack, q.Unlimited)
	}
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(q.Text) != "" {
		found = list.SearchText(found, q.Text)
	}
	switch q.Order {
	case ByLength:
		found = list.ByLength(found)
	case ByChain:
		found = list.ByChain(found)
	}
	return found, nil
}

// Entries returns all the spellings of a word that was found: first those that the query
// asks for, and then the commonest.
func (q Query) Entries(list *dict.Dictionary, word int) []dict.Entry {
	if HasKanji(q.Pattern) {
		return list.EntriesWith(word, q.Pattern)
	}
	return list.EntriesWith(word, strings.TrimSpace(q.Text))
}

// JoinSpellings lists the spellings of entries that are more than their reading.
func JoinSpellings(entries []dict.Entry) string {
	var spellings []string
	for _, e := range entries {
		if e.Spelling != e.Word {
			spellings = append(spellings, e.Spelling)
		}
	}
	return strings.Join(spellings, "・")
}
