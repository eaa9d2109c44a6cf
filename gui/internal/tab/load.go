package tab

import (
	"context"

	"kaiseki/gui/internal/job"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// Short is the size of a text that can be read without holding up the window.
const Short = 8 << 10

// Load reads a file in the background, and then calls take or shows the error.
// Unlike a search, it goes on through an edit.
func Load[T any](s *Session, file open.File, read func() (T, error), take func(T)) {
	s.Say(s.T("status.opening", s.NameOf(file)))
	job.Start(s.loading, func(context.Context, func(T)) (T, error) { return read() }, nil, func(value T, err error) {
		s.Say("")
		if err != nil {
			s.Fail(&i18n.InputError{File: s.NameOf(file), Err: err})
		} else {
			take(value)
		}
	})
}

// StopLoading drops the file that is being loaded, if any.
func (s *Session) StopLoading() { s.loading.Cancel() }
