package dict

import (
	"regexp"
	"strings"
)

// Format is the layout of a word list.
type Format string

// The formats that Read recognises. Outside JSON and JMdict, a line that starts
// with #, ;, ! or // is a comment.
const (
	// List is a word a line, as in buta.dic, or words with only spaces or
	// punctuation between them.
	List Format = "list"
	// CSV is a table with commas or semicolons. Its columns are known by their
	// headings, or else by what they hold.
	CSV Format = "csv"
	// TSV is such a table with tabs.
	TSV Format = "tsv"
	// XLSX is an Excel workbook with such a table on each sheet.
	XLSX Format = "xlsx"
	// IPADIC is MeCab's CSV. Inflected forms and symbols are skipped.
	IPADIC Format = "ipadic"
	// EDICT is "漢字 [かな] /gloss/", or "かな /gloss/".
	EDICT Format = "edict"
	// SKK is "かな /漢字;note/".
	SKK Format = "skk"
	// JMdict is the XML of JMdict or JMnedict.
	JMdict Format = "jmdict"
	// IME is a user dictionary exported by MS-IME, ATOK or Google Japanese Input.
	IME Format = "ime"
	// JSON is strings or objects: in an array, one a line, or inside an object.
	JSON Format = "json"
)

// sampleLines is about how many entries are looked at to recognise a format.
const sampleLines = 400

var (
	jsonStart = regexp.MustCompile(`^(\{\s*(["'}/]|\w+\s*:|$)|\[\s*(["'\[\]{/]|null|\d+\s*,|$))`)
	xmlStart  = regexp.MustCompile(`^<[?!A-Za-z]`)
	slashLine = regexp.MustCompile(`^\S+\s+(\[\S+\]\s+)?/(\S.*/)?\s*$`)
	edictLine = regexp.MustCompile(`^\S+\s+(\[\S+\]\s+/|/[ -~]*/\s*$)`)
)

// readText recognises the format of text, and reads it.
func readText(b *builder, text string) (Format, error) {
	text = unwrapped(text)
	switch markupOf(text) {
	case JSON:
		return JSON, readJSON(b, text)
	case JMdict:
		return JMdict, readJMdict(b, text)
	}
	lines, count := sample(text)
	if count > maxEntries+maxHeadings {
		return "", tooMany()
	}
	b.expect(count)
	switch slashed, ime := most(lines, slashLine.MatchString), isIME(text, lines); {
	case count > maxEntries && (slashed || ime): // these have no headings
		return "", tooMany()
	case slashed:
		if most(lines, edictLine.MatchString) {
			readSlashed(b, text, addEDICT)
			return EDICT, nil
		}
		readSlashed(b, text, addSKK)
		return SKK, nil
	case ime:
		readIME(b, text)
		return IME, nil
	}
	return readDelimited(b, text, lines)
}

// markupOf returns JSON or JMdict if text starts like one, and otherwise "".
func markupOf(text string) Format {
	for _, line := range entryLines(text) {
		start := strings.TrimSpace(line[:min(len(line), 200)])
		if jsonStart.MatchString(start) {
			return JSON
		}
		if xmlStart.MatchString(start) && (isDeclared(start) || strings.HasSuffix(strings.TrimSpace(text), ">")) {
			return JMdict
		}
		break
	}
	return ""
}

// isDeclared tells XML, even if cut short, from a list with a tag left in it.
func isDeclared(start string) bool {
	return start[1] == '?' || start[1] == '!' || strings.HasPrefix(start, "<JM")
}

// sample returns entry lines from all through text, since a sorted file starts
// with its oddest ones, and their number, counted to just past the limit.
func sample(text string) (lines []string, count int) {
	const longest = 4 << 10
	var s sampler[string]
	for _, line := range entryLines(text) {
		if s.wants() {
			s.take(line[:min(len(line), longest)])
		}
		if s.seen > maxEntries+maxHeadings {
			break
		}
	}
	return s.items, s.seen
}

// A sampler keeps evenly spaced items of a sequence of unknown length.
type sampler[T any] struct {
	items       []T
	seen, thins int
}

// wants counts an item, and reports whether to take it.
func (s *sampler[T]) wants() bool {
	s.seen++
	return (s.seen-1)&(1<<s.thins-1) == 0
}

func (s *sampler[T]) take(item T) {
	if s.items = append(s.items, item); len(s.items) < 2*sampleLines {
		return
	}
	for i := range sampleLines {
		s.items[i] = s.items[2*i]
	}
	s.items = s.items[:sampleLines]
	s.thins++
}

// most reports whether over half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return count(items, test)*2 > len(items) }

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
