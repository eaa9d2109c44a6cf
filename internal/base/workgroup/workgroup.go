// Package workgroup runs goroutines so that a panic in one reaches their caller, who
// can recover from it, rather than killing the process.
package workgroup

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Group is a sync.WaitGroup whose Wait passes on a worker's panic. For the other
// workers to end, they must watch its context and unlock with defer.
type Group struct {
	workers sync.WaitGroup
	stop    context.CancelFunc
	first   atomic.Pointer[Panic]
}

// New returns a Group, and a context that ends when a worker panics or Wait returns.
func New(ctx context.Context) (*Group, context.Context) {
	ctx, stop := context.WithCancel(ctx)
	return &Group{stop: stop}, ctx
}

// Go runs work in a new goroutine.
func (g *Group) Go(work func()) {
	g.workers.Go(func() {
		defer func() {
			if value := recover(); value != nil {
				p, nested := value.(*Panic)
				if !nested {
					p = &Panic{value, debug.Stack()}
				}
				g.first.CompareAndSwap(nil, p)
				g.stop()
			}
		}()
		work()
	})
}

// Wait blocks until every worker has ended. If any panicked, it then panics with
// the first *Panic.
func (g *Group) Wait() {
	g.workers.Wait()
	g.stop()
	if p := g.first.Load(); p != nil {
		panic(p)
	}
}

// A Panic is what a worker panicked with, and where.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n\n%s", p.Value, p.Stack) }
