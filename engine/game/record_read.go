package game

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"kaiseki/internal/textfile"
)

const maxRecordSize = 8 << 20

// MaxActions is the most actions in a record, its variations included.
const MaxActions = 100_000

// A Cause says what is wrong with the form of a record.
type Cause string

// The causes.
const (
	OpenComment    Cause = "open-comment"    // "{" is never closed
	OpenVariation  Cause = "open-variation"  // "(" is never closed
	StrayBracket   Cause = "stray-bracket"   // ")" or "}" closes nothing
	EarlyVariation Cause = "early-variation" // "(" follows no action
	TooLong        Cause = "too-long"        // more than MaxActions
)

// An Error is a fault in the form of a record.
type Error struct {
	Cause        Cause
	Line, Column int // counted from 1, in characters
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

var (
	tagLine       = regexp.MustCompile(`^[\s　]*(\pL[\pL -]*?)[\s　]*[:：][\s　]*(.*?)[\s　]*$`)
	labelsOfMoves = []string{"moves", "record", "棋譜", "手順"}
	moveNumber    = regexp.MustCompile(`^\d+[.…]+`)
)

// ReadRecord reads a record in any common Japanese encoding:
//
//	start: -/-/b/-/-/-/-/- w
//	1. 5 {a comment} 2. 3! (4 6) 4
//
// Actions are separated by spaces or commas, and move numbers and "?" are dropped. Brackets
// hold a variation on the action before them. "#" also starts a comment, to the end
// of its line. With an *Error other than TooLong it returns all that it read before the
// fault; with any other error, nil.
func ReadRecord(in io.Reader) (*Record, error) {
	text, _, err := textfile.Read(in, maxRecordSize)
	if err != nil {
		return nil, err
	}
	r := &recordReader{text: []rune(text), line: 1, column: 1, record: &Record{Root: &Node{}}}
	r.at.last = r.record.Root
	err = r.read()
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
	record       *Record
	at           branch
	outer        []branch
	actions      int
	early        string // a comment that opens a variation, for its first action
}

func narrow(r rune) rune {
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
	return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) || strings.ContainsRune(",、", narrow(c))
}

func (r *recordReader) read() error {
	for len(r.text) > 0 {
		if r.column == 1 && len(r.record.Root.Next) == 0 && r.tag() {
			continue
		}
		if cause := r.token(); cause != "" {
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

func (r *recordReader) tag() bool {
	ahead := *r
	match := tagLine.FindStringSubmatch(ahead.take(isNewline))
	if match == nil {
		return false
	}
	if key := strings.ToLower(width.Fold.String(match[1])); slices.Contains(labelsOfMoves, key) {
		r.take(func(c rune) bool { return narrow(c) == ':' })
		r.skip(1)
	} else {
		*r = ahead
		r.record.Tags = append(r.record.Tags, Tag{key, match[2]})
	}
	return true
}

// token reads one thing, or leaves the place at a fault.
func (r *recordReader) token() Cause {
	switch first := r.text[0]; narrow(first) {
	case '#':
		r.comment(r.take(isNewline)[len(string(first)):])
	case '{':
		end := slices.IndexFunc(r.text, func(c rune) bool { return c == '}' || first != '{' && c == '｝' })
		if end < 0 {
			return OpenComment
		}
		r.comment(string(r.text[1:end]))
		r.skip(end + 1)
	case '(':
		if r.at.before == nil {
			return EarlyVariation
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
		if separates(first) {
			r.skip(1)
		} else {
			r.action()
		}
	}
	return ""
}

func (r *recordReader) action() {
	n := &Node{Line: r.line, Column: r.column, Comment: r.early}
	word := width.Fold.String(r.take(func(c rune) bool { return separates(c) || strings.ContainsRune("(){}#", narrow(c)) }))
	number := moveNumber.FindString(word)
	if n.Action = strings.TrimRight(word[len(number):], "?"); n.Action == "!" && r.at.before != nil {
		r.at.last.Action += "!"
	} else if n.Action != "" {
		n.Column += len([]rune(number))
		r.actions++
		r.at.last.Next = append(r.at.last.Next, n)
		r.at.last, r.at.before, r.early = n, r.at.last, ""
	}
}

func (r *recordReader) comment(text string) {
	to := &r.at.last.Comment
	if r.at.before == nil && len(r.outer) > 0 {
		to = &r.early
	}
	*to = strings.TrimSpace(*to + "\n" + strings.TrimSpace(text))
}
