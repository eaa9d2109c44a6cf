package cli

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

func (c *call) doves() *cobra.Command {
	return c.group("doves", "doves-cli.about", c.dovesEval(), c.dovesPerft(), c.dovesReplay(), c.dovesReview())
}

// dovesFlags are the house rules, and the limits of a search.
type dovesFlags struct {
	searchFlags
	noRemove, moverWins, bothDraw bool
	depth, hash                   int
}

func (c *call) addDovesRules(cmd *cobra.Command, f *dovesFlags) {
	cmd.Flags().BoolVar(&f.noRemove, "no-remove", false, c.lang.T("doves-cli.flag-no-remove"))
	cmd.Flags().BoolVar(&f.moverWins, "mover-wins", false, c.lang.T("doves-cli.flag-mover-wins"))
	cmd.Flags().BoolVar(&f.bothDraw, "both-draw", false, c.lang.T("doves-cli.flag-both-draw"))
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch searches := cmd.Name() != "perft"; {
		case f.moverWins && f.bothDraw:
			return &doves.Error{Cause: doves.RulesClash}
		case searches && cmd.Flags().Changed("depth") && (f.depth < 1 || f.depth > doves.MaxDepth):
			return i18n.Errorf("cli.bad-depth", 1, doves.MaxDepth)
		case cmd.Flags().Changed("hash") && (f.hash < 1 || f.hash > doves.MaxMegabytes):
			return i18n.Errorf("doves-cli.bad-hash", doves.MaxMegabytes)
		}
		return nil
	}
}

func (c *call) addDovesSearch(cmd *cobra.Command, f *dovesFlags, depth int) {
	c.addDovesRules(cmd, f)
	c.addSearchFlags(cmd, &f.searchFlags)
	cmd.Flag("time").Usage = c.lang.T("doves-cli.flag-time")
	cmd.Flags().IntVar(&f.depth, "depth", depth, c.lang.T("doves-cli.flag-depth"))
	cmd.Flags().IntVar(&f.hash, "hash", doves.DefaultMegabytes, c.lang.T("doves-cli.flag-hash"))
}

// over lays the flags over other rules.
func (f *dovesFlags) over(r doves.Rules) doves.Rules {
	if r.NoRemoving = r.NoRemoving || f.noRemove; f.moverWins {
		r.Tie = doves.MoverWins
	} else if f.bothDraw {
		r.Tie = doves.BothDraw
	}
	return r
}

// dovesVerb is a command that answers each position it is given.
func (c *call) dovesVerb(use, about string, f *dovesFlags, answer func(doves.Position) error) *cobra.Command {
	return c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		return c.eachInput(args, func(text string) error {
			p, err := f.over(doves.Rules{}).ParsePosition(text)
			if err != nil {
				return err
			}
			return answer(p)
		})
	})
}

func (c *call) dovesEval() *cobra.Command {
	var f dovesFlags
	var eachAction bool
	var engine *doves.Engine
	cmd := c.dovesVerb("eval POSITION", "doves-cli.eval", &f, func(p doves.Position) error {
		if engine == nil {
			engine = doves.NewEngine(p.Rules(), f.hash)
		}
		var a doves.Analysis
		seconds, err := c.search(f.searchFlags, f.depth == 0, func(ctx context.Context) error {
			options := doves.Options{Depth: f.depth, Threads: f.threads, Seed: f.seed, EachAction: eachAction}
			a = engine.Analyse(ctx, p, options, func(a doves.Analysis) { c.progress(c.dovesValue(a.Rating)) })
			return nil
		})
		object, lines := dovesRating(a.Rating), drawFlock(p)
		object["position"], object["nodes"], object["seconds"] = p.String(), a.Nodes, seconds
		if p.Outcome().Over {
			lines = append(lines, c.dovesState(p))
		} else {
			lines = append(lines, c.lang.T("doves-cli.to-move", c.lang.DovesSide(p.Turn()), c.dovesValue(a.Rating)))
		}
		if line := actionTexts(a.Line); a.Value.Result == game.Unknown {
			object["line"] = []string{} // an estimate's line does not reach the end
		} else if len(line) > 0 {
			lines = append(lines, strings.Join(line, " "))
		}
		if eachAction {
			actions, table := c.dovesActions(a.Actions)
			object["actions"], object["estimate"], lines = actions, a.Estimate, append(lines, table...)
		}
		c.answer(object, lines...)
		return err
	})
	c.addDovesSearch(cmd, &f, 0)
	cmd.Flags().BoolVar(&eachAction, "actions", false, c.lang.T("doves-cli.flag-actions"))
	return cmd
}

func (c *call) dovesActions(rated []doves.RatedAction) (objects []map[string]any, lines []string) {
	objects = []map[string]any{}
	for _, r := range rated {
		object, value := dovesRating(r.Rating), c.dovesValue(r.Rating)
		object["action"], object["estimate"] = r.Action.String(), r.Estimate
		if r.Value.Result == game.Unknown {
			value = c.lang.T("doves-cli.estimate", value, fmt.Sprintf("%+.2f", r.Estimate))
		}
		objects, lines = append(objects, object), append(lines, fmt.Sprintf("  %-7s %s", r.Action, value))
	}
	return objects, lines
}

func dovesRating(r doves.Rating) map[string]any {
	object := valueObject(r.Value)
	object["depth"], object["line"] = r.Depth, actionTexts(r.Line)
	return object
}

func actionTexts(line []doves.Action) []string {
	texts := []string{}
	for _, a := range line {
		texts = append(texts, a.String())
	}
	return texts
}

func (c *call) dovesValue(r doves.Rating) string {
	switch r.Value.Result {
	case game.Win:
		return c.lang.T("doves-cli.win-in", r.Value.Distance)
	case game.Loss:
		return c.lang.T("doves-cli.loss-in", r.Value.Distance)
	case game.Draw:
		return c.lang.T("doves-cli.draw")
	}
	return c.lang.T("doves-cli.unknown", r.Depth)
}

// dovesState says who is to move, or how the game has ended.
func (c *call) dovesState(p doves.Position) string {
	switch o := p.Outcome(); {
	case !o.Over:
		return c.lang.T("doves-cli.turn", c.lang.DovesSide(p.Turn()))
	case o.Draw:
		return c.lang.T("doves-cli.drawn")
	default:
		return c.lang.T("doves-cli.won", c.lang.DovesSide(o.Winner))
	}
}

func drawFlock(p doves.Position) (rows []string) {
	field, _, _ := strings.Cut(p.String(), " ")
	for row := range strings.SplitSeq(field, "/") {
		rows = append(rows, "  "+strings.Join(strings.Split(row, ""), " "))
	}
	return rows
}

func (c *call) dovesPerft() *cobra.Command {
	return perft(c, "doves-cli.perft", func(use, about string, answer func(doves.Position) error) *cobra.Command {
		var f dovesFlags
		cmd := c.dovesVerb(use, about, &f, answer)
		c.addDovesRules(cmd, &f)
		return cmd
	}, doves.Perft)
}
