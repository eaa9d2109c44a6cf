package cli

import (
	"time"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
)

type dicePuzzle struct {
	Date     string     `json:"date"`
	Table    string     `json:"table"`
	Solution string     `json:"solution"`
	Trick    dice.Trick `json:"trick"`
	Level    dice.Level `json:"level"`
}

func (c *call) dicePuzzle() *cobra.Command {
	var date, trick, level string
	var reveal bool
	cmd := c.verb("puzzle", "cli.dice-puzzle", 0, 0, func([]string) error {
		day, err := time.Parse(time.DateOnly, date)
		if err != nil {
			return i18n.Errorf("cli.bad-date", date)
		}
		p, err := dice.DailyPuzzle(day, dice.Trick(trick), dice.Level(level))
		if err != nil {
			return err
		}
		lines := []string{p.Table.String(), c.diceTableLine(p.Table)}
		if reveal {
			lines = append(lines, diceapp.Trick(c.lang, p.Trick), c.diceTableLine(p.Solution))
		}
		c.answer(dicePuzzle{date, p.Table.String(), p.Solution.String(), p.Trick, p.Level}, lines...)
		return nil
	})
	cmd.Flags().StringVar(&date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	cmd.Flags().StringVar(&trick, "trick", "", c.lang.T("flag.trick", dice.Tricks()))
	cmd.Flags().StringVar(&level, "level", string(dice.Normal), c.lang.T("flag.level", dice.Levels()))
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("flag.answer"))
	return cmd
}
