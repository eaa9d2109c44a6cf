package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/mahjongapp"
)

func (c *call) mahjongBest() *cobra.Command {
	var flags searchFlags
	cmd := c.handVerb("best TILES", "mahjong-cli.best", func(text string, rules mahjong.Rules) error {
		tiles, err := readHand(text, rules)
		if err != nil {
			return err
		}
		var best mahjong.Arrangement
		seconds, err := c.search(flags, true, func(ctx context.Context) (err error) {
			opts := mahjong.Options{Limits: flags.limits()}
			best, err = mahjong.Best(ctx, tiles, rules, opts, func(a mahjong.Arrangement) {
				c.progress(mahjongapp.Score(c.lang, a.Score))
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
		c.answer(c.arrangementJSON(best), append(c.mahjongLines(best.Hand, best.Score), verdict)...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	return cmd
}

func (c *call) mahjongAdvise() *cobra.Command {
	var flags searchFlags
	var position mahjong.Position
	cmd := c.handVerb("advise TILES", "mahjong-cli.advise", func(text string, rules mahjong.Rules) (err error) {
		position.Hand, err = mahjong.ParseHand(text)
		if err != nil {
			return err
		}
		var advice mahjong.Advice
		_, err = c.search(flags, true, func(ctx context.Context) (err error) {
			opts := mahjong.Options{Limits: flags.limits()}
			advice, err = mahjong.Advise(ctx, position, rules, opts, func(a mahjong.Advice) {
				if len(a.Changes) > 0 {
					c.progress(mahjongapp.Change(c.lang, a.Changes[0]))
				}
			})
			return err
		})
		if err != nil {
			return err
		}
		c.printAdvice(advice)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	for name, to := range map[string]*mahjong.Hand{"seen": &position.Seen, "shown": &position.Shown} {
		cmd.Flags().Func(name, c.lang.T("mahjong-flag."+name), func(text string) error {
			tiles, err := mahjong.ParseHand(text)
			*to = append(*to, tiles...)
			if err != nil {
				return errors.New(c.lang.Describe(err))
			}
			return nil
		})
	}
	return cmd
}

type adviceJSON struct {
	Now     *arrangementJSON `json:"now"`
	Unseen  int              `json:"unseen"`
	Odds    float64          `json:"odds"`
	Proven  bool             `json:"proven"`
	Changes []tileChangeJSON `json:"changes"`
}

type tileChangeJSON struct {
	Draw    *string `json:"draw"`
	Discard *string `json:"discard"`
	Unseen  int     `json:"unseen,omitempty"`
	Odds    float64 `json:"odds,omitempty"`
	arrangementJSON
}

// tileJSON is null for no tile.
func tileJSON(tile mahjong.Tile) *string {
	if tile == 0 {
		return nil
	}
	return new(tile.String())
}

func (c *call) printAdvice(advice mahjong.Advice) {
	object := adviceJSON{Unseen: advice.Unseen, Odds: advice.Odds, Proven: advice.Proven, Changes: []tileChangeJSON{}}
	var lines []string
	if advice.Now.Hand != nil {
		object.Now = new(c.arrangementJSON(advice.Now))
		lines = append(lines,
			c.adviceLine(c.lang.T("mahjong-cli.now"), advice.Now),
			c.lang.T("mahjong-cli.odds", 100*advice.Odds, advice.Unseen))
	}
	for _, change := range advice.Changes {
		best := c.arrangementJSON(change.Best)
		best.Reasons = nil
		item := tileChangeJSON{tileJSON(change.Draw), tileJSON(change.Discard), change.Unseen, change.Odds, best}
		object.Changes = append(object.Changes, item)
		lines = append(lines, c.adviceLine(mahjongapp.Change(c.lang, change), change.Best))
	}
	if !advice.Proven {
		lines = append(lines, c.lang.T("mahjong-cli.unfinished"))
	}
	c.answer(object, lines...)
}

func (c *call) adviceLine(label string, a mahjong.Arrangement) string {
	verdict := c.lang.T("mahjong-cli.unproven")
	if a.Proven {
		verdict = c.lang.T("answer.proven")
	}
	reading := mahjongapp.Reading(a.Hand, a.Score)
	return c.lang.T("mahjong-cli.item", label, reading, mahjongapp.Arrangement(c.lang, a), verdict)
}
