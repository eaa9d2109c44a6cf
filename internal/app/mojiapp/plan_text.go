package mojiapp

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"kaiseki/engine/mojipittan"
)

// A Place says that a file's play is a plan being followed, and how far. It is written as
// a comment, so any reader of stages takes the file.
type Place struct {
	Step int // the move in view, from 1; 0 before the first
	Own  int // how many of the first moves are the player's own
}

var placeLine = regexp.MustCompile(`(?m)^// plan: at move (\d{1,3})(?:, after (\d{1,3}) of my own)?[ \t]*$\n?`)

// WithPlace is the text of a document whose play is a plan.
func WithPlace(d mojipittan.Document, place Place) string {
	line := fmt.Sprint("// plan: at move ", place.Step)
	if place.Own > 0 {
		line += fmt.Sprintf(", after %d of my own", place.Own)
	}
	return d.String() + line + "\n"
}

// CutPlace takes the comment of WithPlace out of a document, if it is there.
func CutPlace(d mojipittan.Document) (_ mojipittan.Document, place Place, found bool) {
	text := d.String()
	numbers := placeLine.FindStringSubmatch(text)
	if numbers == nil {
		return d, Place{}, false
	}
	cut, err := mojipittan.ReadDocument(strings.NewReader(placeLine.ReplaceAllString(text, "")))
	if err != nil {
		return d, Place{}, false
	}
	step, _ := strconv.Atoi(numbers[1])
	own, _ := strconv.Atoi(numbers[2]) // 0 if it is left out
	return cut, Place{min(step, len(cut.Play)), min(own, len(cut.Play))}, true
}
