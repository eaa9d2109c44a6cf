package mojipittan

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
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
// section of a stage. They may be numbered and have remarks, and a header may give
// another order. It checks the form alone and reports a fault as an *Error.
// An error from r is returned as it is.
func ReadPlay(r io.Reader) ([]Move, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	moves, _, bad := parsePlayFile(splitLines(text))
	if bad != nil {
		return nil, bad
	}
	return playOf(moves), nil
}

// parsePlayFile is parsePlay for all the lines, or for the play's if they are a stage.
func parsePlayFile(lines []line) (moves []moveLine, prose []line, err *Error) {
	if !slices.ContainsFunc(lines, line.hasKnownKey) {
		return parsePlay(lines)
	}
	sections, err := splitSections(lines)
	if err != nil {
		return nil, nil, err
	}
	if sections["play"] == nil {
		return nil, nil, &Error{Cause: MissingKey, Text: "play"}
	}
	return parsePlay(sections["play"])
}

var (
	// The forms are of folded fields joined by spaces, where a dash has become ー.
	moveForm = regexp.MustCompile(`^\(? ?(\d+)(?: | ?ー ?| ?行目? ?)(\d+)(?: ?列目?に?)? ?\)? ?` +
		`(?:[:=→] ?)?(\D)(?:$|。|[ (](.*))`)
	letterFirst = regexp.MustCompile(`^(\D) ?\(? ?(\d+) (\d+) ?\)?$`)
	twoNumbers  = regexp.MustCompile(`\d\D+\d`)
	placeWords  = strings.NewReplacer("row ", "", "column ", "", "col ", "")
)

// partNames are the headings of a table of moves: 0 is the row, 1 the column, 2 the letter.
var partNames = map[string]int{
	"row": 0, "y": 0, "行": 0,
	"column": 1, "col": 1, "x": 1, "列": 1,
	"letter": 2, "文字": 2, "もじ": 2,
}

// headings returns the field that each part of a move is in, if the line names all three.
func (l line) headings() []int {
	body, _, _ := strings.Cut(l.text, "//")
	places := []int{-1, -1, -1}
	for i, field := range splitFields(strings.TrimLeft(strings.TrimLeft(body, " "), "#＃")) {
		if part, ok := partNames[field]; ok {
			places[part] = i
		}
	}
	if slices.Contains(places, -1) {
		return nil
	}
	return places
}

// A moveLine is a move, with where it was read.
type moveLine struct {
	Move
	line, number    int
	hasOtherColumns bool // it is a row of a table that holds more than the move
}

func playOf(moves []moveLine) (play []Move) {
	for _, m := range moves {
		play = append(play, m.Move)
	}
	return play
}

// parsePlay also returns the lines of prose that it passed over.
func parsePlay(lines []line) (moves []moveLine, prose []line, err *Error) {
	var places []int
	var firstProse *Error // the fault to report, should there be no move at all
	for _, l := range lines {
		if named := l.headings(); named != nil && len(moves) == 0 {
			places = named
			continue
		}
		fields := moveFields(l.text)
		if l.isComment() || len(fields) == 0 {
			continue
		}
		m := moveLine{line: l.number, number: len(moves) + 1}
		if places != nil && len(fields) > slices.Max(places) {
			m.hasOtherColumns = len(fields) > len(places)
			fields = []string{fields[places[0]], fields[places[1]], fields[places[2]]}
		}
		parts := moveParts(fields, m.number, places == nil)
		m.Move, err = parseMove(l.text, parts)
		if err == nil {
			moves = append(moves, m)
			continue
		}
		err.Line = l.number
		if parts != nil || !isProse(fields, len(moves) == 0) {
			return nil, nil, err
		}
		prose, firstProse = append(prose, l), cmp.Or(firstProse, err)
	}
	if len(moves) == 0 {
		return nil, nil, firstProse
	}
	return moves, prose, nil
}

func moveFields(text string) []string {
	body, _ := cutRemark(textfile.Unlisted(bullet.ReplaceAllString(text, "")))
	return splitFields(body)
}

var bullet = regexp.MustCompile(`^\s*[-*+] `)

// moveParts returns the row, the column and the letter, or nil. The number of the move may
// come before them and a remark after, but nothing that could be another move.
func moveParts(fields []string, number int, anyOrder bool) []string {
	text := placeWords.Replace(strings.Join(fields, " "))
	if parts := letterFirst.FindStringSubmatch(text); parts != nil && anyOrder {
		return []string{parts[2], parts[3], parts[1]}
	}
	for _, text := range []string{strings.TrimPrefix(text, strconv.Itoa(number)+" "), text} {
		parts := moveForm.FindStringSubmatch(text)
		if parts != nil && !twoNumbers.MatchString(parts[4]) && !isLetter(parts[4]) {
			return parts[1:4]
		}
	}
	return nil
}

func isLetter(field string) bool {
	r, size := utf8.DecodeRuneInString(field)
	return size == len(field) && dict.IsLetter(r)
}

// isProse tells a title or a remark on a line of its own from a mistyped move.
func isProse(fields []string, isTitle bool) bool {
	text := strings.Join(fields, " ")
	if slices.ContainsFunc(fields, isLetter) || twoNumbers.MatchString(text) || kanjiMove.MatchString(text) {
		return false
	}
	digit := strings.IndexFunc(text, unicode.IsDigit)
	return digit < 0 || isTitle && digit > 0
}

var kanjiMove = regexp.MustCompile(`[一二三四五六七八九\d]行? ?[一二三四五六七八九]|\d\p{Hiragana}$`)

// parseMove reads the parts of text that moveParts found.
func parseMove(text string, parts []string) (Move, *Error) {
	if parts == nil {
		return Move{}, &Error{Cause: BadMove, Text: textfile.Excerpt(text)}
	}
	row, err := parseNumber(parts[0])
	if err != nil {
		return Move{}, err
	}
	col, err := parseNumber(parts[1])
	if err != nil {
		return Move{}, err
	}
	letter := []rune(parts[2])[0]
	if !dict.IsLetter(letter) {
		err = &Error{Cause: BadLetter, Text: parts[2]}
		for g := range glyphs(text) {
			if strings.EqualFold(string(g.folded), parts[2]) {
				err.Column, err.Text = g.column, g.typed
				break
			}
		}
		return Move{}, err
	}
	return Move{Row: row - 1, Col: col - 1, Letter: letter}, nil
}
