package retro

import (
	"math"
	"testing"

	"kaiseki/internal/base/workgroup"
)

func TestPanicEndsTheOtherJobs(t *testing.T) {
	defer func() {
		if p, ok := recover().(*workgroup.Panic); !ok || p.Value != "once" {
			t.Errorf("recovered %v", p)
		}
	}()
	_ = (&solver{threads: 3}).inParallel(t.Context(), math.MaxInt, func(i int) {
		if i == 5 {
			panic("once")
		}
	})
}
