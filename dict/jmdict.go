package dict

import (
	"encoding/xml"
	"slices"
	"strings"
)

// A jmEntry is an <entry> of JMdict.
type jmEntry struct {
	line      int
	spellings []string // less those that are only for searching
	readings  []jmReading
	senses    []jmSense
	glosses   []string // of all senses
}

type jmReading struct {
	line       int
	text       string
	spellings  []string // those that it is restricted to
	noKanji    bool
	common     bool
	searchOnly bool
}

type jmSense struct {
	firstGloss int
	only       []string // the readings and spellings that it is restricted to
}

// readJMdict starts after the root's opening tag.
func readJMdict(b *builder, x *xmlReader) error {
	b.layout.Format = JMdict
	readings := strings.Count(x.text, "<reb>")
	if readings > maxEntries {
		return tooMany()
	}
	b.expect(readings)
	lines := lineCounter{text: x.text}
	e := jmEntry{line: lines.line(x.start)}
	for b.err == nil && x.next() {
		switch {
		case x.name == "entry" && x.closing:
			e.addTo(b)
		case x.name == "entry":
			e = jmEntry{lines.line(x.start), e.spellings[:0], e.readings[:0], e.senses[:0], e.glosses[:0]}
		case x.closing:
		case x.name == "reb":
			e.readings = append(e.readings, jmReading{line: lines.line(x.start), text: x.elementText()})
		case strings.HasPrefix(x.name, "re_") && len(e.readings) > 0:
			e.readings[len(e.readings)-1].readElement(x)
		default:
			e.readElement(x)
		}
	}
	return x.err
}

func (r *jmReading) readElement(x *xmlReader) {
	switch x.name {
	case "re_restr":
		r.spellings = append(r.spellings, x.elementText())
	case "re_nokanji":
		r.noKanji = true
	case "re_pri":
		r.common = true
	case "re_inf":
		r.searchOnly = saysSearchOnly(x.elementText()) || r.searchOnly
	}
}

// saysSearchOnly takes an entity as it is written, or as a tool may have expanded it.
func saysSearchOnly(info string) bool {
	return strings.EqualFold(strings.Trim(info, "&;"), "sk") || strings.HasPrefix(info, "search-only")
}

func (e *jmEntry) readElement(x *xmlReader) {
	switch x.name {
	case "keb":
		e.spellings = append(e.spellings, x.elementText())
	case "ke_inf":
		if saysSearchOnly(x.elementText()) && len(e.spellings) > 0 {
			e.spellings = e.spellings[:len(e.spellings)-1]
		}
	case "sense", "trans":
		e.senses = append(e.senses, jmSense{firstGloss: len(e.glosses)})
	case "stagr", "stagk":
		if last := len(e.senses) - 1; last >= 0 {
			e.senses[last].only = append(e.senses[last].only, x.elementText())
		}
	case "gloss", "trans_det":
		if !slices.ContainsFunc(x.attributes, namesOtherLanguage) {
			e.glosses = append(e.glosses, x.elementText())
		}
	}
}

func namesOtherLanguage(a xml.Attr) bool { return a.Name.Local == "lang" && a.Value != "eng" }

func (e *jmEntry) addTo(b *builder) {
	if len(e.readings) == 0 {
		b.line = e.line
		b.skip(NoReading, firstOr(e.spellings, ""))
	}
	for _, r := range e.readings {
		if r.spellings == nil && !r.noKanji {
			r.spellings = e.spellings
		}
		b.line, b.rarity = r.line, rarityOf(r.common)
		switch {
		case b.err != nil:
		case r.searchOnly:
			b.skip(SearchOnly, r.text)
		default:
			b.addSpellings(r.text, r.spellings, e.meaning(r))
		}
	}
}

// meaning joins the glosses of the senses that apply to a reading.
func (e *jmEntry) meaning(r jmReading) string {
	glosses := make([]string, 0, 16)
	for i, sense := range e.senses {
		end := len(e.glosses)
		if i+1 < len(e.senses) {
			end = e.senses[i+1].firstGloss
		}
		if sense.only == nil || slices.Contains(sense.only, r.text) || slices.Contains(sense.only, firstOr(r.spellings, "")) {
			glosses = append(glosses, e.glosses[sense.firstGloss:end]...)
		}
	}
	return strings.Join(glosses, "; ")
}
