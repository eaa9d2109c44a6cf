package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/secondbestapp"
)

func (c *call) secondBest() *cobra.Command {
	g := boardGame{Game: secondbestapp.Game{}, aboutKey: "secondbest-cli.about", diagram: drawStacks}
	count := func(ctx context.Context, p secondbestapp.Position, depth int) (uint64, error) {
		return game.Perft(ctx, p.Position, depth)
	}
	return c.boardCommands(g, c.secondBestCount(), c.secondBestEval(g), perft(c, g, "secondbest-cli.perft", count),
		c.secondBestStats(g), c.secondBestVerify(g))
}

func (c *call) secondBestTable(g boardGame, f *boardFlags) (*secondbest.Table, error) {
	engine, err := c.newEngine(g, f.rules, f)
	if err != nil {
		return nil, err
	}
	return engine.(secondbestapp.Engine).Table, nil
}

type secondBestEvalJSON struct {
	Position string `json:"position"`
	valueJSON
	Moves []secondBestMoveJSON `json:"moves"`
}

type secondBestMoveJSON struct {
	Move string `json:"move"`
	valueJSON
}

func (c *call) secondBestEval(g boardGame) *cobra.Command {
	var f boardFlags
	var table *secondbest.Table // loaded when first needed, so that bad input is refused at once
	cmd := positionVerb(c, g, &f, "eval POSITION", "secondbest-cli.eval", func(p secondbestapp.Position) (err error) {
		if table == nil {
			table, err = c.secondBestTable(g, &f)
		}
		if err != nil {
			return err
		}
		answer := secondBestEvalJSON{p.String(), newValueJSON(table.Value(p.Position)), []secondBestMoveJSON{}}
		lines := append(drawStacks(p), c.secondBestVerdict(g, table, p)...)
		for _, r := range table.Moves(p.Position) {
			answer.Moves = append(answer.Moves, secondBestMoveJSON{r.Move.String(), newValueJSON(r.Value)})
			lines = append(lines, fmt.Sprintf("  %-4s %s", r.Move, c.provenText(r.Value)))
		}
		c.answer(answer, lines...)
		return nil
	})
	c.addEngineFlags(cmd, g, &f, 0)
	return cmd
}

// drawStacks shows the ring cut open, with each stack standing on its number.
func drawStacks(p boardgame.Position) []string {
	rows := make([]string, secondbest.Height+1)
	for space, colours := range p.(secondbestapp.Position).Setup().Stacks {
		rows[secondbest.Height] += "  " + strconv.Itoa(space+1)
		for level := range secondbest.Height {
			stone := "."
			if level < len(colours) {
				stone = colours[level].String()
			}
			rows[secondbest.Height-1-level] += "  " + stone
		}
	}
	return rows
}

func (c *call) secondBestVerdict(g boardGame, table *secondbest.Table, p secondbestapp.Position) (lines []string) {
	if barred, called := p.Barred(); called {
		lines = append(lines, c.lang.T("secondbest-cli.barred", barred.String()))
	}
	if ending, over := p.Ending(); over {
		return append(lines, c.standing(g, p, &ending))
	}
	value := table.Value(p.Position)
	lines = append(lines, c.lang.T("board-cli.to-move", g.Info().SideName(c.lang, p.Turn()), c.provenText(value)))
	if table.Moves(p.Position)[0].Value != value {
		lines = append(lines, c.lang.T("secondbest-cli.best-is-called"))
	}
	return lines
}
