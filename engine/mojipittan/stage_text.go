package mojipittan

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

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
// board. A title, a chat's quoting and remarks after a line are ignored.
// Read checks the form alone and reports a fault as an *Error; see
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
	for _, name := range splitFields(textfile.WithoutRemark(text)) {
		name = strings.ReplaceAll(name, "ー", "-")
		i := slices.Index(ruleNames, name)
		if i < 0 {
			return r, &Error{Cause: UnknownRule, Text: name}
		}
		*r.switches()[i] = true
	}
	return r, nil
}
