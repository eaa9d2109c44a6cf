package mahjongtab

import (
	"slices"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/trainer"
)

type mode string

const (
	checkMode    mode = "check"
	adviceMode   mode = "advice"
	sheetMode    mode = "sheet"
	playMode     mode = "play"
	puzzleMode   mode = "puzzle"
	practiceMode mode = "practice"
)

// modes are those in the toolbar. Practice is reached from the puzzles.
var modes = []mode{checkMode, adviceMode, sheetMode, playMode, puzzleMode}

// fixedTiles reports whether the mode gives the tiles, and the user only puts them in order.
func (m mode) fixedTiles() bool { return m == playMode || m == puzzleMode || m == practiceMode }

// state is all that is saved and undone. Its JSON is a released format. Tiles are kept
// as they were typed, faults and all.
type state struct {
	Mode     mode          `json:"mode"`
	Rules    mahjong.Rules `json:"rules"`
	RuleSets []ruleSet     `json:"houses,omitempty"`

	Hand     string `json:"hand"`
	Seen     string `json:"seen,omitempty"`
	Shown    string `json:"shown,omitempty"`
	Discards int    `json:"discards,omitempty"` // the dealer's

	Sheet    sheetState        `json:"sheet"`
	Comments []mahjong.Comment `json:"comments,omitempty"`
	Practice string            `json:"practice,omitempty"`
	Play     playState         `json:"play,omitzero"`

	Training trainer.State `json:"training,omitzero"`
	Attempt  string        `json:"attempt,omitempty"` // the tiles of the puzzle, as the user has put them
}

// A ruleSet is house rules that the user has named.
type ruleSet struct {
	Name  string        `json:"name"`
	Rules mahjong.Rules `json:"rules"`
}

// sheetState is the score sheet, and which of its cells is selected.
type sheetState struct {
	mahjong.Sheet
	Round int `json:"round"`
	Seat  int `json:"seat"`
}

func within(n, least, most int) bool { return least <= n && n <= most }

func valid(s *state) bool {
	invalid := func(set ruleSet) bool { return set.Rules.Validate() != nil }
	known := slices.Contains(modes, s.Mode) || s.Mode == practiceMode
	return known && s.Rules.Validate() == nil && !slices.ContainsFunc(s.RuleSets, invalid) &&
		within(s.Discards, 0, mahjong.MaxDiscards) && s.Sheet.Valid() &&
		within(s.Sheet.Round, 0, mahjong.Rounds-1) && within(s.Sheet.Seat, 0, s.Sheet.Players-1) &&
		(s.Play.Game == nil || s.Play.Game.Restore())
}

func (s *sheetState) round() *mahjong.Round { return &s.Rounds[s.Round] }
func (s *sheetState) seat() *mahjong.Seat   { return &s.round().Seats[s.Seat] }

// document is the part of the state that belongs to a file.
func (s *state) document() mahjong.Document {
	return mahjong.Document{
		Rules: s.Rules, Hand: s.Hand, Seen: s.Seen, Shown: s.Shown, Discards: s.Discards,
		Sheet: s.Sheet.Sheet, Comments: s.Comments,
	}
}

// gameDocument is the sheet of the game against the computer.
func (s *state) gameDocument() mahjong.Document {
	if s.Play.Game == nil || s.gameOnSheet() {
		return s.document()
	}
	return mahjong.Document{Rules: s.Play.Game.Rules, Sheet: s.Play.Game.Sheet}
}

func (s *state) setDocument(d mahjong.Document) {
	s.Rules, s.Comments = d.Rules, d.Comments
	s.Hand, s.Seen, s.Shown, s.Discards = d.Hand, d.Seen, d.Shown, d.Discards
	s.Sheet = sheetState{Sheet: d.Sheet}
}

// hand is the text of the hand in view.
func (s *state) hand() *string {
	switch s.Mode {
	case sheetMode:
		return &s.Sheet.seat().Hand
	case practiceMode:
		return &s.Practice
	case puzzleMode:
		return &s.Attempt
	case playMode:
		if s.Play.Game == nil {
			return new("")
		}
		return &s.Play.Game.Order
	}
	return &s.Hand
}

// discards is the number of the dealer's discards for the hand in view.
func (s *state) discards() *int {
	if s.Mode == sheetMode {
		return &s.Sheet.round().Discards
	}
	return &s.Discards
}

// addSeen adds a tile to those in sight. Text that cannot be read is left as it is.
func (s *state) addSeen(tile mahjong.Tile) {
	if seen, err := mahjong.ParseHand(s.Seen); err == nil {
		s.Seen = mahjong.WithTiles(s.Seen, append(seen, tile))
	} else {
		s.Seen += tile.String()
	}
}
