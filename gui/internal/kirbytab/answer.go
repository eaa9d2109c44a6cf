package kirbytab

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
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

	findings
	models []kirby.Result
	paths  [2]kirby.Path // the shot, and the same the opposite way
	log    logReading
}

type findings struct {
	free, result kirby.Result // before and after the law that is assumed
	laws         []lawTest
	advice       *kirby.Advice
	// alone has what the counts of one direction allow by themselves, for the plots.
	alone  [2]kirby.Result
	losses kirby.Span // the values of r worth plotting
}

type lawTest struct {
	law    kirby.Law
	under  kirby.Result
	tested bool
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
	default:
		about = []any{s.Table.Header, s.Table.Rows, s.Assume}
	}
	text, _ := json.Marshal([]any{s.Mode, t.s.Lang, about}) // it is plain data
	return string(text)
}

// answer is never stale: while one is being worked out, it is blank.
func (t *Tab) answer() *answer {
	if a := t.answers[t.state.Mode]; a != nil {
		return a
	}
	return &answer{}
}

// ask sees that there is an answer, or will be. It reports whether it started a search.
func (t *Tab) ask() bool {
	m, question := t.state.Mode, t.question()
	if t.answer().question == question || t.s.Busy() && t.asked == question {
		return false
	}
	delete(t.answers, m)
	t.s.Cancel()
	find := t.finder()
	work := func(ctx context.Context) *answer {
		a := &answer{question: question}
		a.err = find(ctx, a)
		if a.ready = a.err == nil; errors.Is(a.err, context.Canceled) || errors.Is(a.err, context.DeadlineExceeded) {
			a.stopped, a.err = true, nil
		}
		return a
	}
	if m != logMode || t.state.Log.Copy == "" || t.state.Log.Copy == sampleLog { // reading a file cannot be cut short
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

// finder returns the work of the mode in view, which reads nothing of the tab's.
func (t *Tab) finder() func(context.Context, *answer) error {
	s, shots, store, lang := t.state, t.shots, t.s.Store, t.s.Lang
	options, formulaFault, err := s.Assume.options(t.s.T("kirby-tab.offset"))
	return func(ctx context.Context, a *answer) (fault error) {
		switch {
		case s.Mode == replayMode:
			a.paths, fault = s.Replay.run(lang)
		case s.Mode == logMode:
			a.log, fault = s.Log.read(store)
		case err != nil:
			fault = err
		case s.Mode == modelsMode:
			a.models, fault = kirby.Compare(ctx, shots, options)
		case s.Assume.Model == kirby.Custom && formulaFault != nil:
			fault = formulaFault
		default:
			fault = a.find(ctx, shots, options, s.Assume.Law)
		}
		return fault
	}
}

func (f *findings) find(ctx context.Context, shots []kirby.Shot, options kirby.Options, assumed kirby.Law) (err error) {
	if f.free, err = kirby.Solve(ctx, shots, options); err != nil {
		return err
	}
	f.result = f.free
	for _, law := range laws[1:] {
		if err := ctx.Err(); err != nil {
			return err
		}
		under, tested := f.free.Under(law)
		if f.laws = append(f.laws, lawTest{law, under, tested}); law == assumed {
			f.result = under
		}
	}
	if f.advice, err = f.result.Advise(ctx); err != nil {
		return err
	}
	return f.findAlone(ctx, options)
}

func (f *findings) findAlone(ctx context.Context, options kirby.Options) (err error) {
	const margin = 3
	losses := f.free.Losses()
	if len(f.result.Fits) > 0 {
		options.Offset.Min = f.result.Fits[len(f.result.Fits)/2].Offset
	} else if options.Offset.Min < options.Offset.Max {
		options.Offset.Min = 0
	}
	if len(f.free.Recounts) > 0 {
		losses = f.free.Recounts[0].Losses
	}
	if f.losses = (kirby.Span{Min: 1, Max: 20}); len(losses) > 0 {
		f.losses = kirby.Span{Min: max(losses[0]-margin, 1), Max: min(slices.Max(losses)+margin, f.free.Options.MaxLoss)}
	}
	options.Offset.Max, options.MaxLoss = options.Offset.Min, min(f.losses.Max, f.losses.Min+closeUpWidth)
	for d := range f.alone {
		shots := make([]kirby.Shot, len(f.free.Shots))
		for i, shot := range f.free.Shots {
			shots[i].Frames[d] = shot.Frames[d]
		}
		if f.alone[d], err = kirby.Solve(ctx, shots, options); err != nil {
			return err
		}
	}
	return nil
}

// pending is what stands in for a verdict while there is none.
func (t *Tab) pending() (headline, sentence string) {
	a := t.answer()
	e, _ := errors.AsType[*kirby.Error](a.err)
	switch {
	case a.stopped:
		return t.s.T("kirby-tab.stopped"), t.s.T("kirby-tab.go-on")
	case e != nil && e.Cause == kirby.NoShots:
		return t.s.T("kirby-tab.no-evidence"), t.s.T("kirby-tab.how-to-start")
	case a.err != nil:
		return t.s.T("kirby-tab.no-answer"), t.s.Describe(a.err)
	}
	return t.s.T("kirby-tab.working") + "…", ""
}
