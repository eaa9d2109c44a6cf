package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mahjongapp"
)

func (c *call) mahjong() *cobra.Command {
	return c.group("mahjong", "mahjong-cli.about",
		c.mahjongCheck(), c.mahjongBest(), c.mahjongRank(), c.mahjongAdvise(), c.mahjongDeal(),
		c.mahjongSheet(), c.mahjongSelfPlay(), c.mahjongPuzzle())
}

func (c *call) mahjongLines(hand mahjong.Hand, s mahjong.Score) []string {
	lines := []string{mahjongapp.Reading(hand, s), mahjongapp.Score(c.lang, s)}
	if myriads := mahjongapp.Myriads(s.Value); myriads != "" {
		lines[1] += " = " + myriads
	}
	for _, reason := range mahjongapp.Reasons(c.lang, s) {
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

type handCheckJSON struct {
	handJSON
	Sides   []*string        `json:"sides,omitempty"` // null for a side with no value
	Declare *declarationJSON `json:"declare,omitempty"`
}

type declarationJSON struct {
	Allowed  bool `json:"allowed"`
	Discards bool `json:"discards"`
	Symbol   bool `json:"symbol"`
	Positive bool `json:"positive"`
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
		object, lines := handCheckJSON{handJSON: c.handJSON(hand, score)}, c.mahjongLines(hand, score)
		sides := mahjong.Sides(hand, score, rules)
		for _, side := range sides {
			var value *string
			if side != nil {
				value = new(side.Value.String())
			}
			object.Sides = append(object.Sides, value)
		}
		for _, line := range mahjongapp.SideLines(c.lang, score, sides) {
			lines = append(lines, "  "+line)
		}
		if cmd.Flags().Changed("discards") {
			d := mahjong.MayDeclare(hand, score, discards, rules)
			object.Declare = &declarationJSON{d.Allowed(), d.Discards, d.Symbol, d.Positive}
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
	for _, condition := range mahjongapp.Conditions(c.lang, d) {
		mark := "  ✗ "
		if condition.Holds {
			mark = "  ✓ "
		}
		lines = append(lines, mark+condition.Text)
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
		object := rankingJSON{standingsJSON: newStandingsJSON(standings)}
		var lines []string
		for i, s := range standings {
			object.Hands = append(object.Hands, c.handJSON(hands[i], scores[i]))
			reading, score := mahjongapp.Reading(hands[i], scores[i]), mahjongapp.Score(c.lang, scores[i])
			lines = append(lines, c.lang.T("mahjong-cli.standing", s.Place, s.Points.String(), reading, score))
			if scores[i].Class == mahjong.None {
				lines = append(lines, "  "+mahjongapp.Reasons(c.lang, scores[i])[0])
			}
		}
		c.answer(object, lines...)
		return nil
	})
}

func scoreTable(text string, rules mahjong.Rules) (hands []mahjong.Hand, scores []mahjong.Score, err error) {
	hands, err = mahjong.ParseHands(text)
	if err != nil {
		return nil, nil, err
	}
	if err := rules.CheckTable(hands...); err != nil {
		return nil, nil, err
	}
	scores = make([]mahjong.Score, len(hands))
	for i, hand := range hands {
		scores[i], err = mahjong.ScoreHand(context.Background(), hand, rules)
		if err != nil {
			return nil, nil, err
		}
	}
	return hands, scores, nil
}

type dealJSON struct {
	Hand mahjong.Hand `json:"hand"`
}

func (c *call) mahjongDeal() *cobra.Command {
	var flags mahjongFlags
	var seed uint64
	cmd := c.verb("deal", "mahjong-cli.deal", 0, 0, func([]string) error {
		rules, err := flags.rules()
		if err == nil {
			hand := mahjong.Deal(rules, seed).Sorted()
			c.answer(dealJSON{hand}, hand.String())
		}
		return err
	})
	c.addMahjongFlags(cmd, &flags)
	cmd.Flags().Uint64Var(&seed, "seed", 1, c.lang.T("flag.seed"))
	return cmd
}
