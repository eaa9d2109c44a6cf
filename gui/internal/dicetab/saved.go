package dicetab

import (
	"encoding/json"
	"errors"
	"slices"

	"kaiseki/engine/dice"
)

// The types here are the JSON of an autosave, which is a released format.

var errDamaged = errors.New("not a state of the Dice tab")

type savedTable struct {
	Rules dice.Rules `json:"rules"`
	Table string     `json:"table"` // "" before a roll
	draft
	Count  *int     `json:"count,omitempty"`
	Absent bool     `json:"absent,omitempty"`
	Above  []string `json:"above,omitempty"`
	Below  []string `json:"below,omitempty"`
	Remark string   `json:"remark,omitempty"`
}

func saveTable(e *dice.Entry, d draft) savedTable {
	saved := savedTable{
		Rules: e.Rules, Table: e.Table.String(), draft: d,
		Absent: e.Absent, Above: e.Above, Below: e.Below, Remark: e.Remark,
	}
	if e.Counted {
		saved.Count = &e.Count
	}
	return saved
}

// restore has the referee check saved answers, like any others that are shown.
func (s savedTable) restore() (dice.Entry, error) {
	entry := dice.Entry{Rules: s.Rules, Absent: s.Absent, Above: s.Above, Below: s.Below, Remark: s.Remark}
	err := s.Rules.Validate()
	if err == nil && s.Table != "" {
		entry.Table, err = dice.ParseTable(s.Table, s.Rules)
	}
	if err == nil && s.Count != nil {
		err = entry.SetCount(*s.Count)
	}
	faulty := func(lines []string) bool {
		return !dice.Check(dice.Table{Roll: entry.Table.Roll, Equations: lines}).Valid()
	}
	if s.Hint != nil && faulty(s.Hint.Lines) {
		return entry, errDamaged
	}
	if s.Best != nil && (len(s.Best.Tables) == 0 || slices.ContainsFunc(s.Best.Tables, faulty)) {
		return entry, errDamaged
	}
	return entry, err
}

func (s tableState) MarshalJSON() ([]byte, error) { return json.Marshal(saveTable(&s.Entry, s.draft)) }

func (s *tableState) UnmarshalJSON(data []byte) error {
	var saved savedTable
	err := json.Unmarshal(data, &saved)
	if err == nil {
		s.draft = saved.draft
		s.Entry, err = saved.restore()
	}
	return err
}

type savedMatch struct {
	Players []string           `json:"players"`
	Rounds  [][]savedTable     `json:"rounds"`
	Notes   map[int]savedNotes `json:"notes,omitempty"` // by round

	RoundsBack int  `json:"rounds_back,omitempty"` // from the latest to the one in view
	Player     int  `json:"player"`
	Idle       bool `json:"idle,omitempty"`
	TableOpen  bool `json:"table_open,omitempty"`
}

type savedNotes struct {
	Title string   `json:"title,omitempty"`
	Above []string `json:"above,omitempty"`
}

func (m matchState) MarshalJSON() ([]byte, error) {
	saved := savedMatch{
		Players: m.Players, Rounds: make([][]savedTable, len(m.Rounds)), Notes: map[int]savedNotes{},
		RoundsBack: len(m.Rounds) - 1 - m.inView, Player: m.player, Idle: m.idle, TableOpen: m.tableOpen,
	}
	for i, round := range m.Rounds {
		saved.Rounds[i] = make([]savedTable, len(round.Entries))
		for player := range round.Entries {
			saved.Rounds[i][player] = saveTable(&round.Entries[player], draft{})
		}
		if round.Title != "" || len(round.Above) > 0 {
			saved.Notes[i] = savedNotes{round.Title, round.Above}
		}
	}
	for player, draft := range m.drafts {
		saved.Rounds[m.inView][player].draft = draft
	}
	return json.Marshal(saved)
}

func (m *matchState) UnmarshalJSON(data []byte) error {
	var saved savedMatch
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*m = matchState{
		Match:  dice.Match{Players: saved.Players},
		inView: len(saved.Rounds) - 1 - saved.RoundsBack, player: saved.Player, idle: saved.Idle,
		tableOpen: saved.TableOpen,
	}
	for i, tables := range saved.Rounds {
		round := dice.Round{Title: saved.Notes[i].Title, Above: saved.Notes[i].Above}
		for _, table := range tables {
			entry, err := table.restore()
			if err != nil {
				return err
			}
			round.Entries = append(round.Entries, entry)
			if i == m.inView {
				m.drafts = append(m.drafts, table.draft)
			}
		}
		m.Rounds = append(m.Rounds, round)
	}
	if m.Validate() != nil || m.drafts == nil || !slices.Contains(m.round().Present(), m.player) {
		return errDamaged
	}
	return nil
}

func (s *state) UnmarshalJSON(data []byte) error {
	type plain state // which has no such method
	err := json.Unmarshal(data, (*plain)(s))
	s.adoptDatedPuzzle()
	return err
}
