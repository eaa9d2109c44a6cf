package mahjongtab

import (
	"slices"

	"kaiseki/engine/mahjong"
)

type mode string

const (
	checkMode    mode = "check"
	adviceMode   mode = "advice"
	sheetMode    mode = "sheet"
	practiceMode mode = "practice"
)

var modes = []mode{checkMode, adviceMode, sheetMode, practiceMode}

const (
	leastPlayers, mostPlayers = 2, 4
	mostDiscards              = 30
)

// state is all that is saved and undone. Its JSON is a released format. Tiles are kept
// as they were typed, faults and all.
type state struct {
	Mode   mode          `json:"mode"`
	Rules  mahjong.Rules `json:"rules"`
	Houses []house       `json:"houses,omitempty"`

	Hand     string `json:"hand"`
	Seen     string `json:"seen,omitempty"`
	Shown    string `json:"shown,omitempty"`
	Discards int    `json:"discards,omitempty"` // the dealer's

	Sheet    sheet  `json:"sheet"`
	Practice string `json:"practice,omitempty"`
}

// A house is a set of rules that the user has named.
type house struct {
	Name  string        `json:"name"`
	Rules mahjong.Rules `json:"rules"`
}

// A sheet is the record of a game. It keeps the seats of players who have been taken
// off it, so that a slip in the number of players loses nothing.
type sheet struct {
	Players int                   `json:"players"`
	Names   [mostPlayers]string   `json:"names"`
	Opener  int                   `json:"opener"` // the dealer of the first round
	Rounds  [mahjong.Rounds]round `json:"rounds"`

	Round int `json:"round"` // in view
	Seat  int `json:"seat"`
}

type round struct {
	Seats    [mostPlayers]seat `json:"seats"`
	Discards int               `json:"discards,omitempty"`
	Laps     int               `json:"laps,omitempty"` // played since the last declaration
}

type seat struct {
	Hand     string `json:"hand,omitempty"`
	Calls    int    `json:"calls,omitempty"`
	Shown    string `json:"shown,omitempty"`
	Declared bool   `json:"declared,omitempty"`
}

var emptySheet = sheet{Players: mostPlayers}

func within(n, least, most int) bool { return least <= n && n <= most }

func valid(s *state) bool {
	badHouse := func(h house) bool { return h.Rules.Validate() != nil }
	return slices.Contains(modes, s.Mode) && s.Rules.Validate() == nil && !slices.ContainsFunc(s.Houses, badHouse) &&
		within(s.Discards, 0, mostDiscards) && s.Sheet.valid()
}

func (s *sheet) valid() bool {
	for _, r := range s.Rounds {
		badSeat := func(s seat) bool { return !within(s.Calls, 0, mahjong.MaxCalls) }
		if !within(r.Discards, 0, mostDiscards) || !within(r.Laps, 0, mahjong.LapsAfterDeclare) || slices.ContainsFunc(r.Seats[:], badSeat) {
			return false
		}
	}
	return within(s.Players, leastPlayers, mostPlayers) && within(s.Opener, 0, s.Players-1) &&
		within(s.Round, 0, mahjong.Rounds-1) && within(s.Seat, 0, s.Players-1)
}

func (s *sheet) round() *round { return &s.Rounds[s.Round] }
func (s *sheet) seat() *seat   { return &s.round().Seats[s.Seat] }

// dealer moves on by one seat each round. The seats are listed counter-clockwise.
func (s *sheet) dealer(round int) int { return (s.Opener + round) % s.Players }

func (s *sheet) isEmpty() bool {
	written := *s
	written.Round, written.Seat = 0, 0
	return written == emptySheet
}

// hand is the text of the one in view.
func (s *state) hand() *string {
	switch s.Mode {
	case sheetMode:
		return &s.Sheet.seat().Hand
	case practiceMode:
		return &s.Practice
	}
	return &s.Hand
}

func (s *state) shown() *string {
	if s.Mode == sheetMode {
		return &s.Sheet.seat().Shown
	}
	return &s.Shown
}

func (s *state) discards() *int {
	if s.Mode == sheetMode {
		return &s.Sheet.round().Discards
	}
	return &s.Discards
}
