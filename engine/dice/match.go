package dice

import "slices"

// MaxPlayers is the most players in one round.
const MaxPlayers = 8

// An Entry is one player's part of a round: the leftovers that they counted, their table,
// or both.
type Entry struct {
	Rules   Rules
	Table   Table // under Rules; its Roll is zero if none was entered
	Count   int   // of the leftovers, if Counted
	Counted bool
	Absent  bool // the player had not yet joined, or had left

	// What the user wrote around it in a file: the lines above and below, and a remark on its own.
	Above, Below []string
	Remark       string
}

// HasRoll reports whether the entry's dice are known.
func (e Entry) HasRoll() bool { return e.Table.Roll != Roll{} }

// HasResult reports whether the player has counted their leftovers or laid something.
func (e Entry) HasResult() bool { return e.Counted || len(e.Table.Equations) > 0 }

// Score is the number of pieces left over, if it is known. Where there are equations, the
// referee's count overrules the player's.
func (e Entry) Score() (unused int, known bool) {
	if e.Counted && len(e.Table.Equations) == 0 {
		return e.Count, true
	}
	return Check(e.Table).Unused, e.HasRoll()
}

// SetCount records the leftovers that the player counted. More than they have pieces is an *Error.
func (e *Entry) SetCount(count int) error {
	if pieces := e.Rules.Size(); count < 0 || count > pieces {
		return &Error{Cause: LeftoverCount, Got: count, Want: pieces}
	}
	e.Count, e.Counted = count, true
	return nil
}

// A Round has an entry for each player of its match.
type Round struct {
	Entries []Entry
	Title   string   // what a file calls it, if that is not its number
	Above   []string // the comment lines above it
}

// Winners returns the players with the lowest score, and that score. A round in which
// nobody has a result has no winner.
func (r Round) Winners() (players []int, unused int) {
	if !slices.ContainsFunc(r.Entries, Entry.HasResult) {
		return nil, 0
	}
	for player, entry := range r.Entries {
		switch score, known := entry.Score(); {
		case !known:
		case players == nil || score < unused:
			players, unused = []int{player}, score
		case score == unused:
			players = append(players, player)
		}
	}
	return players, unused
}

// Present lists the players who take part.
func (r Round) Present() (players []int) {
	for player, entry := range r.Entries {
		if !entry.Absent {
			players = append(players, player)
		}
	}
	return players
}

// Rules returns those of the round's first player, which the next round inherits.
func (r Round) Rules() Rules { return r.Entries[r.Present()[0]].Rules }

// A Match is a game of several rounds. It holds no scores: they follow from its entries.
type Match struct {
	Players []string // "" for one who has no name
	Rounds  []Round
}

// NewMatch returns a match of 1 to MaxPlayers players at the start of its first round.
func NewMatch(players []string, rules Rules) Match {
	first := Round{Entries: slices.Repeat([]Entry{{Rules: rules}}, len(players))}
	return Match{Players: slices.Clone(players), Rounds: []Round{first}}
}

// Validate returns an *Error unless there is a round, and each has an entry for every
// player and 1 to MaxPlayers present.
func (m *Match) Validate() error {
	if len(m.Rounds) == 0 || slices.ContainsFunc(m.Rounds, m.hasWrongPlayers) {
		return &Error{Cause: PlayersDiffer, Want: MaxPlayers}
	}
	return nil
}

func (m *Match) hasWrongPlayers(r Round) bool {
	present := len(r.Present())
	return len(r.Entries) != len(m.Players) || present == 0 || present > MaxPlayers
}

// Last returns the latest round.
func (m *Match) Last() *Round { return &m.Rounds[len(m.Rounds)-1] }

// Finished reports whether a round counts: a later one has begun, or everyone in it has a result.
func (m *Match) Finished(round int) bool {
	waiting := func(e Entry) bool { return !e.Absent && !e.HasResult() }
	return round < len(m.Rounds)-1 || !slices.ContainsFunc(m.Rounds[round].Entries, waiting)
}

// NextRound ends the latest round, and begins one with the same players and rules.
func (m *Match) NextRound() {
	var next Round
	for _, entry := range m.Last().Entries {
		next.Entries = append(next.Entries, Entry{Rules: entry.Rules, Absent: entry.Absent})
	}
	m.Rounds = append(m.Rounds, next)
}

// Unfinished returns the round being played, and begins one if the latest is finished.
func (m *Match) Unfinished() *Round {
	if m.Finished(len(m.Rounds) - 1) {
		m.NextRound()
	}
	return m.Last()
}

// AddPlayer has a player join from the round being played, unless it has MaxPlayers.
func (m *Match) AddPlayer(name string) {
	if len(m.Last().Present()) == MaxPlayers {
		return
	}
	m.Unfinished()
	m.Players = append(m.Players, name)
	for i, round := range m.Rounds {
		entry := Entry{Rules: round.Rules(), Absent: i < len(m.Rounds)-1}
		m.Rounds[i].Entries = append(m.Rounds[i].Entries, entry)
	}
}

// RemovePlayer has a player leave from the round being played, unless they are its only one.
// The finished rounds stand. A player who was in none of them is deleted, so that the later
// players' indexes go down by one.
func (m *Match) RemovePlayer(player int) {
	if len(m.Last().Present()) == 1 {
		return
	}
	entry := &m.Unfinished().Entries[player]
	*entry = Entry{Rules: entry.Rules, Absent: true, Above: entry.Above, Below: entry.Below, Remark: entry.Remark}
	appears := func(r Round) bool {
		e := r.Entries[player]
		return !e.Absent || len(e.Above)+len(e.Below)+len(e.Remark) > 0
	}
	if slices.ContainsFunc(m.Rounds, appears) {
		return
	}
	m.Players = slices.Delete(m.Players, player, player+1)
	for i, round := range m.Rounds {
		m.Rounds[i].Entries = slices.Delete(round.Entries, player, player+1)
	}
}

// Standings are the state of a match after some of its rounds.
type Standings struct {
	Wins      []int // by player
	Champions []int // the players who were first to RoundsToWin; several may get there in one round
}

// Standings counts the finished rounds among the first n. Those after the game was won do not count.
func (m *Match) Standings(n int) Standings {
	standings := Standings{Wins: make([]int, len(m.Players))}
	for i := 0; i < n && m.Finished(i) && standings.Champions == nil; i++ {
		winners, _ := m.Rounds[i].Winners()
		for _, player := range winners {
			standings.Wins[player]++
			if standings.Wins[player] == RoundsToWin {
				standings.Champions = append(standings.Champions, player)
			}
		}
	}
	return standings
}
