package dict

import (
	"encoding/xml"
	"slices"
	"strings"
)

// A jmEntry is an <entry> of JMdict.
type jmEntry struct {
	line      int
	spellings []string
	readings  []jmReading
	senses    []jmSense
	glosses   []string // of all senses
}

type jmReading struct {
	line     int
	text     string
	spelling string // the first that it is restricted to
	noKanji  bool
}

type jmSense struct {
	firstGloss int
	only       []string // the readings and spellings that it is restricted to
}

func readJMdict(b *builder, text string) error {
	s := newXMLReader(text)
	lines := lineCounter{text: text}
	if s.next() && !slices.Contains([]string{"JMdict", "JMnedict", "entry"}, s.name) {
		if strings.EqualFold(s.name, "html") {
			return &Error{Cause: UnknownFormat, Text: "HTML"}
		}
		return &Error{Cause: UnknownFormat, Text: "XML"}
	}
	readings := strings.Count(text, "<reb>")
	if readings > maxEntries {
		return tooMany()
	}
	b.expect(readings)
	e := jmEntry{line: lines.line(s.start)}
	for b.err == nil && s.next() {
		switch {
		case s.name == "entry" && s.closing:
			e.addTo(b)
		case s.name == "entry":
			e = jmEntry{lines.line(s.start), e.spellings[:0], e.readings[:0], e.senses[:0], e.glosses[:0]}
		case !s.closing:
			e.readElement(s, &lines)
		}
	}
	return s.err
}

func (e *jmEntry) readElement(s *xmlReader, lines *lineCounter) {
	reading, sense := len(e.readings)-1, len(e.senses)-1
	switch s.name {
	case "keb":
		e.spellings = append(e.spellings, s.elementText())
	case "reb":
		e.readings = append(e.readings, jmReading{line: lines.line(s.start)})
		e.readings[reading+1].text = s.elementText()
	case "re_restr":
		if reading >= 0 && e.readings[reading].spelling == "" {
			e.readings[reading].spelling = s.elementText()
		}
	case "re_nokanji":
		if reading >= 0 {
			e.readings[reading].noKanji = true
		}
	case "sense", "trans":
		e.senses = append(e.senses, jmSense{firstGloss: len(e.glosses)})
	case "stagr", "stagk":
		if sense >= 0 {
			e.senses[sense].only = append(e.senses[sense].only, s.elementText())
		}
	case "gloss", "trans_det":
		if !slices.ContainsFunc(s.attributes, namesOtherLanguage) {
			e.glosses = append(e.glosses, s.elementText())
		}
	}
}

func (e *jmEntry) addTo(b *builder) {
	first := ""
	if len(e.spellings) > 0 {
		first = e.spellings[0]
	}
	if len(e.readings) == 0 {
		b.line = e.line
		b.skip(NoReading, first)
	}
	for _, r := range e.readings {
		if r.spelling == "" && !r.noKanji {
			r.spelling = first
		}
		b.line = r.line
		if b.add(r.text, r.spelling, e.meaning(r)); b.err != nil {
			return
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
		if sense.only == nil || slices.Contains(sense.only, r.text) || slices.Contains(sense.only, r.spelling) {
			glosses = append(glosses, e.glosses[sense.firstGloss:end]...)
		}
	}
	return strings.Join(glosses, "; ")
}

func namesOtherLanguage(a xml.Attr) bool { return a.Name.Local == "lang" && a.Value != "eng" }
