// Package progress keeps the results of the player's puzzles, and works out from them the
// streak, the level for each game and the puzzles that should come back.
package progress

import (
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
	"kaiseki/internal/base/journal"
)

// A Kind is what happened.
type Kind string

// The kinds of event.
const (
	Solved    Kind = "solved"    // with no hint and no wrong try
	Hinted    Kind = "hinted"    // solved with a hint
	Missed    Kind = "missed"    // a first wrong try, or a look at the answer
	Corrected Kind = "corrected" // solved after a wrong try
	Added     Kind = "added"     // a position from the player's own game joined their puzzles
	Learned   Kind = "learned"   // the game's lesson was finished
)

func (k Kind) finishes() bool { return k == Solved || k == Hinted || k == Corrected }

// An Event is a line of the saved progress. Its JSON is a released format.
type Event struct {
	Day    string        `json:"day"` // the player's date
	Kind   Kind          `json:"kind"`
	Puzzle puzzle.Puzzle `json:"puzzle"`
}

// A Log is the player's progress. Any goroutine may use it.
type Log struct {
	disk    sync.Mutex // held while the file is used, which mu never is
	journal journal.Journal[Event]

	mu             sync.Mutex
	saved, unsaved []Event
}

// New returns the log in a folder. It is empty until Sync.
func New(folder string) *Log {
	return &Log{journal: journal.Journal[Event]{Path: filepath.Join(folder, "progress.jsonl")}}
}

// Record notes an event, which the next Sync saves.
func (l *Log) Record(now time.Time, kind Kind, p puzzle.Puzzle) {
	if p.ID.Generated() && kind != Missed {
		p = puzzle.Puzzle{ID: p.ID} // only one that is to come back is needed whole
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unsaved = append(l.unsaved, Event{now.Format(time.DateOnly), kind, p})
}

// Sync saves what was recorded, and takes in what other windows have saved.
func (l *Log) Sync() error {
	l.disk.Lock()
	defer l.disk.Unlock()
	unlock, err := l.journal.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if err := l.read(0); err != nil {
		return err
	}
	l.mu.Lock()
	unsaved := slices.Clone(l.unsaved)
	l.mu.Unlock()
	if len(unsaved) == 0 {
		return nil
	}
	if err := l.journal.Append(unsaved...); err != nil {
		return err
	}
	return l.read(len(unsaved))
}

// read takes the file's new events, of which the last so many were unsaved until now.
func (l *Log) read(written int) error {
	events, whole, err := l.journal.Read()
	if errors.Is(err, journal.ErrNewer) {
		return i18n.Errorf("store.newer", l.journal.Path)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if whole {
		l.saved = nil
	}
	l.saved, l.unsaved = append(l.saved, events...), l.unsaved[written:]
	return err
}

func (l *Log) events() []Event {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Concat(l.saved, l.unsaved)
}
