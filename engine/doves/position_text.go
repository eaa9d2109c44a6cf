package doves

import (
	"regexp"
	"strings"

	"kaiseki/internal/base/textfile"
)

var (
	rowForm   = regexp.MustCompile(`^[BAYMHTbaymht.]{4}$`)
	sideNames = map[string]Colour{"r": Red, "red": Red, "赤": Red, "g": Green, "green": Green, "緑": Green}
	// An IME types 。 for a dot and ・ for a slash, and a word processor joins dots.
	positionMarks = strings.NewReplacer("…", "...", "‥", "..", "。", ".", "・", " ", "/", " ")
)

// String returns four rows and the side to move: "b.../B.../..../.... r".
func (p Position) String() string {
	text := []byte("..../..../..../.... " + p.turn.String()[:1])
	for c := range Colour(2) {
		for d := range Doves {
			if row, col, onField := p.Where(c, d); onField {
				text[(Size+1)*row+col] = d.Letter(c)[0]
			}
		}
	}
	return string(text)
}

// ParsePosition reads the text of a position, whose flock need not be at the top left.
// The rows may also stand on lines of their own.
func (r Rules) ParsePosition(text string) (Position, error) {
	if len(text) > maxText {
		return Position{}, &Error{Cause: TooLong, Got: maxText}
	}
	fields := strings.Fields(positionMarks.Replace(fold(textfile.Visible(text))))
	if len(fields) < Size || len(fields) == Size && len(fields[Size-1]) == 1 || len(fields) > Size && rowForm.MatchString(fields[Size]) {
		return Position{}, &Error{Cause: BadPosition, Text: textfile.Excerpt(text)}
	}
	p := Position{rules: r}
	for row, line := range fields[:Size] {
		if !rowForm.MatchString(line) {
			return Position{}, &Error{Cause: BadRow, Text: textfile.Excerpt(line), Got: row + 1}
		}
		for col := range Size {
			if line[col] == '.' {
				continue
			}
			c, d := doveOf(line[col])
			if p.spots[c][d].onField {
				return Position{}, &Error{Cause: DoveTwice, Colour: c, Dove: d}
			}
			p.spots[c][d] = spot{int8(row), int8(col), true}
		}
	}
	side, known := strings.Join(fields[Size:], " "), false
	if p.turn, known = sideNames[strings.ToLower(side)]; !known {
		return Position{}, &Error{Cause: BadSide, Text: textfile.Excerpt(side)}
	}
	for c := range Colour(2) {
		if !p.spots[c][Boss].onField {
			return Position{}, &Error{Cause: NoBoss, Colour: c}
		}
	}
	p.settle()
	if c, d, found := p.alone(); found {
		return Position{}, &Error{Cause: DoveAlone, Colour: c, Dove: d}
	}
	return p, nil
}
