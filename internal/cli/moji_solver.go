package cli

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
)

// defaultTop is how many moves or words a list shows.
const defaultTop = 10

func (c *call) mojiSolve() *cobra.Command {
	var flags planFlags
	cmd := c.stageVerb("solve STAGE", "cli.moji-solve", 1, func(stage mojipittan.Stage, _ []mojipittan.Move, d *dict.Dictionary) error {
		o, d, err := c.planOptions(&flags, d)
		if err != nil {
			return err
		}
		o.Progress = c.showScore
		var best mojipittan.Result
		seconds, err := c.search(flags.searchFlags, flags.timed(), func(ctx context.Context) (err error) {
			best, err = mojipittan.Solve(ctx, stage, d, o)
			return err
		})
		if err != nil {
			return blame(flags.from, err)
		}
		object, lines, err := c.describeResult(stage, d, best)
		if err != nil {
			return err
		}
		lines = append(lines, c.lang.PlanClaim(best, o, seconds))
		if o.Exact && !best.Proven {
			lines = append(lines, c.lang.T("moji.bound", best.Bound))
		}
		c.answer(object, lines...)
		return nil
	})
	c.addPlanFlags(cmd, &flags)
	return cmd
}

func (c *call) mojiReorder() *cobra.Command {
	var flags planFlags
	cmd := c.stageVerb("reorder STAGE [PLAY]", "cli.moji-reorder", 2, func(stage mojipittan.Stage, play []mojipittan.Move, d *dict.Dictionary) error {
		o, d, err := c.planOptions(&flags, d)
		if err != nil {
			return err
		}
		if len(play) == 0 {
			return i18n.Errorf("moji-solver.no-play")
		}
		if len(o.Made) > len(play) || !slices.Equal(o.Made, play[:len(o.Made)]) {
			return i18n.Errorf("moji-solver.other-start", flags.from)
		}
		before, err := mojipittan.Replay(stage, d, play)
		if err != nil {
			return err
		}
		o.Progress = c.showScore
		var best mojipittan.Result
		seconds, err := c.search(flags.searchFlags, flags.timed(), func(ctx context.Context) (err error) {
			best, err = mojipittan.Reorder(ctx, stage, d, play, o)
			return err
		})
		if err != nil {
			return err
		}
		object, lines, err := c.describeResult(stage, d, best)
		if err != nil {
			return err
		}
		object["before"] = before.Score()
		claim := c.lang.T("answer.best-in", seconds)
		if best.Proven {
			claim = c.lang.T("moji-solver.proven-order")
		}
		c.answer(object, append(lines, c.lang.T("moji-solver.reordered", before.Score(), best.Score-before.Score()), claim)...)
		return nil
	})
	c.addOrderFlags(cmd, &flags)
	return cmd
}

func (c *call) mojiNext() *cobra.Command {
	var flags planFlags
	var top uint16
	cmd := c.stageVerb("next STAGE [PLAY]", "cli.moji-next", 2, func(stage mojipittan.Stage, play []mojipittan.Move, d *dict.Dictionary) error {
		o, d, err := c.planOptions(&flags, d)
		if err != nil {
			return err
		}
		if flags.from == "" {
			o.Made = play
		}
		var choices []mojipittan.Choice
		_, err = c.search(flags.searchFlags, flags.timed(), func(ctx context.Context) (err error) {
			choices, err = mojipittan.NextMoves(ctx, stage, d, o, int(top), func(so []mojipittan.Choice) { c.showScore(so[0].Best) })
			return err
		})
		if err != nil {
			return blame(flags.from, err)
		}
		objects, lines := []map[string]any{}, []string{c.lang.T("moji.with-list", c.lang.T("dict.named", d.Len(), d.Name()))}
		for i, choice := range choices {
			turn := choice.Turn
			object := turnObject(turn)
			object["best"] = resultObject(choice.Best)
			objects = append(objects, object)
			move := c.turnLine(i+1, turn)
			lines = append(lines, c.lang.T("moji-solver.leads-to", move, c.lang.Prospect(choice.Best)))
		}
		if len(choices) == 0 {
			lines = append(lines, c.lang.T("moji.stuck"))
		}
		c.answer(map[string]any{"moves": objects, "dictionary": d.Name()}, lines...)
		return nil
	})
	c.addPlanFlags(cmd, &flags)
	cmd.Flags().Uint16Var(&top, "top", defaultTop, c.lang.T("moji-flag.top"))
	return cmd
}

func (c *call) mojiTestWords() *cobra.Command {
	var flags planFlags
	var path string
	var top uint16
	cmd := c.stageVerb("test-words STAGE --confirmed FILE", "cli.moji-test-words", 1, func(stage mojipittan.Stage, _ []mojipittan.Move, all *dict.Dictionary) error {
		if path == "" {
			return i18n.Errorf("moji-solver.no-confirmed")
		}
		o, all, err := c.planOptions(&flags, all)
		if err != nil {
			return err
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
			advice, err = mojipittan.WordsToTest(ctx, stage, all, confirmed, o, func(so mojipittan.Advice) { c.showScore(so.Safe) })
			return err
		})
		if err != nil {
			return blame(flags.from, err)
		}
		if top > 0 {
			advice.Trials = advice.Trials[:min(int(top), len(advice.Trials))]
		}
		c.showAdvice(advice)
		return nil
	})
	c.addPlanFlags(cmd, &flags)
	cmd.Flags().StringVar(&path, "confirmed", "", c.lang.T("moji-flag.confirmed"))
	cmd.Flags().Uint16Var(&top, "top", defaultTop, c.lang.T("moji-flag.top"))
	return cmd
}

func (c *call) showAdvice(advice mojipittan.Advice) {
	lines := append(c.turnLines(advice.Safe.Turns),
		"",
		c.lang.T("moji-solver.safe", advice.Safe.Dictionary, c.lang.Prospect(advice.Safe)),
		c.lang.T("moji-solver.hopeful", advice.Hopeful.Dictionary, c.lang.Prospect(advice.Hopeful)),
		"",
	)
	if len(advice.Trials) == 0 {
		lines = append(lines, c.lang.T("moji-solver.no-trials"))
	} else {
		lines = append(lines, c.lang.T("moji-solver.trials"))
	}
	words := []map[string]any{}
	for i, trial := range advice.Trials {
		words = append(words, map[string]any{"word": trial.Word, "gain": trial.Gain, "best": resultObject(trial.Best)})
		lines = append(lines, c.lang.T("moji-solver.leads-to", c.lang.T("moji-solver.trial", i+1, trial.Word, trial.Gain), c.lang.Prospect(trial.Best)))
	}
	c.answer(map[string]any{"safe": resultObject(advice.Safe), "hopeful": resultObject(advice.Hopeful), "words": words}, lines...)
}

func (c *call) showScore(r mojipittan.Result) { c.progress(c.lang.T("moji.points", r.Score)) }

func (c *call) describeResult(stage mojipittan.Stage, d *dict.Dictionary, r mojipittan.Result) (object map[string]any, lines []string, err error) {
	game, err := mojipittan.Replay(stage, d, r.Moves())
	if err != nil {
		return nil, nil, err
	}
	object, lines = c.describePlay(stage, d, game)
	maps.Copy(object, resultObject(r))
	return object, lines, nil
}

func resultObject(r mojipittan.Result) map[string]any {
	return map[string]any{
		"score": r.Score, "cleared": r.Cleared, "pinned": r.Pinned, "proven": r.Proven, "bound": r.Bound,
		"work": r.Work, "moves": turnObjects(r.Turns), "dictionary": r.Dictionary,
	}
}
