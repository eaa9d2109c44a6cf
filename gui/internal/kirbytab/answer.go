package kirbytab

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/kirbyapp"
)

// instant is how long an answer is waited for before it goes to the background. Most
// take far less, and so the pane does not blink at each key.
const instant = 12 * time.Millisecond

// An answer is what one mode has worked out.
type answer struct {
	question string
	ready    bool
	stopped  bool
	err      error

	kirbyapp.Analysis
	oneWay [2]kirby.Result // what the counts of each direction allow by themselves, for the plots
	losses kirby.Span      // the values of r worth plotting

	models []kirby.Result
	paths  [2]kirby.Path // the shot, and the same the opposite way
	log    logReading
	plan   kirby.Plan
}

// question identifies all that the answer of the mode in view depends on.
func (t *Tab) question() string {
	s := t.state
	var about any
	switch s.Mode {
	case replayMode:
		about = s.Replay
	case logMode:
		about = s.Log
	case shotMode:
		about = []any{s.Shot.Target, s.Shot.Fly, s.Shot.Ramp, t.shot.meterOf}
	case lessonMode:
	default:
		about = []any{s.Table.Header, s.Table.Rows, s.Assume}
	}
	text, _ := json.Marshal([]any{s.Mode, about}) // it is plain data
	return string(text)
}

// answer is never stale: while one is being worked out, it is blank.
func (t *Tab) answer() *answer {
	if a := t.answers[t.state.Mode]; a != nil {
		return a
	}
	return &answer{}
}

// ensureAnswer reports whether it had to start a search.
func (t *Tab) ensureAnswer() bool {
	m, question := t.state.Mode, t.question()
	if t.answer().question == question || t.s.Busy() && t.asked == question {
		return false
	}
	delete(t.answers, m)
	t.s.Cancel()
	solve := t.solver()
	work := func(ctx context.Context) *answer {
		a := &answer{question: question}
		a.err = solve(ctx, a)
		a.ready = a.err == nil
		if errors.Is(a.err, context.Canceled) || errors.Is(a.err, context.DeadlineExceeded) {
			a.stopped, a.err = true, nil
		}
		return a
	}
	readsFile := m == logMode && t.state.Log.Copy != "" && t.state.Log.Copy != sampleLog // that cannot be cut short
	if !readsFile {
		ctx, cancel := context.WithTimeout(context.Background(), instant)
		defer cancel()
		// A panic happens again in the job, which reports it.
		if a, err := job.Guarded(func() (*answer, error) { return work(ctx), nil }); err == nil && !a.stopped {
			t.answers[m] = a
			return false
		}
	}
	// Nobody asked for this search, so it must not take away a message.
	fault := t.s.Status.Fault
	t.asked = question
	tab.Run(t.s, tab.Search[*answer]{
		Label:  t.s.T("kirby-tab.working"),
		Work:   func(ctx context.Context, _ func(*answer)) (*answer, error) { return work(ctx), nil },
		Answer: func(a *answer, _ float64) { t.answers[m], t.s.Status.Fault = a, fault },
		Tick:   func(float64) { fault = t.s.Status.Fault },
		Failed: func() { t.answers[m] = &answer{question: question, stopped: true} },
	})
	t.s.Fail(fault)
	return true
}

// solver returns the work of the mode in view, which reads nothing of the tab's.
func (t *Tab) solver() func(context.Context, *answer) error {
	s, shots, store := t.state, t.rows.Shots, t.s.Store
	meter, meterFault := t.shot.meter, t.shot.meterFault
	options, formulaFault, err := s.Assume.Options()
	return func(ctx context.Context, a *answer) (fault error) {
		switch {
		case s.Mode == replayMode:
			a.paths, fault = s.Replay.run()
		case s.Mode == logMode:
			a.log, fault = s.Log.read(store)
		case s.Mode == lessonMode:
			fault = solveLesson(ctx, a)
		case s.Mode == shotMode && meterFault != nil:
			fault = meterFault
		case s.Mode == shotMode:
			a.plan, fault = s.Shot.plan(ctx, meter)
		case err != nil:
			fault = err
		case s.Mode == modelsMode:
			a.models, fault = kirby.Compare(ctx, shots, options)
		case s.Assume.Model == kirby.Custom && formulaFault != nil:
			fault = formulaFault
		default:
			fault = a.fit(ctx, shots, options, s.Assume.Law)
		}
		return fault
	}
}

func (s shot) plan(ctx context.Context, meter kirbyapp.Meter) (kirby.Plan, error) {
	if strings.TrimSpace(s.Target) == "" {
		return kirby.Plan{}, nil
	}
	goal, err := s.Goal(s.Target, meter)
	if err != nil {
		return kirby.Plan{}, err
	}
	return goal.Plan(ctx)
}

func (a *answer) fit(ctx context.Context, shots []kirby.Shot, options kirby.Options, law kirby.Law) (err error) {
	a.Analysis, err = kirbyapp.Analyse(ctx, shots, options, law)
	if err != nil {
		return err
	}
	return a.solveOneWay(ctx, options)
}

func (a *answer) solveOneWay(ctx context.Context, options kirby.Options) (err error) {
	const margin = 3
	free := a.Unassumed
	losses := free.Losses()
	if len(free.Recounts) > 0 {
		losses = a.Result.Recounts[0].Losses
	}
	a.losses = kirby.Span{Min: 1, Max: 20}
	if len(losses) > 0 {
		a.losses = kirby.Span{Min: max(losses[0]-margin, 1), Max: min(slices.Max(losses)+margin, free.Options.MaxLoss)}
	}
	offset := min(max(0, options.Offset.Min), options.Offset.Max)
	if fits := a.Result.Fits; len(fits) > 0 {
		offset = fits[len(fits)/2].Offset
	}
	options.Offset = kirby.Span{Min: offset, Max: offset}
	options.MaxLoss = min(a.losses.Max, a.losses.Min+closeUpWidth)
	for d := 0; d < len(a.oneWay) && err == nil; d++ {
		shots := make([]kirby.Shot, len(free.Shots))
		for i, shot := range free.Shots {
			shots[i].Frames[d] = shot.Frames[d]
		}
		a.oneWay[d], err = kirby.Solve(ctx, shots, options)
	}
	return err
}

// pendingVerdict stands in for a verdict while there is none.
func (t *Tab) pendingVerdict() verdict {
	a := t.answer()
	e, _ := errors.AsType[*kirby.Error](a.err)
	switch {
	case a.stopped:
		return verdict{headline: t.s.T("kirby-tab.stopped"), sentence: t.s.T("kirby-tab.go-on")}
	case e != nil && e.Cause == kirby.NoShots:
		return verdict{headline: t.s.T("kirby-tab.no-evidence"), sentence: t.s.T("kirby-tab.how-to-start")}
	case a.err != nil:
		return verdict{headline: t.s.T("kirby-tab.no-answer"), sentence: t.s.Describe(a.err)}
	}
	return verdict{headline: t.s.T("kirby-tab.working") + "…"}
}
