package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/dovesapp"
)

func (c *call) doves() *cobra.Command {
	g := boardGame{
		Game: dovesapp.Game{}, aboutKey: "doves-cli.about", diagram: drawFlock,
		maxDepth: doves.MaxDepth, maxMegabytes: doves.MaxMegabytes,
	}
	count := func(ctx context.Context, p dovesapp.Position, depth int) (uint64, error) {
		return doves.Perft(ctx, p.Position, depth)
	}
	return c.boardCommands(g, c.dovesEval(g), perft(c, g, "doves-cli.perft", count))
}

type dovesRatingJSON struct {
	valueJSON
	Depth    int            `json:"depth"`
	Line     []string       `json:"line"`
	Estimate *game.Estimate `json:"estimate,omitempty"`
}

func newDovesRatingJSON(r doves.Rating) dovesRatingJSON {
	return dovesRatingJSON{newValueJSON(r.Value), r.Depth, moveTexts(r.Line), &r.Estimate}
}

type dovesEvalJSON struct {
	Position string `json:"position"`
	dovesRatingJSON
	Nodes   uint64            `json:"nodes"`
	Seconds float64           `json:"seconds"`
	Actions []dovesActionJSON `json:"actions,omitzero"`
}

type dovesActionJSON struct {
	Action string `json:"action"`
	dovesRatingJSON
}

func (c *call) dovesEval(g boardGame) *cobra.Command {
	var f boardFlags
	var eachAction bool
	var engine *doves.Engine
	cmd := positionVerb(c, g, &f, "eval POSITION", "doves-cli.eval", func(p dovesapp.Position) error {
		if engine == nil {
			engine = doves.NewEngine(p.Rules(), f.hash)
		}
		var a doves.Analysis
		seconds, err := c.search(f.searchFlags, f.depth == 0, func(ctx context.Context) error {
			options := doves.Options{Limits: f.limits(), EachAction: eachAction}
			a = engine.Analyse(ctx, p.Position, options, func(a doves.Analysis) { c.progress(c.dovesValue(a.Rating)) })
			return nil
		})
		answer := dovesEvalJSON{p.String(), newDovesRatingJSON(a.Rating), a.Nodes, seconds, nil}
		if a.Value.Result == game.Unknown {
			answer.Line = []string{} // an estimate's line does not reach the end
		}
		lines := drawFlock(p)
		if ending, over := p.Ending(); over {
			lines = append(lines, c.standing(g, p, &ending))
		} else {
			side := g.Info().SideName(c.lang, p.Turn())
			lines = append(lines, c.lang.T("board-cli.to-move", side, c.dovesValue(a.Rating)))
		}
		if len(answer.Line) > 0 {
			lines = append(lines, strings.Join(answer.Line, " "))
		}
		if eachAction {
			answer.Actions = []dovesActionJSON{}
		} else {
			answer.Estimate = nil
		}
		for _, r := range a.Actions {
			answer.Actions = append(answer.Actions, dovesActionJSON{r.Action.String(), newDovesRatingJSON(r.Rating)})
			lines = append(lines, c.dovesActionLine(r))
		}
		c.answer(answer, lines...)
		return err
	})
	c.addEngineFlags(cmd, g, &f, 0)
	cmd.Flag("time").Usage = c.lang.T("doves-cli.flag-time")
	cmd.Flags().BoolVar(&eachAction, "actions", false, c.lang.T("doves-cli.flag-actions"))
	return cmd
}

func (c *call) dovesActionLine(r doves.RatedAction) string {
	value := c.dovesValue(r.Rating)
	if r.Value.Result == game.Unknown {
		value = c.lang.T("doves-cli.estimate", value, fmt.Sprintf("%+.2f", r.Estimate))
	}
	return fmt.Sprintf("  %-7s %s", r.Action, value)
}

func (c *call) dovesValue(r doves.Rating) string {
	if r.Value.Result == game.Unknown {
		return c.lang.T("doves-cli.unknown", r.Depth)
	}
	return c.provenText(r.Value)
}

func drawFlock(p boardgame.Position) (rows []string) {
	field, _, _ := strings.Cut(p.String(), " ")
	for row := range strings.SplitSeq(field, "/") {
		rows = append(rows, "  "+strings.Join(strings.Split(row, ""), " "))
	}
	return rows
}
