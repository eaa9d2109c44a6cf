package mojipittan

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"kaiseki/dict"
)

// String returns "row column letter", counted from 1.
func (m Move) String() string { return fmt.Sprintf("%d %d %c", m.Row+1, m.Col+1, m.Letter) }

// FormatPlay returns the text that ReadPlay reads: a move a line.
func FormatPlay(play []Move) string {
	var text strings.Builder
	for _, m := range play {
		text.WriteString(m.String() + "\n")
	}
	return text.String()
}

// ReadPlay reads lines of "row column letter", either alone or as the "play:"
// section of a stage. It checks the form alone and reports a fault as an *Error.
// An error from r is returned as it is.
func ReadPlay(r io.Reader) ([]Move, error) {
	lines, err := readLines(r)
	if err != nil {
		return nil, err
	}
	lines, bad := playSection(lines)
	if bad != nil {
		return nil, bad
	}
	play, bad := parsePlay(lines)
	if bad != nil {
		return nil, bad
	}
	return play, nil
}

// playSection returns the lines that hold moves: all, unless a key comes first.
func playSection(lines []line) ([]line, *Error) {
	first := slices.IndexFunc(lines, func(l line) bool { return !l.isComment() })
	if first < 0 {
		return nil, nil
	}
	if _, _, hasKey := lines[first].cutKey(); !hasKey {
		return lines, nil
	}
	sections, err := splitSections(lines)
	if err == nil && sections["play"] == nil {
		err = &Error{Cause: MissingKey, Text: "play"}
	}
	return sections["play"], err
}

var moveForm = regexp.MustCompile(`^(\d+) (\d+) ?(\D)(?: (?:#|//).*)?$`)

func parsePlay(lines []line) ([]Move, *Error) {
	var play []Move
	for _, l := range lines {
		fields := splitFields(l.text)
		if l.isComment() || len(fields) == 0 {
			continue
		}
		m, err := parseMove(l.text, moveForm.FindStringSubmatch(strings.Join(fields, " ")))
		if err != nil {
			err.Line = l.number
			return nil, err
		}
		play = append(play, m)
	}
	return play, nil
}

// parseMove reads the parts of text that moveForm matched.
func parseMove(text string, parts []string) (Move, *Error) {
	if parts == nil {
		return Move{}, &Error{Cause: BadMove, Text: excerpt(text)}
	}
	row, err := parseNumber(parts[1])
	if err != nil {
		return Move{}, err
	}
	col, err := parseNumber(parts[2])
	if err != nil {
		return Move{}, err
	}
	letter := []rune(parts[3])[0]
	if !dict.IsLetter(letter) {
		err = &Error{Cause: BadLetter, Text: parts[3]}
		for g := range glyphs(text) {
			if strings.EqualFold(string(g.folded), parts[3]) {
				err.Column, err.Text = g.column, g.typed
				break
			}
		}
		return Move{}, err
	}
	return Move{Row: row - 1, Col: col - 1, Letter: letter}, nil
}
