package recordtext

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// A cursor moves through a text as it was written, and in step through a folded copy.
type cursor struct {
	written      string // what is left of the text
	rest         string // the same, folded
	line, column int32
}

// arrowChain is three or more moves joined by arrows, which could not be one move's two ends.
var arrowChain = regexp.MustCompile(`\d!?(?:→\d!?){2,}`)

func newCursor(text string) cursor {
	text = strings.TrimLeftFunc(text, textfile.IsInvisible)
	folded := fold(text)
	if strings.Contains(folded, "→") {
		folded = arrowChain.ReplaceAllStringFunc(folded, strings.NewReplacer("→", ",").Replace)
	}
	return cursor{written: text, rest: folded, line: 1, column: 1}
}

// fold drops the invisible characters, and gives every other one its plainest form.
func fold(text string) string {
	inWord := false // ー after a kana is no dash
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && width.LookupRune(r).Folded() != 0 {
			r = width.LookupRune(r).Folded()
		}
		inWord = textfile.IsJapanese(r) || inWord && (r == 'ー' || unicode.IsMark(r) && !textfile.IsInvisible(r))
		switch {
		case inWord, r == '\n', r >= ' ' && r < utf8.RuneSelf:
			return r
		case textfile.IsInvisible(r):
			return -1
		case textfile.IsBlank(r):
			return ' '
		case textfile.IsDash(r):
			return '-'
		}
		return r
	}, text)
}

// take moves past n bytes of the folded text, and returns them as they were written.
func (c *cursor) take(n int) string {
	from := c.written
	for _, r := range c.rest[:n] {
		_, size := utf8.DecodeRuneInString(c.written)
		c.written = c.written[size:]
		if c.written != "" && c.written[0] >= utf8.RuneSelf {
			c.written = strings.TrimLeftFunc(c.written, textfile.IsInvisible)
		}
		c.column++
		if r == '\n' {
			c.line, c.column = c.line+1, 1
		}
	}
	c.rest = c.rest[n:]
	return from[:len(from)-len(c.written)]
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
