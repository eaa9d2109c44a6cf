package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mahjongapp"
	"kaiseki/internal/app/puzzle"
)

type tilePuzzleJSON struct {
	Code       string  `json:"code,omitempty"` // a full hand has no code, level or difficulty
	Level      int     `json:"level,omitempty"`
	Tiles      string  `json:"tiles"`
	Size       int     `json:"size"`   // for --tiles
	Target     *string `json:"target"` // the value to beat; null if an equation is wanted
	Difficulty float64 `json:"difficulty,omitempty"`
	arrangementJSON
}

// tilePuzzleFlags choose the day's full hand, unless a level, a seed or a code asks for one of the
// window's short puzzles.
type tilePuzzleFlags struct {
	puzzleFlags
	levelName string
}

func (f tilePuzzleFlags) puzzle() (puzzle.Puzzle, error) {
	if f.levelName != "" && f.levelName != dailyLevel {
		level, err := strconv.Atoi(f.levelName)
		if err != nil || level < 1 || level > puzzle.Levels {
			return puzzle.Puzzle{}, i18n.Errorf("mahjong-puzzle.bad-level", f.levelName, puzzle.Levels)
		}
		f.level = level
	}
	if f.levelName != "" || f.code != "" || f.cmd.Flags().Changed("seed") {
		return f.make(mahjongapp.Puzzles)
	}
	id, err := f.id(mahjongapp.Puzzles.Name)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return mahjongapp.FullHandPuzzle(context.Background(), uint64(id.Seed))
}

func (c *call) mahjongPuzzle() *cobra.Command {
	var flags tilePuzzleFlags
	var reveal bool
	cmd := c.verb("puzzle", "mahjong-puzzle.command", 0, 0, func([]string) error {
		p, err := flags.puzzle()
		if err != nil {
			return err
		}
		rules, solution := mahjongapp.PuzzleRules(p), mahjong.Hand(p.Solution)
		score, err := mahjong.ScoreHand(context.Background(), solution, rules)
		if err != nil {
			return err
		}
		best := mahjong.Arrangement{Hand: solution, Score: score, Proven: true} // or it would be no puzzle
		object := tilePuzzleJSON{
			Level: p.ID.Level, Tiles: p.Position, Size: rules.Size,
			Difficulty: p.Difficulty, arrangementJSON: c.arrangementJSON(best),
		}
		if target, found := mahjongapp.Target(p); found {
			object.Target = new(target.Value.String())
		}
		lines := []string{mahjongapp.Signs(p.Position), mahjongapp.PuzzleTask(c.lang, p)}
		if p.ID.Generated() {
			object.Code = p.ID.Code()
			lines = append(lines, object.Code)
		}
		if reveal {
			lines = append(lines, c.mahjongLines(solution, score)...)
		}
		c.answer(object, lines...)
		return nil
	})
	flags.cmd = cmd
	cmd.Flags().StringVar(&flags.date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	cmd.Flags().StringVar(&flags.code, "code", "", c.lang.T("puzzle.flag-code"))
	cmd.Flags().Uint32Var(&flags.seed, "seed", 0, c.lang.T("puzzle.flag-seed"))
	cmd.Flags().StringVar(&flags.levelName, "level", "", c.lang.T("mahjong-puzzle.flag-level", puzzle.Levels))
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("flag.answer"))
	return cmd
}
