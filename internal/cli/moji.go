package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
)

func (c *call) moji() *cobra.Command {
	return c.group("moji", "cli.moji", c.mojiSolve(), c.mojiNext(), c.mojiReorder(), c.mojiTestWords(), c.mojiScore())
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
			play, err = c.readPlay(args[1])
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

// readPlay reads a play file. No path is no play.
func (c *call) readPlay(path string) (play []mojipittan.Move, err error) {
	if path == "" {
		return nil, nil
	}
	err = c.readFile(path, func(r io.Reader) (err error) {
		play, err = mojipittan.ReadPlay(r)
		return err
	})
	return play, err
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
	lines = slices.Concat(c.turnLines(game.Turns()), []string{
		"",
		width.Widen.String(game.Board().String()),
		c.lang.Outcome(stage.Goal, game),
		c.lang.T("moji.with-list", c.lang.T("dict.named", d.Len(), d.Name())),
		c.lang.T("moji.points", game.Score()),
	})
	return map[string]any{"score": game.Score(), "cleared": game.Cleared(), "moves": turnObjects(game.Turns()), "dictionary": d.Name()}, lines
}

func (c *call) turnLines(turns []mojipittan.Turn) (lines []string) {
	for i, turn := range turns {
		lines = append(lines, c.turnLine(i+1, turn))
	}
	return lines
}

func (c *call) turnLine(number int, turn mojipittan.Turn) string {
	return c.lang.T("cli.moji-move", number, turn.Row+1, turn.Col+1, string(turn.Letter), turn.Score, strings.Join(i18n.Words(turn), " "))
}

func turnObject(turn mojipittan.Turn) map[string]any {
	return map[string]any{"row": turn.Row + 1, "col": turn.Col + 1, "letter": string(turn.Letter), "words": i18n.Words(turn), "score": turn.Score}
}

func turnObjects(turns []mojipittan.Turn) []map[string]any {
	objects := make([]map[string]any, len(turns))
	for i, turn := range turns {
		objects[i] = turnObject(turn)
	}
	return objects
}
