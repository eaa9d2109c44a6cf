package cli

import (
	"math"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
)

func (c *call) oq() *cobra.Command {
	return c.group("oq", "oq-cli.about", c.oqEval(), perft(c, "oq-cli.perft", c.oqVerb, game.Perft[oq.Position]), c.oqReplay())
}

func (c *call) addOQRules(cmd *cobra.Command, r *oq.Rules) {
	cmd.Flags().BoolVar(&r.RockIgnoresFlips, "rock-ignores-flips", false, c.lang.T("oq-cli.flag-rock-ignores-flips"))
	cmd.Flags().BoolVar(&r.NoRepetition, "no-repetition", false, c.lang.T("oq-cli.flag-no-repetition"))
	cmd.Flags().BoolVar(&r.NoPlyLimit, "no-ply-limit", false, c.lang.T("oq-cli.flag-no-ply-limit"))
}

// oqVerb is a command that answers each position it is given.
func (c *call) oqVerb(use, about string, answer func(oq.Position) error) *cobra.Command {
	var rules oq.Rules
	cmd := c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		return c.eachInput(args, func(text string) error {
			p, err := rules.ParsePosition(text)
			if err != nil {
				return err
			}
			return answer(p)
		})
	})
	c.addOQRules(cmd, &rules)
	return cmd
}

// drawOQ shows the board, with each hand on its own side.
func (c *call) drawOQ(p oq.Position) []string {
	lines := []string{"    a b c d e f g"}
	text := p.String()
	for row := range oq.Ranks {
		line := string(rune('0'+oq.Ranks-row)) + "  "
		for _, letter := range text[row*(oq.Files+1):][:oq.Files] {
			line += " " + string(letter)
		}
		lines = append(lines, line)
	}
	lines[1] += "    " + c.lang.T("oq-cli.hand", c.lang.OQSide(oq.Second), p.Hand(oq.Second))
	lines[oq.Ranks] += "    " + c.lang.T("oq-cli.hand", c.lang.OQSide(oq.First), p.Hand(oq.First))
	hidden := ""
	for f := oq.O; f <= oq.W; f++ {
		if n := p.Hidden(f); n > 0 {
			hidden += " " + f.Letter() + "×" + c.lang.Number(n)
		}
	}
	if hidden != "" {
		lines = append(lines, c.lang.T("oq-cli.unrevealed", hidden[1:]))
	}
	return lines
}

// oqState says how a game ended, or whose turn it is.
func (c *call) oqState(p oq.Position, outcome oq.Outcome) string {
	switch {
	case outcome.Drawn():
		return c.lang.T("oq-cli.drawn", c.lang.OQReason(outcome.Reason))
	case outcome.Over():
		return c.lang.T("oq-cli.won", c.lang.OQSide(outcome.Winner), c.lang.OQReason(outcome.Reason))
	}
	return c.lang.T("oq-cli.turn", c.lang.OQSide(p.Turn()))
}
