package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

const (
	defaultTime = 10 * time.Second
	maxThreads  = 1024
)

// searchFlags are the flags that every search takes.
type searchFlags struct {
	time    time.Duration // 0 when not given
	threads int
	seed    uint64
}

func (f searchFlags) limits() game.Limits { return game.Limits{Threads: f.threads, Seed: f.seed} }

func (c *call) addSearchFlags(cmd *cobra.Command, f *searchFlags) {
	cmd.Flags().Func("time", c.lang.T("flag.time"), func(text string) (err error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		f.time, err = time.ParseDuration(text)
		if err != nil || f.time <= 0 {
			return errors.New(c.lang.T("cli.bad-time"))
		}
		return nil
	})
	cmd.Flags().Func("threads", c.lang.T("flag.threads"), func(text string) (err error) {
		f.threads, err = strconv.Atoi(text)
		if err != nil || f.threads < 0 || f.threads > maxThreads {
			return errors.New(c.lang.T("cli.bad-threads", maxThreads))
		}
		return nil
	})
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, c.lang.T("flag.seed"))
}

// search runs work until it returns, its time is up or Ctrl-C is pressed, and
// returns the seconds it took. Without --time, a timed search gets the default.
func (c *call) search(f searchFlags, timed bool, work func(context.Context) error) (seconds float64, err error) {
	signals, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx := signals
	if f.time == 0 && timed {
		f.time = defaultTime
	}
	if f.time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.time)
		defer cancel()
	}
	start := time.Now()
	err = work(ctx)
	c.interrupted = signals.Err() != nil
	c.progress("")
	return time.Since(start).Seconds(), err
}

// addExactFlags is for work that has no best so far, and so no limit by default.
func (c *call) addExactFlags(cmd *cobra.Command, f *searchFlags) {
	c.addSearchFlags(cmd, f)
	cmd.Flag("time").Usage = c.lang.T("secondbest-cli.flag-time")
	cmd.Flag("seed").Hidden = true // taken like any search's, but nothing is random
}

// finish runs work that either ends or has no answer.
func (c *call) finish(f searchFlags, work func(context.Context) error) error {
	_, err := c.search(f, false, work)
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return i18n.Errorf("secondbest-cli.stopped")
	}
	return err
}
