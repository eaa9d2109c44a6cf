package dict

import (
	"slices"
	"strings"
	"unicode"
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
	// EDICT2 lists several of each. In brackets after a reading are tags, or the
	// only spellings that it goes with.
	for readings != "" {
		var reading, notes string
		reading, notes, readings = cutReading(readings)
		spelling := before(spellings, ";(")
		if only := before(notes, ",;)"); only != "" && only[0] >= 0x80 {
			spelling = only
		}
		b.add(reading, spelling, meaning)
	}
}

// cutReading takes the first reading from a list such as "あす(明日;翌)(P);あした".
func cutReading(list string) (reading, notes, rest string) {
	reading = before(list, ";(")
	rest = list[len(reading):]
	notes = strings.TrimPrefix(before(rest, ")"), "(")
	if !strings.HasPrefix(rest, "(") {
		notes = ""
	}
	for strings.HasPrefix(rest, "(") {
		_, rest, _ = strings.Cut(rest, ")")
	}
	return reading, notes, strings.TrimPrefix(rest, ";")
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
	spelling, note, _ := strings.Cut(before(body, "/"), ";")
	b.add(reading, unlessLisp(spelling), unlessLisp(note))
}

// unlessLisp drops the expressions that SKK would evaluate.
func unlessLisp(field string) string {
	name, isList := strings.CutPrefix(before(field, " )"), "(")
	if isList && (strings.HasPrefix(name, "skk-") || slices.Contains(lispCalls, name)) {
		return ""
	}
	return field
}

var lispCalls = []string{"concat", "lambda", "substring", "format", "make-string", "symbol-value", "pwd", "current-time-string"}

// before returns s up to the first of the characters in stops.
func before(s, stops string) string {
	if i := strings.IndexAny(s, stops); i >= 0 {
		return s[:i]
	}
	return s
}
