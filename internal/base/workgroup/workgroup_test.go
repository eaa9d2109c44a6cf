package workgroup

import (
	"strings"
	"sync/atomic"
	"testing"
)

func stumble() { panic("stumbled") }

func TestPanicReachesTheCallerAfterTheOthersEnd(t *testing.T) {
	var ended atomic.Int64
	defer func() {
		p, ok := recover().(*Panic)
		if !ok || p.Value != "stumbled" || !strings.Contains(p.Error(), "workgroup.stumble(") || ended.Load() != 3 {
			t.Errorf("%d workers had ended, with %v", ended.Load(), p)
		}
	}()
	outer, ctx := New(t.Context())
	for range 3 {
		outer.Go(func() {
			<-ctx.Done()
			ended.Add(1)
			panic("a later one")
		})
	}
	outer.Go(func() {
		inner, _ := New(ctx)
		inner.Go(stumble)
		inner.Wait()
	})
	outer.Wait()
}

func TestAWorkerThatReturnsStopsNoOther(t *testing.T) {
	group, ctx := New(t.Context())
	group.Go(func() {})
	group.workers.Wait()
	running := false
	group.Go(func() { running = ctx.Err() == nil })
	group.Wait()
	if !running || ctx.Err() == nil {
		t.Errorf("running: %v; after Wait: %v", running, ctx.Err())
	}
}
