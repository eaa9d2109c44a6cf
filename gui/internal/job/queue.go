package job

import (
	"slices"
	"sync"
)

// A Queue runs tasks in the background, one at a time and in order. It is for
// writes, where only the newest of a kind matters.
type Queue struct {
	mu      sync.Mutex
	waiting []task
	running bool
	idle    sync.WaitGroup
}

type task struct {
	key string
	run func()
}

// Add queues a task, and drops a waiting one with the same key.
func (q *Queue) Add(key string, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(slices.DeleteFunc(q.waiting, func(t task) bool { return t.key == key }), task{key, run})
	if !q.running {
		q.running = true
		q.idle.Go(func() {
			for run := q.next(); run != nil; run = q.next() {
				_, _ = Guarded(func() (none struct{}, _ error) { // a panic is logged, and the next task runs
					run()
					return none, nil
				})
			}
		})
	}
}

func (q *Queue) next() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running = len(q.waiting) > 0; !q.running {
		return nil
	}
	first := q.waiting[0]
	q.waiting = q.waiting[1:]
	return first.run
}

// Wait returns when every task has run.
func (q *Queue) Wait() { q.idle.Wait() }
