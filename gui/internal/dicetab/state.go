package dicetab

import (
	"slices"
	"strings"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/diceapp"
)

type mode string

const (
	freeMode   mode = "free"
	puzzleMode mode = "puzzle"
	matchMode  mode = "match"
)

var modes = []mode{freeMode, puzzleMode, matchMode}

// sampleTable is in view at the first start.
const sampleTable = "012234556789 *+- : 7*8=56, 2=2"

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Mode         mode          `json:"mode"`
	BeforePuzzle mode          `json:"before_puzzle,omitempty"` // the mode that puzzle mode was entered from
	Free         tableState    `json:"free"`
	Puzzle       puzzleState   `json:"puzzle"`
	Training     trainer.State `json:"training,omitzero"`
	Match        matchState    `json:"match"`
	Faces        string        `json:"faces,omitempty"` // of the user's own dice
	Odds         odds          `json:"odds,omitzero"`
}

func firstState() state {
	rules := dice.StandardRules()
	s := state{
		Mode:   freeMode,
		Free:   newTableState(rules),
		Puzzle: puzzleState{Level: dice.Normal, Attempt: newTableState(rules)},
		Match:  newMatchState(dice.NewMatch(make([]string, 2), rules)),
	}
	s.Free.Table = diceapp.StandardTable(sampleTable)
	return s
}

// valid need not check the tables, which are checked as they are decoded.
func (s *state) valid() bool {
	_, err := dice.ParseFaces(s.Faces)
	return err == nil && slices.Contains(modes, s.Mode) && s.Match.Validate() == nil &&
		s.Free.Rules.Validate() == nil && s.Puzzle.Attempt.Rules.Validate() == nil
}

func (s *state) faces() dice.Faces {
	faces, _ := dice.ParseFaces(s.Faces) // only valid ones are kept
	return faces
}

// fileMode is the mode whose work belongs to the session's file. A puzzle never does.
func (s *state) fileMode() mode {
	if s.Mode == puzzleMode {
		return s.BeforePuzzle
	}
	return s.Mode
}

func (s *state) showsScoreboard() bool { return s.Mode == matchMode && !s.Match.tableOpen }

// editor is that of the table in view or, on the scoreboard, of the chosen player.
func (s *state) editor() editor {
	switch s.Mode {
	case puzzleMode:
		return s.Puzzle.Attempt.editor()
	case matchMode:
		return s.Match.editor(s.Match.player)
	}
	return s.Free.editor()
}

// comments are the lines that the user wrote in the file around what is in view.
func (s *state) comments() string {
	var lines []string
	entries := []dice.Entry{*s.editor().Entry}
	if s.showsScoreboard() {
		lines, entries = s.Match.round().Above, s.Match.round().Entries
	}
	for _, entry := range entries {
		lines = slices.Concat(lines, entry.Above, entry.Below)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
