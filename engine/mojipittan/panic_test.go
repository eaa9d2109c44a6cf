package mojipittan

import (
	"context"
	"testing"

	"kaiseki/dict"
	"kaiseki/engine/game"
	"kaiseki/internal/base/workgroup"
)

func wantPanic(t *testing.T) {
	if p, ok := recover().(*workgroup.Panic); !ok || p.Value != "once" {
		t.Errorf("recovered %v", p)
	}
}

// The stage is too large to prove, so only the panic can end the search.
func TestPanicEndsTheSearch(t *testing.T) {
	defer wantPanic(t)
	s := Stage{Board: NewBoard(7, 7), Rack: dict.Letters}
	s.Board[3][3] = 'か'
	panicked := false
	_, _ = Solve(t.Context(), s, dict.Builtin(), Options{Limits: game.Limits{Threads: 3}, Progress: func(r Result) {
		if r.Score > 0 && !panicked {
			panicked = true
			panic("once")
		}
	}})
}

func TestPanicEndsTheScheduledSearches(t *testing.T) {
	defer wantPanic(t)
	s := newScheduler(Options{Limits: game.Limits{Threads: 3}})
	_ = s.each(t.Context(), 10, func(ctx context.Context, i int) error {
		if i == 2 {
			panic("once")
		}
		<-ctx.Done()
		return nil
	})
}
