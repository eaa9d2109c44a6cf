package secondbest

import (
	"testing"

	"kaiseki/internal/base/workgroup"
)

func TestPanicInAnEnumerationReachesTheCaller(t *testing.T) {
	reports := 0
	defer func() {
		if p, ok := recover().(*workgroup.Panic); !ok || p.Value != "once" || reports > 20 {
			t.Errorf("recovered %v after %d reports", p, reports)
		}
	}()
	_, _ = enumerate(t.Context(), Options{Threads: 3, Progress: func(float64) {
		if reports++; reports == 1 {
			panic("once")
		}
	}}, func(Position) error { return nil })
}
