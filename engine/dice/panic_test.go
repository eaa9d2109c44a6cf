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
	progress := func(_, _ int64) {
		reports++
		if reports == 1 {
			panic("once")
		}
	}
	rules := Rules{Digits: 9, Operators: 2, Chips: 3}
	_, _ = TakeCensus(t.Context(), rules, CensusOptions{Threads: 3, Progress: progress})
}
