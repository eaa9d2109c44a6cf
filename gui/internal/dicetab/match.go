package dicetab

import (
	"slices"

	"kaiseki/engine/dice"
)

// A matchState is a match, and which part of it is in view.
type matchState struct {
	dice.Match
	inView int     // the round
	drafts []draft // of that round, by player

	player    int  // the chosen one, who is present in that round
	idle      bool // the round's result is in view, and typing starts the next round
	tableOpen bool // the player's table is in view, in place of the scoreboard
}

// newMatchState has the latest round in view.
func newMatchState(match dice.Match) matchState {
	m := matchState{Match: match}
	m.showRound(len(match.Rounds) - 1)
	return m
}

func (m *matchState) round() *dice.Round { return &m.Rounds[m.inView] }

func (m *matchState) editor(player int) editor {
	return editor{&m.round().Entries[player], &m.drafts[player]}
}

// showRound puts a round on the scoreboard. The drafts of another round are dropped.
func (m *matchState) showRound(round int) {
	if round != m.inView || len(m.drafts) != len(m.Players) {
		m.inView, m.drafts = round, make([]draft, len(m.Players))
	}
	m.player, m.tableOpen = m.round().Present()[0], false
	m.chooseWaiting()
}

// showUnfinished puts the round being played on the scoreboard, and begins one if need be.
func (m *matchState) showUnfinished() {
	m.Unfinished()
	m.showRound(len(m.Rounds) - 1)
}

// chooseWaiting chooses the first player from the chosen one on who has no result, unless
// the round is finished.
func (m *matchState) chooseWaiting() {
	m.idle = m.Finished(m.inView)
	for !m.idle && m.editor(m.player).HasResult() {
		m.choose(1)
	}
}

// choose moves the choice by one player up or down, around the ends. From none, it goes to the first or the last.
func (m *matchState) choose(step int) {
	present := m.round().Present()
	at := slices.Index(present, m.player)
	if m.idle {
		at = min(-step, 0)
	}
	m.player, m.idle = present[(at+step+len(present))%len(present)], false
}

// unfinishedDraft finds a player whose typed text would be lost with the round in view.
func (m *matchState) unfinishedDraft() (player int, found bool) {
	for _, player := range m.round().Present() {
		if m.editor(player).fault() != nil {
			return player, true
		}
	}
	return 0, false
}

func (m *matchState) standings() dice.Standings { return m.Standings(m.inView + 1) }

func (m *matchState) isOver() bool { return len(m.Standings(len(m.Rounds)).Champions) > 0 }

func (m *matchState) clearRound() {
	for player := range m.Players {
		editor := m.editor(player)
		editor.setTable(dice.Table{})
		editor.Count, editor.Counted = 0, false
	}
	m.showRound(m.inView)
}

func (m *matchState) addPlayer() {
	m.AddPlayer("")
	m.drafts = append(m.drafts, draft{})
	m.showRound(len(m.Rounds) - 1)
}

func (m *matchState) removePlayer(player int) {
	m.RemovePlayer(player)
	m.drafts[player] = draft{}
	if len(m.Players) < len(m.drafts) {
		m.drafts = slices.Delete(m.drafts, player, player+1)
	}
	m.showRound(len(m.Rounds) - 1)
}

// rematch is a new match of the players who are still there.
func (m *matchState) rematch() matchState {
	var names []string
	for _, player := range m.Last().Present() {
		names = append(names, m.Players[player])
	}
	return newMatchState(dice.NewMatch(names, m.Last().Rules()))
}
