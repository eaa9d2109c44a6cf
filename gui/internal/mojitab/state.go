package mojitab

import (
	"slices"
	"strings"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/trainer"
)

type mode string

const (
	drawMode   mode = "draw"
	textMode   mode = "text"
	playMode   mode = "play"
	stepMode   mode = "step"
	puzzleMode mode = "puzzle"
)

var (
	modes      = []mode{drawMode, textMode, playMode, stepMode, puzzleMode}
	strategies = []mojipittan.Strategy{mojipittan.Safe, mojipittan.Bold, mojipittan.Certain}
	timeLimits = []int{2, 10, 60, 600, 0} // in seconds; 0 is until stopped
)

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Mode mode   `json:"mode"`
	Work string `json:"work"` // the stage and the player's own moves, as a file holds them
	// Typed holds, by field, the text that is not as Work would give it.
	Typed map[string]string `json:"typed,omitempty"`

	Scope         scope    `json:"scope"`
	Pins          []string `json:"pins,omitempty"`
	ConfirmedOnly bool     `json:"confirmed_only,omitempty"`
	Marks         int      `json:"marks"` // how many of this tab's corrections to the list stand

	Seconds int  `json:"seconds"`
	Exact   bool `json:"exact,omitempty"`
	ShowOwn bool `json:"mine,omitempty"` // the player's own play is stepped through, not the best
	Step    int  `json:"step,omitempty"` // the move in view, from 1; 0 shows them all

	Strategy mojipittan.Strategy `json:"strategy,omitempty"`
	Followed followedPlan        `json:"followed,omitzero"`

	Training trainer.State `json:"training,omitzero"`
	Attempt  string        `json:"attempt,omitempty"` // the puzzle's stage, and the moves made on it
}

func parseWork(text string) (work, error) { return mojipittan.ReadDocument(strings.NewReader(text)) }

// work is state.Work as values.
type work = mojipittan.Document

var firstSample = string(look.Resource("samples/stage.txt").Content())

func firstState(marks int) state {
	return state{Mode: drawMode, Work: firstSample, Scope: wholeStage, Marks: marks, Seconds: timeLimits[0]}
}

func (s *state) valid() bool {
	_, err := parseWork(s.Work)
	return err == nil && slices.Contains(modes, s.Mode) && slices.Contains(scopes, s.Scope) &&
		slices.Contains(timeLimits, s.Seconds) && s.Step >= 0 && len(s.pins()) == len(s.Pins) &&
		slices.Contains(strategies, s.Strategy)
}

// work returns a copy of the work or the puzzle in view, to change. A valid state's work
// always parses.
func (s *state) work() work {
	if s.Mode == puzzleMode {
		w, _ := parseWork(s.Attempt) // empty until there is a puzzle
		return w
	}
	// Release 1.0.0 kept the user's own text in Typed alone.
	if w, err := parseWork(s.Typed[wholeText.name]); err == nil {
		return w
	}
	w, _ := parseWork(s.Work)
	return w
}

// change edits the work. The whole text, if one was typed, is then out of date.
func (s *state) change(edit func(*work)) {
	w := s.work()
	before := w.String()
	edit(&w)
	switch text := w.String(); {
	case text == before || checkText(text) != nil:
	case s.Mode == puzzleMode:
		s.Attempt = text
	default:
		s.Work = text
		delete(s.Typed, wholeText.name)
	}
}

// checkText refuses a text that would not open again, as one past the size limit.
func checkText(text string) error {
	_, err := parseWork(text)
	return err
}
