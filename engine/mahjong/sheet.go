package mahjong

import (
	"slices"
	"strings"
)

// The limits of a Sheet.
const (
	MinPlayers  = 2
	MaxPlayers  = 4
	MaxDiscards = 30 // the most of the dealer's that it notes
)

// A Sheet is the score sheet of a game. Seats are listed counter-clockwise. Those beyond
// Players are kept but not scored, so that a slip in the number of players loses nothing.
// Its JSON is a released format.
type Sheet struct {
	Players     int                `json:"players"`
	Names       [MaxPlayers]string `json:"names"`
	FirstDealer int                `json:"opener"`
	Rounds      [Rounds]Round      `json:"rounds"`
}

// A Round is what a Sheet holds of one round.
type Round struct {
	Seats    [MaxPlayers]Seat `json:"seats"`
	Discards int              `json:"discards,omitempty"` // the dealer's
	Laps     int              `json:"laps,omitempty"`     // played since the last declaration
}

// A Seat is one player's part of a Round. Tiles are kept as they were typed, faults and all.
type Seat struct {
	Hand     string `json:"hand,omitempty"`
	Calls    int    `json:"calls,omitempty"`
	Shown    string `json:"shown,omitempty"`
	Declared bool   `json:"declared,omitempty"`
}

// NewSheet returns a blank sheet for four players.
func NewSheet() Sheet { return Sheet{Players: MaxPlayers} }

// Blank reports whether the sheet is as NewSheet gives it.
func (s *Sheet) Blank() bool { return *s == NewSheet() }

func within(n, least, most int) bool { return least <= n && n <= most }

// Valid reports whether every number on the sheet is in its range.
func (s *Sheet) Valid() bool {
	badSeat := func(seat Seat) bool { return !within(seat.Calls, 0, MaxCalls) }
	badRound := func(r Round) bool {
		return !within(r.Discards, 0, MaxDiscards) || !within(r.Laps, 0, LapsAfterDeclare) ||
			slices.ContainsFunc(r.Seats[:], badSeat)
	}
	return within(s.Players, MinPlayers, MaxPlayers) && within(s.FirstDealer, 0, s.Players-1) &&
		!slices.ContainsFunc(s.Rounds[:], badRound)
}

// Dealer is the seat that deals a round. Both count from 0.
func (s *Sheet) Dealer(round int) int { return (s.FirstDealer + round) % s.Players }

// SetDealer chooses the first dealer so that a seat deals a round.
func (s *Sheet) SetDealer(round, seat int) {
	s.FirstDealer = (seat + Rounds*s.Players - round) % s.Players
}

// SetPlayers changes the number of players.
func (s *Sheet) SetPlayers(count int) {
	s.Players = count
	s.FirstDealer %= count
}

// HasHands reports whether any hand of the round has been entered.
func (r Round) HasHands() bool {
	return slices.ContainsFunc(r.Seats[:], func(s Seat) bool { return strings.TrimSpace(s.Hand) != "" })
}

// FreeRound is the first round that has no hand, or −1.
func (s *Sheet) FreeRound() int {
	return slices.IndexFunc(s.Rounds[:], func(r Round) bool { return !r.HasHands() })
}

// AddRound puts two to four hands in FreeRound, which must exist. The first hands of a
// game set its number of players, and later ones can only raise it.
func (s *Sheet) AddRound(hands []string) {
	if s.Rounds == [Rounds]Round{} || len(hands) > s.Players {
		s.SetPlayers(len(hands))
	}
	round := &s.Rounds[s.FreeRound()]
	for seat, hand := range hands {
		round.Seats[seat].Hand = hand
	}
}
