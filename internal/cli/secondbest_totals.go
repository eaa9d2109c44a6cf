package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kaiseki/engine/secondbest"
)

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
	var raw, distinct []int
	lines := []string{c.lang.T("secondbest-cli.count-heading")}
	for stones, count := range counts {
		raw, distinct = append(raw, count.Raw), append(distinct, count.Distinct)
		lines = append(lines, c.lang.T("secondbest-cli.count-row", stones, count.Raw, count.Distinct))
	}
	c.answer(map[string]any{
		"raw": sumOf(raw), "total": sumOf(distinct), "by_stones": distinct, "raw_by_stones": raw, "method": method,
	}, append(lines, c.lang.T("secondbest-cli.count-total", sumOf(raw), sumOf(distinct)))...)
}

func sumOf(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func (c *call) secondBestStats() *cobra.Command {
	var table secondBestTable
	cmd := c.verb("stats", "secondbest-cli.stats", 0, 0, func([]string) error {
		if err := c.loadSecondBest(&table); err != nil {
			return err
		}
		d, start := table.Distances(), table.Value(secondbest.Start())
		rows := make([][2]int, max(len(d.Wins), len(d.Losses)))
		for column, counts := range [][]int{d.Wins, d.Losses} {
			for distance, count := range counts {
				rows[distance][column] = count
			}
		}
		lines := []string{c.lang.T("secondbest-cli.stats-heading")}
		for distance, row := range rows {
			lines = append(lines, c.lang.T("secondbest-cli.stats-row", distance, row[0], row[1]))
		}
		lines = append(lines,
			c.lang.T("secondbest-cli.stats-total", sumOf(d.Wins), sumOf(d.Losses)),
			c.lang.T("secondbest-cli.stats-draws", d.Draws),
			c.lang.T("secondbest-cli.stats-both", d.BothLines),
			c.lang.T("secondbest-cli.stats-start", c.lang.SecondBestValue(start)))
		c.answer(map[string]any{
			"total": sumOf(d.Wins) + sumOf(d.Losses) + d.Draws, "wins": sumOf(d.Wins), "losses": sumOf(d.Losses), "draws": d.Draws,
			"both_lines": d.BothLines, "wins_by_distance": d.Wins, "losses_by_distance": d.Losses,
			"longest_win": len(d.Wins) - 1, "longest_loss": len(d.Losses) - 1, "start": valueObject(start),
		}, lines...)
		return nil
	})
	c.addSecondBestFlags(cmd, &table)
	return cmd
}

func (c *call) secondBestVerify() *cobra.Command {
	var table secondBestTable
	cmd := c.verb("verify", "secondbest-cli.verify", 0, 0, func([]string) error {
		if err := c.loadSecondBest(&table); err != nil {
			return err
		}
		var positions int
		err := c.finish(table.flags, func(ctx context.Context) (err error) {
			positions, err = table.Verify(ctx, c.secondBestOptions(table.flags, "secondbest-cli.verifying"))
			return err
		})
		if wrong, ok := errors.AsType[*secondbest.Error](err); ok {
			c.code = max(c.code, ruleBroken)
			message := c.lang.Describe(wrong)
			c.answer(map[string]any{"valid": false, "position": wrong.Text, "message": message}, message)
			return nil
		} else if err != nil {
			return err
		}
		c.answer(map[string]any{"valid": true, "positions": positions}, c.lang.T("secondbest-cli.verified", positions))
		return nil
	})
	c.addSecondBestFlags(cmd, &table)
	return cmd
}
