package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
)

func (f searchFlags) mahjong() mahjong.Options {
	return mahjong.Options{Threads: f.threads, Seed: f.seed}
}

func (c *call) arrangementObject(a mahjong.Arrangement) map[string]any {
	object := c.mahjongObject(a.Hand, a.Score)
	object["proven"] = a.Proven
	return object
}

func (c *call) mahjongBest() *cobra.Command {
	var flags searchFlags
	cmd := c.handVerb("best TILES", "mahjong-cli.best", func(text string, rules mahjong.Rules) error {
		tiles, err := readHand(text, rules)
		if err != nil {
			return err
		}
		var best mahjong.Arrangement
		seconds, err := c.search(flags, true, func(ctx context.Context) (err error) {
			best, err = mahjong.Best(ctx, tiles, rules, flags.mahjong(), func(a mahjong.Arrangement) {
				c.progress(c.lang.MahjongScore(a.Score))
			})
			return err
		})
		if err != nil {
			return err
		}
		verdict := c.lang.T("answer.best-in", seconds)
		if best.Proven {
			verdict = c.lang.T("answer.proven")
		}
		c.answer(c.arrangementObject(best), append(c.mahjongLines(best.Hand, best.Score), verdict)...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	return cmd
}

func (c *call) mahjongAdvise() *cobra.Command {
	var flags searchFlags
	var position mahjong.Position
	cmd := c.handVerb("advise TILES", "mahjong-cli.advise", func(text string, rules mahjong.Rules) (err error) {
		if position.Hand, err = mahjong.ParseHand(text); err != nil {
			return err
		}
		var advice mahjong.Advice
		if _, err := c.search(flags, true, func(ctx context.Context) (err error) {
			advice, err = mahjong.Advise(ctx, position, rules, flags.mahjong(), func(a mahjong.Advice) {
				if len(a.Changes) > 0 {
					c.progress(c.lang.MahjongChange(a.Changes[0]))
				}
			})
			return err
		}); err != nil {
			return err
		}
		c.printAdvice(advice)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	for name, to := range map[string]*mahjong.Hand{"seen": &position.Seen, "shown": &position.Shown} {
		cmd.Flags().Func(name, c.lang.T("mahjong-flag."+name), func(text string) error {
			tiles, err := mahjong.ParseHand(text)
			if *to = append(*to, tiles...); err != nil {
				return errors.New(c.lang.Describe(err))
			}
			return nil
		})
	}
	return cmd
}

func (c *call) printAdvice(advice mahjong.Advice) {
	changes := []map[string]any{}
	object := map[string]any{"now": nil, "unseen": advice.Unseen, "odds": advice.Odds, "proven": advice.Proven}
	var lines []string
	if advice.Now.Hand != nil {
		object["now"] = c.arrangementObject(advice.Now)
		lines = append(lines, c.adviceLine(c.lang.T("mahjong-cli.now"), advice.Now), c.lang.T("mahjong-cli.odds", 100*advice.Odds, advice.Unseen))
	}
	for _, change := range advice.Changes {
		item := c.arrangementObject(change.Best)
		delete(item, "reasons")
		item["draw"], item["discard"] = nil, nil
		if change.Draw != 0 {
			item["draw"], item["unseen"], item["odds"] = change.Draw.String(), change.Unseen, change.Odds
		}
		if change.Discard != 0 {
			item["discard"] = change.Discard.String()
		}
		changes, lines = append(changes, item), append(lines, c.adviceLine(c.lang.MahjongChange(change), change.Best))
	}
	if object["changes"] = changes; !advice.Proven {
		lines = append(lines, c.lang.T("mahjong-cli.unfinished"))
	}
	c.answer(object, lines...)
}

func (c *call) adviceLine(label string, a mahjong.Arrangement) string {
	verdict := c.lang.T("mahjong-cli.unproven")
	if a.Proven {
		verdict = c.lang.T("answer.proven")
	}
	return c.lang.T("mahjong-cli.item", label, mahjongReading(a.Hand, a.Score), c.lang.MahjongScore(a.Score), verdict)
}
