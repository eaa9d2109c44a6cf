package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
)

type diceCensus struct {
	Rolls    int64              `json:"rolls"`
	Unused   map[string]int64   `json:"unused"` // rolls, by their best score
	Chance   map[string]float64 `json:"chance"`
	Worst    []string           `json:"worst"`
	Dice     []string           `json:"dice"` // the faces that the chances assume
	Complete bool               `json:"complete"`
}

func (c *call) diceCensus() *cobra.Command {
	var flags searchFlags
	var rules dice.Rules
	var faces string
	opts := dice.CensusOptions{Progress: func(done, total int64) {
		c.progress(c.lang.T("cli.census-progress", done, total, 100*float64(done)/float64(total)))
	}}
	cmd := c.verb("census", "cli.dice-census", 0, 0, func([]string) (err error) {
		opts.Limits = flags.limits()
		opts.Faces, err = dice.ParseFaces(faces)
		if err != nil {
			return &i18n.InputError{File: "--faces", Err: err}
		}
		var census dice.Census
		_, err = c.search(flags, false, func(ctx context.Context) (err error) {
			census, err = dice.TakeCensus(ctx, rules, opts)
			return err
		})
		if err == nil {
			c.answerDiceCensus(census, opts.Faces, rules)
		}
		return err
	})
	c.addSearchFlags(cmd, &flags)
	c.addDiceRules(cmd, &rules)
	cmd.Flags().StringVar(&faces, "faces", "", c.lang.T("dice-cli.flag-faces"))
	return cmd
}

func (c *call) answerDiceCensus(census dice.Census, faces dice.Faces, rules dice.Rules) {
	answer := diceCensus{
		Unused: map[string]int64{}, Chance: map[string]float64{}, Worst: []string{},
		Dice: faces.Dice(rules), Complete: census.Complete,
	}
	var throws int64
	for unused := range census.Rolls {
		answer.Rolls += census.Rolls[unused]
		throws += census.Throws[unused]
	}
	lines := []string{c.lang.T("cli.census-rolls", answer.Rolls), c.lang.T("cli.census-heading")}
	if !census.Complete {
		lines[0] = c.lang.T("cli.census-stopped", answer.Rolls)
	}
	for unused, count := range census.Rolls {
		if count > 0 {
			score, chance := strconv.Itoa(unused), float64(census.Throws[unused])/float64(throws)
			answer.Unused[score], answer.Chance[score] = count, chance
			lines = append(lines, c.lang.T("cli.census-row", unused, count, 100*chance))
		}
	}
	for _, roll := range census.Worst {
		answer.Worst = append(answer.Worst, roll.String())
	}
	examples := strings.Join(answer.Worst[:min(len(answer.Worst), 4)], ", ")
	lines = append(lines, c.lang.T("cli.census-worst", len(answer.Worst), examples))
	c.answer(answer, append(lines, c.lang.T("dice-cli.assumes", diceapp.DiceSet(c.lang, faces, rules)))...)
}
