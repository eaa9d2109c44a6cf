// Package taskqueue runs tasks in the background, one at a time and in order. It suits
// writes, where only the newest of a kind matters.
package taskqueue

import (
	"log"
	"runtime/debug"
	"slices"
	"sync"
)

// A Queue is ready for use as its zero value, from any goroutine. A task's panic is logged,
// and the next task runs.
type Queue struct {
	mu      sync.Mutex
	waiting []task
	running bool
}

type task struct {
	key any
	run func()
}

// Add queues a task. It takes the place of a waiting one with the same key.
func (q *Queue) Add(key string, run func()) { q.add(task{key, run}) }

// Wait returns when every task that was added before it has run, or one that took its place.
func (q *Queue) Wait() {
	done := make(chan struct{})
	q.add(task{done, func() { close(done) }})
	<-done
}

func (q *Queue) add(added task) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.IndexFunc(q.waiting, func(t task) bool { return t.key == added.key }); i >= 0 {
		q.waiting[i] = added
	} else {
		q.waiting = append(q.waiting, added)
	}
	if !q.running {
		q.running = true
		go q.drain()
	}
}

func (q *Queue) drain() {
	for run := q.next(); run != nil; run = q.next() {
		runLoggingPanic(run)
	}
}

func (q *Queue) next() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.running = len(q.waiting) > 0
	if !q.running {
		return nil
	}
	first := q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return first.run
}

func runLoggingPanic(run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("a task panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	run()
}
