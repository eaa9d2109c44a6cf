package dict

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// readSlashed reads the lines of EDICT or SKK: a head, a space, and a body of
// fields between slashes.
func readSlashed(b *builder, text string, add func(b *builder, head, body string)) {
	for number, line := range numberedLines(text) {
		b.line = number
		head, body, ok := strings.Cut(line, " /")
		if !ok {
			head, body, ok = strings.Cut(line, "/")
			ok = ok && strings.TrimRightFunc(head, unicode.IsSpace) != head
		}
		head = strings.TrimSpace(head)
		switch {
		// SKK has entries for signs and numbers, such as "#かい /#1回/".
		case isComment(line) && (!ok || strings.HasPrefix(head, ";") || strings.Contains(head, " ")):
		case !ok:
			b.skip(Malformed, line)
		default:
			add(b, head, strings.TrimSpace(body))
		}
	}
}

func addEDICT(b *builder, head, body string) {
	spellings, readings, hasKanji := strings.Cut(strings.TrimSuffix(head, "]"), "[")
	if !hasKanji {
		spellings, readings = "", head
	}
	meaning := glosses(body)
	b.rarity = rarityOf(strings.Contains(body, "/(P)"))
	var all []string
	for spellings != "" {
		var spelling string
		var tags []string
		spelling, tags, spellings = cutTagged(spellings)
		if !slices.Contains(tags, "sK") {
			all = append(all, spelling)
		}
	}
	// EDICT2 lists several readings. In brackets after one are tags, or the only
	// spellings that it goes with.
	for readings != "" && b.err == nil {
		var reading string
		var notes []string
		reading, notes, readings = cutTagged(readings)
		searchOnly := slices.Contains(notes, "sk")
		only := slices.DeleteFunc(notes, func(note string) bool { return note[0] < utf8.RuneSelf })
		switch {
		case searchOnly:
			b.skip(SearchOnly, reading)
		case len(only) > 0:
			b.addSpellings(reading, only, meaning)
		default:
			b.addSpellings(reading, all, meaning)
		}
	}
}

// cutTagged takes the first item from a list such as "あす(明日;翌)(P);あした".
func cutTagged(list string) (item string, notes []string, rest string) {
	item = before(list, ";(")
	rest = list[len(item):]
	for strings.HasPrefix(rest, "(") {
		var inside string
		inside, rest, _ = strings.Cut(rest[1:], ")")
		notes = append(notes, strings.FieldsFunc(inside, func(r rune) bool { return r == ';' || r == ',' })...)
	}
	return item, notes, strings.TrimPrefix(rest, ";")
}

// glosses joins the fields of an EDICT body, less the mark of a common word and
// the entry's number.
func glosses(body string) string {
	body = strings.TrimSuffix(body, "/")
	if at := strings.LastIndexByte(body, '/'); strings.HasPrefix(body[at+1:], "EntL") {
		body = body[:max(at, 0)]
	}
	return strings.ReplaceAll(strings.TrimSuffix(body, "/(P)"), "/", "; ")
}

func addSKK(b *builder, reading, body string) {
	first, others, _ := strings.Cut(body, "/")
	spelling, note, _ := strings.Cut(first, ";")
	if !b.add(reading, unlessLisp(spelling), unlessLisp(note)) {
		return
	}
	for candidate := range strings.SplitSeq(others, "/") {
		spelling, note, _ = strings.Cut(candidate, ";")
		b.addVariant(unlessLisp(spelling), unlessLisp(note))
	}
}

// unlessLisp drops the expressions that SKK would evaluate.
func unlessLisp(field string) string {
	name, isList := strings.CutPrefix(before(field, " )"), "(")
	if isList && (strings.HasPrefix(name, "skk-") || slices.Contains(lispCalls, name)) {
		return ""
	}
	return field
}

var lispCalls = strings.Fields("concat lambda substring format make-string symbol-value pwd current-time-string")

// before returns s up to the first of the characters in stops.
func before(s, stops string) string {
	if i := strings.IndexAny(s, stops); i >= 0 {
		return s[:i]
	}
	return s
}
