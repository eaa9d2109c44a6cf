// Package mojiapp is what the window and the command line both do with Mojipittan: open
// its files, ask for plans, take in what the real game said, and put results into words.
package mojiapp

import (
	"regexp"
	"strings"
	"unicode"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/open"
)

// MaxFile is the most bytes in a stage or a play.
const MaxFile = 256 << 10

// Format is a stage, or a board or a play alone.
var Format = open.Format{
	Game:         "moji",
	Order:        70,
	Recognises:   func(head string, _ open.File) bool { return partIn(head) != unknownPart },
	Unmistakable: savedStage.MatchString,
	Inspect:      inspect,
}

// Read reads a whole stage, with its play if it has one.
func Read(file open.File) (mojipittan.Document, error) { return mojipittan.ReadDocument(file.Reader()) }

// ReadInto is Read for a file that may also be only a board or a play. That goes into the
// current document, and isWhole is false.
func ReadInto(current mojipittan.Document, file open.File) (d mojipittan.Document, isWhole bool, err error) {
	text, err := file.Text(MaxFile)
	if err != nil {
		return d, false, err
	}
	switch partIn(text) {
	case boardPart:
		d, err = current.WithBoard(text)
	case playPart:
		d, err = current.WithPlay(text)
	default:
		d, err = Read(file)
		isWhole = true
	}
	return d, isWhole, err
}

func inspect(file open.File) (open.Summary, error) {
	d, isWhole, err := ReadInto(mojipittan.Document{}, file)
	if err != nil {
		return open.Summary{}, err
	}
	summary := open.Summary{Records: 1, Position: mojipittan.Format(d.Stage, d.Play)}
	if err := d.Validate(); err != nil && isWhole {
		summary.Faults = []error{err}
	}
	text, _ := file.Text(MaxFile) // it was read above
	for _, prose := range mojipittan.ProseIn(text) {
		summary.Ignored = append(summary.Ignored, open.Ignored(prose))
	}
	return summary, nil
}

// A part is how much of a stage a text holds.
type part int

const (
	unknownPart part = iota
	stagePart
	boardPart
	playPart
)

var (
	savedStage = regexp.MustCompile(`(?m)^goal: .*\n(.*\n){0,4}board:$`)
	stageKey   = regexp.MustCompile(`(?im)^[\s>*・.\d-]*(board|rack|goal|盤面?|ぼーど|えらぶくん|目標)[\s*]*:`)
	moveLine   = regexp.MustCompile(`(?m)^[\s>]*(\d+[.)]? +)?\d\d?[ \t,]+\d\d?[ \t,]*[\p{Hiragana}ー]\s*($|//|[#※←])`)
)

func partIn(text string) part {
	text = dict.Fold(text)
	switch {
	case stageKey.MatchString(text):
		return stagePart
	case moveLine.MatchString(text):
		return playPart
	case isBoard(text):
		return boardPart
	}
	return unknownPart
}

// isBoard reports whether text reads as a board, or is so full of cells that it is a faulty one.
func isBoard(text string) bool {
	board, _ := mojipittan.ParseBoard(text)
	if len(board) > 1 && strings.Contains(board.String(), ".") {
		return true
	}
	var cells, others int
	for _, r := range text {
		if strings.ContainsRune("#.*■□・★", r) {
			cells++
		} else if !unicode.IsSpace(r) {
			others++
		}
	}
	return strings.Contains(strings.TrimSpace(text), "\n") && 2*cells > others
}
