package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

func (c *call) kirby() *cobra.Command {
	return c.group("kirby", "kirby-cli.about", c.kirbyFit(), c.kirbyCompare(), c.kirbyRun(), c.kirbyLog())
}

// A kirbyCase is a table, and what the flags assume of it.
type kirbyCase struct {
	flags     searchFlags
	options   kirby.Options
	formula   string
	tolerance uint16

	table  kirby.Table
	shots  []kirby.Shot
	faults []map[string]any
}

func (c *call) addKirbyFlags(cmd *cobra.Command, k *kirbyCase) {
	c.addExactFlags(cmd, &k.flags)
	cmd.Flag("threads").Hidden = true // it runs on one
	flags := cmd.Flags()
	flags.StringVar(&k.formula, "formula", "", c.lang.T("kirby-cli.flag-formula"))
	flags.IntVar(&k.options.Model.Threshold, "threshold", 1, c.lang.T("kirby-cli.flag-threshold"))
	flags.Uint16Var(&k.tolerance, "tolerance", 0, c.lang.T("kirby-cli.flag-tolerance"))
	flags.IntVar(&k.options.MaxLoss, "max-r", 255, c.lang.T("kirby-cli.flag-max-r"))
	flags.IntVar(&k.options.MaxSpeed, "max-v0", kirby.MaxSpeed, c.lang.T("kirby-cli.flag-max-speed"))
	flags.Func("offset", c.lang.T("kirby-cli.flag-offset"), func(text string) error {
		if text == "search" {
			k.options.Offset = kirby.Span{Min: -kirby.LikelyOffset, Max: kirby.LikelyOffset}
			return nil
		}
		first, last, isSpan := strings.Cut(text, "..")
		if !isSpan {
			last = first
		}
		least, firstFault := strconv.Atoi(first)
		most, lastFault := strconv.Atoi(last)
		if k.options.Offset = (kirby.Span{Min: least, Max: most}); firstFault != nil || lastFault != nil {
			return errors.New("30 | -18..0 | search")
		}
		return nil
	})
}

// kirbyChoice makes a flag take one of some values.
func kirbyChoice[T ~string](into *T, values ...T) func(string) error {
	return func(text string) error {
		if *into = T(text); slices.Contains(values, *into) {
			return nil
		}
		var names []string
		for _, value := range values {
			names = append(names, string(value))
		}
		return errors.New(strings.Join(names, " | "))
	}
}

// solveKirby reads the table and does the work. A faulty cell is complained of, and
// the other rows go on.
func (c *call) solveKirby(k *kirbyCase, path string, work func(context.Context) error) (err error) {
	if k.formula != "" {
		if k.options.Model.Formula, err = kirby.ParseFormula(k.formula); err != nil {
			return &i18n.InputError{File: "--formula", Err: err}
		}
	}
	if err := c.readFile(path, func(r io.Reader) (err error) {
		k.table, err = kirby.ReadTable(r)
		return err
	}); err != nil {
		return err
	}
	if path == "-" {
		path = stdinName
	}
	var faults []*kirby.Error
	k.shots, faults = k.table.Shots(int(k.tolerance))
	k.faults = []map[string]any{}
	for _, fault := range faults {
		c.complain(&i18n.InputError{File: path, Err: fault})
		k.faults = append(k.faults, map[string]any{"line": fault.Line, "column": fault.Cell + 1, "cause": fault.Cause, "message": c.lang.Describe(fault)})
	}
	if len(k.shots) == 0 {
		return &i18n.InputError{File: path, Err: &kirby.Error{Cause: kirby.NoShots}}
	}
	_, err = c.search(k.flags, false, work)
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return i18n.Errorf("kirby-cli.stopped")
	}
	return err
}

func (c *call) kirbyCompare() *cobra.Command {
	var k kirbyCase
	cmd := c.verb("compare TABLE", "kirby-cli.compare", 1, 1, func(args []string) error {
		var results []kirby.Result
		if err := c.solveKirby(&k, args[0], func(ctx context.Context) (err error) {
			results, err = kirby.Compare(ctx, k.shots, k.options)
			return err
		}); err != nil {
			return err
		}
		var models []map[string]any
		var lines []string
		for _, r := range results {
			verdict, reason := c.lang.KirbyModel(r)
			misfits := 0
			if len(r.Recounts) > 0 {
				misfits = len(r.Recounts[0].Shots)
			}
			kind := r.Options.Model.Kind
			models = append(models, map[string]any{
				"model": kind, "ruled_out": len(r.Fits) == 0, "r": append([]int{}, r.Losses()...), "misfits": misfits, "reason": reason,
			})
			if lines = append(lines, c.lang.T("kirby-model."+string(kind))+": "+verdict); reason != "" {
				lines = append(lines, "  "+reason)
			}
		}
		c.answer(map[string]any{"models": models, "faults": k.faults}, lines...)
		return nil
	})
	c.addKirbyFlags(cmd, &k)
	return cmd
}
