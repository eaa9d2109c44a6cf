package dicetab

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/diceapp"
)

type puzzle struct {
	Trick    dice.Trick `json:"trick"` // as chosen; "" for any
	Level    dice.Level `json:"level"`
	Day      string     `json:"day"`   // when it was set
	Daily    bool       `json:"daily"` // it is that day's own
	Start    string     `json:"start"`
	Solution string     `json:"solution"`
	Used     dice.Trick `json:"used"` // the trick of the solution
	Sheet    sheet      `json:"sheet"`
}

var trickChoices = append([]dice.Trick{""}, dice.Tricks()...)

func (p *puzzle) valid() bool {
	return slices.Contains(trickChoices, p.Trick) && slices.Contains(dice.Levels(), p.Level) && p.Sheet.valid()
}

type puzzlePane struct {
	box         *fyne.Container
	title, task *parts.Note
	trick       *parts.Select[dice.Trick]
	level       *parts.Select[dice.Level]
}

func (t *Tab) today() string { return t.s.Now().Format(time.DateOnly) }

func (t *Tab) buildPuzzle() fyne.CanvasObject {
	p := &t.puzzle
	p.title, p.task = parts.NewHeading(), parts.NewNote(widget.MediumImportance)
	p.title.SizeName = theme.SizeNameSubHeadingText
	fetch := func(daily bool) { t.fetchPuzzle(p.trick.Value, p.level.Value, daily) }
	p.trick = parts.NewSelect(trickChoices, func(trick dice.Trick) string {
		if trick == "" {
			return t.s.T("dice.any-trick")
		}
		return t.s.T("dice-trick." + string(trick))
	}, func(dice.Trick) { fetch(true) })
	p.level = parts.NewSelect(dice.Levels(), func(l dice.Level) string { return t.s.T("dice-level." + string(l)) }, func(dice.Level) { fetch(true) })
	p.box = container.NewVBox(
		p.title,
		parts.Form(widget.NewLabel(t.s.T("dice.trick-label")), p.trick, widget.NewLabel(t.s.T("dice.level")), p.level),
		container.NewGridWithColumns(2,
			parts.NewButton(t.s.T("dice.todays"), theme.CalendarIcon(), func() { fetch(true) }),
			parts.NewButton(t.s.T("dice.another"), theme.ViewRefreshIcon(), func() { fetch(false) })),
		p.task, widget.NewSeparator(),
	)
	return p.box
}

func (t *Tab) showPuzzle() {
	p, now := t.puzzle, &t.state.Puzzle
	parts.Reveal(t.state.Mode == puzzleMode, p.box)
	if !t.s.Busy() {
		p.trick.Put(now.Trick)
		p.level.Put(now.Level)
	}
	if now.Daily {
		p.title.Put(t.s.T("dice.puzzle-of", now.Day))
	} else {
		p.title.Put(t.s.T("dice.extra-puzzle"))
	}
	table, _ := now.Sheet.table()
	if _, same := t.puzzleSolution(); same && dice.Check(table).Unused == 0 {
		p.task.Claim(t.s.T("dice.solved", diceapp.Trick(t.s.Lang, now.Used)), true)
	} else {
		p.task.TextStyle.Bold, p.task.Importance = false, widget.MediumImportance
		p.task.Put(t.s.T("dice.task"))
	}
}

// puzzleSolution is the puzzle's own answer, if its roll is in view.
func (t *Tab) puzzleSolution() (dice.Table, bool) {
	p := &t.state.Puzzle
	table, _ := p.Sheet.table()
	solution, err := dice.ParseTable(p.Solution, p.Sheet.Rules)
	return solution, t.state.Mode == puzzleMode && err == nil && solution.Roll == table.Roll && dice.Check(solution).Unused == 0
}

func (t *Tab) fetchPuzzle(trick dice.Trick, level dice.Level, daily bool) {
	now, day := t.s.Now(), t.today()
	t.puzzle.trick.Put(trick)
	t.puzzle.level.Put(level)
	tab.Run(t.s, tab.Search[dice.Puzzle]{
		Label: t.s.T("dice.generating"),
		Work: func(context.Context, func(dice.Puzzle)) (dice.Puzzle, error) {
			if daily {
				return dice.DailyPuzzle(now, trick, level)
			}
			return dice.NewPuzzle(rand.Uint64(), trick, level)
		},
		Answer: func(p dice.Puzzle, _ float64) {
			t.s.Replace("", func() {
				t.state.Puzzle = puzzle{
					Trick: trick, Level: level, Day: day, Daily: daily,
					Start: p.Table.String(), Solution: p.Solution.String(), Used: p.Trick,
					Sheet: sheet{Rules: p.Table.Roll.Rules(), Table: p.Table.String()},
				}
			})
		},
	})
}
