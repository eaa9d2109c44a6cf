// Package xmlscan reads the elements of XML and their text, and checks that they nest.
// It is here because encoding/xml takes seconds over a dictionary or a large sheet.
package xmlscan

import (
	"errors"
	"html"
	"regexp"
	"strings"
)

// MaxDepth is how deep elements may nest.
const MaxDepth = 32

// Why a Scanner stops early.
var (
	ErrSyntax   = errors.New("not XML")
	ErrCutShort = errors.New("XML cut short")
	ErrTooDeep  = errors.New("XML nested too deep")
	ErrTooLarge = errors.New("XML entities too large")
)

// A Scanner goes through the tags of a text.
type Scanner struct {
	Name, Attributes string // of the tag just read
	Closing          bool
	Start            int // the byte where that tag starts, or where Err was found
	Err              error

	text     string
	at       int
	empty    bool
	open     []string
	entities map[string]string
	room     int // for the bytes that entities add
}

// New returns a Scanner that lets declared entities add up to limit bytes.
func New(text string, limit int) *Scanner { return &Scanner{text: text, room: limit} }

// Depth returns the number of open elements.
func (s *Scanner) Depth() int { return len(s.open) }

var (
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')`)
	doctypeEnd        = regexp.MustCompile(`\]\s*>`)
)

// Next moves to the next tag. An empty element gives an opening and a closing one.
func (s *Scanner) Next() bool {
	if s.empty {
		s.empty, s.Closing, s.open = false, true, s.open[:len(s.open)-1]
		return true
	}
	for s.Err == nil {
		i := 0
		if !strings.HasPrefix(s.text[s.at:], "<") { // as it mostly does, and a search costs more
			i = strings.IndexByte(s.text[s.at:], '<')
		}
		if i < 0 {
			if len(s.open) > 0 {
				s.fail(ErrCutShort, len(s.text))
			}
			break
		}
		s.Start = s.at + i
		switch rest := s.text[s.Start:]; {
		case s.closes(rest):
			return true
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

// closes is a short cut for the tag that closes the innermost element.
func (s *Scanner) closes(rest string) bool {
	if len(rest) < 2 || rest[1] != '/' || len(s.open) == 0 {
		return false
	}
	name := s.open[len(s.open)-1]
	end := len("</") + len(name)
	if end >= len(rest) || rest[end] != '>' || rest[2:end] != name {
		return false
	}
	s.Name, s.Attributes, s.Closing = name, "", true
	s.at, s.open = s.Start+end+1, s.open[:len(s.open)-1]
	return true
}

func (s *Scanner) skipPast(end string) {
	if i := strings.Index(s.text[s.Start:], end); i >= 0 {
		s.at = s.Start + i + len(end)
	} else {
		s.fail(ErrCutShort, len(s.text))
	}
}

func (s *Scanner) doctype(rest string) {
	if head, _, _ := strings.Cut(rest, ">"); !strings.Contains(head, "[") {
		s.skipPast(">")
		return
	}
	end := doctypeEnd.FindStringIndex(rest)
	if end == nil {
		s.fail(ErrCutShort, len(s.text))
		return
	}
	s.entities = map[string]string{}
	for _, parts := range entityDeclaration.FindAllStringSubmatch(rest[:end[0]], -1) {
		s.entities["&"+parts[1]] = html.UnescapeString(parts[2] + parts[3])
	}
	s.at = s.Start + end[1]
}

func (s *Scanner) tag() bool {
	text, at, nameEnd, quote := s.text, s.Start+1, 0, byte(0)
	for ; at < len(text) && (quote != 0 || text[at] != '>'); at++ {
		switch c := text[at]; {
		case c > '<':
		case c == '<':
			return s.fail(ErrSyntax, s.Start)
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c <= ' ' && nameEnd == 0:
			nameEnd = at
		}
	}
	s.at = at
	if s.at == len(s.text) {
		return s.fail(ErrCutShort, s.at)
	}
	if nameEnd == 0 {
		nameEnd = s.at
	}
	s.Name, s.Closing = strings.CutPrefix(s.text[s.Start+1:nameEnd], "/")
	s.Name, s.Attributes = strings.TrimSuffix(s.Name, "/"), s.text[nameEnd:s.at]
	s.empty = !s.Closing && s.text[s.at-1] == '/'
	s.at++
	switch depth := len(s.open); {
	case s.Closing && depth > 0 && s.open[depth-1] == s.Name:
		s.open = s.open[:depth-1]
	case s.Closing || s.Name == "":
		return s.fail(ErrSyntax, s.Start)
	case depth == MaxDepth:
		return s.fail(ErrTooDeep, s.Start)
	default:
		s.open = append(s.open, s.Name)
	}
	return true
}

func (s *Scanner) fail(err error, at int) bool {
	s.Err, s.Start = err, at
	return false
}
