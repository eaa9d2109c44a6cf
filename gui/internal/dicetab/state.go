package dicetab

import (
	"slices"

	"kaiseki/engine/dice"
)

type mode string

const (
	freeMode   mode = "free"
	puzzleMode mode = "puzzle"
	matchMode  mode = "match"
)

var modes = []mode{freeMode, puzzleMode, matchMode}

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Mode   mode   `json:"mode"`
	Free   sheet  `json:"free"`
	Puzzle puzzle `json:"puzzle"`
	Match  match  `json:"match"`
}

// A sheet is one player's dice, and what has been asked about them.
type sheet struct {
	Rules dice.Rules `json:"rules"`
	Table string     `json:"table"`           // the last text that was a table; "" before a roll
	Typed string     `json:"typed,omitempty"` // the entry's text, if it is not that
	Best  *best      `json:"best,omitempty"`
	Hint  *hint      `json:"hint,omitempty"`
}

type best struct {
	Tables  [][]string `json:"tables"`
	Proven  bool       `json:"proven"`
	Seconds float64    `json:"seconds"`
	NoMore  bool       `json:"no_more,omitempty"` // fewer tables were found than asked for
	Trick   dice.Trick `json:"trick,omitempty"`   // of a puzzle's own solution
}

type hint struct {
	Moves  int        `json:"moves"`
	Lines  []string   `json:"lines"`
	Trick  dice.Trick `json:"trick,omitempty"`
	Proven bool       `json:"proven"`
	Shown  bool       `json:"shown,omitempty"`
}

func firstState() state {
	blank := sheet{Rules: dice.StandardRules()}
	sample := blank
	sample.Table = "012234556789 *+- : 7*8=56, 2=2"
	return state{
		Mode: freeMode, Free: sample,
		Puzzle: puzzle{Level: dice.Normal, Sheet: blank},
		Match:  newMatch(make([]string, 2), blank.Rules),
	}
}

func (s *state) valid() bool {
	return slices.Contains(modes, s.Mode) && s.Free.valid() && s.Puzzle.valid() && s.Match.valid()
}

// sheet is the one in view.
func (s *state) sheet() *sheet {
	switch s.Mode {
	case puzzleMode:
		return &s.Puzzle.Sheet
	case matchMode:
		return &s.Match.round()[s.Match.Player]
	}
	return &s.Free
}

// valid has the referee check saved answers, like any others that are shown.
func (s *sheet) valid() bool {
	table, rolled := s.table()
	sound := func(lines []string) bool { return dice.Check(dice.Table{Roll: table.Roll, Equations: lines}).Valid() }
	return s.Rules.Validate() == nil && rolled == (s.Table != "") &&
		(s.Hint == nil || sound(s.Hint.Lines)) &&
		(s.Best == nil || len(s.Best.Tables) > 0 && !slices.ContainsFunc(s.Best.Tables, func(t []string) bool { return !sound(t) }))
}

func (s *sheet) table() (table dice.Table, rolled bool) {
	table, err := dice.ParseTable(s.Table, s.Rules)
	return table, err == nil
}

// lay puts a table on the sheet, and drops the answers that it outdates.
func (s *sheet) lay(table dice.Table) {
	if old, _ := s.table(); old.Roll != table.Roll {
		s.Best = nil
	}
	if table.String() != s.Table {
		s.Hint = nil
	}
	s.Table, s.Typed = table.String(), ""
}

// write takes the entry's text. A faulty one leaves the table as it was.
func (s *sheet) write(text string) {
	if table, err := dice.ParseTable(text, s.Rules); err == nil {
		s.lay(table)
	} else if text == "" {
		*s = sheet{Rules: s.Rules}
	}
	if s.Typed = text; text == s.Table {
		s.Typed = ""
	}
}

func (s *sheet) text() string {
	if s.Typed != "" {
		return s.Typed
	}
	return s.Table
}

// fault is what is wrong with the entry's text.
func (s *sheet) fault() (err error) {
	if s.Typed != "" {
		_, err = dice.ParseTable(s.Typed, s.Rules)
	}
	return err
}

// under returns the sheet under other rules. Its text stays, even if it is now a
// faulty one.
func (s *sheet) under(rules dice.Rules) sheet {
	next := sheet{Rules: rules}
	next.write(s.text())
	return next
}
