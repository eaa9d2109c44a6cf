package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/oqapp"
)

func (c *call) oq() *cobra.Command {
	g := boardGame{
		Game: oqapp.Game{}, aboutKey: "oq-cli.about", diagram: c.drawOQ,
		maxDepth: oq.MaxDepth, maxMegabytes: 1024,
	}
	count := func(ctx context.Context, p oqapp.Position, depth int) (uint64, error) {
		return game.Perft(ctx, p.Position, depth)
	}
	return c.boardCommands(g, c.oqEval(g), perft(c, g, "oq-cli.perft", count))
}

// drawOQ shows the board, with each hand on its own side.
func (c *call) drawOQ(position boardgame.Position) []string {
	p, text := position.(oqapp.Position), position.String()
	lines := []string{"    a b c d e f g"}
	for row := range oq.Ranks {
		line := string(rune('0'+oq.Ranks-row)) + "  "
		for _, letter := range text[row*(oq.Files+1):][:oq.Files] {
			line += " " + string(letter)
		}
		lines = append(lines, line)
	}
	lines[1] += "    " + c.lang.T("oq-cli.hand", oqapp.SideName(c.lang, oq.Second), p.Hand(oq.Second))
	lines[oq.Ranks] += "    " + c.lang.T("oq-cli.hand", oqapp.SideName(c.lang, oq.First), p.Hand(oq.First))
	hidden := ""
	for f := oq.O; f <= oq.W; f++ {
		if n := p.Hidden(f); n > 0 {
			hidden += " " + f.Letter() + "×" + c.lang.Number(n)
		}
	}
	if hidden != "" {
		lines = append(lines, c.lang.T("oq-cli.unrevealed", hidden[1:]))
	}
	return lines
}
