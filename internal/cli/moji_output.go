package cli

import (
	"math"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/mojiapp"
)

// markedRisk is the chance of refusal from which a move is marked.
const markedRisk = 0.05

type mojiMove struct {
	Row    int      `json:"row"`
	Col    int      `json:"col"`
	Letter string   `json:"letter"`
	Words  []string `json:"words"`
	Score  int      `json:"score"`
	Risk   float64  `json:"risk"`
}

type mojiPlay struct {
	Score      int        `json:"score"`
	Expected   float64    `json:"expected"`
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

// rounded drops the noise in the last digits of a figure that comes from chances.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func newMojiMove(turn mojipittan.Turn) mojiMove {
	return mojiMove{turn.Row + 1, turn.Col + 1, string(turn.Letter), mojiapp.WordsOf(turn), turn.Score, rounded(turn.Risk)}
}

func newMojiMoves(turns []mojipittan.Turn) []mojiMove {
	moves := make([]mojiMove, len(turns))
	for i, turn := range turns {
		moves[i] = newMojiMove(turn)
	}
	return moves
}

func newMojiResult(r mojipittan.Result) mojiResult {
	play := mojiPlay{r.Score, rounded(r.Expected), r.Cleared, newMojiMoves(r.Turns), r.Dictionary}
	return mojiResult{play, r.Pinned, r.Proven, r.Bound, r.Work}
}

func (c *call) playLines(in mojiInput, game *mojipittan.Game) []string {
	score := c.lang.T("moji.points", game.Score())
	if in.words.HasChances() {
		score = c.lang.T("moji-solver.expected", int(math.Round(game.Expected())), game.Score())
	}
	return append(c.turnLines(game.Turns()),
		"",
		width.Widen.String(game.Board().String()),
		mojiapp.Outcome(c.lang, in.Goal, game),
		c.listLine(in.words),
		score,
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
	line := c.lang.T("cli.moji-move", number, m.Row, m.Col, m.Letter, m.Score, strings.Join(m.Words, " "))
	if m.Risk >= markedRisk {
		line += c.lang.T("moji-solver.risky", int(math.Round(100*m.Risk)))
	}
	return line
}

// leadsTo adds to a line where the best play through it ends up.
func (c *call) leadsTo(line string, best mojipittan.Result) string {
	return c.lang.T("moji-solver.leads-to", line, mojiapp.Prospect(c.lang, best))
}
