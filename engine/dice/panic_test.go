package dice

import (
	"testing"

	"kaiseki/internal/base/workgroup"
)

func TestPanicInTheCensusReachesTheCaller(t *testing.T) {
	reports := 0
	defer func() {
		if p, ok := recover().(*workgroup.Panic); !ok || p.Value != "once" || reports > 100 {
			t.Errorf("recovered %v after %d reports", p, reports)
		}
	}()
	_, _ = TakeCensus(t.Context(), Rules{Digits: 9, Operators: 2, Chips: 3}, CensusOptions{Threads: 3, Progress: func(_, _ int64) {
		if reports++; reports == 1 {
			panic("once")
		}
	}})
}
