package tab

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"kaiseki/gui/internal/job"
)

// typingPause ends a run of keystrokes that is undone as one.
const typingPause = time.Second

// A Session holds a tab's state through time. The tab changes its state only
// inside Edit, Type, Replace or Update.
type Session struct {
	*Env
	Name   string
	Status Status
	// Detached says that the text in view is not the work that belongs to the file, so
	// that Save asks for a name and is not tied to it.
	Detached bool
	// SetAside is the path of the saved work, if the last start did not finish restoring it.
	SetAside string
	// OnStop, if not nil, stops the background work that is the tab's own.
	OnStop func()
	// OnLeave, if not nil, is called when the user turns to another tab. It frees large caches.
	OnLeave func()

	history
	encode func() json.RawMessage
	decode func(json.RawMessage) error

	typingIn string
	typedAt  time.Time
	saidAt   time.Time

	search, ticker, loading *job.Runner
	searchFault             error // of the last search that failed
}

// NewSession manages *state, which must survive JSON. It replaces it with the
// saved one, if there is one and valid accepts it.
func NewSession[S any](env *Env, name string, state *S, valid func(*S) bool) *Session {
	s := &Session{
		Env: env, Name: name,
		search: job.NewRunner(env.Post), ticker: job.NewRunner(env.Post), loading: job.NewRunner(env.Post),
	}
	s.encode = func() json.RawMessage {
		data, err := json.Marshal(state)
		if err != nil {
			panic(err) // a state is plain data
		}
		return data
	}
	s.decode = func(data json.RawMessage) error {
		var fresh S
		if json.Unmarshal(data, &fresh) != nil || !valid(&fresh) {
			return errors.New("not a state of this tab")
		}
		*state = fresh
		return nil
	}
	s.Present.State = s.encode()
	s.load()
	return s
}

// Edit makes a change that can be undone. It cancels the background work, whose
// answer would be stale.
func (s *Session) Edit(change func()) { s.edit("", s.Present, change) }

// Type is Edit for a keystroke: a run of them in one field is undone as one.
func (s *Session) Type(field string, change func()) { s.edit(field, s.Present, change) }

// Replace is Edit for new work, which belongs to the file at path, or to none.
func (s *Session) Replace(path string, change func()) {
	s.edit("", step{Path: path, Serial: rand.Uint32()}, change)
}

// edit makes next the present step, with the state as change leaves it.
func (s *Session) edit(field string, next step, change func()) {
	change()
	next.State = s.encode()
	if bytes.Equal(next.State, s.Present.State) && next.Path == s.Path() {
		s.Status.Fault = nil
		s.Changed(s, true)
		return
	}
	if field == "" || field != s.typingIn || s.Now().Sub(s.typedAt) > typingPause {
		s.Past = whileOpen.newest(append(s.Past, s.Present))
	}
	s.Present, s.Future = next, nil
	s.finishEdit(field)
}

// Update makes a change that is no step of its own, such as an answer or a change
// of view. Background work goes on.
func (s *Session) Update(change func()) {
	change()
	s.Present.State = s.encode()
	s.saveAndShow()
}

// Path is the file that Save writes, or "".
func (s *Session) Path() string { return s.Present.Path }

// SetPath ties the work to a file, or to none.
func (s *Session) SetPath(path string) { s.Update(func() { s.Present.Path = path }) }

func (s *Session) finishEdit(field string) {
	s.typingIn, s.typedAt = field, s.Now()
	s.Cancel()
	s.Status = Status{}
	s.saveAndShow()
}

func (s *Session) saveAndShow() {
	s.autosave()
	s.Changed(s, true)
}
