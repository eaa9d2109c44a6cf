package tab

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/store"
)

// A historyLimit bounds a run of steps. The newest is always within it.
type historyLimit struct{ steps, bytes int }

var (
	whileOpen     = historyLimit{1000, 128 << 20}
	acrossRestart = historyLimit{50, 4 << 20}
)

func (b historyLimit) newest(steps []step) []step {
	first := len(steps)
	for ; first > 0 && len(steps)-first < b.steps && b.bytes > 0; first-- {
		b.bytes -= len(steps[first-1].State)
	}
	return steps[first:]
}

// A step is a tab's state at one time, and the file that it belongs to. Undoing
// an Open therefore cannot make Save write the old work over the new file.
type step struct {
	State json.RawMessage `json:"state"`
	Path  string          `json:"path,omitempty"`
	// Serial changes when new work replaces the old, which tells the library to keep both.
	Serial uint32 `json:"serial,omitempty"`
}

// A fileSum is what a file held when the tab last read or wrote it.
type fileSum struct {
	Path string `json:"path"`
	Sum  string `json:"sum"`
}

type history struct {
	Past     []step    `json:"past,omitempty"`
	Present  step      `json:"present"`
	Future   []step    `json:"future,omitempty"`
	FileSums []fileSum `json:"seen,omitempty"`
}

// load takes the saved work, and that of any second window which has closed since.
func (s *Session) load() {
	s.SetAside = s.Store.SetAsideUnfinished(s.Name)
	s.Store.MarkRestoring(s.Name, true)
	s.Status.Fault = s.Store.Load(s.Name, s.decodeHistory)
	found, err := s.Store.Gather(s.Name, func(data json.RawMessage, follows bool) error {
		own := s.history
		if err := s.decodeHistory(data); err != nil || follows {
			return err
		}
		if other := s.Present; !bytes.Equal(other.State, own.Present.State) {
			own.Past, s.Status.Fault = append(own.Past, other), i18n.Errorf("store.other-window")
		}
		s.history = own
		return nil
	})
	s.Status.Fault = cmp.Or(err, s.Status.Fault, s.restore())
	if found {
		s.autosave()
	}
	s.Store.MarkRestoring(s.Name, false) // not deferred, so that a panic leaves the mark
	if s.SetAside != "" {
		s.Status.Fault = i18n.Errorf("store.unfinished", s.SetAside)
	}
}

// RestoreFrom brings back the work in an autosave that was set aside, as a step that can be undone.
func (s *Session) RestoreFrom(path string) {
	var saved history
	err := store.LoadFile(path, func(data json.RawMessage) error {
		if err := json.Unmarshal(data, &saved); err != nil {
			return err
		}
		return s.decode(saved.Present.State)
	})
	if err != nil {
		s.Fail(err)
		return
	}
	s.Replace(saved.Present.Path, func() {})
}

// decodeHistory checks only the present state. The others are checked when undo reaches them,
// so that a long history does not slow the start.
func (s *Session) decodeHistory(data json.RawMessage) error {
	var saved history
	err := json.Unmarshal(data, &saved)
	if err == nil {
		err = s.decode(saved.Present.State)
	}
	if err == nil {
		s.history = saved
	}
	return err
}

func (s *Session) restore() error {
	err := s.decode(s.Present.State)
	s.Present.State = s.encode()
	return err
}

func (s *Session) autosave() {
	past, future := slices.Clone(acrossRestart.newest(s.Past)), slices.Clone(acrossRestart.newest(s.Future))
	s.Store.SaveWork(s.Name, history{past, s.Present, future, s.FileSums})
}

// CanUndo reports whether there is a step to undo.
func (s *Session) CanUndo() bool { return len(s.Past) > 0 }

// CanRedo reports whether there is a step to redo.
func (s *Session) CanRedo() bool { return len(s.Future) > 0 }

// Undo goes back a step.
func (s *Session) Undo() { s.stepHistory(&s.Past, &s.Future) }

// Redo goes forward a step.
func (s *Session) Redo() { s.stepHistory(&s.Future, &s.Past) }

func (s *Session) stepHistory(from, to *[]step) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from = (*from)[:last]
	if s.decode(next.State) != nil {
		s.Fail(i18n.Errorf("store.damaged-step"))
		return
	}
	*to, s.Present = append(*to, s.Present), step{s.encode(), next.Path, next.Serial}
	s.finishEdit("")
}

// Sum identifies the content of a file.
func Sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// RecordFileSum notes the Sum of a file that the tab has read or written.
func (s *Session) RecordFileSum(path, sum string) {
	others := slices.DeleteFunc(slices.Clone(s.FileSums), func(f fileSum) bool { return f.Path == path })
	s.FileSums = slices.Concat(others[max(len(others)-acrossRestart.steps, 0):], []fileSum{{path, sum}})
	s.autosave()
}

// RecordPendingSum is for a file that is about to be written. The autosave then knows both its
// old content and the new, so that after a crash neither passes for another program's change.
// It returns the sums of all that the file may hold by the tab's own doing.
func (s *Session) RecordPendingSum(path, sum string) (ownSums []string) {
	if pending := (fileSum{path, sum}); !slices.Contains(s.FileSums, pending) {
		s.FileSums = slices.Concat(s.FileSums, []fileSum{pending})
		s.autosave()
	}
	for _, f := range s.FileSums {
		if f.Path == path {
			ownSums = append(ownSums, f.Sum)
		}
	}
	return ownSums
}
