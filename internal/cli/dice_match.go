package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

type diceMatch struct {
	Players []string    `json:"players"`
	Rounds  []diceRound `json:"rounds"`
	Wins    []int       `json:"wins"`
	Winner  *string     `json:"winner"` // only if there is exactly one
	Winners []string    `json:"winners"`
}

type diceRound struct {
	Winners  []string `json:"winners"`
	Unused   []*int   `json:"unused"` // by player
	Finished bool     `json:"finished"`
}

func (c *call) diceMatch() *cobra.Command {
	return c.verb("match FILE", "dice-cli.match", 1, 1, func(args []string) error {
		return c.openFile(args[0], diceapp.MaxFileSize, c.answerDiceMatch)
	})
}

func (c *call) answerDiceMatch(file open.File) error {
	read, err := diceapp.Read(file)
	if err != nil {
		return err
	}
	match := read.Match
	if match == nil {
		return i18n.Errorf("dice-cli.not-a-match")
	}
	standings := match.Standings(len(match.Rounds))
	answer := diceMatch{
		Rounds: []diceRound{}, Wins: standings.Wins,
		Winners: diceapp.PlayerNames(c.lang, match, standings.Champions...),
	}
	for player := range match.Players {
		answer.Players = append(answer.Players, diceapp.PlayerNames(c.lang, match, player)...)
	}
	var lines []string
	for _, ignored := range read.Ignored {
		lines = append(lines, c.lang.T("cli.ignored", ignored.Line, ignored.Text))
	}
	for i := range match.Rounds {
		round := c.diceRound(match, i)
		begun := slices.ContainsFunc(round.Unused, func(score *int) bool { return score != nil })
		if round.Finished || begun || i == 0 { // a saved match may end with the next round, still blank
			answer.Rounds = append(answer.Rounds, round)
			lines = append(lines, diceapp.RoundResult(c.lang, match, i))
		}
	}
	if len(answer.Winners) == 1 {
		answer.Winner = &answer.Winners[0]
	}
	if len(answer.Winners) > 0 {
		lines = append(lines, c.lang.T("dice.champions", diceapp.PlayerList(c.lang, match, standings.Champions...)))
	}
	c.answer(answer, lines...)
	return nil
}

func (c *call) diceRound(match *dice.Match, i int) diceRound {
	round := diceRound{Winners: []string{}, Finished: match.Finished(i)}
	if round.Finished {
		winners, _ := match.Rounds[i].Winners()
		round.Winners = diceapp.PlayerNames(c.lang, match, winners...)
	}
	round.Unused = make([]*int, len(match.Players))
	for player, entry := range match.Rounds[i].Entries {
		if unused, known := entry.Score(); known {
			round.Unused[player] = &unused
		}
	}
	return round
}
