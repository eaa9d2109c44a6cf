package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
	"kaiseki/internal/app/tablecache"
)

type boardPuzzleJSON struct {
	Position   string   `json:"position"`
	Solution   []string `json:"solution"`
	Distance   int      `json:"distance"`
	Difficulty float64  `json:"difficulty"`
	Level      int      `json:"level,omitempty"`
	Code       string   `json:"code,omitempty"`
}

func (c *call) boardPuzzle(g boardGame) *cobra.Command {
	var f puzzleFlags
	var plies int
	var reveal bool
	cmd := c.verb("puzzle", "board-cli.puzzle", 0, 0, func([]string) error {
		p, err := c.makeBoardPuzzle(g, f, plies)
		if err != nil {
			return err
		}
		answer := boardPuzzleJSON{
			Position: p.Position, Solution: strings.Fields(p.Solution), Distance: boardgame.ParseTask(p.Goal).Distance,
			Difficulty: p.Difficulty, Level: p.ID.Level,
		}
		start, _ := g.ParsePosition("", p.Position) // the engine wrote it
		task := c.lang.T("board.task", g.Info().SideName(c.lang, start.Turn()), answer.Distance)
		lines := append(g.diagram(start), p.Position, task)
		if p.ID.Generated() {
			answer.Code = p.ID.Code()
			lines = append(lines, answer.Code)
		}
		if reveal {
			lines = append(lines, p.Solution)
		}
		c.answer(answer, lines...)
		return nil
	})
	c.addPuzzleFlags(cmd, &f)
	cmd.Flags().IntVar(&plies, "plies", 0, c.lang.T("board-cli.flag-plies"))
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("board-cli.flag-answer"))
	cmd.MarkFlagsMutuallyExclusive("plies", "level")
	cmd.MarkFlagsMutuallyExclusive("plies", "code")
	return cmd
}

// makeBoardPuzzle makes one of the window's puzzles or, with --plies, a win in exactly so many.
func (c *call) makeBoardPuzzle(g boardGame, f puzzleFlags, plies int) (puzzle.Puzzle, error) {
	const longest = 139 // no game has a longer win
	if !f.cmd.Flags().Changed("plies") {
		return f.make(boardgame.Puzzles(g.Game, tablecache.Folder()))
	}
	if plies < 1 || plies > longest {
		return puzzle.Puzzle{}, i18n.Errorf("board-cli.bad-plies", longest)
	}
	if !f.cmd.Flags().Changed("seed") {
		daily, err := f.id(g.Info().Notation.Name)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		f.seed = daily.Seed
	}
	engine, err := c.newEngine(g, "", &boardFlags{hash: boardgame.PuzzleMegabytes})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return boardgame.NewPuzzle(context.Background(), engine, uint64(f.seed), plies)
}
