package doves

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"
)

// A tidier rewrites a record, line for line, in the form that game.ReadRecord reads.
type tidier struct {
	text  []rune
	shape string // one byte for each rune of text; see shapeOf
	at    int

	out          bytes.Buffer
	remarkEnd    int            // in out
	line, column int            // in out
	lineStart    int            // in text
	columns      map[[2]int]int // a place in out, and its column in text
	depth        int            // of open variations
	last         byte           // the letter of the last action's dove, or 0
}

// hidden matches zero-width characters within an action. Elsewhere they count as spaces.
var hidden = regexp.MustCompile(`([-+NSEW])\p{Cf}+`)

func tidyRecord(text string) *tidier {
	text = hidden.ReplaceAllString(text, "$1")
	t := &tidier{text: []rune(text), line: 1, column: 1, columns: map[[2]int]int{}}
	shape := make([]byte, len(t.text))
	for i, r := range t.text {
		shape[i] = shapeOf(r)
	}
	t.shape = string(shape)
	for t.at < len(t.text) {
		if t.at != t.lineStart || t.last != 0 || !t.tag() {
			t.token()
		}
	}
	return t
}

func (t *tidier) sourceColumn(line, column int) int {
	if source, ok := t.columns[[2]int{line, column}]; ok {
		return source
	}
	return column
}

// replace writes one line's worth of text in place of the next n runes.
func (t *tidier) replace(n int, text string) {
	t.columns[[2]int{t.line, t.column}] = t.at - t.lineStart + 1
	t.out.WriteString(text)
	t.at, t.column = t.at+n, t.column+utf8.RuneCountInString(text)
}

// keep copies the next n runes.
func (t *tidier) keep(n int) {
	for _, r := range t.text[t.at : t.at+n] {
		t.out.WriteRune(r)
		if t.at, t.column = t.at+1, t.column+1; r == '\n' {
			t.line, t.column, t.lineStart = t.line+1, 1, t.at
		}
	}
}

func (t *tidier) restOfLine() string {
	line, _, _ := strings.Cut(t.shape[t.at:], "\n")
	return line
}

var (
	tagLine   = regexp.MustCompile(`^[\s　]*(\pL[\pL -]*?)[\s　]*[:：]`)
	listLabel = regexp.MustCompile(`(?i)^(moves|record|棋譜|手順|red|green|赤|緑|先手|後手)$`)
)

// tag copies a "key: value" line, or drops the label of a line of actions.
func (t *tidier) tag() bool {
	line := t.restOfLine()
	match := tagLine.FindStringSubmatch(string(t.text[t.at : t.at+len(line)]))
	if match == nil {
		return false
	}
	label := utf8.RuneCountInString(match[0])
	switch value := strings.TrimLeft(line[label:], " "); {
	case listLabel.MatchString(fold(match[1])) && actionAfter(value, numberLength(value)) > 0:
		t.at += label
	case actionAfter(line, 0) > 0:
		return false // an action, and a remark after a colon
	default:
		t.keep(len(line))
	}
	return true
}

func (t *tidier) token() {
	rest := t.shape[t.at:]
	switch first := rest[0]; first {
	case '\n':
		t.keep(1)
		return
	case '#':
		t.keep(len(t.restOfLine()))
		return
	case '{':
		t.braces()
		return
	}
	if n := actionLength(rest); n > 0 {
		word := strings.ReplaceAll(rest[:n], " ", "")
		t.last = strings.TrimLeft(word, "!+-")[0]
		t.replace(n, word+" ")
		return
	}
	switch dropped := max(numberLength(rest), len(filler.FindString(rest))); {
	case dropped > 0:
		t.at += dropped
	case rest[0] == '(' && t.last != 0 && opensVariation(rest[1:]):
		t.depth++
		t.replace(1, "(")
	case rest[0] == ')' || rest[0] == '}':
		t.depth = max(t.depth-1, 0)
		t.replace(1, rest[:1])
	default:
		t.remark(t.remarkLength())
	}
}

// remark makes a comment of the next n runes. Lines of remarks share one, since pages of
// prose would be slow to join line by line.
func (t *tidier) remark(n int) {
	text := strings.ReplaceAll(string(t.text[t.at:t.at+n]), "}", "｝") + "}"
	if end := t.remarkEnd; end > 0 && end < t.out.Len() && len(bytes.Trim(t.out.Bytes()[end:], "\n")) == 0 {
		t.out.Bytes()[end-1] = '\n'
		t.out.Truncate(t.out.Len() - 1)
	} else {
		text = "{" + text
	}
	t.replace(n, text)
	t.remarkEnd = t.out.Len()
}

// braces copies a comment, or all the rest if it is never closed.
func (t *tidier) braces() {
	t.replace(0, "")
	n := 1
	for _, r := range t.text[t.at+1:] {
		if n++; r == '}' || r == '｝' && t.text[t.at] != '{' {
			break
		}
	}
	t.keep(n)
}

// remarkLength measures free text. It runs to the end of its brackets or its line,
// unless the game goes on sooner.
func (t *tidier) remarkLength() int {
	rest, open := t.shape[t.at:], 0
	for i := range len(rest) {
		switch c := rest[i]; {
		case c == '\n':
			return i
		case open == 0 && i > 0 && c != ' ' && (rest[i-1] == ' ' || rest[i-1] == ',') && t.resumes(rest[:i], rest[i:]):
			return i
		case c == '(':
			open++
		case c == ')' && open > 0:
			if open--; open == 0 && rest[0] == '(' {
				return i + 1
			}
		case c == ')' && t.depth > 0:
			return i
		}
	}
	return len(rest)
}

// resumes tells the next action of the game from one that a remark only speaks of.
func (t *tidier) resumes(remark, rest string) bool {
	number := numberLength(rest)
	end := actionAfter(rest, number)
	if end == 0 {
		return false
	}
	a, ok := scanAction(rest[number:end])
	after := strings.TrimLeft(rest[end:], " ,")
	if !ok || strings.HasPrefix(after, string(rune(particle))) || !strings.ContainsAny(rest[number:end], "-0123456789") {
		return false
	}
	before := strings.TrimRight(remark, " ,")
	tied := strings.HasSuffix(before, string(rune(particle)))
	switch {
	case number > 0:
		return !tied || actionAfter(after, numberLength(after)) > 0
	case t.last != 0 && (t.last >= 'a') == (a.Colour == Green):
		return false // another choice for the same side
	}
	return !tied && (before == "" || !isLetter(before[len(before)-1])) || actionAfter(after, 0) > 0
}
