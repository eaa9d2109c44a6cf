package job

import (
	"context"
	"time"
)

const (
	pingInterval = 100 * time.Millisecond // longer than Fyne waits to paint
	pings        = 100
	stallTime    = 2 * time.Second
)

// Watch checks for some seconds that the UI thread answers. It calls report, on another
// goroutine, with false at the first answer, and then whenever the thread stalls or recovers.
// If it is stopped, its last report is false.
func Watch(post Post, report func(stalled bool)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	// await reports whether it was the timeout that ended the wait.
	await := func(answer <-chan struct{}, timeout <-chan time.Time) bool {
		select {
		case <-timeout:
			return true
		case <-answer:
		case <-ctx.Done():
		}
		return false
	}
	go func() {
		defer close(ended)
		defer report(false)
		for ping := 0; ping < pings && await(nil, time.After(pingInterval)); ping++ {
			answer := make(chan struct{})
			post(func() { close(answer) })
			stalled := await(answer, time.After(stallTime))
			if stalled {
				report(true)
				await(answer, nil)
			}
			if stalled || ping == 0 {
				report(false)
			}
		}
	}()
	return func() {
		cancel()
		<-ended
	}
}
