package dict

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Format is the layout of a word list.
type Format string

// The formats that Read recognises. In all of them, a line that starts with #,
// ;, ! or // is a comment.
const (
	// List is a word a line. Columns may be separated by tabs, commas or
	// semicolons; the first that mostly holds kana is read.
	List Format = "list"
	// IPADIC is MeCab's CSV. Inflected forms and symbols are skipped.
	IPADIC Format = "ipadic"
	// EDICT is "漢字 [かな] /gloss/", or "かな /gloss/".
	EDICT Format = "edict"
	// SKK is "かな /漢字/".
	SKK Format = "skk"
)

// sampleLines is about how many entries are looked at to recognise a format.
const sampleLines = 400

// A layout reads the entry lines of one file.
type layout struct {
	format Format
	parse  func(b *builder, line string)
}

// entryLines yields the lines that are not blank or comments, with their numbers.
func entryLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if !isComment(strings.TrimSpace(line)) && !yield(number, line) {
				return
			}
		}
	}
}

func isComment(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	return line == "" || strings.ContainsRune("#;!＃", first) || strings.HasPrefix(line, "//")
}

var jsonStart = regexp.MustCompile(`^(\{\s*["}]|\[\s*["\[\]{])`)

// foreignFormat names a kind of file whose lines could pass for a list, but
// would give only some of its words.
func foreignFormat(text string) string {
	text = strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(text, "<"):
		return "XML"
	case strings.HasPrefix(text, `{\rtf`):
		return "RTF"
	case strings.HasPrefix(text, "%PDF"):
		return "PDF"
	case jsonStart.MatchString(text):
		return "JSON"
	}
	return ""
}

// sample returns entry lines from all through text, since a sorted file starts
// with its oddest ones.
func sample(text string) []string {
	var lines []string
	step, seen := 1+strings.Count(text, "\n")/sampleLines, 0
	for _, line := range entryLines(text) {
		if seen%step == 0 {
			lines = append(lines, line)
		}
		seen++
	}
	return lines
}

var (
	ipadicLine = regexp.MustCompile(`^[^,]+(,-?\d*){3}(,[^,]*){8}`)
	slashLine  = regexp.MustCompile(`^\S+ (\[\S+\] )?/`)
	edictLine  = regexp.MustCompile(`^\S+ (\[\S+\] /|/[ -~]*$)`)
)

func recognize(text string) layout {
	lines := sample(text)
	most := func(pattern *regexp.Regexp) bool {
		n := 0
		for _, line := range lines {
			if pattern.MatchString(line) {
				n++
			}
		}
		return n*2 > len(lines)
	}
	switch {
	case most(ipadicLine):
		return layout{IPADIC, parseIPADIC}
	case most(edictLine):
		return layout{EDICT, parseEDICT}
	case most(slashLine):
		return layout{SKK, parseSKK}
	}
	return layout{List, newTable(lines).parse}
}

func parseIPADIC(b *builder, line string) {
	const surface, class, form, reading = 0, 4, 9, 11
	fields := strings.Split(line, ",")
	switch {
	case len(fields) <= reading:
		b.skip(Malformed, line)
	case fields[class] == "記号":
		b.skip(Symbol, fields[surface])
	case fields[form] != "*" && fields[form] != "基本形":
		b.skip(Inflected, fields[surface])
	default:
		b.add(fields[reading], fields[surface])
	}
}

func parseEDICT(b *builder, line string) {
	head, _, ok := strings.Cut(line, " /")
	if !ok {
		b.skip(Malformed, line)
		return
	}
	spellings, readings, hasKanji := strings.Cut(strings.TrimSuffix(head, "]"), " [")
	if !hasKanji {
		readings = spellings
	}
	// EDICT2 lists several of each, with notes in brackets.
	for reading := range strings.SplitSeq(readings, ";") {
		reading = before(reading, "(")
		if hasKanji {
			b.add(reading, before(spellings, ";("))
		} else {
			b.add(reading, reading)
		}
	}
}

func parseSKK(b *builder, line string) {
	reading, candidates, ok := strings.Cut(line, " /")
	if !ok {
		b.skip(Malformed, line)
		return
	}
	spelling := before(candidates, "/;")
	if spelling == "" || spelling[0] == '(' { // a Lisp expression
		spelling = reading
	}
	b.add(reading, spelling)
}

// before returns s up to the first of the characters in stops.
func before(s, stops string) string {
	if i := strings.IndexAny(s, stops); i >= 0 {
		return s[:i]
	}
	return s
}
