package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/tablecache"
)

// A boardGame is a game of two sides, as the commands that all three share need it.
type boardGame struct {
	boardgame.Game
	aboutKey string
	diagram  func(boardgame.Position) []string
	// For a game that is searched: the greatest depth and hash table.
	maxDepth, maxMegabytes int
}

// boardCommands are the commands that all three games share, after a game's own.
func (c *call) boardCommands(g boardGame, own ...*cobra.Command) *cobra.Command {
	own = append(own, c.replay(g), c.review(g), c.explain(g), c.boardPuzzle(g))
	return c.group(g.Info().Notation.Name, g.aboutKey, own...)
}

// boardFlags are a board game's house rules, and the limits of its search.
type boardFlags struct {
	searchFlags
	rules       boardgame.Rules
	depth, hash int
}

func (f *boardFlags) limits() game.Limits {
	return game.Limits{Depth: f.depth}.Or(f.searchFlags.limits())
}

// addHouseRules adds a flag for each house rule, and checks all the flags before the command runs.
func (c *call) addHouseRules(cmd *cobra.Command, g boardGame, f *boardFlags) {
	info := g.Info()
	for _, rule := range info.HouseRules {
		cmd.Flags().Bool(rule.ID, false, c.lang.T(rule.Key))
	}
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		searches := cmd.Flag("hash") != nil
		if searches && cmd.Flags().Changed("depth") && (f.depth < 1 || f.depth > g.maxDepth) {
			return i18n.Errorf("cli.bad-depth", 1, g.maxDepth)
		}
		if searches && (f.hash < 1 || f.hash > g.maxMegabytes) {
			return i18n.Errorf("board-cli.bad-hash", g.maxMegabytes)
		}
		var ids []string
		for _, rule := range info.HouseRules {
			if on, _ := cmd.Flags().GetBool(rule.ID); on {
				ids = append(ids, rule.ID)
			}
		}
		f.rules, err = g.ParseRules(strings.Join(ids, " "))
		return err
	}
}

// addEngineFlags adds the limits that a game's engine heeds. A depth of 0 is none.
func (c *call) addEngineFlags(cmd *cobra.Command, g boardGame, f *boardFlags, depth int) {
	if g.Info().Solved {
		c.addExactFlags(cmd, &f.searchFlags)
		return
	}
	c.addSearchFlags(cmd, &f.searchFlags)
	cmd.Flags().IntVar(&f.depth, "depth", depth, c.lang.T("board-cli.flag-depth"))
	cmd.Flags().IntVar(&f.hash, "hash", g.Info().Megabytes, c.lang.T("board-cli.flag-hash"))
}

// positionVerb is a command that answers each position it is given, under the house rules of its flags.
func positionVerb[P boardgame.Position](
	c *call, g boardGame, f *boardFlags, use, about string, answer func(P) error,
) *cobra.Command {
	cmd := c.verb(use, about, 1, anyNumber, func(args []string) error {
		return c.eachInput(args, func(text string) error {
			p, err := g.ParsePosition(f.rules, text)
			if err != nil {
				return err
			}
			return answer(p.(P))
		})
	})
	c.addHouseRules(cmd, g, f)
	return cmd
}

const anyNumber = 1 << 30 // of arguments

func (c *call) newEngine(g boardGame, rules boardgame.Rules, f *boardFlags) (engine boardgame.Engine, err error) {
	err = c.finish(f.searchFlags, func(ctx context.Context) (err error) {
		engine, err = g.NewEngine(ctx, rules, boardgame.EngineOptions{
			Megabytes: f.hash, CacheFolder: tablecache.Folder(), Threads: f.threads,
			Progress: func(share float64) { c.progress(c.lang.T("secondbest-cli.solving", 100*share)) },
		})
		return err
	})
	return engine, err
}

// A valueJSON has no distance for a result that never ends the game.
type valueJSON struct {
	Result   string `json:"result"`
	Distance *int   `json:"distance"`
}

func newValueJSON(v game.Value) valueJSON {
	if v.Result == game.Win || v.Result == game.Loss {
		return valueJSON{v.Result.String(), &v.Distance}
	}
	return valueJSON{Result: v.Result.String()}
}

// provenText puts a proven value into words, such as "win in 15".
func (c *call) provenText(v game.Value) string {
	if v.Result == game.Draw {
		return c.lang.T("board-cli.draw")
	}
	return c.lang.T("board-cli.proven-"+v.Result.String(), v.Distance)
}

// standing says how a game has ended or, with nil, whose turn it is.
func (c *call) standing(g boardGame, p boardgame.Position, ending *boardgame.Ending) string {
	switch {
	case ending == nil:
		return c.lang.T("board-cli.turn", g.Info().SideName(c.lang, p.Turn()))
	case ending.Winner == boardgame.Nobody:
		return c.lang.T("board-cli.drawn", c.lang.T(ending.Reason.Key))
	}
	return c.lang.T("board-cli.won", g.Info().SideName(c.lang, ending.Winner), c.lang.T(ending.Reason.Key))
}

// moveTexts is never nil, so that JSON has an array.
func moveTexts[M interface{ String() string }](moves []M) []string {
	return append([]string{}, boardgame.LineOf(moves)(len(moves))...)
}
