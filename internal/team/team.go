// Package team runs goroutines so that a panic in one reaches their caller, who
// can recover from it, rather than killing the process.
package team

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Team is a sync.WaitGroup whose Wait passes on a worker's panic. For the other
// workers to end, they must watch its context and unlock with defer.
type Team struct {
	workers sync.WaitGroup
	stop    context.CancelFunc
	first   atomic.Pointer[Panic]
}

// New returns a Team, and a context that ends when a worker panics or Wait returns.
func New(ctx context.Context) (*Team, context.Context) {
	ctx, stop := context.WithCancel(ctx)
	return &Team{stop: stop}, ctx
}

// Go runs work in a new goroutine.
func (t *Team) Go(work func()) {
	t.workers.Go(func() {
		defer func() {
			if value := recover(); value != nil {
				p, nested := value.(*Panic)
				if !nested {
					p = &Panic{value, debug.Stack()}
				}
				t.first.CompareAndSwap(nil, p)
				t.stop()
			}
		}()
		work()
	})
}

// Wait blocks until every worker has ended. If any panicked, it then panics with
// the first *Panic.
func (t *Team) Wait() {
	t.workers.Wait()
	t.stop()
	if p := t.first.Load(); p != nil {
		panic(p)
	}
}

// A Panic is what a worker panicked with, and where.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n\n%s", p.Value, p.Stack) }
