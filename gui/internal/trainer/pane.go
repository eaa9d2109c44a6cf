package trainer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/puzzle"
)

type pane struct {
	box, choices                              *fyne.Container
	title, rule, task, verdict, hint, results *parts.Note
	next, askHint, answer, restart            *parts.Button
	back, daily, code                         *parts.Button
	level                                     *parts.Select[int]
}

// Build makes the pane, in the current language.
func (t *Trainer) Build() fyne.CanvasObject {
	note := func() *parts.Note { return parts.NewNote(widget.MediumImportance) }
	p := &pane{title: parts.NewHeading(), rule: note(), task: note(), verdict: note(), hint: note(), results: note()}
	p.title.SizeName, p.results.SizeName = theme.SizeNameSubHeadingText, theme.SizeNameCaptionText
	p.task.TextStyle.Bold, p.verdict.TextStyle.Bold = true, true

	p.next = parts.NewButton("", theme.NavigateNextIcon(), t.goOn)
	p.askHint = parts.NewButton("", theme.InfoIcon(), t.giveHint)
	p.answer = parts.NewButton(t.s.T("puzzle.answer"), theme.VisibilityIcon(), t.showAnswer)
	p.restart = parts.NewButton(t.s.T("puzzle.restart"), theme.MediaReplayIcon(), t.Restart)
	p.back = parts.NewButton(t.s.T("puzzle.back"), theme.NavigateBackIcon(), func() {
		t.goToStep(t.host.State.Step - 1)
	})
	p.daily = parts.NewButton("", theme.CalendarIcon(), func() { t.Start(t.todays()) })
	p.code = parts.NewButton("", theme.ContentCopyIcon(), t.copyCode).Flat()
	p.level = parts.NewSelect(parts.Between(0, puzzle.Levels), t.levelName, func(level int) {
		t.s.Update(func() { t.host.State.Level = level })
		t.Start(puzzle.Random(t.host.Game.Name, t.level()))
	})
	p.choices = parts.Wrap(p.level, p.daily)
	// What is said stands below the buttons, so that none moves from under the pointer.
	p.box = container.NewVBox(
		container.New(parts.Tight(), p.title, p.rule, p.task),
		parts.WrapEvenly(p.askHint, p.answer, p.restart), parts.Row(p.back, p.next, nil),
		container.New(parts.Tight(), p.verdict, p.hint),
		p.choices, parts.Wrap(parts.Wide(180, p.results), p.code),
	)
	t.pane, t.feedback = p, feedback{}
	return p.box
}

func (t *Trainer) todays() puzzle.ID { return puzzle.Daily(t.host.Game.Name, t.s.Now()) }

func (t *Trainer) levelName(level int) string {
	if level == 0 {
		return t.s.T("puzzle.my-level")
	}
	return t.s.T("puzzle.level", level)
}

func (t *Trainer) copyCode() {
	fyne.CurrentApp().Clipboard().SetContent(t.Puzzle().ID.Code())
	t.s.Say(t.s.T("puzzle.code-copied"))
}

// Show makes the pane match the state.
func (t *Trainer) Show() {
	p, state := t.pane, *t.host.State
	if !p.box.Visible() {
		return
	}
	lesson, set := t.InLesson() && !t.waits, state.Puzzle.Position != "" && !t.waits
	if lesson {
		t.showStep()
	} else {
		t.showPuzzle(set)
	}
	t.showVerdict(set)
	p.next.Stress(set && t.Over())
	parts.Reveal(!lesson, p.askHint, p.choices)
	parts.Reveal(lesson && state.Step > 1, p.back)
	parts.Reveal(set && !lesson && state.Puzzle.ID.Generated(), p.code)
	parts.Enable(set && !t.Over(), p.askHint)
	parts.Enable(set, p.answer, p.restart)
	p.box.Refresh()
}

func (t *Trainer) showStep() {
	p, step := t.pane, t.step()
	p.title.Put(t.s.T("puzzle.step", t.host.State.Step, len(t.host.Game.Lesson)))
	p.rule.Put(t.s.T(step.Rule))
	p.task.Put(t.s.T(step.Task))
	p.results.Put("")
	switch {
	case !t.atLastStep():
		p.next.SetText(t.s.T("puzzle.next-step"))
	case t.HasPuzzles():
		p.next.SetText(t.s.T("puzzle.to-puzzles"))
	default:
		p.next.SetText(t.s.T("puzzle.to-home"))
	}
}

func (t *Trainer) showPuzzle(set bool) {
	p, state, standing := t.pane, *t.host.State, t.standing()
	p.title.Put(t.title(set, standing))
	p.rule.Put("")
	if set {
		p.task.Put(t.host.Task(state.Puzzle))
	} else {
		p.task.Put("")
	}
	p.next.SetText(t.s.T("puzzle.next"))
	hints := map[puzzle.Grade]string{0: "puzzle.hint-idea", puzzle.Idea: "puzzle.hint-piece"}
	p.askHint.SetText(t.s.T(cmp.Or(hints[state.Hints], "puzzle.hint-move")))
	p.level.Put(min(max(state.Level, 0), puzzle.Levels))
	if standing.Finished(t.todays()) {
		p.daily.SetText(t.s.T("puzzle.daily-solved"))
	} else {
		p.daily.SetText(t.s.T("puzzle.daily"))
	}
	p.code.SetText(state.Puzzle.ID.Code())
	p.results.Put(t.s.T("puzzle.results", standing.Level, standing.Solved, standing.Hinted, standing.Missed))
}

func (t *Trainer) title(set bool, standing progress.Standing) string {
	id := t.Puzzle().ID
	isInView := func(due puzzle.Puzzle) bool { return due.Key() == t.Puzzle().Key() }
	switch {
	case t.waits:
		return t.s.T("puzzle.making")
	case !set || !id.Generated() && !standing.Added(t.Puzzle()):
		return t.s.T("puzzle.title")
	case !id.Generated():
		return t.s.T("puzzle.own")
	case id == t.todays():
		return t.s.T("puzzle.daily-title", id.Level)
	case slices.ContainsFunc(standing.Due, isInView):
		return t.s.T("puzzle.again", id.Level)
	}
	return t.s.T("puzzle.level", id.Level)
}

func (t *Trainer) showVerdict(set bool) {
	p, state, said := t.pane, *t.host.State, t.said()
	text, importance := said.verdict.Text, widget.MediumImportance
	switch {
	case !set:
		text, said.hint = "", ""
	case said.verdict.Outcome == puzzle.Wrong:
		if strings.IndexFunc(text, unicode.IsDigit) == 0 { // the cross would read as "times"
			text = t.s.T("puzzle.not-yet", text)
		}
		text, importance = "× "+cmp.Or(text, t.s.T("puzzle.wrong")), widget.DangerImportance
	case state.Solved:
		text, importance = "✓ "+t.s.T("puzzle.solved", text), widget.SuccessImportance
	case state.Shown && text == "":
		text = t.s.T("puzzle.shown")
	}
	p.verdict.Importance = importance
	p.verdict.Put(strings.TrimSpace(text))
	p.hint.Put(said.hint)
}
