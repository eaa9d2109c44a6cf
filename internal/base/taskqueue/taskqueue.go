// Package taskqueue runs tasks in the background, one at a time and in order. It suits
// writes, where only the newest of a kind matters.
package taskqueue

import (
	"log"
	"runtime/debug"
	"slices"
	"sync"
)

// A Queue is ready for use as its zero value. A task's panic is logged, and the next
// task runs.
type Queue struct {
	mu      sync.Mutex
	waiting []task
	running bool
	worker  sync.WaitGroup
}

type task struct {
	key string
	run func()
}

// Add queues a task, and drops a waiting one with the same key.
func (q *Queue) Add(key string, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = slices.DeleteFunc(q.waiting, func(t task) bool { return t.key == key })
	q.waiting = append(q.waiting, task{key, run})
	if !q.running {
		q.running = true
		q.worker.Go(q.drain)
	}
}

// Wait returns when every task has run. Call it from the goroutine that adds tasks.
func (q *Queue) Wait() { q.worker.Wait() }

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
