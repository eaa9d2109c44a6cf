package mojipittan

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

var (
	// keyOrder is the order in which the keys are read and written.
	keyOrder = []string{"name", "rack", "queue", "unlimited", "goal", "rules", "board", "large", "play"}
	// alwaysWritten are the keys that are written even with no value.
	alwaysWritten = []string{"rack", "goal", "board"}
)

// String returns the text that Read reads, even for a stage that is half drawn.
func (s Stage) String() string {
	var text strings.Builder
	for _, key := range keyOrder {
		switch value := s.value(key); {
		case key == "board":
			text.WriteString("board:\n" + value)
		case value != "" || slices.Contains(alwaysWritten, key):
			text.WriteString(joinWords(key+":", value) + "\n")
		}
	}
	return text.String()
}

// value returns what is written under a key.
func (s Stage) value(key string) string {
	switch key {
	case "name":
		return quoteName(s.Name)
	case "rack":
		return s.Rack
	case "unlimited":
		return s.Unlimited
	case "goal":
		return s.Goal.String()
	case "rules":
		return s.Rules.String()
	case "board":
		return s.namedBoard().String()
	case "large":
		return s.largeContents()
	case "queue":
		if s.Queue != 0 {
			return strconv.Itoa(s.Queue)
		}
	}
	return ""
}

// quoteName writes a name as a Go string if it would not be read back as it stands.
func quoteName(name string) string {
	isLost := func(r rune) bool { return unicode.IsControl(r) && r != '\t' || r == utf8.RuneError }
	if !strings.ContainsFunc(name, isLost) && unquoteName(name) == name {
		return name
	}
	return quote(name)
}

func quote(name string) string {
	return strings.ReplaceAll(strconv.QuoteToGraphic(name), string(utf8.RuneError), `\ufffd`)
}

// unquoteName takes off only the quotes that quoteName adds. Others are part of the name.
func unquoteName(text string) string {
	text = strings.TrimSpace(text)
	if name, err := strconv.Unquote(text); err == nil && quoteName(name) == text {
		return name
	}
	return text
}

// FormatWide is Format with cells as wide as kana, so that the rows line up.
func FormatWide(s Stage, play []Move) string {
	const key = "\nboard:\n"
	return strings.Replace(Format(s, play), key+s.value("board"), key+widen(s.value("board")), 1)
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
//	queue: 3
//	unlimited: ん
//	goal: words 10
//	rules: play-on once-per-move once-per-stage
//	board:
//	#..AA
//	.ね*AA
//	large: A=こ
//	play:
//	1 2 か
//
// Only the goal and the board are required. A line that starts with // is a
// comment, and so is one that starts with # unless it could be a row of the
// board. A title, a chat's quoting and remarks after a line are ignored.
// Read checks the form alone and reports a fault as an *Error; see
// Validate and Replay for the rest. An error from r is returned as it is.
func Read(r io.Reader) (Stage, []Move, error) {
	d, err := ReadDocument(r)
	return d.Stage, d.Play, err
}

func parseStage(lines []line) (s Stage, play []Move, err *Error) {
	sections, err := splitSections(lines)
	if err != nil {
		return s, nil, err
	}
	for _, key := range keyOrder {
		if sections[key] == nil {
			continue
		}
		if err := s.set(key, sections[key]); err != nil {
			return s, nil, err
		}
	}
	for _, key := range []string{"board", "goal"} {
		if sections[key] == nil {
			return s, nil, &Error{Cause: MissingKey, Text: key}
		}
	}
	moves, _, err := parsePlay(sections["play"])
	return s, playOf(moves), err
}

func (s *Stage) set(key string, section []line) (err *Error) {
	value := section[0].text
	switch key {
	case "name":
		s.Name = unquoteName(value)
	case "rack":
		s.Rack, err = parseRack(value)
	case "unlimited":
		s.Unlimited, err = parseRack(value)
	case "goal":
		s.Goal, err = parseGoal(value)
	case "rules":
		s.Rules, err = parseRules(value)
	case "board":
		rows, bad := parseRows(section)
		err = cmp.Or(bad, s.setRows(rows))
	case "large":
		err = s.setLargeContents(section)
	case "queue":
		s.Queue, err = parseQueue(value)
	}
	if err != nil && err.Line == 0 {
		err.Line = section[0].number
	}
	return err
}

func parseQueue(text string) (int, *Error) {
	body, _ := cutRemark(text)
	n, err := strconv.Atoi(cmp.Or(strings.Join(splitFields(body), " "), "0"))
	if err != nil || n < 0 || n > MaxRack {
		return 0, &Error{Cause: BadNumber, Text: textfile.Excerpt(body), Limit: MaxRack}
	}
	return n, nil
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
	body, _ := cutRemark(text)
	for _, name := range splitFields(body) {
		name = strings.ReplaceAll(name, "ー", "-")
		i := slices.Index(ruleNames, name)
		if i < 0 {
			return r, &Error{Cause: UnknownRule, Text: name}
		}
		*r.switches()[i] = true
	}
	return r, nil
}
