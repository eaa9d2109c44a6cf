package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/i18n"
)

func (c *call) moji() *cobra.Command {
	return c.group("moji", "cli.moji", c.mojiSolve(), c.mojiScore())
}

// stageVerb is a command whose first argument is a stage file. The flags for
// house rules add to those in the file.
func (c *call) stageVerb(use, about string, most int, run func(mojipittan.Stage, []mojipittan.Move, *dict.Dictionary) error) *cobra.Command {
	var path string
	var house mojipittan.Rules
	cmd := c.verb(use, about, 1, most, func(args []string) error {
		var stage mojipittan.Stage
		var play []mojipittan.Move
		err := c.readFile(args[0], func(r io.Reader) (err error) {
			if stage, play, err = mojipittan.Read(r); err != nil {
				return err
			}
			return stage.Validate()
		})
		if err == nil && len(args) > 1 {
			err = c.readFile(args[1], func(r io.Reader) (err error) {
				play, err = mojipittan.ReadPlay(r)
				return err
			})
		}
		if err != nil {
			return err
		}
		d, err := c.dictionary(path)
		if err != nil {
			return err
		}
		stage.Rules.PlayOn = stage.Rules.PlayOn || house.PlayOn
		stage.Rules.OncePerMove = stage.Rules.OncePerMove || house.OncePerMove
		stage.Rules.OncePerStage = stage.Rules.OncePerStage || house.OncePerStage
		return run(stage, play, d)
	})
	c.addDictFlag(cmd, &path)
	cmd.Flags().BoolVar(&house.PlayOn, "play-on", false, c.lang.T("moji.play-on"))
	cmd.Flags().BoolVar(&house.OncePerMove, "once-per-move", false, c.lang.T("moji.once-per-move"))
	cmd.Flags().BoolVar(&house.OncePerStage, "once-per-stage", false, c.lang.T("moji.once-per-stage"))
	return cmd
}

func (c *call) mojiSolve() *cobra.Command {
	var flags searchFlags
	var exact bool
	cmd := c.stageVerb("solve STAGE", "cli.moji-solve", 1, func(stage mojipittan.Stage, _ []mojipittan.Move, d *dict.Dictionary) error {
		var best mojipittan.Result
		seconds, err := c.search(flags, !exact, func(ctx context.Context) (err error) {
			best, err = mojipittan.Solve(ctx, stage, d, mojipittan.Options{
				Seed: flags.seed, Threads: flags.threads, Exact: exact,
				Progress: func(r mojipittan.Result) { c.progress(c.lang.T("moji.points", r.Score)) },
			})
			return err
		})
		if err != nil {
			return err
		}
		game, err := mojipittan.Replay(stage, d, best.Moves())
		if err != nil {
			return err
		}
		object, lines := c.describePlay(stage, d, game)
		object["proven"], object["bound"] = best.Proven, best.Bound
		lines = append(lines, c.lang.MojiClaim(best.Cleared, best.Proven, seconds))
		if exact && !best.Proven {
			lines = append(lines, c.lang.T("moji.bound", best.Bound))
		}
		c.answer(object, lines...)
		return nil
	})
	c.addSearchFlags(cmd, &flags)
	cmd.Flags().BoolVar(&exact, "exact", false, c.lang.T("flag.exact"))
	return cmd
}

func (c *call) mojiScore() *cobra.Command {
	return c.stageVerb("score STAGE [PLAY]", "cli.moji-score", 2, func(stage mojipittan.Stage, play []mojipittan.Move, d *dict.Dictionary) error {
		game, err := mojipittan.Replay(stage, d, play)
		broken, isBroken := errors.AsType[*mojipittan.RuleError](err)
		if err != nil && !isBroken {
			return err
		}
		object, lines := c.describePlay(stage, d, game)
		object["valid"] = !isBroken
		if isBroken {
			c.code = ruleBroken
			object["fault"] = map[string]any{"move": broken.Number, "rule": broken.Cause, "message": c.lang.Describe(broken)}
			lines = append(lines, c.lang.Describe(broken))
		}
		c.answer(object, lines...)
		return nil
	})
}

func (c *call) describePlay(stage mojipittan.Stage, d *dict.Dictionary, game *mojipittan.Game) (object map[string]any, lines []string) {
	moves := []map[string]any{}
	for i, turn := range game.Turns() {
		words := i18n.Words(turn)
		moves = append(moves, map[string]any{"row": turn.Row + 1, "col": turn.Col + 1, "letter": string(turn.Letter), "words": words, "score": turn.Score})
		lines = append(lines, c.lang.T("cli.moji-move", i+1, turn.Row+1, turn.Col+1, string(turn.Letter), turn.Score, strings.Join(words, " ")))
	}
	lines = slices.Concat(lines, []string{
		"",
		width.Widen.String(game.Board().String()),
		c.lang.Outcome(stage.Goal, game),
		c.lang.T("moji.with-list", c.lang.T("dict.named", d.Len(), d.Name())),
		c.lang.T("moji.points", game.Score()),
	})
	return map[string]any{"score": game.Score(), "cleared": game.Cleared(), "moves": moves, "dictionary": d.Name()}, lines
}
