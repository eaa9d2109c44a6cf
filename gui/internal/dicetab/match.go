package dicetab

import (
	"slices"

	"kaiseki/engine/dice"
)

const maxPlayers = 8

// A match is a game at the table. Its scores follow from its tables, so they
// cannot disagree with them.
type match struct {
	Players []string  `json:"players"` // "" until named
	Rounds  [][]sheet `json:"rounds"`  // a sheet for each player; the last is being played
	Player  int       `json:"player"`  // whose sheet is in view
}

func newMatch(players []string, rules dice.Rules) match {
	m := match{Players: players}
	m.nextRound(rules)
	return m
}

func (m *match) valid() bool {
	for _, round := range m.Rounds {
		if len(round) != len(m.Players) || slices.ContainsFunc(round, func(s sheet) bool { return !s.valid() }) {
			return false
		}
	}
	return len(m.Rounds) > 0 && m.Player >= 0 && m.Player < len(m.Players)
}

func (m *match) round() []sheet    { return m.Rounds[len(m.Rounds)-1] }
func (m *match) played() [][]sheet { return m.Rounds[:len(m.Rounds)-1] }

func (m *match) nextRound(rules dice.Rules) {
	m.Rounds, m.Player = append(m.Rounds, slices.Repeat([]sheet{{Rules: rules}}, len(m.Players))), 0
}

func (m *match) addPlayer() {
	m.Players = append(m.Players, "")
	for i, round := range m.Rounds {
		m.Rounds[i] = append(round, sheet{Rules: round[0].Rules})
	}
}

func (m *match) removePlayer(player int) {
	m.Players = slices.Delete(m.Players, player, player+1)
	for i, round := range m.Rounds {
		m.Rounds[i] = slices.Delete(round, player, player+1)
	}
	if m.Player > player || m.Player == len(m.Players) {
		m.Player--
	}
}

// roundWinners leaves out those who joined after the round.
func roundWinners(round []sheet) (winners []int, unused int) {
	var players []int
	var tables []dice.Table
	for player, sheet := range round {
		if table, rolled := sheet.table(); rolled {
			players, tables = append(players, player), append(tables, table)
		}
	}
	for _, i := range dice.Winners(tables) {
		winners, unused = append(winners, players[i]), dice.Check(tables[i]).Unused
	}
	return winners, unused
}

func (m *match) wins() []int {
	wins := make([]int, len(m.Players))
	for _, round := range m.played() {
		winners, _ := roundWinners(round)
		for _, player := range winners {
			wins[player]++
		}
	}
	return wins
}

// champions are those who have won the game; several may reach it together.
func (m *match) champions() (players []int) {
	for player, wins := range m.wins() {
		if wins >= dice.RoundsToWin {
			players = append(players, player)
		}
	}
	return players
}
