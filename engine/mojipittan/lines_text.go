package mojipittan

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
)

const maxFileSize = 256 << 10

// keys maps each folded spelling of a key to the one that String writes.
var keys = map[string]string{
	"name": "name", "名前": "name", "なまえ": "name", "すてーじ名": "name",
	"rack": "rack", "えらぶくん": "rack", "手持ち": "rack", "文字": "rack", "もじ": "rack",
	"unlimited": "unlimited", "無限": "unlimited", "無制限": "unlimited", "むげん": "unlimited",
	"goal": "goal", "目標": "goal", "条件": "goal", "くりあ条件": "goal", "ごーる": "goal",
	"rules": "rules", "るーる": "rules",
	"board": "board", "盤面": "board", "盤": "board", "ぼーど": "board",
	"queue": "queue", "ところてん": "queue", "ところてん式": "queue",
	"large": "large", "大ます": "large", "大きなます": "large",
	"play": "play", "手順": "play",
}

type line struct {
	number int
	text   string
}

func readText(r io.Reader) (string, error) {
	text, _, err := textfile.Read(r, maxFileSize)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		return "", &Error{Cause: Cause(bad.Cause), Line: bad.Line, Text: bad.Encoding, Limit: int(bad.Limit)}
	}
	return text, err
}

func newLine(number int, typed string) line { return line{number, textfile.Unquoted(typed)} }

func splitLines(text string) []line {
	var lines []line
	for s := range strings.SplitSeq(text, "\n") {
		lines = append(lines, newLine(len(lines)+1, s))
	}
	return lines
}

func (l line) isComment() bool {
	text := strings.TrimFunc(l.text, textfile.IsBlank)
	return text == "" || strings.IndexAny(text, "#＃") == 0 || strings.HasPrefix(text, "//")
}

// cutRemark splits a value or a move from the remark after it.
func cutRemark(text string) (body, remark string) {
	body, _, _ = strings.Cut(text, "//")
	body = textfile.WithoutRemark(body)
	return body, strings.TrimSpace(text[len(body):])
}

// colonEnd returns the index just past the first colon, which text must have.
func colonEnd(text string) int {
	i := strings.IndexAny(text, ":：")
	_, size := utf8.DecodeRuneInString(text[i:])
	return i + size
}

// cutKey splits "key: value". The value keeps its columns: spaces replace the key.
func (l line) cutKey() (key, value string, ok bool) {
	i := strings.IndexAny(l.text, ":：")
	if i < 0 || l.isComment() || strings.ContainsAny(l.text[:i], "#＃/←※(（") {
		return "", "", false
	}
	key = strings.Trim(textfile.Visible(textfile.Unlisted(l.text[:i])), " \t\u3000\u00A0-*・")
	return key, blankTo(l.text, colonEnd(l.text)), true
}

// blankTo replaces the start of text with spaces, so that the rest keeps its columns.
func blankTo(text string, end int) string {
	return strings.Repeat(" ", utf8.RuneCountInString(text[:end])) + text[end:]
}

func keyFor(typed string) (key string, known bool) {
	key, known = keys[strings.ToLower(dict.Fold(typed))]
	return key, known
}

func (l line) key() (key string, known bool) {
	typed, _, _ := l.cutKey()
	return keyFor(typed)
}

func (l line) hasKnownKey() bool {
	_, known := l.key()
	return known
}

var boardLike = regexp.MustCompile(`^[^\p{Han}\p{Latin}]*[.*_#■□][^\p{Han}\p{Latin}]*$`)

// isTitle reports whether a line above the keys can be passed over: it is no row of a
// board, and no key that has lost its colon.
func (l line) isTitle() bool {
	fields := splitFields(l.text)
	if len(fields) == 0 {
		return true
	}
	_, isKey := keyFor(strings.Split(fields[0], "=")[0])
	return !isKey && !boardLike.MatchString(dict.Fold(l.text))
}

// splitSections returns each key's lines, starting with the rest of its own.
func splitSections(lines []line) (map[string][]line, *Error) {
	sections := map[string][]line{}
	current, first := "", slices.IndexFunc(lines, line.hasKnownKey)
	for i, l := range lines {
		typed, value, hasKey := l.cutKey()
		key, known := keyFor(typed)
		switch {
		case known && sections[key] != nil && key != "large":
			return nil, &Error{Cause: RepeatedKey, Line: l.number, Text: typed}
		case known:
			// Tabs after a key come from a spreadsheet, and are not cells.
			current = key
			sections[key] = append(sections[key], line{l.number, strings.TrimRightFunc(value, unicode.IsSpace)})
		case hasKey && (current != "board" || strings.IndexFunc(typed, unicode.IsLetter) == 0):
			return nil, &Error{Cause: UnknownKey, Line: l.number, Text: typed}
		case current == "board" || current == "play":
			sections[current] = append(sections[current], l)
		case !l.isComment() && (i > first || !l.isTitle()):
			return nil, &Error{Cause: BadLine, Line: l.number, Text: textfile.Excerpt(l.text)}
		}
	}
	return sections, nil
}
