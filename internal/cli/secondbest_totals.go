package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/boardgame/secondbestapp"
)

type countJSON struct {
	Raw         int    `json:"raw"`
	Total       int    `json:"total"`
	ByStones    []int  `json:"by_stones"`
	RawByStones []int  `json:"raw_by_stones"`
	Method      string `json:"method"`
}

func (c *call) secondBestCount() *cobra.Command {
	var flags searchFlags
	var enumerate bool
	cmd := c.verb("count", "secondbest-cli.count", 0, 0, func([]string) error {
		if !enumerate {
			c.answerCounts(secondbest.CountByLemma(), "lemma")
			return nil
		}
		return c.finish(flags, func(ctx context.Context) error {
			counts, err := secondbest.CountByEnumeration(ctx)
			if err == nil {
				c.answerCounts(counts, "enumeration")
			}
			return err
		})
	})
	c.addExactFlags(cmd, &flags)
	cmd.Flag("threads").Hidden = true // it runs on all
	cmd.Flags().BoolVar(&enumerate, "enumerate", false, c.lang.T("secondbest-cli.flag-enumerate"))
	return cmd
}

func (c *call) answerCounts(counts [2*secondbest.Stones + 1]secondbest.Count, method string) {
	answer := countJSON{Method: method}
	lines := []string{c.lang.T("secondbest-cli.count-heading")}
	for stones, count := range counts {
		answer.RawByStones = append(answer.RawByStones, count.Raw)
		answer.ByStones = append(answer.ByStones, count.Distinct)
		lines = append(lines, c.lang.T("secondbest-cli.count-row", stones, count.Raw, count.Distinct))
	}
	answer.Raw, answer.Total = secondbestapp.Sum(answer.RawByStones), secondbestapp.Sum(answer.ByStones)
	c.answer(answer, append(lines, c.lang.T("secondbest-cli.count-total", answer.Raw, answer.Total))...)
}

// solvedVerb is a command that answers from the whole table.
func (c *call) solvedVerb(
	g boardGame, f *boardFlags, use, about string, answer func(*secondbest.Table) error,
) *cobra.Command {
	cmd := c.verb(use, about, 0, 0, func([]string) error {
		table, err := c.secondBestTable(g, f)
		if err != nil {
			return err
		}
		return answer(table)
	})
	c.addHouseRules(cmd, g, f)
	c.addEngineFlags(cmd, g, f, 0)
	return cmd
}

type distancesJSON struct {
	Total            int       `json:"total"`
	Wins             int       `json:"wins"`
	Losses           int       `json:"losses"`
	Draws            int       `json:"draws"`
	BothLines        int       `json:"both_lines"`
	WinsByDistance   []int     `json:"wins_by_distance"`
	LossesByDistance []int     `json:"losses_by_distance"`
	LongestWin       int       `json:"longest_win"`
	LongestLoss      int       `json:"longest_loss"`
	Start            valueJSON `json:"start"`
}

func (c *call) secondBestStats(g boardGame) *cobra.Command {
	return c.solvedVerb(g, &boardFlags{}, "stats", "secondbest-cli.stats", func(table *secondbest.Table) error {
		d, start := table.Distances(), table.Value(secondbest.Start())
		wins, losses := secondbestapp.Sum(d.Wins), secondbestapp.Sum(d.Losses)
		lines := []string{c.lang.T("secondbest-cli.stats-heading")}
		for distance, row := range secondbestapp.SideBySide(d.Wins, d.Losses) {
			lines = append(lines, c.lang.T("secondbest-cli.stats-row", distance, row[0], row[1]))
		}
		lines = append(lines,
			c.lang.T("secondbest-cli.stats-total", wins, losses),
			c.lang.T("secondbest-cli.stats-draws", d.Draws),
			c.lang.T("secondbest-cli.stats-both", d.BothLines),
			c.lang.T("secondbest-cli.stats-start", c.provenText(start)))
		c.answer(distancesJSON{
			Total: wins + losses + d.Draws, Wins: wins, Losses: losses, Draws: d.Draws, BothLines: d.BothLines,
			WinsByDistance: d.Wins, LossesByDistance: d.Losses,
			LongestWin: len(d.Wins) - 1, LongestLoss: len(d.Losses) - 1, Start: newValueJSON(start),
		}, lines...)
		return nil
	})
}

type verifyJSON struct {
	Valid     bool   `json:"valid"`
	Positions int    `json:"positions,omitempty"`
	Position  string `json:"position,omitempty"`
	Message   string `json:"message,omitempty"`
}

func (c *call) secondBestVerify(g boardGame) *cobra.Command {
	var f boardFlags
	return c.solvedVerb(g, &f, "verify", "secondbest-cli.verify", func(table *secondbest.Table) error {
		options := secondbest.Options{Limits: f.limits(), Progress: func(share float64) {
			c.progress(c.lang.T("secondbest-cli.verifying", 100*share))
		}}
		var positions int
		err := c.finish(f.searchFlags, func(ctx context.Context) (err error) {
			positions, err = table.Verify(ctx, options)
			return err
		})
		if wrong, ok := errors.AsType[*secondbest.Error](err); ok {
			c.code = max(c.code, ruleBroken)
			message := c.lang.Describe(wrong)
			c.answer(verifyJSON{Position: wrong.Text, Message: message}, message)
			return nil
		}
		if err == nil {
			c.answer(verifyJSON{Valid: true, Positions: positions}, c.lang.T("secondbest-cli.verified", positions))
		}
		return err
	})
}
