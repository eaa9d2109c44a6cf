package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// explainTime is the default limit of the search, which ends sooner once the position and the move are proven.
const explainTime = 3 * time.Second

type explainJSON struct {
	Position   string     `json:"position"`
	Move       string     `json:"move"`
	Before     ratingJSON `json:"before"`
	After      ratingJSON `json:"after"`
	Better     *string    `json:"better"`
	Refutation []string   `json:"refutation"`
	Line       []string   `json:"line"`
	Threats    []string   `json:"threats"`
	Allows     []string   `json:"allows"`
	Text       string     `json:"text"`
}

type ratingJSON struct {
	valueJSON
	Estimate *float64 `json:"estimate"` // where nothing is proven
}

func newRatingJSON(r boardgame.Rating) ratingJSON {
	if expected := r.Expected(); !r.Proven() {
		return ratingJSON{newValueJSON(r.Value), &expected}
	}
	return ratingJSON{valueJSON: newValueJSON(r.Value)}
}

func (c *call) explain(g boardGame) *cobra.Command {
	var f boardFlags
	var engine boardgame.Engine
	cmd := c.verb("explain POSITION : MOVE", "board-cli.explain", 1, anyNumber, func(args []string) error {
		return c.eachInput(args, func(text string) error {
			p, move, err := parsePositionAndMove(g, f.rules, text)
			if err == nil && engine == nil {
				engine, err = c.newEngine(g, f.rules, &f)
			}
			if err != nil {
				return err
			}
			return c.explainMove(g, f, engine, p, move)
		})
	})
	c.addHouseRules(cmd, g, &f)
	c.addEngineFlags(cmd, g, &f, 0)
	if !g.Info().Solved {
		cmd.Flag("time").Usage = c.lang.T("board-cli.flag-explain-time")
	}
	return cmd
}

// parsePositionAndMove returns a legal move by its name, or as the action that it became.
func parsePositionAndMove(g boardGame, rules boardgame.Rules, text string) (boardgame.Position, string, error) {
	text, _, _ = strings.Cut(width.Fold.String(text), "#")
	colon := strings.LastIndex(text, ":")
	if colon < 0 {
		return nil, "", i18n.Errorf("board-cli.no-move")
	}
	p, err := g.ParsePosition(rules, text[:colon])
	if err != nil {
		return nil, "", err
	}
	written, _, err := p.Play(strings.TrimSpace(text[colon+1:]))
	if _, legal := boardgame.FindMove(p, written); legal {
		return p, written, nil
	}
	if err == nil {
		err = i18n.Errorf("board-cli.forced-move", written)
	}
	return nil, "", err
}

func (c *call) explainMove(
	g boardGame, f boardFlags, engine boardgame.Engine, p boardgame.Position, move string,
) error {
	if f.time == 0 && f.depth == 0 {
		f.time = explainTime
	}
	query := boardgame.Query{History: []boardgame.Position{p}, Limits: f.limits()}
	var e boardgame.Explanation
	_, err := c.search(f.searchFlags, false, func(ctx context.Context) error {
		a := boardgame.AnalyseUntil(ctx, engine, query, func(a boardgame.Analysis) bool {
			o, _ := a.Option(move)
			return a.Rating.Proven() && o.Rating.Proven()
		})
		e, _ = boardgame.Explain(g.Game, p, a, move)
		// A proof that took all of the time still gets its line.
		finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), explainTime)
		defer cancel()
		e = e.Finished(finishing, engine, query.History)
		return nil
	})
	answer := explainJSON{
		Position: p.String(), Move: move, Before: newRatingJSON(e.Offer.Before), After: newRatingJSON(e.Value),
		Refutation: append([]string{}, e.Refutation()...), Line: e.Line,
		Threats: certainNames(e.Threats), Allows: certainNames(e.Allowed),
		Text: boardgame.Paragraph(e.Remarks())(c.lang),
	}
	if better, known := e.Better(); known {
		answer.Better = &better.Move.Name
	}
	lines := []string{answer.Text}
	if len(e.Line) > 1 {
		lines = append(lines, c.lang.T(e.LineKey())+" "+strings.Join(e.Line, " "))
	}
	c.answer(answer, lines...)
	return err
}

func certainNames(wins []boardgame.Win) []string {
	names := []string{}
	for _, w := range boardgame.Certain(wins) {
		names = append(names, w.Name)
	}
	return names
}
