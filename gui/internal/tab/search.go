package tab

import (
	"context"
	"errors"
	"time"

	"kaiseki/gui/internal/job"
)

// Status is what the window shows around a tab.
type Status struct {
	Message string  // in the status line
	Done    float64 // the share of a timed search that has passed
	Fault   error   // above the input, until the next edit
}

// A Search is background work that can give its best answer at any time.
type Search[T any] struct {
	Label string        // for the status line
	Limit time.Duration // 0 for none
	Work  func(ctx context.Context, report func(T)) (T, error)
	// Answer is given each report, and then the result.
	Answer func(answer T, seconds float64)
	// Failed, if not nil, is called in place of Answer for an error.
	Failed func()
	// Tick, if not nil, is called a few times a second.
	Tick func(seconds float64)
}

// Run starts a search in place of any that the session is running.
func Run[T any](s *Session, search Search[T]) {
	start, lang := time.Now(), s.Lang
	seconds := func() float64 { return time.Since(start).Seconds() }
	job.Start(s.search, func(ctx context.Context, report func(T)) (T, error) {
		if search.Limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, search.Limit)
			defer cancel()
		}
		return search.Work(ctx, report)
	}, func(answer T) {
		search.Answer(answer, seconds())
	}, func(answer T, err error) {
		message := s.Status.Message
		s.Cancel()
		if s.justSaid() {
			s.Status.Message = message
		}
		if err == nil {
			search.Answer(answer, seconds())
		} else {
			s.Status.Fault, s.searchFault = err, err
			if search.Failed != nil {
				search.Failed()
			}
		}
		s.Changed(s, true)
	})
	job.Every(s.ticker, 200*time.Millisecond, func() {
		if s.Lang != lang {
			search.Label = s.T("status.searching") // its own is in the language that the user has left
		}
		if !s.justSaid() {
			s.Status.Message = s.T("status.running", search.Label, seconds())
		}
		if search.Tick != nil {
			search.Tick(seconds())
		}
		if search.Limit > 0 {
			s.Status.Done = min(seconds()/search.Limit.Seconds(), 1)
		}
		s.Changed(s, false)
	})
	s.Status.Message, s.Status.Done, s.saidAt = search.Label, 0, time.Time{}
	// Some searches start unasked, so only an earlier search's fault is taken away.
	if errors.Is(s.Status.Fault, s.searchFault) {
		s.Status.Fault = nil
	}
	s.Changed(s, true)
}

// Busy reports whether a search is running.
func (s *Session) Busy() bool { return s.search.Busy() }

// Stop ends the search and keeps its best answer.
func (s *Session) Stop() {
	if s.OnStop != nil {
		s.OnStop()
	}
	s.search.Stop()
}

// Cancel ends the search and drops what it has yet to deliver.
func (s *Session) Cancel() {
	s.search.Cancel()
	s.ticker.Cancel()
	s.Status.Message, s.Status.Done = "", 0
}

// Say puts a message in the status line.
func (s *Session) Say(message string) {
	s.Status.Message, s.saidAt = message, time.Now()
	s.Changed(s, false)
}

// justSaid reports whether the status line has a message that a search must leave time to read.
func (s *Session) justSaid() bool {
	return s.Status.Message != "" && time.Since(s.saidAt) < 2*time.Second
}

// Fail shows an error above the input, or takes it away if err is nil.
func (s *Session) Fail(err error) {
	s.Status.Fault = err
	s.Changed(s, false)
}
