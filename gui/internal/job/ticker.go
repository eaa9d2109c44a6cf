package job

import (
	"context"
	"time"
)

// Every calls tick on the UI thread at each interval, until the runner is
// cancelled or given another job.
func Every(r *Runner, interval time.Duration, tick func()) {
	Start(r, func(ctx context.Context, report func(struct{})) (none struct{}, _ error) {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return none, nil
			case <-ticker.C:
				report(none)
			}
		}
	}, func(struct{}) { tick() }, func(struct{}, error) {})
}
