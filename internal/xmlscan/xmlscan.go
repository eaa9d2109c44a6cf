package dict

import (
	"html"
	"regexp"
	"strings"
)

// An xmlScanner reads elements and their text, and checks that they nest. It is
// here because encoding/xml takes seconds over JMdict.
type xmlScanner struct {
	text     string
	at       int
	open     []string
	entities map[string]string
	expanded int // bytes that entities have added
	err      error

	name, attributes string // of the tag just read
	closing, empty   bool
	start            int // where the tag starts
}

const maxDepth = 32 // of XML and JSON

var (
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')`)
	entityReference   = regexp.MustCompile(`&[^&;\s]+;`)
	doctypeEnd        = regexp.MustCompile(`\]\s*>`)
)

// next moves to the next tag. An empty element gives an opening and a closing one.
func (s *xmlScanner) next() bool {
	if s.empty {
		s.empty, s.closing, s.open = false, true, s.open[:len(s.open)-1]
		return true
	}
	for s.err == nil {
		i := strings.IndexByte(s.text[s.at:], '<')
		if i < 0 {
			if len(s.open) > 0 {
				s.fail(CutShort, len(s.text))
			}
			break
		}
		s.start = s.at + i
		switch rest := s.text[s.start:]; {
		case len(rest) > 1 && rest[1] != '!' && rest[1] != '?':
			return s.tag()
		case strings.HasPrefix(rest, "<!--"):
			s.skipPast("-->")
		case strings.HasPrefix(rest, "<![CDATA["):
			s.skipPast("]]>")
		case strings.HasPrefix(rest, "<!DOCTYPE"):
			s.doctype(rest)
		default:
			s.skipPast(">")
		}
	}
	return false
}

func (s *xmlScanner) skipPast(end string) {
	if i := strings.Index(s.text[s.start:], end); i >= 0 {
		s.at = s.start + i + len(end)
	} else {
		s.fail(CutShort, len(s.text))
	}
}

func (s *xmlScanner) doctype(rest string) {
	if !strings.Contains(before(rest, ">"), "[") {
		s.skipPast(">")
		return
	}
	end := doctypeEnd.FindStringIndex(rest)
	if end == nil {
		s.fail(CutShort, len(s.text))
		return
	}
	s.entities = map[string]string{}
	for _, parts := range entityDeclaration.FindAllStringSubmatch(rest[:end[0]], -1) {
		s.entities["&"+parts[1]+";"] = html.UnescapeString(parts[2] + parts[3])
	}
	s.at = s.start + end[1]
}

func (s *xmlScanner) tag() bool {
	nameEnd, quote := 0, byte(0)
	for s.at = s.start + 1; s.at < len(s.text) && (quote != 0 || s.text[s.at] != '>'); s.at++ {
		switch c := s.text[s.at]; {
		case c > '<':
		case c == '<':
			return s.fail(Syntax, s.start)
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c <= ' ' && nameEnd == 0:
			nameEnd = s.at
		}
	}
	if s.at == len(s.text) {
		return s.fail(CutShort, s.at)
	}
	if nameEnd == 0 {
		nameEnd = s.at
	}
	s.name, s.closing = strings.CutPrefix(s.text[s.start+1:nameEnd], "/")
	s.name, s.attributes = strings.TrimSuffix(s.name, "/"), s.text[nameEnd:s.at]
	s.empty = !s.closing && s.text[s.at-1] == '/'
	s.at++
	switch depth := len(s.open); {
	case s.closing && depth > 0 && s.open[depth-1] == s.name:
		s.open = s.open[:depth-1]
	case s.closing || s.name == "" || depth == maxDepth:
		return s.fail(Syntax, s.start)
	default:
		s.open = append(s.open, s.name)
	}
	return true
}

// content reads on to the end of the element just opened, and returns its text.
func (s *xmlScanner) content() string {
	start, depth := s.at, len(s.open)
	if s.empty {
		s.next()
		return ""
	}
	for s.next() {
		if len(s.open) < depth {
			return strings.TrimSpace(s.plain(s.text[start:s.start]))
		}
	}
	return ""
}

// plain drops the markup of text, and replaces its entities.
func (s *xmlScanner) plain(text string) string {
	if strings.IndexByte(text, '<') < 0 {
		return s.expand(text)
	}
	var b strings.Builder
	for text != "" {
		var part string
		part, text, _ = strings.Cut(text, "<")
		b.WriteString(s.expand(part))
		switch {
		case strings.HasPrefix(text, "![CDATA["):
			part, text, _ = strings.Cut(text[len("![CDATA["):], "]]>")
			b.WriteString(part)
		case strings.HasPrefix(text, "!--"):
			_, text, _ = strings.Cut(text, "-->")
		default:
			_, text, _ = strings.Cut(text, ">")
		}
	}
	return b.String()
}

// expand never looks for entities inside an entity, nor outside the file.
func (s *xmlScanner) expand(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	return entityReference.ReplaceAllStringFunc(text, func(reference string) string {
		value, declared := s.entities[reference]
		if !declared {
			return html.UnescapeString(reference)
		}
		if s.expanded += len(value); s.expanded > maxFileSize {
			s.err = &Error{Cause: TooLarge, Limit: maxFileSize}
			return ""
		}
		return value
	})
}

func (s *xmlScanner) fail(cause Cause, at int) bool {
	s.err = faultAt(cause, "XML", s.text, at)
	return false
}
