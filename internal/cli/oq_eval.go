package cli

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
	"kaiseki/internal/app/i18n"
)

const oqMegabytes = 64

func (c *call) oqEval() *cobra.Command {
	var flags searchFlags
	var o oq.Options
	engine := oq.NewEngine(oq.Rules{}, oqMegabytes)
	cmd := c.oqVerb("eval POSITION", "oq-cli.eval", func(p oq.Position) error {
		var a oq.Analysis
		o.Threads, o.Seed = flags.threads, flags.seed
		seconds, err := c.search(flags, o.Depth == 0 && o.Nodes == 0, func(ctx context.Context) error {
			a = engine.Analyse(ctx, []oq.Position{p}, o, func(a oq.Analysis) {
				c.progress(c.lang.T("oq-cli.progress", a.Depth, a.Choices[0].String(), c.oqRating(a.Rating)))
			})
			return nil
		})
		object := oqAnalysisObject(a, o.EachChoice)
		object["position"], object["seconds"] = p.String(), seconds
		c.answer(object, append(c.drawOQ(p), c.oqAnalysisLines(p, a)...)...)
		return err
	})
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("depth") && (o.Depth < 1 || o.Depth > oq.MaxDepth) {
			return i18n.Errorf("cli.bad-depth", 1, oq.MaxDepth)
		}
		if cmd.Flags().Changed("work") && o.Nodes < 1 {
			return i18n.Errorf("oq-cli.bad-work")
		}
		if inRange := o.Edge >= 0 && o.Edge <= 4; !inRange {
			return i18n.Errorf("oq-cli.bad-edge")
		}
		return nil
	}
	c.addSearchFlags(cmd, &flags)
	cmd.Flags().IntVar(&o.Depth, "depth", 0, c.lang.T("oq-cli.flag-depth"))
	cmd.Flags().Int64Var(&o.Nodes, "work", 0, c.lang.T("oq-cli.flag-work"))
	cmd.Flags().Float64Var(&o.Edge, "edge", 0, c.lang.T("oq-cli.flag-edge"))
	cmd.Flags().BoolVar(&o.EachChoice, "all", false, c.lang.T("oq-cli.flag-all"))
	return cmd
}

func oqRatingObject(r oq.Rating) map[string]any {
	object := valueObject(r.Value)
	object["value"], object["proven"] = r.Estimate, r.Value.Result != game.Unknown
	return object
}

// oqAnalysisObject has the best choice's fields as its own.
func oqAnalysisObject(a oq.Analysis, all bool) map[string]any {
	object := oqRatingObject(a.Rating)
	object["depth"], object["nodes"] = a.Depth, a.Nodes
	object["move"], object["line"], object["faces"] = nil, []string{}, []any{}
	if len(a.Choices) > 0 {
		addOQChoice(object, a.Choices[0])
	}
	if all {
		moves := []any{}
		for _, choice := range a.Choices {
			moves = append(moves, addOQChoice(oqRatingObject(choice.Rating), choice))
		}
		object["moves"] = moves
	}
	return object
}

func addOQChoice(object map[string]any, choice oq.RatedChoice) map[string]any {
	faces := []any{}
	for _, f := range choice.Faces {
		face := oqRatingObject(f.Rating)
		face["face"], face["odds"] = f.Face.Letter(), f.Odds
		faces = append(faces, face)
	}
	object["move"], object["line"], object["faces"] = choice.String(), oqLine(choice), faces
	return object
}

func oqLine(choice oq.RatedChoice) (line []string) {
	for _, step := range choice.Line {
		line = append(line, step.String())
	}
	return line
}

func (c *call) oqRating(r oq.Rating) string {
	switch r.Value.Result {
	case game.Win:
		return c.lang.T("oq-cli.win-in", r.Value.Distance)
	case game.Loss:
		return c.lang.T("oq-cli.loss-in", r.Value.Distance)
	case game.Draw:
		return c.lang.T("oq-cli.draw")
	}
	const most = 0.999 // so that no estimate is rounded to a certainty
	return fmt.Sprintf("%+.3f", math.Copysign(min(math.Abs(float64(r.Estimate)), most), float64(r.Estimate)))
}

func (c *call) oqAnalysisLines(p oq.Position, a oq.Analysis) []string {
	if len(a.Choices) == 0 {
		return []string{c.oqState(p, p.Outcome())}
	}
	key := "oq-cli.proven"
	if a.Value.Result == game.Unknown {
		key = "oq-cli.expected"
	}
	lines := []string{c.lang.T(key, c.lang.OQSide(p.Turn()), c.oqRating(a.Rating)), c.lang.T("oq-cli.searched", a.Depth, a.Nodes)}
	for _, choice := range a.Choices {
		line := fmt.Sprintf("  %-6s %s", choice.Choice, c.oqRating(choice.Rating))
		if len(choice.Line) > 1 {
			line += "   " + strings.Join(oqLine(choice), " ")
		}
		lines = append(lines, line)
		for _, f := range choice.Faces {
			lines = append(lines, fmt.Sprintf("      %s %5.1f%%  %s", f.Face, 100*f.Odds, c.oqRating(f.Rating)))
		}
	}
	return lines
}
