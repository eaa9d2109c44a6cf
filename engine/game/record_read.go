package game

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// ReadRecord reads a record in any common Japanese encoding:
//
//	start: -/-/b/-/-/-/-/- w
//	1. 5 {a comment} 2. 3! (4 6) 4
//
// Actions are separated by spaces or commas, and move numbers and "?" are dropped. Brackets
// hold a variation on the action before them. "#" also starts a comment, to the end
// of its line. A title and remarks in Japanese become comments, and a chat's quoting is
// dropped. Where an action cannot be told from a remark or a number, that is a fault.
//
// With an *Error other than TooLong it returns all that it read before the
// fault; with any other error, nil.
func ReadRecord(in io.Reader) (*Record, error) {
	text, _, err := textfile.Read(in, textfile.MaxRecord)
	if err != nil {
		return nil, err
	}
	r := &recordReader{text: []rune(text), line: 1, column: 1, record: &Record{Root: &Node{}}, comments: map[*Node][]string{}}
	r.at.last = r.record.Root
	err = r.read()
	for n, parts := range r.comments {
		n.Comment = strings.Join(parts, "\n")
	}
	return r.record, err
}

// A branch is where the next action goes.
type branch struct {
	last, before *Node // before is nil until the branch has an action
	opened       Error // the place of its "("
}

type recordReader struct {
	text         []rune
	line, column int
	lineBegun    int // the last line whose start has been read, or lay in a comment
	record       *Record
	at           branch
	outer        []branch
	actions      int
	comments     map[*Node][]string
	early        []string // comments that open a variation, for its first action
	numbering
}

func narrow(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		return folded
	}
	return r
}

// take consumes text up to the first character that ends it.
func (r *recordReader) take(ends func(rune) bool) string {
	n := slices.IndexFunc(r.text, ends)
	if n < 0 {
		n = len(r.text)
	}
	return r.skip(n)
}

func (r *recordReader) skip(n int) string {
	taken := r.text[:n]
	for _, c := range taken {
		if r.column++; c == '\n' {
			r.line, r.column = r.line+1, 1
		}
	}
	r.text = r.text[n:]
	return string(taken)
}

func isNewline(c rune) bool { return c == '\n' }

func separates(c rune) bool {
	return textfile.IsBlank(c) || textfile.IsQuote(c) || strings.ContainsRune(",;|、。", narrow(c))
}

func (r *recordReader) read() error {
	for len(r.text) > 0 {
		var cause Cause
		if r.line > r.lineBegun {
			cause = r.beginLine()
		} else {
			cause = r.token()
		}
		if cause != "" {
			return &Error{cause, r.line, r.column}
		}
		if r.actions > MaxActions {
			r.record = nil
			return &Error{TooLong, r.line, r.column}
		}
	}
	if len(r.outer) > 0 {
		return &r.at.opened
	}
	return nil
}

// token reads one thing, or leaves the place at a fault.
func (r *recordReader) token() Cause {
	if r.skipNumber() {
		return ""
	}
	switch first := r.text[0]; narrow(first) {
	case '#', '※', '←':
		r.skip(1)
		r.comment(r.take(isNewline))
	case '{':
		end := slices.IndexFunc(r.text, func(c rune) bool { return c == '}' || first != '{' && c == '｝' })
		if end < 0 {
			return OpenComment
		}
		r.comment(string(r.text[1:end]))
		r.skip(end + 1)
		r.lineBegun = r.line
	case '(':
		switch {
		case r.aside():
			return ""
		case r.at.before == nil:
			return EarlyVariation
		case len(r.outer) == MaxDepth:
			return TooDeep
		}
		r.outer = append(r.outer, r.at)
		r.at = branch{last: r.at.before, opened: Error{OpenVariation, r.line, r.column}}
		r.skip(1)
	case ')':
		if len(r.outer) == 0 {
			return StrayBracket
		}
		r.at, r.outer = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1]
		r.skip(1)
	case '}':
		return StrayBracket
	default:
		switch {
		case separates(first):
			r.skip(1)
		case first == '/' && len(r.text) > 1 && r.text[1] == '/':
			r.skip(2)
			r.comment(r.take(isNewline))
		case first == '【' && r.aside():
		case isProse(wordAt(r.text)):
			return r.remark()
		default:
			r.action()
		}
	}
	return ""
}

func (r *recordReader) action() {
	n := &Node{Line: r.line, Column: r.column}
	word := wordAt(r.text)
	r.skip(wordLength(r.text))
	word, judgement := cutJudgement(word)
	switch n.Action = strings.TrimRight(word, "?"); {
	case n.Action == "!" && r.at.before != nil && !strings.HasSuffix(r.at.last.Action, "!"):
		r.at.last.Action += "!"
	case n.Action != "":
		r.actions++
		r.at.last.Next = append(r.at.last.Next, n)
		if r.early != nil {
			r.comments[n] = r.early
		}
		r.at.last, r.at.before, r.early = n, r.at.last, nil
	}
	r.comment(judgement)
}

func (r *recordReader) comment(text string) {
	switch text = strings.TrimSpace(text); {
	case text == "":
	case r.at.before == nil && len(r.outer) > 0:
		r.early = append(r.early, text)
	default:
		r.comments[r.at.last] = append(r.comments[r.at.last], text)
	}
}
