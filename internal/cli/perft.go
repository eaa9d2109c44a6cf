package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// maxPerftDepth is far more than can finish, and keeps endless play off the stack.
const maxPerftDepth = 64

type perftJSON struct {
	Position string `json:"position"`
	Depth    int    `json:"depth"`
	Nodes    uint64 `json:"nodes"`
}

// perft makes a board game's command of that name, from its way to count.
func perft[P boardgame.Position](
	c *call, g boardGame, about string, count func(context.Context, P, int) (uint64, error),
) *cobra.Command {
	var f boardFlags
	cmd := positionVerb(c, g, &f, "perft --depth N POSITION", about, func(p P) error {
		return c.finish(f.searchFlags, func(ctx context.Context) error {
			nodes, err := count(ctx, p, f.depth)
			if err == nil {
				c.answer(perftJSON{p.String(), f.depth, nodes}, c.lang.T("cli.sequences", nodes))
			}
			return err
		})
	})
	checkRules := cmd.PreRunE
	cmd.PreRunE = func(_ *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("depth") || f.depth < 0 || f.depth > maxPerftDepth {
			return i18n.Errorf("cli.bad-depth", 0, maxPerftDepth)
		}
		return checkRules(cmd, args)
	}
	c.addExactFlags(cmd, &f.searchFlags)
	cmd.Flag("threads").Hidden = true // it runs on one
	cmd.Flags().IntVar(&f.depth, "depth", 0, c.lang.T("flag.length"))
	return cmd
}
