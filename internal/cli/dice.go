package cli

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
)

func (c *call) dice() *cobra.Command {
	return c.group("dice", "cli.dice", c.diceSolve(), c.diceCheck(), c.diceHint(), c.dicePuzzle(), c.diceCensus())
}

func (c *call) addDiceRules(cmd *cobra.Command, rules *dice.Rules) {
	standard, flags := dice.StandardRules(), cmd.Flags()
	flags.IntVar(&rules.Digits, "digits", standard.Digits, c.lang.T("flag.digits"))
	flags.IntVar(&rules.Operators, "operators", standard.Operators, c.lang.T("flag.operators"))
	flags.IntVar(&rules.Chips, "chips", standard.Chips, c.lang.T("flag.chips"))
	flags.BoolVar(&rules.WholeDivision, "whole-division", false, c.lang.T("dice.whole-division"))
	flags.BoolVar(&rules.TurnSix, "turn-six", false, c.lang.T("dice.turn-six"))
}

// tableVerb is a command that answers each table it is given.
func (c *call) tableVerb(use, about string, answer func(dice.Table) error) *cobra.Command {
	var rules dice.Rules
	cmd := c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		if err := rules.Validate(); err != nil {
			return err
		}
		return c.eachInput(args, func(text string) error {
			table, err := dice.ParseTable(text, rules)
			if err != nil {
				return err
			}
			return answer(table)
		})
	})
	c.addDiceRules(cmd, &rules)
	return cmd
}

// equations is never nil, so that JSON gets a list.
func equations(t dice.Table) []string { return append([]string{}, t.Equations...) }

func (c *call) tableLine(t dice.Table) string {
	line := strings.Join(t.Equations, ", ")
	if tray := t.Tray(); tray != "" {
		line += "  " + c.lang.T("cli.tray", strings.Join(strings.Split(tray, ""), " "))
	}
	return "  " + i18n.Signs(strings.TrimSpace(line))
}

