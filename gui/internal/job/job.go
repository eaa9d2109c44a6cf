// Package job runs the window's background work. It is the only package of the
// window that starts goroutines, and every result comes back through a Post.
package job

import (
	"context"
	"sync/atomic"
)

// A Post runs a function on the UI thread, later and in order. It is fyne.Do,
// except in tests.
type Post func(func())

// A Runner runs one job at a time: a new job cancels the last. Its methods are
// for the UI thread.
type Runner struct {
	post    Post
	current *run
}

type run struct{ cancel context.CancelFunc }

// NewRunner returns an idle runner.
func NewRunner(post Post) *Runner { return &Runner{post: post} }

// Start runs work in the background. Reports that pile up are skipped for the
// newest; progress may be nil if work makes none. A panic reaches done as an error.
func Start[T any](
	r *Runner, work func(ctx context.Context, report func(T)) (T, error), progress func(T), done func(T, error),
) {
	r.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	this := &run{cancel}
	r.current = this

	var newest atomic.Pointer[T]
	report := func(value T) {
		if newest.Swap(&value) == nil {
			r.post(func() {
				if value := newest.Swap(nil); r.current == this {
					progress(*value)
				}
			})
		}
	}
	go func() {
		defer cancel()
		result, err := Guarded(func() (T, error) { return work(ctx, report) })
		r.post(func() {
			if r.current == this {
				r.current = nil
				done(result, err)
			}
		})
	}()
}

// Busy reports whether a job has yet to deliver its result.
func (r *Runner) Busy() bool { return r.current != nil }

// Stop asks the job to finish now. Its result is still delivered.
func (r *Runner) Stop() {
	if r.current != nil {
		r.current.cancel()
	}
}

// Cancel stops the job and drops all that it has yet to deliver.
func (r *Runner) Cancel() {
	r.Stop()
	r.current = nil
}
