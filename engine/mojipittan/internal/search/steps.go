package search

import (
	"context"
	"math"
	"sync/atomic"
)

// pollSteps is how many steps pass between looks at the context.
const pollSteps = 64

// A stepCounter counts one thread's steps against its share of the work.
type stepCounter struct {
	done      <-chan struct{}
	left      int64
	published int64         // left, when total was last brought up to date
	total     *atomic.Int64 // of all threads
}

func newStepCounter(ctx context.Context, config Config, thread int, total *atomic.Int64) *stepCounter {
	m := &stepCounter{done: ctx.Done(), left: math.MaxInt64, total: total}
	if threads := int64(config.Threads); config.Work > 0 {
		m.left = config.Work / threads
		if int64(thread) < config.Work%threads {
			m.left++
		}
	}
	m.published = m.left
	return m
}

func (m *stepCounter) publish() {
	m.total.Add(m.published - m.left)
	m.published = m.left
}

// spend takes one step, or reports false from now on.
func (m *stepCounter) spend() bool {
	if m.left%pollSteps == 0 {
		m.publish()
		select {
		case <-m.done:
			m.left, m.published = 0, 0
		default:
		}
	}
	if m.left == 0 {
		return false
	}
	m.left--
	return true
}

func (m *stepCounter) spendMany(steps int) bool {
	for range steps {
		if !m.spend() {
			return false
		}
	}
	return true
}

// A workSlice is a stretch of work that ends with its budget, or with the stepCounter.
type workSlice struct {
	stepCounter *stepCounter
	budget      int
	stopped     bool
}

// unlimitedSlice returns one for work that is too short to count.
func unlimitedSlice() *workSlice {
	counter := &stepCounter{left: math.MaxInt64, published: math.MaxInt64, total: new(atomic.Int64)}
	return &workSlice{stepCounter: counter, budget: math.MaxInt}
}

func (s *workSlice) spend() bool {
	s.budget--
	s.stopped = s.stopped || s.budget < 0 || !s.stepCounter.spend()
	return !s.stopped
}
