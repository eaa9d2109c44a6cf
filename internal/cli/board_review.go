package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/boardgame"
)

type reviewJSON struct {
	replayJSON
	Depth    int           `json:"depth,omitempty"`
	Reviewed int           `json:"reviewed"`
	Mistakes []mistakeJSON `json:"mistakes"`
	// These are the mistakes that let a proven win go, and that walk into a proven loss.
	Missed   []provenMistakeJSON `json:"missed"`
	Blunders []provenMistakeJSON `json:"blunders"`
}

type mistakeJSON struct {
	Action int       `json:"action"`
	Side   string    `json:"side"`
	Move   string    `json:"move"`
	Better string    `json:"better"`
	Grave  bool      `json:"grave"`
	Before valueJSON `json:"before"`
	After  valueJSON `json:"after"`
	Text   string    `json:"text"`
}

type provenMistakeJSON struct {
	Action   int      `json:"action"`
	Side     string   `json:"side"`
	Played   string   `json:"played"`
	Distance int      `json:"distance"`
	Line     []string `json:"line,omitempty"` // that wins
}

func (c *call) review(g boardGame) *cobra.Command {
	var f boardFlags
	cmd := c.recordVerb(g, &f, "review RECORD", "board-cli.review", func(r replayed) error {
		engine, err := c.newEngine(g, r.Tree.Rules, &f)
		if err != nil {
			return err
		}
		line := r.End.Path()
		_, err = c.search(f.searchFlags, false, func(ctx context.Context) error {
			lookup := boardgame.AnalyseLine(ctx, engine, line, f.limits(), func(done int) {
				c.progress(c.lang.T("board-cli.reviewing", done, len(line)-1))
			})
			c.progress("")
			c.answerReview(g, r, boardgame.NewReview(g.Game, line, lookup), lookup, f.depth)
			return nil
		})
		return err
	})
	c.addEngineFlags(cmd, g, &f, g.Info().ReviewDepth)
	cmd.Flag("time").Usage = c.lang.T("board-cli.flag-review-time")
	return cmd
}

func (c *call) answerReview(g boardGame, r replayed, review boardgame.Review, lookup boardgame.Lookup, depth int) {
	info := g.Info()
	answer := reviewJSON{
		replayJSON: r.json, Depth: depth, Reviewed: review.Reviewed,
		Mistakes: []mistakeJSON{}, Missed: []provenMistakeJSON{}, Blunders: []provenMistakeJSON{},
	}
	for _, m := range review.Mistakes {
		n, side, text := m.Node, info.Sides[m.Side].ID, m.Sentence(c.lang, info.SideName(c.lang, m.Side))
		answer.Mistakes = append(answer.Mistakes, mistakeJSON{
			Action: n.Ply, Side: side, Move: n.Action, Better: m.Best.Text(), Grave: m.Grave(),
			Before: newValueJSON(m.Before.Value), After: newValueJSON(m.Played.Rating.Value), Text: text,
		})
		r.lines = append(r.lines, c.lang.T("board-cli.mistake", n.Ply, m.Sign(), text))
		if m.MissesWin() {
			missed := provenMistakeJSON{n.Ply, side, n.Action, m.Before.Distance, nil}
			a, _ := lookup(n.Parent)
			if best, rated := a.Option(m.Best.Text()); rated && m.Best.Reply == nil {
				missed.Line = best.Line(boardgame.LongestLine)
			}
			answer.Missed = append(answer.Missed, missed)
		}
		if m.Loses() {
			blunder := provenMistakeJSON{n.Ply, side, n.Action, m.Played.Rating.Distance, nil}
			answer.Blunders = append(answer.Blunders, blunder)
		}
	}
	r.lines = append(r.lines, c.lang.T("board-cli.reviewed", review.Reviewed, review.Summary(c.lang, info)))
	c.answer(answer, r.lines...)
}
