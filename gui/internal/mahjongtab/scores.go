package mahjongtab

import (
	"context"
	"slices"
	"time"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/job"
)

const (
	// scoringTime is how long one update of the view may spend on scores before it leaves them to a job.
	scoringTime = 10 * time.Millisecond
	maxCached   = 1000
)

// A handKey is all that a score depends on.
type handKey struct {
	hand  string
	rules mahjong.Rules
}

func (k handKey) score(ctx context.Context) (mahjong.Score, error) {
	return mahjong.ScoreHand(ctx, mahjong.Hand(k.hand), k.rules)
}

// A scoreCache scores hands, the slow ones in the background, and remembers them.
type scoreCache struct {
	known    map[handKey]mahjong.Score
	waiting  []handKey // that the view needs, and that ran out of time
	stopped  []handKey // that were waiting when the user pressed Esc
	job      *job.Runner
	scoring  handKey // what the job is for
	deadline time.Time
}

// scorer starts an update of the view.
func (c *scoreCache) scorer(rules mahjong.Rules) mahjong.Scorer {
	if len(c.known) > maxCached {
		clear(c.known)
	}
	c.waiting, c.deadline = nil, time.Now().Add(scoringTime)
	return func(hand mahjong.Hand) (mahjong.Score, bool) { return c.score(handKey{hand.String(), rules}) }
}

func (c *scoreCache) score(key handKey) (mahjong.Score, bool) {
	if score, known := c.known[key]; known || slices.Contains(c.waiting, key) {
		return score, known
	}
	ctx, cancel := context.WithDeadline(context.Background(), c.deadline)
	defer cancel()
	score, err := job.Guarded(func() (mahjong.Score, error) { return key.score(ctx) })
	if err != nil {
		c.waiting = append(c.waiting, key)
		return mahjong.Score{}, false
	}
	c.known[key] = score
	return score, true
}

// scoreInBackground starts on the first hand that the view is waiting for, unless that is under way.
func (t *Tab) scoreInBackground() {
	c := &t.scores
	c.stopped = slices.DeleteFunc(c.stopped, func(key handKey) bool { return !slices.Contains(c.waiting, key) })
	next := slices.IndexFunc(c.waiting, func(key handKey) bool { return !slices.Contains(c.stopped, key) })
	if next < 0 {
		c.job.Cancel()
		return
	}
	key := c.waiting[next]
	if c.job.Busy() && c.scoring == key {
		return
	}
	c.scoring = key
	work := func(ctx context.Context, _ func(mahjong.Score)) (mahjong.Score, error) { return key.score(ctx) }
	job.Start(c.job, work, nil, func(score mahjong.Score, err error) {
		if err != nil {
			t.s.Fail(err)
			return
		}
		c.known[key] = score
		t.s.Changed(t.s, true)
	})
}

// stopScoring leaves the slow hands unscored for as long as they stay in view.
func (t *Tab) stopScoring() {
	if c := &t.scores; c.job.Busy() {
		c.stopped = slices.Clone(c.waiting)
		t.s.Changed(t.s, true)
	}
}

func (t *Tab) resumeScoring() {
	t.scores.stopped = nil
	t.s.Changed(t.s, true)
}
