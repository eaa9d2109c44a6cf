package recordtext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

// quotedPrefix starts a comment that is written as a Go string, since braces could not hold it.
const quotedPrefix = `\"`

// CommentText returns a comment as it is written in a record, so that it reads back the same.
func CommentText(comment string) string {
	if isPlain(comment) && !strings.Contains(comment, "}") && !strings.HasPrefix(comment, quotedPrefix) {
		return "{" + comment + "}"
	}
	return `{\` + strings.ReplaceAll(quote(comment), "}", `\x7d`) + "}"
}

func unquoteComment(body string) string {
	if strings.HasPrefix(body, quotedPrefix) {
		if comment, err := strconv.Unquote(body[1:]); err == nil {
			return comment
		}
	}
	return strings.TrimSpace(body)
}

// TagText returns the line of a tag, quoted if "key: value" would not read back the same.
func (syntax *Syntax) TagText(key, value string) string {
	line := key + ": " + value
	if isPlain(value) && !strings.Contains(value, "\n") {
		tokens := syntax.Games(line, false)[0]
		if len(tokens) == 1 && tokens[0].Kind == Tag && tokens[0].Text == value && strings.EqualFold(tokens[0].Key, key) {
			return line
		}
	}
	return "[" + key + " " + quote(value) + "]"
}

// isPlain reports whether a text would survive being saved, decoded and trimmed.
func isPlain(text string) bool {
	unsafe := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' }
	trimmed := strings.TrimLeftFunc(strings.TrimSpace(text), textfile.IsInvisible)
	return text == trimmed && !strings.ContainsFunc(text, unsafe)
}

func quote(text string) string {
	return strings.ReplaceAll(strconv.QuoteToGraphic(text), string(utf8.RuneError), `\ufffd`)
}
