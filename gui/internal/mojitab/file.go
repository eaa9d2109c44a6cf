package mojitab

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

const maxFile = 256 << 10

// Text implements tab.Tab. While stepping, the play is the one in view.
func (t *Tab) Text() string {
	w := t.view.work
	if t.s.Detached {
		w.Play = t.listed().game.Moves()
	}
	return w.String()
}

// A text may be a whole stage, or only a board or a play for the one in use.
type part int

const (
	unknownPart part = iota
	stagePart
	boardPart
	playPart
)

var (
	stageKey = regexp.MustCompile(`(?im)^\s*(board|rack|goal|盤面|えらぶくん|目標)\s*:`)
	moveLine = regexp.MustCompile(`(?m)^\s*\d\d?[ \t,]+\d\d?[ \t,]*\p{Hiragana}\s*$`)
)

func partIn(text string) part {
	text = dict.Fold(text)
	var cells, others int
	for _, r := range text {
		if strings.ContainsRune("#.*■□・★", r) {
			cells++
		} else if !unicode.IsSpace(r) {
			others++
		}
	}
	board, _ := mojipittan.ParseBoard(text) // a spreadsheet's open cells are empty
	switch {
	case stageKey.MatchString(text):
		return stagePart
	case moveLine.MatchString(text):
		return playPart
	case strings.Contains(strings.TrimSpace(text), "\n") && 2*cells > others, len(board) > 1 && strings.Contains(board.String(), "."):
		return boardPart
	}
	return unknownPart
}

// Recognises implements tab.Tab.
func (*Tab) Recognises(text string, _ []byte) bool { return partIn(text) != unknownPart }

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	text, _, err := textfile.Read(bytes.NewReader(file.Data), maxFile)
	if err != nil {
		return err
	}
	w, path := t.state.work(), t.s.Path()
	switch partIn(text) {
	case boardPart:
		w, err = w.WithBoard(text)
	case playPart:
		w, err = w.WithPlay(text)
	default:
		w, err = parseWork(text)
		path = file.Path
	}
	if err != nil {
		return err
	}
	shown := drawMode
	if len(w.Play) > 0 {
		shown = stepMode
	}
	t.s.Replace(path, func() { t.start(w.String(), shown) })
	t.offerOwn()
	return nil
}

// Format implements tab.Tab.
func (t *Tab) Format() open.Format {
	recognises := func(head string, file open.File) bool { return t.Recognises(head, file.Data) }
	return open.Format{Game: "moji", Order: 70, Recognises: recognises}
}
