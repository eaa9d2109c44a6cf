package mojipittan

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/dict"
	"kaiseki/internal/textfile"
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
	"play": "play", "手順": "play",
}

// String returns the text that Read reads, even for a stage that is half drawn.
// The name is trimmed and put on one line.
func (s Stage) String() string {
	var text strings.Builder
	write := func(key, value string, always bool) {
		if always || value != "" {
			text.WriteString(strings.TrimSpace(key+": "+value) + "\n")
		}
	}
	write("name", strings.TrimSpace(strings.Map(oneLine, s.Name)), false)
	write("rack", s.Rack, true)
	write("unlimited", s.Unlimited, false)
	write("goal", s.Goal.String(), true)
	write("rules", s.Rules.String(), false)
	return text.String() + "board:\n" + s.Board.String()
}

func oneLine(r rune) rune {
	if unicode.IsControl(r) || r == utf8.RuneError {
		return ' '
	}
	return r
}

// Format returns the text of a stage followed by its play, if there is one.
func Format(s Stage, play []Move) string {
	if len(play) == 0 {
		return s.String()
	}
	return s.String() + "play:\n" + FormatPlay(play)
}

// Read reads a stage, and its play if it has one, in any common Japanese encoding:
//
//	name: はじめの一歩
//	rack: あいうかきくしたんー
//	unlimited: ん
//	goal: words 10
//	rules: play-on once-per-move once-per-stage
//	board:
//	#..#
//	.ね.*
//	play:
//	1 2 か
//
// Only the goal and the board are required. A line that starts with // is a
// comment, and so is one that starts with # unless it could be a row of the
// board. Read checks the form alone and reports a fault as an *Error; see
// Validate and Replay for the rest. An error from r is returned as it is.
func Read(r io.Reader) (Stage, []Move, error) {
	lines, err := readLines(r)
	if err != nil {
		return Stage{}, nil, err
	}
	s, play, bad := parseStage(lines)
	if bad != nil {
		return Stage{}, nil, bad
	}
	return s, play, nil
}

type line struct {
	number int
	text   string
}

func readLines(r io.Reader) ([]line, error) {
	text, _, err := textfile.Read(r, maxFileSize)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		return nil, &Error{Cause: Cause(bad.Cause), Line: bad.Line, Text: bad.Encoding, Limit: int(bad.Limit)}
	}
	return splitLines(text), err
}

func splitLines(text string) []line {
	var lines []line
	for s := range strings.SplitSeq(text, "\n") {
		lines = append(lines, line{len(lines) + 1, s})
	}
	return lines
}

func (l line) isComment() bool {
	text := strings.TrimSpace(l.text)
	return text == "" || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "＃") || strings.HasPrefix(text, "//")
}

// cutKey splits "key: value". The value keeps its columns: spaces replace the key.
func (l line) cutKey() (key, value string, ok bool) {
	i := strings.IndexAny(l.text, ":：")
	if i < 0 || l.isComment() || strings.ContainsAny(l.text[:i], "#＃/") {
		return "", "", false
	}
	_, size := utf8.DecodeRuneInString(l.text[i:])
	indent := strings.Repeat(" ", utf8.RuneCountInString(l.text[:i+size]))
	return strings.TrimSpace(l.text[:i]), indent + l.text[i+size:], true
}

// splitSections returns each key's lines, starting with the rest of its own.
func splitSections(lines []line) (map[string][]line, *Error) {
	sections := map[string][]line{}
	current := ""
	for _, l := range lines {
		typed, value, hasKey := l.cutKey()
		key, known := keys[strings.ToLower(dict.Fold(typed))]
		switch {
		case known && sections[key] != nil:
			return nil, &Error{Cause: RepeatedKey, Line: l.number, Text: typed}
		case known:
			// Tabs after a key come from a spreadsheet, and are not cells.
			current, sections[key] = key, []line{{l.number, strings.TrimRightFunc(value, unicode.IsSpace)}}
		case hasKey && (current != "board" || strings.IndexFunc(typed, unicode.IsLetter) == 0):
			return nil, &Error{Cause: UnknownKey, Line: l.number, Text: typed}
		case current == "board" || current == "play":
			sections[current] = append(sections[current], l)
		case !l.isComment():
			return nil, &Error{Cause: BadLine, Line: l.number, Text: excerpt(l.text)}
		}
	}
	return sections, nil
}

func parseStage(lines []line) (s Stage, play []Move, err *Error) {
	sections, err := splitSections(lines)
	if err != nil {
		return s, nil, err
	}
	for _, key := range []string{"name", "rack", "unlimited", "goal", "rules", "board"} {
		if section := sections[key]; section != nil {
			if err = s.set(key, section); err != nil {
				return s, nil, err
			}
		}
	}
	for _, key := range []string{"board", "goal"} {
		if sections[key] == nil {
			return s, nil, &Error{Cause: MissingKey, Text: key}
		}
	}
	play, err = parsePlay(sections["play"])
	return s, play, err
}

func (s *Stage) set(key string, section []line) (err *Error) {
	value := section[0].text
	switch key {
	case "name":
		s.Name = strings.TrimSpace(value)
	case "rack":
		s.Rack, err = parseRack(value)
	case "unlimited":
		s.Unlimited, err = parseRack(value)
	case "goal":
		s.Goal, err = parseGoal(value)
	case "rules":
		s.Rules, err = parseRules(value)
	case "board":
		s.Board, err = parseBoard(section)
	}
	if err != nil && err.Line == 0 {
		err.Line = section[0].number
	}
	return err
}

var ruleNames = []string{"play-on", "once-per-move", "once-per-stage"}

// switches returns the fields in the order of ruleNames.
func (r *Rules) switches() []*bool { return []*bool{&r.PlayOn, &r.OncePerMove, &r.OncePerStage} }

// String names the switches that are on, as the "rules:" line does.
func (r Rules) String() string {
	var names []string
	for i, on := range r.switches() {
		if *on {
			names = append(names, ruleNames[i])
		}
	}
	return strings.Join(names, " ")
}

func parseRules(text string) (Rules, *Error) {
	var r Rules
	for _, name := range splitFields(text) {
		i := slices.Index(ruleNames, name)
		if i < 0 {
			return r, &Error{Cause: UnknownRule, Text: name}
		}
		*r.switches()[i] = true
	}
	return r, nil
}

// excerpt shortens a line to quote in an error.
func excerpt(text string) string {
	runes := []rune(strings.TrimSpace(text))
	return string(runes[:min(len(runes), 40)])
}
