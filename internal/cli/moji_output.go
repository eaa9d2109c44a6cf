package cli

import (
	"strings"

	"golang.org/x/text/width"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/mojiapp"
)

type mojiMove struct {
	Row    int      `json:"row"`
	Col    int      `json:"col"`
	Letter string   `json:"letter"`
	Words  []string `json:"words"`
	Score  int      `json:"score"`
}

type mojiPlay struct {
	Score      int        `json:"score"`
	Cleared    bool       `json:"cleared"`
	Moves      []mojiMove `json:"moves"`
	Dictionary string     `json:"dictionary"`
}

type mojiResult struct {
	mojiPlay
	Pinned bool  `json:"pinned"`
	Proven bool  `json:"proven"`
	Bound  int   `json:"bound"`
	Work   int64 `json:"work"`
}

func newMojiMove(turn mojipittan.Turn) mojiMove {
	return mojiMove{turn.Row + 1, turn.Col + 1, string(turn.Letter), mojiapp.WordsOf(turn), turn.Score}
}

func newMojiMoves(turns []mojipittan.Turn) []mojiMove {
	moves := make([]mojiMove, len(turns))
	for i, turn := range turns {
		moves[i] = newMojiMove(turn)
	}
	return moves
}

func newMojiResult(r mojipittan.Result) mojiResult {
	play := mojiPlay{r.Score, r.Cleared, newMojiMoves(r.Turns), r.Dictionary}
	return mojiResult{play, r.Pinned, r.Proven, r.Bound, r.Work}
}

func (c *call) playLines(in mojiInput, game *mojipittan.Game) []string {
	return append(c.turnLines(game.Turns()),
		"",
		width.Widen.String(game.Board().String()),
		mojiapp.Outcome(c.lang, in.Goal, game),
		c.listLine(in.words),
		c.lang.T("moji.points", game.Score()),
	)
}

func (c *call) listLine(d *dict.Dictionary) string {
	return c.lang.T("moji.with-list", c.lang.T("dict.named", d.Len(), d.Name()))
}

func (c *call) turnLines(turns []mojipittan.Turn) (lines []string) {
	for i, turn := range turns {
		lines = append(lines, c.turnLine(i+1, turn))
	}
	return lines
}

func (c *call) turnLine(number int, turn mojipittan.Turn) string {
	m := newMojiMove(turn)
	return c.lang.T("cli.moji-move", number, m.Row, m.Col, m.Letter, m.Score, strings.Join(m.Words, " "))
}

// leadsTo adds to a line where the best play through it ends up.
func (c *call) leadsTo(line string, best mojipittan.Result) string {
	return c.lang.T("moji-solver.leads-to", line, mojiapp.Prospect(c.lang, best))
}
