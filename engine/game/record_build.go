package game

import (
	"strings"

	"kaiseki/internal/base/recordtext"
	"kaiseki/internal/base/textfile"
)

// A builder makes a record of the tokens of one game.
type builder struct {
	Reading
	at       place
	outer    []place // where each open variation was entered
	comments map[*Node][]string
	early    []string // comments that open a variation, for its first action
	keys     map[string]bool

	// parents[n-1] is what move n follows, in the latest line to have reached it. That is
	// where a branch written as 変化：n手 starts.
	parents []*Node
	number  int // of the last move outside brackets
}

// A place is where the next action goes.
type place struct {
	last   *Node
	before *Node // nil until the line has an action
}

func build(tokens []recordtext.Token) Reading {
	root := &Node{}
	b := builder{
		Reading: Reading{Record: &Record{Root: root}, Line: 1}, at: place{last: root},
		comments: map[*Node][]string{}, keys: map[string]bool{}, parents: []*Node{root},
	}
	if len(tokens) > 0 {
		b.Line = int(tokens[0].Line)
	}
	for i := 0; i < len(tokens) && b.Err == nil; i++ {
		b.add(tokens[i])
	}
	b.attachEarly(b.at.last)
	for n, parts := range b.comments {
		n.Comment = strings.Join(parts, "\n")
	}
	return b.Reading
}

func (b *builder) add(token recordtext.Token) {
	line, column := int(token.Line), int(token.Column)
	switch token.Kind {
	case recordtext.Tag:
		b.addTag(token)
	case recordtext.Move:
		b.addAction(&Node{Action: token.Text, Line: line, Column: column}, int(token.Number))
	case recordtext.Remark:
		b.ignore(line, token.Text)
		b.addComment(token.Text)
	case recordtext.Comment:
		b.addComment(token.Text)
	case recordtext.Open:
		b.outer = append(b.outer, b.at)
		b.at = place{last: b.at.before}
	case recordtext.Close:
		b.at, b.outer = b.outer[len(b.outer)-1], b.outer[:len(b.outer)-1]
		b.attachEarly(b.at.last)
	case recordtext.Branch:
		if token.Number < 1 || int(token.Number) > len(b.parents) {
			b.Err = &Error{NoSuchMove, line, column}
			return
		}
		b.number = int(token.Number) - 1
		b.at = place{last: b.parents[b.number]}
	case recordtext.Fault:
		b.Err = &Error{Cause(token.Text), line, column}
	}
}

func (b *builder) begun() bool { return len(b.Record.Root.Next) > 0 }

func (b *builder) ignore(line int, text string) {
	b.Ignored = append(b.Ignored, Ignored{line, textfile.Excerpt(text)})
}

// addTag keeps a tag below the first action as a comment.
func (b *builder) addTag(token recordtext.Token) {
	text := token.Key + ": " + token.Text
	tooLate := b.begun() && (token.Key == "start" || token.Key == "rules")
	if token.HoldsMove || tooLate || b.keys[token.Key] && !b.begun() {
		b.ignore(int(token.Line), text)
	}
	switch {
	case b.begun():
		b.addComment(strings.TrimSpace(text))
	case token.Key != "start" || token.Text != "": // the position may stand below its key
		b.Record.Tags = append(b.Record.Tags, Tag{token.Key, token.Text})
		b.keys[token.Key] = true
	}
}

func (b *builder) addAction(n *Node, written int) {
	parent := b.at.last
	if len(b.outer) == 0 {
		// A move that was sent back, marked "!", shares its number with the next, unless the text counts both.
		retaken := b.at.before != nil && strings.HasSuffix(parent.Action, "!") && written != b.number+1
		if !retaken {
			b.number++
		}
		if b.number == len(b.parents) {
			b.parents = append(b.parents, nil)
		}
		b.parents[b.number] = n
	}
	parent.Next = append(parent.Next, n)
	b.at = place{last: n, before: parent}
	b.attachEarly(n)
}

func (b *builder) addComment(text string) {
	if b.at.before == nil && b.begun() {
		b.early = append(b.early, text)
	} else {
		b.comments[b.at.last] = append(b.comments[b.at.last], text)
	}
}

func (b *builder) attachEarly(n *Node) {
	if b.early != nil {
		b.comments[n] = append(b.comments[n], b.early...)
		b.early = nil
	}
}
