package dict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// The fields of a term in a Yomitan bank.
const yomitanTerm, yomitanReading, yomitanTags, yomitanRules, yomitanScore, yomitanGlossary = 0, 1, 2, 3, 4, 5

// isYomitanTerm reports whether v is [term, reading, tags, rules, score, glossary, ...].
func isYomitanTerm(v gjson.Result) bool {
	const longestHead = 2 << 10 // spares parsing a whole list that is wrapped in an array
	if !v.IsArray() {
		return false
	}
	fields := gjson.Parse(v.Raw[:min(len(v.Raw), longestHead)]).Array()
	if len(fields) <= yomitanGlossary || fields[yomitanScore].Type != gjson.Number {
		return false
	}
	term, reading, glossary := fields[yomitanTerm], fields[yomitanReading], fields[yomitanGlossary]
	hasRules := fields[yomitanRules].Type == gjson.String && !hasJapanese(fields[yomitanRules].Str)
	return hasRules && term.Type == gjson.String && reading.Type == gjson.String && (glossary.IsArray() ||
		glossary.Type == gjson.String && !isKana(fields[yomitanTags].Str) && isKana(cmp.Or(reading.Str, term.Str)))
}

func (r *jsonReader) addYomitanTerm(v gjson.Result) {
	r.moveTo(v)
	fields := v.Array()
	if !v.IsArray() || len(fields) <= yomitanGlossary {
		r.skip(Malformed, v.Raw)
		return
	}
	term, glossary := fields[yomitanTerm].Str, fields[yomitanGlossary].Array()
	if !fields[yomitanGlossary].IsArray() { // the first version lists the glosses in the term itself
		glossary = fields[yomitanGlossary:]
	}
	var glosses []string
	for _, gloss := range glossary {
		glosses = append(glosses, structuredText(gloss))
	}
	meaning := strings.Join(glosses, "; ")
	tags := strings.Fields(fields[yomitanTags].Str + " " + fields[len(fields)-1].Str)
	switch {
	// A search-only form has no glosses of its own, but points to the usual one.
	case slices.Contains(tags, "sk") || strings.HasPrefix(meaning, "⟶"):
		r.skip(SearchOnly, cmp.Or(fields[yomitanReading].Str, term))
	case len(glossary) > 0 && glossary[0].IsArray(): // [dictionary form, rules]
		r.skip(Inflected, term)
	default:
		r.rarity = -int(fields[yomitanScore].Int())
		r.add(cmp.Or(fields[yomitanReading].Str, term), term, meaning)
	}
}

// structuredText returns the start of the text of a gloss, which may be a tree of elements.
func structuredText(gloss gjson.Result) string {
	const enough = 300
	var text strings.Builder
	var walk func(v gjson.Result) bool
	walk = func(v gjson.Result) bool {
		switch {
		case v.Type == gjson.String:
			text.WriteString(v.Str)
		case v.IsArray():
			v.ForEach(func(_, item gjson.Result) bool { return walk(item) })
		case v.IsObject():
			tag := v.Get("tag").Str
			if tag == "li" || tag == "div" || tag == "br" || tag == "span" {
				text.WriteByte(' ')
			}
			if tag != "rt" {
				walk(v.Get("text"))
				walk(v.Get("content"))
			}
		}
		return text.Len() < enough
	}
	walk(gloss)
	return strings.Join(strings.Fields(text.String()), " ")
}
