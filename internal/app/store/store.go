// Package store keeps settings and each tab's work between runs, as JSON files
// that carry a format version and are replaced whole.
package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/taskqueue"
)

// version is the format written. Every earlier one must still load: the window's
// testdata holds a sample of each.
const version = 1

type envelope struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// A Store is a folder of saved values.
type Store struct {
	dir         string
	failed      func(error)
	writes      taskqueue.Queue
	untouchable map[string]bool // files that could not be read, and so are not replaced

	ownDir     string              // the folder for this window's work
	closedDirs []string            // the folders of windows that have closed
	gathered   map[string][]string // by name, the files in those folders that Gather has read
	locks      []*flock.Flock

	mu            sync.Mutex
	unsaved       map[string]func() error // the writes that failed
	unsavedCopies map[string][]byte       // by id, what Keep could not write
}

// New returns the store in dir. failed is told, on another goroutine, of each
// write that fails.
func New(dir string, failed func(error)) *Store {
	s := &Store{
		dir: dir, failed: failed,
		untouchable: map[string]bool{}, gathered: map[string][]string{},
		unsaved: map[string]func() error{}, unsavedCopies: map[string][]byte{},
	}
	s.lockFolders()
	return s
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name+".json") }

// Has reports whether a value is saved under a name.
func (s *Store) Has(name string) bool { return !modified(s.path(name)).IsZero() }

// Load gives decode the value saved under a name, if there is one. A damaged file
// is set aside, and one from a newer release is left alone; the error says so.
func (s *Store) Load(name string, decode func(json.RawMessage) error) error {
	stays, err := load(s.path(name), decode)
	s.untouchable[name] = stays
	return err
}

// load reports whether a file that could not be used is still in its place.
func load(path string, decode func(json.RawMessage) error) (stays bool, _ error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	var saved envelope
	switch {
	case err != nil:
	case json.Unmarshal(data, &saved) == nil && saved.Version > version:
		err = i18n.Errorf("store.newer", path)
	case saved.Version == version && decode(saved.Data) == nil:
		return false, nil
	default:
		aside := asidePath(path, "damaged")
		err = os.Rename(path, aside)
		if err == nil {
			return false, i18n.Errorf("store.damaged", aside)
		}
	}
	return true, err
}

func asidePath(path, why string) string { return path + time.Now().Format(".20060102-150405.") + why }

func encode(value any) ([]byte, error) {
	return json.Marshal(map[string]any{"version": version, "data": value})
}

// Save writes a value in the background. Of two windows, the later to save prevails.
func (s *Store) Save(name string, value any) {
	data, err := encode(value)
	s.queue(name, func() error {
		if err != nil {
			return err
		}
		return write(s.path(name), data)
	})
}

// SaveWork is Save for what a second window must not overwrite; Gather reads what such
// a window saved. The value is encoded in the background, so it must not change.
func (s *Store) SaveWork(name string, value any) {
	gathered := s.gathered[name]
	s.queue(name, func() error {
		data, err := encode(value)
		if err == nil {
			err = write(filepath.Join(s.ownDir, name+".json"), data)
		}
		for _, path := range gathered {
			if err == nil {
				_ = os.Remove(path) // if it stays, it is only gathered again
			}
		}
		return err
	})
}

func (s *Store) queue(name string, write func() error) {
	if s.untouchable[name] {
		return
	}
	s.writes.Add(name, func() {
		if err := s.try(name, write); err != nil {
			s.failed(err)
		}
	})
}

// try makes a write, and keeps it for Retry if it fails.
func (s *Store) try(name string, write func() error) error {
	err := write()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		delete(s.unsaved, name)
	} else {
		s.unsaved[name] = write
	}
	return err
}

// Retry repeats the writes that failed, and returns an error if one fails again.
func (s *Store) Retry() (fault error) {
	s.Flush()
	s.writes.Add("retry", func() {
		s.mu.Lock()
		unsaved := maps.Clone(s.unsaved)
		s.mu.Unlock()
		for name, write := range unsaved {
			fault = cmp.Or(s.try(name, write), fault)
		}
	})
	s.Flush()
	return fault
}

// Flush waits for the writes under way. Any goroutine may call it.
func (s *Store) Flush() { s.writes.Wait() }

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
