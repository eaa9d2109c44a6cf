package secondbest

import (
	"testing"

	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

func TestPanicInAnEnumerationReachesTheCaller(t *testing.T) {
	reports := 0
	defer func() {
		if p, ok := recover().(*workgroup.Panic); !ok || p.Value != "once" || reports > 20 {
			t.Errorf("recovered %v after %d reports", p, reports)
		}
	}()
	_, _ = enumerate(t.Context(), Options{Limits: game.Limits{Threads: 3}, Progress: func(float64) {
		reports++
		if reports == 1 {
			panic("once")
		}
	}}, func(Position) error { return nil })
}
