// Package store keeps settings and each tab's work between runs, as JSON files
// that carry a format version and are replaced whole.
package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"kaiseki/gui/internal/job"
	"kaiseki/internal/i18n"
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
	dir    string
	failed func(error)
	writes job.Queue
	frozen map[string]bool // files that could not be read, and so are not replaced
}

// New returns the store in dir. failed is told, on another goroutine, of each
// write that fails.
func New(dir string, failed func(error)) *Store {
	return &Store{dir: dir, failed: failed, frozen: map[string]bool{}}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name+".json") }

// Load gives decode the value saved under a name, if there is one. A damaged file
// is set aside, and one from a newer release is left alone; the error says so.
func (s *Store) Load(name string, decode func(json.RawMessage) error) error {
	path := s.path(name)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var saved envelope
	switch {
	case err != nil:
	case json.Unmarshal(data, &saved) == nil && saved.Version > version:
		err = i18n.Errorf("store.newer", path)
	case saved.Version == version && decode(saved.Data) == nil:
		return nil
	default:
		aside := path + time.Now().Format(".20060102-150405.damaged")
		if err = os.Rename(path, aside); err == nil {
			return i18n.Errorf("store.damaged", aside)
		}
	}
	s.frozen[name] = true
	return err
}

// Save writes a value in the background.
func (s *Store) Save(name string, value any) {
	if s.frozen[name] {
		return
	}
	data, err := json.Marshal(map[string]any{"version": version, "data": value})
	s.writes.Add(name, func() {
		if err == nil {
			err = write(s.path(name), data)
		}
		if err != nil {
			s.failed(err)
		}
	})
}

// Flush waits for the writes under way.
func (s *Store) Flush() { s.writes.Wait() }

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return WriteFile(path, data)
}
