package dict

import (
	"regexp"
	"strings"
)

// Format is the layout of a word list.
type Format string

// The formats that Read recognises. Outside JSON and XML, a line that starts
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
	// UniDic is that dictionary's CSV for MeCab. Inflected forms and symbols are skipped.
	UniDic Format = "unidic"
	// Yomitan is a term bank, or a zip of them.
	Yomitan Format = "yomitan"
	// Plist is the user dictionary of macOS.
	Plist Format = "plist"
)

var (
	jsonStart = regexp.MustCompile(`^(\{\s*(["'}/]|\w+\s*:|$)|\[\s*(["'\[\]{/]|null|\d+\s*,|$))`)
	xmlStart  = regexp.MustCompile(`^<[?!A-Za-z]`)
	slashLine = regexp.MustCompile(`^\S+\s+(\[\S+\]\s+)?/(\S.*/)?\s*$`)
	edictLine = regexp.MustCompile(`^\S+\s+(\[\S+\]\s+/|/[ -~]*/\s*$)`)
)

// readText recognises the format of text, and reads it.
func readText(b *builder, text string) error {
	text = unwrapped(text)
	switch markupOf(text) {
	case "JSON":
		return readJSON(b, text)
	case "XML":
		return readXML(b, text)
	}
	lines, count := sample(text)
	slashed, ime := most(lines, slashLine.MatchString), isIME(text, lines)
	if count > maxEntries+maxHeadings || count > maxEntries && (slashed || ime) { // these have no headings
		return tooMany()
	}
	b.expect(count)
	switch {
	case slashed && most(lines, edictLine.MatchString):
		b.layout.Format = EDICT
		readSlashed(b, text, addEDICT)
	case slashed:
		b.layout.Format = SKK
		readSlashed(b, text, addSKK)
	case ime:
		b.layout.Format = IME
		readIME(b, text)
	default:
		return readDelimited(b, text, lines)
	}
	return b.err
}

// markupOf returns "JSON" or "XML" if text starts like one, and otherwise "".
func markupOf(text string) string {
	for _, line := range entryLines(text) {
		start := strings.TrimSpace(line[:min(len(line), 200)])
		if jsonStart.MatchString(start) {
			return "JSON"
		}
		isClosed := strings.HasSuffix(strings.TrimSpace(text), ">") && !strings.HasPrefix(start, "<ruby>")
		if xmlStart.MatchString(start) && (isDeclared(start) || isClosed) {
			return "XML"
		}
		break
	}
	return ""
}

// isDeclared tells XML, even if cut short, from a list with a tag left in it.
func isDeclared(start string) bool {
	return start[1] == '?' || start[1] == '!' || strings.HasPrefix(start, "<JM")
}
