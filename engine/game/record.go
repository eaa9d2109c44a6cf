package game

import (
	"slices"
	"strings"

	"kaiseki/internal/base/recordtext"
)

// A Record is a game with its variations and comments. It knows no game's rules:
// an action is whatever text stands in its place.
type Record struct {
	Tags []Tag
	Root *Node // the start; it has no Action
}

// A Tag is a "key: value" line above the actions.
type Tag struct{ Key, Value string }

// A Node is one action, and what may follow it.
type Node struct {
	Action  string
	Comment string
	Next    []*Node // the main line first

	Line, Column int // where Action was read, counted from 1, or 0
}

// Tag returns the value of a key, or "".
func (r *Record) Tag(key string) string {
	if i := slices.IndexFunc(r.Tags, func(t Tag) bool { return t.Key == key }); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

// SetTag sets the value of a key, or removes the key if the value is "".
func (r *Record) SetTag(key, value string) {
	switch i := slices.IndexFunc(r.Tags, func(t Tag) bool { return t.Key == key }); {
	case i >= 0 && value == "":
		r.Tags = slices.Delete(r.Tags, i, i+1)
	case i >= 0:
		r.Tags[i].Value = value
	case value != "":
		r.Tags = append(r.Tags, Tag{key, value})
	}
}

// String returns text that reads back as the same record, whatever its comments and tags hold.
func (r *Record) String() string {
	var w recordWriter
	for _, tag := range r.Tags {
		w.WriteString(anyGame.Syntax.TagText(tag.Key, tag.Value) + "\n")
	}
	w.comment(r.Root.Comment)
	w.line(r.Root)
	if w.column > 0 {
		w.WriteByte('\n')
	}
	return w.String()
}

type recordWriter struct {
	strings.Builder
	column int
}

func (w *recordWriter) word(text string) {
	const width = 72
	if w.column > 0 && w.column+len(text) >= width {
		w.WriteByte('\n')
		w.column = 0
	} else if w.column > 0 {
		w.WriteByte(' ')
	}
	w.WriteString(text)
	w.column += len(text) + 1
}

func (w *recordWriter) comment(text string) {
	if text != "" {
		w.word(recordtext.CommentText(text))
	}
}

// line writes what follows a node. A variation comes after the action that it replaces.
func (w *recordWriter) line(n *Node) {
	for ; len(n.Next) > 0; n = n.Next[0] {
		w.word(n.Next[0].Action)
		w.comment(n.Next[0].Comment)
		for _, other := range n.Next[1:] {
			w.word("(" + other.Action)
			w.comment(other.Comment)
			w.line(other)
			w.WriteByte(')')
		}
	}
}