func (c *call) diceSolve() *cobra.Command {
	var flags searchFlags
	var opts dice.Options
	cmd := c.tableVerb("solve ROLL", "cli.dice-solve", func(t dice.Table) error {
		var best dice.Solution
		opts.Progress = func(s dice.Solution) { c.progress(c.lang.DiceScore(s.Unused)) }
		seconds, err := c.search(flags, true, func(ctx context.Context) (err error) {
			best, err = dice.Solve(ctx, t.Roll, opts)
			return err
		})
		if err != nil {
			return err
		}
		claim := c.lang.T("answer.proven")
		if !best.Proven {
			claim = c.lang.T("answer.best-in", seconds)
		}
		lines := []string{c.lang.T("cli.dice-best", i18n.Signs(t.Roll.String()), c.lang.DiceScore(best.Unused), claim)}
		var tables [][]string
		for _, table := range best.Tables {
			lines, tables = append(lines, c.tableLine(table)), append(tables, equations(table))
		}
		c.answer(map[string]any{
			"roll": t.Roll.String(), "unused": best.Unused, "proven": best.Proven,
			"equations": tables[0], "tables": tables,
		}, lines...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	cmd.Flags().IntVar(&opts.Tables, "tables", 1, c.lang.T("flag.tables"))
	return cmd
}

func (c *call) diceCheck() *cobra.Command {
	return c.tableVerb("check TABLE", "cli.dice-check", func(t dice.Table) error {
		verdict := dice.Check(t)
		object := map[string]any{"valid": verdict.Valid(), "unused": verdict.Unused}
		lines := []string{c.lang.T("cli.dice-valid", c.lang.DiceScore(verdict.Unused))}
		if !verdict.Valid() {
			c.code = max(c.code, ruleBroken)
			lines = []string{c.lang.T("cli.dice-invalid", c.lang.DiceScore(verdict.Unused))}
			var faults []map[string]any
			for _, f := range verdict.Faults {
				message := c.lang.T("cli.in-equation", i18n.Signs(t.Equations[f.Equation]), c.lang.Fault(t, f))
				faults = append(faults, map[string]any{"equation": f.Equation + 1, "rule": f.Rule, "message": message})
				lines = append(lines, "  "+message)
			}
			object["rule"], object["faults"] = verdict.Faults[0].Rule, faults
		}
		c.answer(object, lines...)
		return nil
	})
}

func (c *call) diceHint() *cobra.Command {
	var flags searchFlags
	cmd := c.tableVerb("hint TABLE", "cli.dice-hint", func(t dice.Table) error {
		var hint dice.Hint
		if _, err := c.search(flags, true, func(ctx context.Context) (err error) {
			hint, err = dice.Improve(ctx, t, 0)
			return err
		}); err != nil {
			return err
		}
		object := map[string]any{"moves": hint.Moves, "unused": hint.Unused, "proven": hint.Proven, "equations": equations(hint.Table), "trick": nil}
		lines := []string{c.lang.DiceHint(hint.Moves, hint.Unused, hint.Proven)}
		if hint.Trick != "" {
			object["trick"], lines = hint.Trick, append(lines, c.lang.Trick(hint.Trick))
		}
		c.answer(object, append(lines, c.tableLine(hint.Table))...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	return cmd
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
		lines := []string{p.Table.String(), c.tableLine(p.Table)}
		if reveal {
			lines = append(lines, c.lang.Trick(p.Trick), c.tableLine(p.Solution))
		}
		c.answer(map[string]any{"date": date, "table": p.Table.String(), "solution": p.Solution.String(), "trick": p.Trick, "level": p.Level}, lines...)
		return nil
	})
	cmd.Flags().StringVar(&date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	cmd.Flags().StringVar(&trick, "trick", "", c.lang.T("flag.trick", dice.Tricks()))
	cmd.Flags().StringVar(&level, "level", string(dice.Normal), c.lang.T("flag.level", dice.Levels()))
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("flag.answer"))
	return cmd
}

func (c *call) diceCensus() *cobra.Command {
	var flags searchFlags
	var rules dice.Rules
	cmd := c.verb("census", "cli.dice-census", 0, 0, func([]string) error {
		var census dice.Census
		if _, err := c.search(flags, false, func(ctx context.Context) (err error) {
			census, err = dice.TakeCensus(ctx, rules, dice.CensusOptions{Threads: flags.threads, Progress: func(done, total int64) {
				c.progress(c.lang.T("cli.census-progress", done, total, 100*float64(done)/float64(total)))
			}})
			return err
		}); err != nil {
			return err
		}
		c.answerCensus(census)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	c.addDiceRules(cmd, &rules)
	return cmd
}

func (c *call) answerCensus(census dice.Census) {
	var rolls, throws int64
	for unused := range census.Rolls {
		rolls, throws = rolls+census.Rolls[unused], throws+census.Throws[unused]
	}
	lines := []string{c.lang.T("cli.census-rolls", rolls), c.lang.T("cli.census-heading")}
	if !census.Complete {
		lines[0] = c.lang.T("cli.census-stopped", rolls)
	}
	counts, chances := map[string]int64{}, map[string]float64{}
	for unused, count := range census.Rolls {
		if score := strconv.Itoa(unused); count > 0 {
			counts[score], chances[score] = count, float64(census.Throws[unused])/float64(throws)
			lines = append(lines, c.lang.T("cli.census-row", unused, count, 100*chances[score]))
		}
	}
	worst := []string{}
	for _, roll := range census.Worst {
		worst = append(worst, roll.String())
	}
	lines = append(lines, c.lang.T("cli.census-worst", len(worst), strings.Join(worst[:min(len(worst), 4)], ", ")))
	c.answer(map[string]any{"rolls": rolls, "unused": counts, "chance": chances, "worst": worst, "complete": census.Complete}, lines...)
}
