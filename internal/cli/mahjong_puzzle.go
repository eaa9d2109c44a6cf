package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/mahjongapp"
)

type tilePuzzleJSON struct {
	Code       string  `json:"code"`
	Level      int     `json:"level"`
	Tiles      string  `json:"tiles"`
	Size       int     `json:"size"`   // for --tiles
	Target     *string `json:"target"` // the value to beat; null if an equation is wanted
	Difficulty float64 `json:"difficulty"`
	arrangementJSON
}

func (c *call) mahjongPuzzle() *cobra.Command {
	var flags puzzleFlags
	var reveal bool
	cmd := c.verb("puzzle", "mahjong-puzzle.command", 0, 0, func([]string) error {
		p, err := flags.make(mahjongapp.Puzzles)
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
			Code: p.ID.Code(), Level: p.ID.Level, Tiles: p.Position, Size: rules.Size,
			Difficulty: p.Difficulty, arrangementJSON: c.arrangementJSON(best),
		}
		if target, found := mahjongapp.Target(p); found {
			object.Target = new(target.Value.String())
		}
		lines := []string{mahjongapp.Signs(p.Position), mahjongapp.PuzzleTask(c.lang, p), p.ID.Code()}
		if reveal {
			lines = append(lines, c.mahjongLines(solution, score)...)
		}
		c.answer(object, lines...)
		return nil
	})
	c.addPuzzleFlags(cmd, &flags)
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("flag.answer"))
	return cmd
}
