package kirbytab

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/puzzle"
)

// lessonPane shows a shot to count, or the plot of its counts, and takes a number.
type lessonPane struct {
	input, scrubbing *fyne.Container
	answers          fyne.CanvasObject
	picture          *parts.Picture
	scrubber         *slider
	attempt          *parts.Entry

	frame int
	typed string
}

// recordedFrames is how long the lesson's recording runs, so that its end gives nothing away.
const recordedFrames = 400

func (t *Tab) newTrainer() *trainer.Trainer {
	p := &t.lesson
	return trainer.New(t.s, trainer.Host{
		Game: kirbyapp.Game, State: &t.state.Training,
		Enter: func() { t.state.Mode = lessonMode },
		SetUp: func(puzzle.Puzzle) { p.frame, p.typed = 0, "" },
		ShowAnswer: func(step puzzle.Puzzle) {
			p.typed = step.Solution
			p.frame, _ = strconv.Atoi(step.Solution) // it is a number
		},
		Task:  func(puzzle.Puzzle) string { return "" },
		Focus: func() { parts.Focus(t.lessonKeys()) },
	})
}

func (t *Tab) counting() bool { return t.trainer.Puzzle().Goal == kirbyapp.CountFrames }

func (t *Tab) lessonKeys() parts.Typable {
	if t.counting() {
		return t.lesson.scrubber
	}
	return t.lesson.attempt
}

func (t *Tab) buildLesson() {
	p := &t.lesson
	p.picture = parts.NewPicture(fyne.NewSize(270, 200), func(pen *parts.Pen) { t.drawLesson(pen, pen.Whole()) })
	p.scrubber = newSlider(func(frame int) {
		p.frame = frame
		p.picture.Refresh()
	})
	try := func() {
		if t.trainer.InLesson() {
			t.trainer.TryStep(p.typed)
		}
	}
	p.attempt = parts.NewEntry(t.s.T("kirby-lesson.attempt"), func(text string) { p.typed = text })
	p.attempt.OnSubmitted = func(string) { try() }
	p.scrubber.onRune = func(r rune) {
		p.attempt.Put("")
		parts.Focus(p.attempt)
		p.attempt.TypedRune(r)
	}
	p.scrubber.onEnter = func() {
		p.typed = strconv.Itoa(p.frame)
		try()
	}
	p.scrubbing = t.labelled("kirby-tab.frame", p.scrubber)
	check := parts.NewButton(t.s.T("kirby-lesson.check"), nil, try).Stress(true)
	bottom := container.NewVBox(p.scrubbing, parts.Row(nil, p.attempt, check))
	p.input = container.NewBorder(nil, bottom, nil, nil, p.picture)
	p.answers = t.trainer.Build()
}

func (t *Tab) showLesson() {
	p := &t.lesson
	parts.Reveal(t.counting(), p.scrubbing)
	p.scrubber.put(p.frame, recordedFrames)
	p.attempt.Put(p.typed)
	p.picture.Refresh()
	t.trainer.Show()
}

func (t *Tab) drawLesson(pen *parts.Pen, box parts.Box) {
	if t.state.Mode != lessonMode { // a hidden pane is laid out too
		return
	}
	if !t.counting() {
		if a := t.answer(); a.ready {
			t.drawRegion(pen, card(pen, box, t.s.T("kirby-plot-title.region")), a, 0)
		}
		return
	}
	aim, _ := strconv.Atoi(t.trainer.Puzzle().Position)
	played, err := kirbyapp.LessonStroke(aim).Play()
	if err != nil {
		return
	}
	s := t.newScene(pen, newProjection(box, reachAt(0)), kirby.Slope{})
	trail := played.Path[:min(t.lesson.frame+1, len(played.Path))]
	f := trail[len(trail)-1]
	s.line(plot.Series{Color: resultColor()}, trail)
	s.ball(f, 10)
	s.caption(t.s.T("kirby-lesson.frame", t.lesson.frame, f.Speed()))
}

func solveLesson(ctx context.Context, a *answer) error {
	return a.fit(ctx, []kirby.Shot{kirbyapp.LessonShot()}, kirby.Options{}, "")
}
