package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

func (c *call) mahjong() *cobra.Command {
	return c.group("mahjong", "mahjong-cli.about", c.mahjongCheck(), c.mahjongBest(), c.mahjongRank(), c.mahjongAdvise(), c.mahjongDeal())
}

// mahjongObject has a null value and expression for a hand with no reading.
func (c *call) mahjongObject(hand mahjong.Hand, s mahjong.Score) map[string]any {
	object := map[string]any{
		"hand": hand, "class": s.Class.String(), "value": nil, "expression": nil, "reasons": c.lang.MahjongReasons(s),
	}
	if s.Class == mahjong.None {
		object["fault"] = map[string]any{"cause": s.Fault.Cause, "position": s.Fault.Index + 1, "message": c.lang.MahjongError(s.Fault)}
	} else {
		object["value"], object["expression"] = s.Value.String(), s.Formula.Bracketed()
		object["formula"], object["numerical"] = s.Formula.String(), s.Numerical
	}
	return object
}

// mahjongReading is the formula, or the tiles if they make none.
func mahjongReading(hand mahjong.Hand, s mahjong.Score) string {
	if s.Class == mahjong.None {
		return i18n.MahjongSigns(hand.String())
	}
	return i18n.MahjongSigns(s.Formula.String())
}

func (c *call) mahjongLines(hand mahjong.Hand, s mahjong.Score) []string {
	lines := []string{mahjongReading(hand, s), c.lang.MahjongScore(s)}
	if myriads := c.lang.MahjongMyriads(s.Value); myriads != "" {
		lines[1] += " = " + myriads
	}
	for _, reason := range c.lang.MahjongReasons(s) {
		lines = append(lines, "  "+reason)
	}
	return lines
}

func readHand(text string, rules mahjong.Rules) (mahjong.Hand, error) {
	hand, err := mahjong.ParseHand(text)
	if err != nil {
		return nil, err
	}
	return hand, rules.CheckSize(hand)
}

func (c *call) mahjongCheck() *cobra.Command {
	var discards int
	var cmd *cobra.Command
	cmd = c.handVerb("check HAND", "mahjong-cli.check", func(text string, rules mahjong.Rules) error {
		if discards < 0 {
			return i18n.Errorf("mahjong-cli.bad-discards")
		}
		hand, err := readHand(text, rules)
		if err != nil {
			return err
		}
		score, err := mahjong.ScoreHand(context.Background(), hand, rules)
		if err != nil {
			return err
		}
		if score.Class == mahjong.None {
			c.code = max(c.code, ruleBroken)
		}
		object, lines := c.mahjongObject(hand, score), c.mahjongLines(hand, score)
		if cmd.Flags().Changed("discards") {
			d := mahjong.MayDeclare(hand, score, discards, rules)
			object["declare"] = map[string]bool{"allowed": d.Allowed(), "discards": d.Discards, "symbol": d.Symbol, "positive": d.Positive}
			lines = append(lines, c.declarationLines(d)...)
		}
		c.answer(object, lines...)
		return nil
	})
	cmd.Flags().IntVar(&discards, "discards", 0, c.lang.T("mahjong-flag.discards"))
	return cmd
}

func (c *call) declarationLines(d mahjong.Declaration) []string {
	lines := []string{c.lang.T("mahjong-cli.may-not-declare")}
	if d.Allowed() {
		lines[0] = c.lang.T("mahjong-cli.may-declare")
	}
	for i, holds := range []bool{d.Discards, d.Symbol, d.Positive} {
		lines = append(lines, map[bool]string{true: "  ✓ ", false: "  ✗ "}[holds]+c.lang.MahjongConditions()[i])
	}
	return lines
}

func (c *call) mahjongRank() *cobra.Command {
	return c.handVerb("rank HAND;HAND…", "mahjong-cli.rank", func(text string, rules mahjong.Rules) error {
		hands, scores, err := scoreTable(text, rules)
		if err != nil {
			return err
		}
		standings, err := mahjong.Rank(scores, rules)
		if err != nil {
			return err
		}
		var places, points, objects []any
		var lines []string
		for i, s := range standings {
			places, points, objects = append(places, s.Place), append(points, s.Points.Float()), append(objects, c.mahjongObject(hands[i], scores[i]))
			lines = append(lines, c.lang.T("mahjong-cli.standing", s.Place, s.Points.String(), mahjongReading(hands[i], scores[i]), c.lang.MahjongScore(scores[i])))
			if scores[i].Class == mahjong.None {
				lines = append(lines, "  "+c.lang.MahjongReasons(scores[i])[0])
			}
		}
		c.answer(map[string]any{"places": places, "points": points, "hands": objects}, lines...)
		return nil
	})
}

func scoreTable(text string, rules mahjong.Rules) (hands []mahjong.Hand, scores []mahjong.Score, err error) {
	if hands, err = mahjong.ParseHands(text); err != nil {
		return nil, nil, err
	}
	if err := rules.CheckTable(hands...); err != nil {
		return nil, nil, err
	}
	scores = make([]mahjong.Score, len(hands))
	for i, hand := range hands {
		if scores[i], err = mahjong.ScoreHand(context.Background(), hand, rules); err != nil {
			return nil, nil, err
		}
	}
	return hands, scores, nil
}

func (c *call) mahjongDeal() *cobra.Command {
	var flags mahjongFlags
	var seed uint64
	cmd := c.verb("deal", "mahjong-cli.deal", 0, 0, func([]string) error {
		rules, err := flags.rules()
		if err == nil {
			hand := mahjong.Deal(rules, seed).Sorted()
			c.answer(map[string]any{"hand": hand}, hand.String())
		}
		return err
	})
	c.addMahjongFlags(cmd, &flags)
	cmd.Flags().Uint64Var(&seed, "seed", 1, c.lang.T("flag.seed"))
	return cmd
}
