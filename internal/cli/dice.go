package cli

import (
	"context"
	"math"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

func (c *call) dice() *cobra.Command {
	return c.group("dice", "cli.dice",
		c.diceSolve(), c.diceCheck(), c.diceHint(), c.diceMatch(), c.dicePuzzle(), c.diceCensus())
}

func (c *call) addDiceRules(cmd *cobra.Command, rules *dice.Rules) {
	standard, flags := dice.StandardRules(), cmd.Flags()
	flags.IntVar(&rules.Digits, "digits", standard.Digits, c.lang.T("flag.digits"))
	flags.IntVar(&rules.Operators, "operators", standard.Operators, c.lang.T("flag.operators"))
	flags.IntVar(&rules.Chips, "chips", standard.Chips, c.lang.T("flag.chips"))
	flags.BoolVar(&rules.WholeDivision, "whole-division", false, c.lang.T("dice.whole-division"))
	flags.BoolVar(&rules.TurnSix, "turn-six", false, c.lang.T("dice.turn-six"))
}

// diceTableVerb is a command that answers the table in its arguments, or each table of a
// file or of stdin.
func (c *call) diceTableVerb(use, about string, answer func(dice.Table) error) *cobra.Command {
	var rules dice.Rules
	answerLine := func(line string) error {
		entry, err := dice.ParseLine(line, rules)
		if err != nil {
			return err
		}
		rules = entry.Rules
		if !entry.HasRoll() {
			return nil
		}
		return answer(entry.Table)
	}
	answerFile := func(file open.File) error {
		read, err := diceapp.ReadUnder(file, rules)
		tables := diceapp.Tables(read)
		if err == nil && len(tables) == 0 {
			return &dice.Error{Cause: dice.NoRoll}
		}
		for i := 0; i < len(tables) && err == nil && !c.interrupted; i++ {
			err = answer(tables[i])
		}
		return err
	}
	cmd := c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		if err := rules.Validate(); err != nil {
			return err
		}
		text := strings.Join(args, " ")
		if text == "-" {
			return c.eachInput(args, answerLine)
		}
		table, err := dice.ParseTable(text, rules)
		if err == nil {
			return answer(table)
		}
		if _, missing := os.Stat(text); missing != nil {
			return err
		}
		return c.openFile(text, diceapp.MaxFileSize, answerFile)
	})
	c.addDiceRules(cmd, &rules)
	return cmd
}

// diceEquations is never nil, so that JSON gets a list.
func diceEquations(t dice.Table) []string { return append([]string{}, t.Equations...) }

func (c *call) diceTableLine(t dice.Table) string {
	line := strings.Join(t.Equations, ", ")
	if tray := t.Tray(); tray != "" {
		line += "  " + c.lang.T("cli.tray", strings.Join(strings.Split(tray, ""), " "))
	}
	return "  " + i18n.Signs(strings.TrimSpace(line))
}

type diceSolution struct {
	Roll      string     `json:"roll"`
	Unused    int        `json:"unused"`
	Proven    bool       `json:"proven"`
	Equations []string   `json:"equations"`
	Tables    [][]string `json:"tables"`
}

func (c *call) diceSolve() *cobra.Command {
	var flags searchFlags
	opts := dice.Options{Progress: func(s dice.Solution) { c.progress(diceapp.Score(c.lang, s.Unused)) }}
	cmd := c.diceTableVerb("solve ROLL", "cli.dice-solve", func(t dice.Table) error {
		var best dice.Solution
		opts.Limits = flags.limits()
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
		answer := diceSolution{Roll: t.Roll.String(), Unused: best.Unused, Proven: best.Proven}
		lines := []string{c.lang.T("cli.dice-best", i18n.Signs(answer.Roll), diceapp.Score(c.lang, best.Unused), claim)}
		for _, table := range best.Tables {
			lines = append(lines, c.diceTableLine(table))
			answer.Tables = append(answer.Tables, diceEquations(table))
		}
		answer.Equations = answer.Tables[0]
		c.answer(answer, lines...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	cmd.Flags().IntVar(&opts.Tables, "tables", 1, c.lang.T("flag.tables"))
	return cmd
}

type diceVerdict struct {
	Valid  bool        `json:"valid"`
	Unused int         `json:"unused"`
	Rule   dice.Rule   `json:"rule,omitempty"`
	Faults []diceFault `json:"faults,omitempty"`
}

type diceFault struct {
	Equation int       `json:"equation"`
	Rule     dice.Rule `json:"rule"`
	Message  string    `json:"message"`
}

func (c *call) diceCheck() *cobra.Command {
	return c.diceTableVerb("check TABLE", "cli.dice-check", func(t dice.Table) error {
		verdict := dice.Check(t)
		answer := diceVerdict{Valid: verdict.Valid(), Unused: verdict.Unused}
		score := diceapp.Score(c.lang, verdict.Unused)
		if verdict.Valid() {
			c.answer(answer, c.lang.T("cli.dice-valid", score))
			return nil
		}
		c.code = max(c.code, ruleBroken)
		answer.Rule = verdict.Faults[0].Rule
		lines := []string{c.lang.T("cli.dice-invalid", score)}
		for _, fault := range verdict.Faults {
			message := diceapp.FaultInEquation(c.lang, t, fault)
			answer.Faults = append(answer.Faults, diceFault{fault.Equation + 1, fault.Rule, message})
			lines = append(lines, "  "+message)
		}
		c.answer(answer, lines...)
		return nil
	})
}

type diceHint struct {
	Moves     int         `json:"moves"`
	Unused    int         `json:"unused"`
	Proven    bool        `json:"proven"`
	Equations []string    `json:"equations"`
	Trick     *dice.Trick `json:"trick"`
}

func (c *call) diceHint() *cobra.Command {
	var flags searchFlags
	cmd := c.diceTableVerb("hint TABLE", "cli.dice-hint", func(t dice.Table) error {
		var hint dice.Hint
		_, err := c.search(flags, true, func(ctx context.Context) (err error) {
			hint, err = dice.FindHint(ctx, t, flags.limits())
			return err
		})
		if err != nil {
			return err
		}
		answer := diceHint{Moves: hint.Moves, Unused: hint.Unused, Proven: hint.Proven, Equations: diceEquations(hint.Table)}
		lines := []string{diceapp.Hint(c.lang, hint.Moves, hint.Unused, hint.Proven)}
		if hint.Trick != "" {
			answer.Trick = &hint.Trick
			lines = append(lines, diceapp.Trick(c.lang, hint.Trick))
		}
		c.answer(answer, append(lines, c.diceTableLine(hint.Table))...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	return cmd
}
