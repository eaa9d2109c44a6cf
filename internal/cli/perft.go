package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/i18n"
)

// maxPerftDepth is far more than can finish, and keeps endless play off the stack.
const maxPerftDepth = 64

// perft makes a board game's command of that name, from its way to make a command that
// answers positions.
func perft[P fmt.Stringer](c *call, about string, verb func(use, about string, answer func(P) error) *cobra.Command,
	count func(context.Context, P, int) (uint64, error),
) *cobra.Command {
	var flags searchFlags
	var depth int
	cmd := verb("perft --depth N POSITION", about, func(p P) error {
		var nodes uint64
		if err := c.finish(flags, func(ctx context.Context) (err error) {
			nodes, err = count(ctx, p, depth)
			return err
		}); err != nil {
			return err
		}
		c.answer(map[string]any{"position": p.String(), "depth": depth, "nodes": nodes}, c.lang.T("cli.sequences", nodes))
		return nil
	})
	checkRules := cmd.PreRunE
	cmd.PreRunE = func(_ *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("depth") || depth < 0 || depth > maxPerftDepth {
			return i18n.Errorf("cli.bad-depth", 0, maxPerftDepth)
		}
		if checkRules != nil {
			return checkRules(cmd, args)
		}
		return nil
	}
	c.addExactFlags(cmd, &flags)
	cmd.Flag("threads").Hidden = true // it runs on one
	cmd.Flags().IntVar(&depth, "depth", 0, c.lang.T("flag.length"))
	return cmd
}
