package xmlscan

import (
	"html"
	"strings"
)

// Local returns a name without the prefix of its namespace.
func Local(name string) string {
	for i := range len(name) {
		if name[i] == ':' {
			return name[i+1:]
		}
	}
	return name
}

// Attribute returns the value of an attribute of the tag just read, by its local name.
func (s *Scanner) Attribute(name string) string {
	for found, value := range s.EachAttribute {
		if found == name {
			return s.expand(value)
		}
	}
	return ""
}

// EachAttribute yields the local names and the values, as written, of the tag just read.
func (s *Scanner) EachAttribute(yield func(name, value string) bool) {
	text := s.Attributes
	start, end := 0, 0 // of the last name
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '"' || c == '\'':
			first := at + 1
			for at = first; at < len(text) && text[at] != c; {
				at++
			}
			if !yield(text[start:end], text[first:at]) {
				return
			}
		case c > ' ' && c != '=' && c != ':':
			if at != end {
				start = at
			}
			end = at + 1
		}
	}
}

// Content reads on to the end of the element just opened, and returns its text.
func (s *Scanner) Content() string {
	start, depth := s.at, len(s.open)
	if s.empty {
		s.Next()
		return ""
	}
	for s.Next() {
		if len(s.open) < depth {
			return s.plain(s.text[start:s.Start])
		}
	}
	return ""
}

// plain drops the markup of text, and replaces its entities.
func (s *Scanner) plain(text string) string {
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
func (s *Scanner) expand(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	if s.entities == nil {
		return html.UnescapeString(text)
	}
	var b strings.Builder
	for text != "" && s.Err == nil {
		end := len(text)
		if next := strings.IndexByte(text[1:], '&'); next >= 0 {
			end = 1 + next
		}
		name, rest, _ := strings.Cut(text[:end], ";")
		if value, declared := s.entities[name]; !declared {
			b.WriteString(html.UnescapeString(text[:end]))
		} else if s.room -= len(value); s.room < 0 {
			s.Err = ErrTooLarge
		} else {
			b.WriteString(value)
			b.WriteString(rest)
		}
		text = text[end:]
	}
	return b.String()
}
