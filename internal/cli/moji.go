package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/open"
)

func (c *call) moji() *cobra.Command {
	return c.group("moji", "cli.moji", c.mojiSolve(), c.mojiNext(), c.mojiReorder(), c.mojiTestWords(), c.mojiScore(),
		c.mojiPuzzle())
}

// A mojiInput is what every Mojipittan command reads.
type mojiInput struct {
	mojipittan.Document
	words *dict.Dictionary
}

// stageVerb is a command whose arguments are a stage file and, if most is 2, perhaps a play.
// The flags for house rules add to those in the file.
func (c *call) stageVerb(use, about string, most int, run func(mojiInput) error) *cobra.Command {
	var list listFlags
	var house mojipittan.Rules
	cmd := c.verb(use, about, 1, most, func(args []string) (err error) {
		var in mojiInput
		in.Document, err = c.readStage(args[0])
		if err == nil && len(args) > 1 {
			in.Play, err = c.readPlay(args[1])
		}
		if err == nil {
			in.words, err = c.wordList(list)
		}
		if err != nil {
			return err
		}
		in.Rules.PlayOn = in.Rules.PlayOn || house.PlayOn
		in.Rules.OncePerMove = in.Rules.OncePerMove || house.OncePerMove
		in.Rules.OncePerStage = in.Rules.OncePerStage || house.OncePerStage
		return run(in)
	})
	c.addListFlags(cmd, &list)
	cmd.Flags().BoolVar(&house.PlayOn, "play-on", false, c.lang.T("moji.play-on"))
	cmd.Flags().BoolVar(&house.OncePerMove, "once-per-move", false, c.lang.T("moji.once-per-move"))
	cmd.Flags().BoolVar(&house.OncePerStage, "once-per-stage", false, c.lang.T("moji.once-per-stage"))
	return cmd
}

// readStage reads a stage that can be played.
func (c *call) readStage(path string) (d mojipittan.Document, err error) {
	err = c.openFile(path, mojiapp.MaxFile, func(file open.File) (err error) {
		d, err = mojiapp.Read(file)
		if err != nil {
			return err
		}
		return d.Validate()
	})
	return d, err
}

// readPlay reads a play file. No path is no play.
func (c *call) readPlay(path string) (play []mojipittan.Move, err error) {
	if path == "" {
		return nil, nil
	}
	err = c.openFile(path, mojiapp.MaxFile, func(file open.File) (err error) {
		play, err = mojipittan.ReadPlay(file.Reader())
		return err
	})
	return play, err
}

func (c *call) mojiScore() *cobra.Command {
	type fault struct {
		Move    int              `json:"move"`
		Rule    mojipittan.Cause `json:"rule"`
		Message string           `json:"message"`
	}
	type scored struct {
		mojiPlay
		Valid bool   `json:"valid"`
		Fault *fault `json:"fault,omitempty"`
	}
	return c.stageVerb("score STAGE [PLAY]", "cli.moji-score", 2, func(in mojiInput) error {
		game, err := mojipittan.Replay(in.Stage, in.words, in.Play)
		broken, isBroken := errors.AsType[*mojipittan.RuleError](err)
		if err != nil && !isBroken {
			return err
		}
		play := mojiPlay{game.Score(), rounded(game.Expected()), game.Cleared(), newMojiMoves(game.Turns()), in.words.Name()}
		answer, lines := scored{mojiPlay: play, Valid: !isBroken}, c.playLines(in, game)
		if isBroken {
			c.code = ruleBroken
			answer.Fault = &fault{broken.Number, broken.Cause, c.lang.Describe(broken)}
			lines = append(lines, answer.Fault.Message)
		}
		c.answer(answer, lines...)
		return nil
	})
}
