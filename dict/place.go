package dict

import (
	"strings"
	"unicode/utf8"
)

// faultAt is an error at a byte of text, which is in a language such as XML.
func faultAt(cause Cause, language, text string, at int) *Error {
	head := text[:at]
	if cause == CutShort {
		return &Error{Cause: cause, Text: language, Line: 1 + strings.Count(strings.TrimRight(head, "\n"), "\n")}
	}
	column := 1 + utf8.RuneCountInString(head[strings.LastIndexByte(head, '\n')+1:])
	return &Error{Cause: cause, Text: language, Line: 1 + strings.Count(head, "\n"), Column: column}
}

func tooDeep(language, text string, at int) *Error {
	e := faultAt(TooDeep, language, text, at)
	e.Limit = maxDepth
	return e
}

// A lineCounter gives the line of a byte, fast when the bytes asked for are close.
type lineCounter struct {
	text       string
	at, breaks int
}

func (c *lineCounter) line(at int) int {
	if at >= c.at {
		c.breaks += strings.Count(c.text[c.at:at], "\n")
	} else {
		c.breaks -= strings.Count(c.text[at:c.at], "\n")
	}
	c.at = at
	return c.breaks + 1
}
