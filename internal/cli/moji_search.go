package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mojiapp"
)

// defaultTop is how many moves or words a list shows.
const defaultTop = 10

func (c *call) mojiSolve() *cobra.Command {
	var flags planFlags
	cmd := c.planVerb("solve STAGE", "cli.moji-solve", 1, &flags, func(in mojiInput, o mojipittan.Options) error {
		best, lines, err := c.solveQuestion(in, o, &flags, nil)
		if err != nil {
			return err
		}
		if o.Exact && !best.Proven {
			lines = append(lines, c.lang.T("moji.bound", best.Bound))
		}
		c.answer(newMojiResult(best), lines...)
		return nil
	})
	c.addPlanFlags(cmd, &flags)
	return cmd
}

// solveQuestion returns the best play, or the best order of reorder, with its lines.
func (c *call) solveQuestion(
	in mojiInput, o mojipittan.Options, f *planFlags, reorder []mojipittan.Move,
) (best mojipittan.Result, lines []string, err error) {
	q := mojiapp.Question{Stage: in.Stage, Words: in.words, Made: o.Made, Pins: o.Pins, Reorder: reorder}
	seconds, err := c.search(f.searchFlags, f.timed(), func(ctx context.Context) (err error) {
		best, err = q.Solve(ctx, o)
		return err
	})
	if err != nil {
		return best, nil, f.nameFile(err)
	}
	game, err := mojipittan.Replay(in.Stage, in.words, best.Moves())
	if err != nil {
		return best, nil, err
	}
	return best, append(c.playLines(in, game), q.Claim(c.lang, best, seconds)), nil
}

func (c *call) mojiReorder() *cobra.Command {
	type reordered struct {
		mojiResult
		Before int `json:"before"`
	}
	var flags planFlags
	run := func(in mojiInput, o mojipittan.Options) error {
		if len(in.Play) == 0 {
			return i18n.Errorf("moji-solver.no-play")
		}
		if len(o.Made) > len(in.Play) || !slices.Equal(o.Made, in.Play[:len(o.Made)]) {
			return i18n.Errorf("moji-solver.other-start", flags.from)
		}
		before, err := mojipittan.Replay(in.Stage, in.words, in.Play)
		if err != nil {
			return err
		}
		best, lines, err := c.solveQuestion(in, o, &flags, in.Play)
		if err != nil {
			return err
		}
		gain := c.lang.T("moji-solver.reordered", before.Score(), best.Score-before.Score())
		c.answer(reordered{newMojiResult(best), before.Score()}, slices.Insert(lines, len(lines)-1, gain)...)
		return nil
	}
	return c.planVerb("reorder STAGE [PLAY]", "cli.moji-reorder", 2, &flags, run)
}

func (c *call) mojiNext() *cobra.Command {
	var flags planFlags
	var top uint16
	cmd := c.planVerb("next STAGE [PLAY]", "cli.moji-next", 2, &flags, func(in mojiInput, o mojipittan.Options) error {
		if flags.from == "" {
			o.Made = in.Play
		}
		var choices []mojipittan.Choice
		_, err := c.search(flags.searchFlags, flags.timed(), func(ctx context.Context) (err error) {
			choices, err = mojipittan.NextMoves(ctx, in.Stage, in.words, o, int(top), nil)
			return err
		})
		if err == nil {
			c.showChoices(in, choices)
		}
		return flags.nameFile(err)
	})
	c.addPlanFlags(cmd, &flags)
	cmd.Flags().Uint16Var(&top, "top", defaultTop, c.lang.T("moji-flag.top"))
	return cmd
}

func (c *call) showChoices(in mojiInput, choices []mojipittan.Choice) {
	type move struct {
		mojiMove
		Best mojiResult `json:"best"`
	}
	answer := struct {
		Moves      []move `json:"moves"`
		Dictionary string `json:"dictionary"`
	}{[]move{}, in.words.Name()}
	lines := []string{c.listLine(in.words)}
	for i, choice := range choices {
		answer.Moves = append(answer.Moves, move{newMojiMove(choice.Turn), newMojiResult(choice.Best)})
		lines = append(lines, c.leadsTo(c.turnLine(i+1, choice.Turn), choice.Best))
	}
	if len(choices) == 0 {
		lines = append(lines, c.lang.T("moji.stuck"))
	}
	c.answer(answer, lines...)
}

func (c *call) mojiTestWords() *cobra.Command {
	var flags planFlags
	var path string
	var top uint16
	run := func(in mojiInput, o mojipittan.Options) error {
		if path == "" {
			return i18n.Errorf("moji-solver.no-confirmed")
		}
		confirmed, err := c.dictionary(path)
		if err == nil {
			confirmed, err = c.withoutBans(&flags, confirmed)
		}
		if err != nil {
			return err
		}
		var advice mojipittan.Advice
		_, err = c.search(flags.searchFlags, flags.timed(), func(ctx context.Context) (err error) {
			advice, err = mojipittan.WordsToTest(ctx, in.Stage, in.words, confirmed, o, nil)
			return err
		})
		if err != nil {
			return flags.nameFile(err)
		}
		if top > 0 {
			advice.Trials = advice.Trials[:min(int(top), len(advice.Trials))]
		}
		c.showAdvice(advice)
		return nil
	}
	cmd := c.planVerb("test-words STAGE --confirmed FILE", "cli.moji-test-words", 1, &flags, run)
	c.addPlanFlags(cmd, &flags)
	cmd.Flags().StringVar(&path, "confirmed", "", c.lang.T("moji-flag.confirmed"))
	cmd.Flags().Uint16Var(&top, "top", defaultTop, c.lang.T("moji-flag.top"))
	return cmd
}

func (c *call) showAdvice(advice mojipittan.Advice) {
	type word struct {
		Word string     `json:"word"`
		Gain int        `json:"gain"`
		Best mojiResult `json:"best"`
	}
	answer := struct {
		Safe    mojiResult `json:"safe"`
		Hopeful mojiResult `json:"hopeful"`
		Words   []word     `json:"words"`
	}{newMojiResult(advice.Safe), newMojiResult(advice.Hopeful), []word{}}
	heading := c.lang.T("moji-solver.trials")
	if len(advice.Trials) == 0 {
		heading = c.lang.T("moji-solver.no-trials")
	}
	lines := append(c.turnLines(advice.Safe.Turns),
		"",
		c.lang.T("moji-solver.safe", advice.Safe.Dictionary, mojiapp.Prospect(c.lang, advice.Safe)),
		c.lang.T("moji-solver.hopeful", advice.Hopeful.Dictionary, mojiapp.Prospect(c.lang, advice.Hopeful)),
		"",
		heading,
	)
	for i, trial := range advice.Trials {
		answer.Words = append(answer.Words, word{trial.Word, trial.Gain, newMojiResult(trial.Best)})
		lines = append(lines, c.leadsTo(c.lang.T("moji-solver.trial", i+1, trial.Word, trial.Gain), trial.Best))
	}
	c.answer(answer, lines...)
}
