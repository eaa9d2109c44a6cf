package dicetab

import (
	"encoding/json"
	"fmt"
	"time"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
)

const timerName = "dice-timer"

// A timer counts down a round. It is saved apart from the state, so that undoing
// a die does not wind it back.
type timer struct {
	s     *tab.Session
	ends  time.Time // zero before the start
	ticks *job.Runner
	show  func()
}

func newTimer(s *tab.Session, show func()) *timer {
	t := &timer{s: s, ticks: job.NewRunner(s.Post), show: show}
	if err := s.Store.Load(timerName, func(data json.RawMessage) error { return json.Unmarshal(data, &t.ends) }); err != nil {
		s.Status.Fault = err
	}
	return t
}

func (t *timer) started() bool { return !t.ends.IsZero() }

func (t *timer) left() time.Duration {
	if !t.started() {
		return dice.RoundTime
	}
	return min(max(t.ends.Sub(t.s.Now()), 0), dice.RoundTime)
}

func (t *timer) String() string {
	seconds := int((t.left() + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (t *timer) start() { t.set(t.s.Now().Add(dice.RoundTime)) }
func (t *timer) reset() { t.set(time.Time{}) }

func (t *timer) set(ends time.Time) {
	t.ends = ends
	t.s.Store.Save(timerName, ends)
	t.tick()
	t.show()
}

// tick keeps the display moving for as long as the time runs, and no longer.
func (t *timer) tick() {
	t.ticks.Cancel()
	if t.started() && t.left() > 0 {
		job.Every(t.ticks, 250*time.Millisecond, func() {
			if t.left() == 0 {
				t.ticks.Cancel()
			}
			t.show()
		})
	}
}
