package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/mojiapp"
)

type mojiPuzzle struct {
	Code       string     `json:"code"`
	Stage      string     `json:"stage"`
	Targets    [3]int     `json:"targets"`
	Moves      []mojiMove `json:"moves"`
	Difficulty float64    `json:"difficulty"`
	Dictionary string     `json:"dictionary"`
}

func (c *call) mojiPuzzle() *cobra.Command {
	var flags puzzleFlags
	var reveal bool
	cmd := c.verb("puzzle", "moji-puzzle.command", 0, 0, func([]string) error {
		p, err := flags.make(mojiapp.Puzzles)
		if err != nil {
			return err
		}
		stage, err := mojipittan.ReadDocument(strings.NewReader(p.Position))
		if err != nil {
			return err
		}
		words, targets := mojiapp.PuzzleWords(), mojiapp.Targets(p)
		game, err := mojipittan.Replay(stage.Stage, words, mojiapp.Solution(p))
		if err != nil {
			return err
		}
		text := "// " + p.ID.Code() + "  " + mojiapp.PuzzleTask(c.lang, p) + "\n" + p.Position
		if reveal {
			text += "play:\n" + p.Solution
		}
		answer := mojiPuzzle{p.ID.Code(), p.Position, targets, newMojiMoves(game.Turns()), p.Difficulty, words.Name()}
		c.answer(answer, strings.TrimSuffix(text, "\n"))
		return nil
	})
	c.addPuzzleFlags(cmd, &flags)
	cmd.Flags().BoolVar(&reveal, "answer", false, c.lang.T("flag.answer"))
	return cmd
}
