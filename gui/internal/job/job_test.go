package job

import (
	"context"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A loop stands in for the UI thread: what is posted runs only when it is drained.
type loop chan func()

func (l loop) post(f func()) { l <- f }

func (l loop) drain() {
	for synctest.Wait(); len(l) > 0; synctest.Wait() {
		(<-l)()
	}
}

func TestOnlyTheNewestJobAndReportArrive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ui := make(loop, 100)
		r := NewRunner(ui.post)
		var got []int
		start := func(base int) {
			Start(r, func(ctx context.Context, report func(int)) (int, error) {
				report(base + 1)
				report(base + 2)
				<-ctx.Done()
				return base + 3, nil
			}, func(n int) { got = append(got, n) }, func(n int, _ error) { got = append(got, n) })
			synctest.Wait()
		}
		start(10)
		start(20)
		ui.drain()
		if !slices.Equal(got, []int{22}) || !r.Busy() {
			t.Fatalf("while running: %v", got)
		}
		r.Stop()
		ui.drain()
		if !slices.Equal(got, []int{22, 23}) || r.Busy() {
			t.Fatalf("a stopped job must deliver its result: %v", got)
		}
		start(30)
		r.Stop()
		synctest.Wait()
		r.Cancel() // its result is on the way already
		ui.drain()
		if len(got) > 2 {
			t.Fatalf("a cancelled job delivered: %v", got)
		}
	})
}

func TestPanicEndsOnlyItsJob(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	synctest.Test(t, func(t *testing.T) {
		ui := make(loop, 100)
		var got error
		broken := func(context.Context, func(int)) (int, error) { panic("broken") }
		Start(NewRunner(ui.post), broken, nil, func(_ int, err error) { got = err })
		ui.drain()
		if got == nil || !strings.Contains(got.Error(), "broken") {
			t.Errorf("got %v", got)
		}
	})
}

func TestThreadRefusesWhileBusy(t *testing.T) {
	ui := make(loop, 100)
	thread := NewThread(ui.post)
	defer thread.Close()
	var got []string
	ask := func(answer string) {
		thread.Ask(func() (string, error) { return answer, nil }, func(answer string, _ error) { got = append(got, answer) })
	}
	ask("first")
	ask("refused")
	(<-ui)()
	ask("third")
	(<-ui)()
	if !slices.Equal(got, []string{"first", "third"}) {
		t.Errorf("got %v", got)
	}
}

func TestWatchReportsAStallAndItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ui, reports := make(loop, 100), make(chan bool, 10)
		stop := Watch(ui.post, func(stalled bool) { reports <- stalled })
		for _, pause := range []time.Duration{time.Second, time.Second, 5 * time.Second} {
			time.Sleep(pause)
			ui.drain()
		}
		var got []bool
		for len(reports) > 0 {
			got = append(got, <-reports)
		}
		stop()
		if !slices.Equal(got, []bool{false, true, false}) {
			t.Errorf("got %v", got)
		}
	})
}
