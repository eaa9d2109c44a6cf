package dice

import (
	"fmt"
	"slices"
	"testing"
)

// playRounds enters a count for each player present, round by round.
func playRounds(t *testing.T, m *Match, rounds ...[]int) {
	t.Helper()
	for _, counts := range rounds {
		round := m.Unfinished()
		for i, player := range round.Present() {
			if err := round.Entries[player].SetCount(counts[i]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestRoundWinners(t *testing.T) {
	const roll = "001234466679 *+-"
	for _, c := range []struct{ first, second, want string }{
		{"2", "1", "[1] 1"},
		{"0", "0", "[0 1] 0"},
		{"", "", "[] 0"},
		{roll, roll, "[] 0"},
		{roll, "17", "[1] 17"},
		{"", "18", "[1] 18"},
		{"left 0, " + roll, "1", "[0] 0"},
		{"left 0, " + roll + " : 30*7=210, 6=6=6+4-4", "1", "[0 1] 1"},
		{"left 0, " + roll + " : 30*7=211", "12", "[1] 12"},
	} {
		match := mustFile(t, "round: 1\nplayer: A | "+c.first+"\nplayer: B | "+c.second).Match
		if got := fmt.Sprint(match.Rounds[0].Winners()); got != c.want {
			t.Errorf("%q against %q: got %s, want %s", c.first, c.second, got, c.want)
		}
	}
}

func TestFirstToThreeWins(t *testing.T) {
	m := NewMatch([]string{"A", "B"}, StandardRules())
	playRounds(t, &m, []int{0, 1}, []int{2, 2}, []int{3, 1})
	if got := m.Standings(3); !slices.Equal(got.Wins, []int{2, 2}) || got.Champions != nil {
		t.Errorf("after three rounds: %+v", got)
	}
	if err := m.Unfinished().Entries[1].SetCount(0); err != nil || m.Finished(3) || m.Standings(4).Champions != nil {
		t.Errorf("a round counts while a player has no result: %v", err)
	}
	playRounds(t, &m, []int{1, 0}, []int{0, 5})
	if got := m.Standings(5); !slices.Equal(got.Wins, []int{2, 3}) || !slices.Equal(got.Champions, []int{1}) {
		t.Errorf("after five rounds: %+v", got)
	}
}

func TestFinishedRoundsStandWhenPlayersComeAndGo(t *testing.T) {
	m := NewMatch([]string{"A", "B", "C", "never played"}, StandardRules())
	m.RemovePlayer(3)
	playRounds(t, &m, []int{0, 1, 2})
	m.RemovePlayer(0)
	m.AddPlayer("D")
	playRounds(t, &m, []int{3, 4, 5})
	const want = `round: 1
player: A | left 0
player: B | left 1
player: C | left 2
player: D | absent
round: 2
player: A | absent
player: B | left 3
player: C | left 4
player: D | left 5
`
	if got := (File{Match: &m}).String(); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := mustFile(t, want).Match.Standings(2).Wins; !slices.Equal(got, []int{1, 1, 0, 0}) {
		t.Errorf("wins: %v", got)
	}
}
