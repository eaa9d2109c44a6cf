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
