package parts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A row is one line of a text as it is shown.
type row struct {
	start int    // in characters from the start of the whole text
	text  string // with the spaces at which it was broken, but no line end
}

func (r row) end() int { return r.start + utf8.RuneCountInString(r.text) }

// breakLines splits text at its line ends, and where it is too wide. fit says how many bytes
// of a text fit one row.
func breakLines(text string, fit func(string) int) (rows []row) {
	start := 0
	for line := range strings.SplitSeq(text, "\n") {
		for {
			next := row{start, line[:breakPoint(line, fit(line))]}
			rows = append(rows, next)
			start, line = next.end(), line[len(next.text):]
			if line == "" {
				break
			}
		}
		start++
	}
	return rows
}

// breakPoint is the last place within the first fits bytes at which Unicode's rules let a
// line end. A word that is wider than a row is cut.
func breakPoint(line string, fits int) int {
	rest := strings.TrimLeft(line[fits:], " ") // spaces may hang over the edge
	if rest == "" {
		return len(line)
	}
	fits = len(line) - len(rest)
	_, nextSize := utf8.DecodeRuneInString(rest)
	point, state := 0, -1
	for at := 0; at < fits; {
		var word string
		word, _, _, state = uniseg.FirstLineSegmentInString(line[at:fits+nextSize], state)
		at += len(word)
		if at <= fits && !partsNumberFromCounter(line[:at], line[at:]) {
			point = at
		}
	}
	switch {
	case point > 0:
		return point
	case fits > 0:
		return fits
	}
	return nextSize
}

// partsNumberFromCounter reports a break such as the one within "13 手目".
func partsNumberFromCounter(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(before, " "))
	next, _ := utf8.DecodeRuneInString(after)
	return unicode.IsDigit(last) && unicode.In(next, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// A lineBreaker keeps the rows of the last text that it broke, since Fyne asks a widget for
// its size at every frame.
type lineBreaker struct {
	asked lineQuestion
	rows  []row
}

type lineQuestion struct {
	text        string
	width, size float32
	bold        bool
}

// rowsOf breaks text to a width. One too narrow to be real, as before a widget's first
// layout, breaks only at line ends.
func (b *lineBreaker) rowsOf(text string, style Type, width float32) []row {
	if question := (lineQuestion{text, width, style.Size, style.Bold}); question != b.asked {
		b.asked = question
		b.rows = breakLines(text, func(line string) int {
			if width < 2*style.Size {
				return len(line)
			}
			return style.fit(line, width)
		})
	}
	return b.rows
}
