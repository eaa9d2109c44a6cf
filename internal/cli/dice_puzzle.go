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

type dicePuzzleFlags struct {
	date, trick, level, code string
	seed                     uint64
	hasSeed, reveal          bool
}

func (c *call) dicePuzzle() *cobra.Command {
	var f dicePuzzleFlags
	var cmd *cobra.Command
	cmd = c.verb("puzzle", "cli.dice-puzzle", 0, 0, func([]string) error {
		f.hasSeed = cmd.Flags().Changed("seed")
		return c.answerDicePuzzle(f)
	})
	levels := slices.Concat(dice.RatedLevels(), dice.Levels(), []dice.Level{dailyLevel})
	flags := cmd.Flags()
	flags.StringVar(&f.date, "date", time.Now().Format(time.DateOnly), c.lang.T("flag.date"))
	flags.Uint64Var(&f.seed, "seed", 0, c.lang.T("flag.seed"))
	flags.StringVar(&f.code, "code", "", c.lang.T("dice-cli.flag-code"))
	flags.StringVar(&f.trick, "trick", "", c.lang.T("flag.trick", dice.Tricks()))
	flags.StringVar(&f.level, "level", string(dice.Normal), c.lang.T("flag.level", levels))
	flags.BoolVar(&f.reveal, "answer", false, c.lang.T("flag.answer"))
	cmd.MarkFlagsMutuallyExclusive("date", "seed", "code")
	cmd.MarkFlagsMutuallyExclusive("level", "code")
	cmd.MarkFlagsMutuallyExclusive("trick", "code")
	return cmd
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
	if !f.hasSeed && f.code == "" {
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
	day, err := time.Parse(time.DateOnly, f.date)
	if err != nil {
		return p, "", i18n.Errorf("cli.bad-date", f.date)
	}
	trick, level := dice.Trick(f.trick), dice.Level(f.level)
	id := puzzle.Daily(diceapp.Puzzles.Name, day)
	switch {
	case f.hasSeed:
		p, err = dice.NewPuzzle(f.seed, trick, level)
		return p, "", err
	case f.code != "":
		id, err = puzzle.ParseCode(f.code)
	case level != dailyLevel || trick != "":
		p, err = dice.DailyPuzzle(day, trick, level)
		return p, "", err
	}
	if err != nil {
		return p, "", err
	}
	if id.Game != diceapp.Puzzles.Name {
		return p, "", i18n.Errorf("dice-cli.other-game", f.code)
	}
	p, err = dice.NewPuzzle(uint64(id.Seed), "", dice.RatedLevels()[id.Level-1])
	return p, id.Code(), err
}
