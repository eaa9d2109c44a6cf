package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// The first window to open keeps its work in the store's folder. Each further one keeps
// what it changes in a folder of its own, which a later window takes in. A lock file
// shows which folders are in use, and the system frees it even after a crash.
const (
	lockName   = "lock"
	othersName = "windows"
)

// lock reports whether a folder is now this window's.
func (s *Store) lock(folder string) (bool, error) {
	lock := flock.New(filepath.Join(folder, lockName))
	got, err := lock.TryLock()
	if got {
		s.locks = append(s.locks, lock)
	}
	return got, err
}

// lockFolders chooses the folder for this window's work, and finds those that closed windows
// have left. Where nothing can be locked nothing can be written either, and Save says so.
func (s *Store) lockFolders() {
	s.ownDir = s.dir
	others := filepath.Join(s.dir, othersName)
	folders, _ := os.ReadDir(others)
	for _, folder := range folders {
		if got, _ := s.lock(filepath.Join(others, folder.Name())); got {
			s.closedDirs = append(s.closedDirs, filepath.Join(others, folder.Name()))
		}
	}
	_ = os.MkdirAll(s.dir, 0o700)
	if got, err := s.lock(s.dir); got || err != nil {
		return
	}
	s.ownDir = filepath.Join(others, rand.Text())
	if os.MkdirAll(s.ownDir, 0o700) == nil {
		_, _ = s.lock(s.ownDir)
	}
}

// Gather gives merge the work that each closed window left under a name, and reports
// whether there was any. That work is removed once SaveWork has saved the result.
// follows says that the first window has not changed its own since the other opened.
func (s *Store) Gather(name string, merge func(data json.RawMessage, follows bool) error) (found bool, fault error) {
	if s.untouchable[name] {
		return false, nil
	}
	for _, folder := range s.closedDirs {
		path := filepath.Join(folder, name+".json")
		follows := !found && !modified(s.path(name)).After(modified(filepath.Join(folder, lockName)))
		_, err := load(path, func(data json.RawMessage) error {
			err := merge(data, follows)
			if err == nil {
				found, s.gathered[name] = true, append(s.gathered[name], path)
			}
			return err
		})
		fault = cmp.Or(fault, err)
	}
	return found, fault
}

func modified(path string) (at time.Time) {
	if info, err := os.Stat(path); err == nil {
		at = info.ModTime()
	}
	return at
}

// Close waits for the writes under way, and frees this window's folders.
func (s *Store) Close() {
	s.Flush()
	for _, lock := range s.locks {
		_ = lock.Close()
		folder := filepath.Dir(lock.Path())
		if files, _ := os.ReadDir(folder); folder != s.dir && len(files) == 1 {
			_ = os.Remove(lock.Path())
			_ = os.Remove(folder)
		}
	}
	s.locks = nil
}
