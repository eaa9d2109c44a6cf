package search

import (
	"context"
	"math"
)

// pollSteps is how many steps pass between looks at the context.
const pollSteps = 64

// A meter counts one thread's steps against its share of the work.
type meter struct {
	done <-chan struct{}
	left int64
}

func newMeter(ctx context.Context, config Config, thread int) *meter {
	m := &meter{done: ctx.Done(), left: math.MaxInt64}
	if threads := int64(config.Threads); config.Work > 0 {
		m.left = config.Work / threads
		if int64(thread) < config.Work%threads {
			m.left++
		}
	}
	return m
}

// spend takes one step, or reports false from now on.
func (m *meter) spend() bool {
	if m.left%pollSteps == 0 {
		select {
		case <-m.done:
			m.left = 0
		default:
		}
	}
	if m.left == 0 {
		return false
	}
	m.left--
	return true
}
