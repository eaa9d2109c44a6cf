package dicetab

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
)

// The names of the timer's autosaves.
const (
	timerEndName      = "dice-timer"
	timerSettingsName = "dice-timer-settings"
)

var timerLengths = []time.Duration{
	30 * time.Second, 45 * time.Second, time.Minute, 90 * time.Second, 2 * time.Minute, 150 * time.Second,
	3 * time.Minute, 4 * time.Minute, 5 * time.Minute, 10 * time.Minute,
}

// A timer counts down a round. It is saved apart from the state, so that undoing
// a die does not wind it back.
type timer struct {
	s        *tab.Session
	ends     time.Time // zero unless it is running or has run out
	settings timerSettings
	ticks    *job.Runner
	show     func()
}

// timerSettings' JSON is a released format.
type timerSettings struct {
	Length   time.Duration `json:"length_ns,omitempty"`    // 0 for the rules' own
	PausedAt time.Duration `json:"paused_at_ns,omitempty"` // the time that is left, while paused
}

func newTimer(s *tab.Session, show func()) *timer {
	t := &timer{s: s, ticks: job.NewRunner(s.Post), show: show}
	load := func(name string, value any) error {
		return s.Store.Load(name, func(data json.RawMessage) error { return json.Unmarshal(data, value) })
	}
	s.Status.Fault = cmp.Or(load(timerEndName, &t.ends), load(timerSettingsName, &t.settings), s.Status.Fault)
	return t
}

func clockText(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (t *timer) length() time.Duration { return cmp.Or(max(t.settings.Length, 0), dice.RoundTime) }
func (t *timer) running() bool         { return !t.ends.IsZero() && t.left() > 0 }
func (t *timer) paused() bool          { return t.ends.IsZero() && t.settings.PausedAt > 0 }

func (t *timer) left() time.Duration {
	switch {
	case t.paused():
		return t.settings.PausedAt
	case t.ends.IsZero():
		return t.length()
	}
	return min(max(t.ends.Sub(t.s.Now()), 0), t.length())
}

// start goes on after a pause, and otherwise starts from the full time.
func (t *timer) start() { t.set(t.s.Now().Add(cmp.Or(t.left(), t.length())), 0) }
func (t *timer) pause() { t.set(time.Time{}, t.left()) }
func (t *timer) reset() { t.set(time.Time{}, 0) }

func (t *timer) setLength(length time.Duration) {
	t.settings.Length = length
	t.reset()
}

func (t *timer) set(ends time.Time, pausedAt time.Duration) {
	t.ends, t.settings.PausedAt = ends, pausedAt
	t.s.Store.Save(timerEndName, t.ends)
	t.s.Store.Save(timerSettingsName, t.settings)
	t.tick()
	t.show()
}

// tick keeps the display moving for as long as the time runs, and no longer.
func (t *timer) tick() {
	t.ticks.Cancel()
	if t.running() {
		job.Every(t.ticks, 250*time.Millisecond, func() {
			if !t.running() {
				t.ticks.Cancel()
			}
			t.show()
		})
	}
}
