package cli

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame/oqapp"
	"kaiseki/internal/app/i18n"
)

type oqRatingJSON struct {
	valueJSON
	Value  game.Estimate `json:"value"`
	Proven bool          `json:"proven"`
}

func newOQRatingJSON(r oq.Rating) oqRatingJSON {
	return oqRatingJSON{newValueJSON(r.Value), r.Estimate, r.Value.Result != game.Unknown}
}

type oqChoiceJSON struct {
	Move *string `json:"move"`
	oqRatingJSON
	Line  []string     `json:"line"`
	Faces []oqFaceJSON `json:"faces"`
}

type oqFaceJSON struct {
	Face string  `json:"face"`
	Odds float64 `json:"odds"`
	oqRatingJSON
}

func newOQChoiceJSON(choice oq.RatedChoice) oqChoiceJSON {
	move := choice.String()
	object := oqChoiceJSON{&move, newOQRatingJSON(choice.Rating), moveTexts(choice.Line), []oqFaceJSON{}}
	for _, f := range choice.Faces {
		object.Faces = append(object.Faces, oqFaceJSON{f.Face.Letter(), f.Odds, newOQRatingJSON(f.Rating)})
	}
	return object
}

// An oqEvalJSON has the best choice's fields as its own.
type oqEvalJSON struct {
	Position string `json:"position"`
	oqChoiceJSON
	Depth   int            `json:"depth"`
	Nodes   int64          `json:"nodes"`
	Seconds float64        `json:"seconds"`
	Moves   []oqChoiceJSON `json:"moves,omitzero"`
}

func newOQEvalJSON(a oq.Analysis, all bool) oqEvalJSON {
	object := oqEvalJSON{Depth: a.Depth, Nodes: a.Nodes}
	object.Line, object.Faces = []string{}, []oqFaceJSON{}
	if len(a.Choices) > 0 {
		object.oqChoiceJSON = newOQChoiceJSON(a.Choices[0])
	}
	object.oqRatingJSON = newOQRatingJSON(a.Rating)
	if all {
		object.Moves = []oqChoiceJSON{}
		for _, choice := range a.Choices {
			object.Moves = append(object.Moves, newOQChoiceJSON(choice))
		}
	}
	return object
}

func (c *call) oqEval(g boardGame) *cobra.Command {
	var f boardFlags
	var o oq.Options
	var work int64
	var engine *oq.Engine
	cmd := positionVerb(c, g, &f, "eval POSITION", "oq-cli.eval", func(p oqapp.Position) error {
		if engine == nil {
			engine = oq.NewEngine(p.Rules(), f.hash)
		}
		var a oq.Analysis
		o.Limits = game.Limits{Work: work}.Or(f.limits())
		seconds, err := c.search(f.searchFlags, f.depth == 0 && work == 0, func(ctx context.Context) error {
			a = engine.Analyse(ctx, []oq.Position{p.Position}, o, func(a oq.Analysis) {
				c.progress(c.lang.T("oq-cli.progress", a.Depth, a.Choices[0].String(), c.oqRating(a.Rating)))
			})
			return nil
		})
		object := newOQEvalJSON(a, o.EachChoice)
		object.Position, object.Seconds = p.String(), seconds
		c.answer(object, append(c.drawOQ(p), c.oqAnalysisLines(g, p, a)...)...)
		return err
	})
	checkFlags := cmd.PreRunE
	cmd.PreRunE = func(_ *cobra.Command, args []string) error {
		if cmd.Flags().Changed("work") && work < 1 {
			return i18n.Errorf("oq-cli.bad-work")
		}
		if inRange := o.Edge >= 0 && o.Edge <= 4; !inRange {
			return i18n.Errorf("oq-cli.bad-edge")
		}
		return checkFlags(cmd, args)
	}
	c.addEngineFlags(cmd, g, &f, 0)
	cmd.Flag("depth").Usage = c.lang.T("oq-cli.flag-depth")
	cmd.Flags().Int64Var(&work, "work", 0, c.lang.T("oq-cli.flag-work"))
	cmd.Flags().Float64Var(&o.Edge, "edge", 0, c.lang.T("oq-cli.flag-edge"))
	cmd.Flags().BoolVar(&o.EachChoice, "all", false, c.lang.T("oq-cli.flag-all"))
	return cmd
}

func (c *call) oqRating(r oq.Rating) string {
	if r.Value.Result != game.Unknown {
		return c.provenText(r.Value)
	}
	const most = 0.999 // so that no estimate is rounded to a certainty
	return fmt.Sprintf("%+.3f", math.Copysign(min(math.Abs(float64(r.Estimate)), most), float64(r.Estimate)))
}

func (c *call) oqAnalysisLines(g boardGame, p oqapp.Position, a oq.Analysis) []string {
	if ending, over := p.Ending(); over {
		return []string{c.standing(g, p, &ending)}
	}
	key := "oq-cli.proven"
	if a.Value.Result == game.Unknown {
		key = "oq-cli.expected"
	}
	lines := []string{
		c.lang.T(key, g.Info().SideName(c.lang, p.Turn()), c.oqRating(a.Rating)),
		c.lang.T("oq-cli.searched", a.Depth, a.Nodes),
	}
	for _, choice := range a.Choices {
		line := fmt.Sprintf("  %-6s %s", choice.Choice, c.oqRating(choice.Rating))
		if len(choice.Line) > 1 {
			line += "   " + strings.Join(moveTexts(choice.Line), " ")
		}
		lines = append(lines, line)
		for _, f := range choice.Faces {
			lines = append(lines, fmt.Sprintf("      %s %5.1f%%  %s", f.Face, 100*f.Odds, c.oqRating(f.Rating)))
		}
	}
	return lines
}
