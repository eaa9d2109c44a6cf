package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// puzzleFlags choose one of the puzzles that the window sets: a day's, unless a code, a
// seed or a level is given.
type puzzleFlags struct {
	cmd        *cobra.Command
	date, code string
	seed       uint32
	level      int
}

func (c *call) addPuzzleFlags(cmd *cobra.Command, f *puzzleFlags) {
	f.cmd = cmd
	cmd.Flags().StringVar(&f.date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	cmd.Flags().StringVar(&f.code, "code", "", c.lang.T("puzzle.flag-code"))
	cmd.Flags().Uint32Var(&f.seed, "seed", 0, c.lang.T("puzzle.flag-seed"))
	cmd.Flags().IntVar(&f.level, "level", 0, c.lang.T("puzzle.flag-level", puzzle.Levels))
}

func (f puzzleFlags) id(game string) (puzzle.ID, error) {
	if f.code != "" {
		id, err := puzzle.ParseCode(f.code)
		if err == nil && id.Game != game {
			err = i18n.Errorf("puzzle.other-game", id.Game)
		}
		return id, err
	}
	day, err := time.Parse(time.DateOnly, f.date)
	if err != nil {
		return puzzle.ID{}, i18n.Errorf("cli.bad-date", f.date)
	}
	id := puzzle.Daily(game, day)
	if f.cmd.Flags().Changed("seed") {
		id.Seed, id.Level = f.seed, (puzzle.Levels+1)/2
	}
	id.Level = cmp.Or(f.level, id.Level)
	if id.Level < 1 || id.Level > puzzle.Levels || id.Seed >= puzzle.Seeds {
		return puzzle.ID{}, i18n.Errorf("puzzle.out-of-range", puzzle.Levels, puzzle.Seeds-1)
	}
	return id, nil
}

func (f puzzleFlags) make(game puzzle.Game) (puzzle.Puzzle, error) {
	id, err := f.id(game.Name)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return game.Make(context.Background(), id)
}
