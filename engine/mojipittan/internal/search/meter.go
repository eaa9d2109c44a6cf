package search

import (
	"context"
	"math"
	"sync/atomic"
)

// pollSteps is how many steps pass between looks at the context.
const pollSteps = 64

// A meter counts one thread's steps against its share of the work.
type meter struct {
	done  <-chan struct{}
	left  int64
	told  int64         // left, when total was last brought up to date
	total *atomic.Int64 // of all threads
}

func newMeter(ctx context.Context, config Config, thread int, total *atomic.Int64) *meter {
	m := &meter{done: ctx.Done(), left: math.MaxInt64, total: total}
	if threads := int64(config.Threads); config.Work > 0 {
		m.left = config.Work / threads
		if int64(thread) < config.Work%threads {
			m.left++
		}
	}
	m.told = m.left
	return m
}

func (m *meter) tell() {
	m.total.Add(m.told - m.left)
	m.told = m.left
}

// spend takes one step, or reports false from now on.
func (m *meter) spend() bool {
	if m.left%pollSteps == 0 {
		m.tell()
		select {
		case <-m.done:
			m.left, m.told = 0, 0
		default:
		}
	}
	if m.left == 0 {
		return false
	}
	m.left--
	return true
}

func (m *meter) spendMany(steps int) bool {
	for range steps {
		if !m.spend() {
			return false
		}
	}
	return true
}

// A spell is a stretch of work that ends with its budget, or with the meter.
type spell struct {
	meter   *meter
	budget  int
	stopped bool
}

// endless returns a spell for work that is too short to count.
func endless() *spell {
	return &spell{meter: &meter{left: math.MaxInt64, told: math.MaxInt64, total: new(atomic.Int64)}, budget: math.MaxInt}
}

func (s *spell) spend() bool {
	s.budget--
	s.stopped = s.stopped || s.budget < 0 || !s.meter.spend()
	return !s.stopped
}
