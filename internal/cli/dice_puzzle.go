package cli

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// dailyLevel asks for the puzzle that the window has on a date.
const dailyLevel = "daily"

type dicePuzzle struct {
	Date       string     `json:"date,omitempty"`
	Code       string     `json:"code,omitempty"`
	Table      string     `json:"table"`
	Solution   string     `json:"solution"`
	Trick      dice.Trick `json:"trick"`
	Level      dice.Level `json:"level"`
	Difficulty int        `json:"difficulty,omitempty"`
	Hints      []string   `json:"hints"`
}

// dicePuzzleFlags add the named levels and the tricks to what all games' puzzles take.
type dicePuzzleFlags struct {
	puzzleFlags
	levelName, trick string
	reveal           bool
}

func (c *call) dicePuzzle() *cobra.Command {
	var f dicePuzzleFlags
	f.cmd = c.verb("puzzle", "cli.dice-puzzle", 0, 0, func([]string) error { return c.answerDicePuzzle(f) })
	levels := slices.Concat(dice.RatedLevels(), dice.Levels(), []dice.Level{dailyLevel})
	flags := f.cmd.Flags()
	flags.StringVar(&f.date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	flags.Uint32Var(&f.seed, "seed", 0, c.lang.T("puzzle.flag-seed"))
	flags.StringVar(&f.code, "code", "", c.lang.T("puzzle.flag-code"))
	flags.StringVar(&f.trick, "trick", "", c.lang.T("flag.trick", dice.Tricks()))
	flags.StringVar(&f.levelName, "level", string(dice.Normal), c.lang.T("flag.level", levels))
	flags.BoolVar(&f.reveal, "answer", false, c.lang.T("flag.answer"))
	f.cmd.MarkFlagsMutuallyExclusive("date", "seed", "code")
	f.cmd.MarkFlagsMutuallyExclusive("level", "code")
	f.cmd.MarkFlagsMutuallyExclusive("trick", "code")
	return f.cmd
}

func (c *call) answerDicePuzzle(f dicePuzzleFlags) error {
	p, code, err := f.puzzle()
	if err != nil {
		return err
	}
	answer := dicePuzzle{
		Code: code, Table: p.Table.String(), Solution: p.Solution.String(),
		Trick: p.Trick, Level: p.Level, Difficulty: p.Difficulty,
	}
	if !f.cmd.Flags().Changed("seed") && f.code == "" {
		answer.Date = f.date
	}
	for grade := puzzle.Idea; grade <= puzzle.Move; grade++ {
		answer.Hints = append(answer.Hints, diceapp.PuzzleHint(c.lang, diceapp.AsPuzzle(p), answer.Table, grade))
	}
	lines := []string{answer.Table, c.diceTableLine(p.Table)}
	if f.reveal {
		lines = append(lines, answer.Hints[0], c.diceTableLine(p.Solution))
	}
	c.answer(answer, lines...)
	return nil
}

// puzzle makes the one that the flags ask for, and gives its code if it is one of the window's.
func (f dicePuzzleFlags) puzzle() (p dice.Puzzle, code string, err error) {
	trick, level := dice.Trick(f.trick), dice.Level(f.levelName)
	f.level = 1 + slices.Index(dice.RatedLevels(), level)
	switch {
	case f.level > 0 || level == dailyLevel || f.code != "":
		id, err := f.id(diceapp.Puzzles.Name)
		if err != nil {
			return p, "", err
		}
		if trick == "" {
			code = id.Code()
		}
		p, err = dice.NewPuzzle(uint64(id.Seed), trick, dice.RatedLevels()[id.Level-1])
		return p, code, err
	case f.cmd.Flags().Changed("seed"):
		p, err = dice.NewPuzzle(uint64(f.seed), trick, level)
		return p, "", err
	}
	day, err := time.Parse(time.DateOnly, f.date)
	if err != nil {
		return p, "", i18n.Errorf("cli.bad-date", f.date)
	}
	p, err = dice.DailyPuzzle(day, trick, level)
	return p, "", err
}
