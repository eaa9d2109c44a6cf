package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/atomicfile"
)

// unusedCopyLife is how long an unused copy stays, since another window may yet name it.
const unusedCopyLife = 7 * 24 * time.Hour

// Keep stores a copy of a large file, so that work which depends on it survives the original.
// It returns the copy's name. One that cannot be written is held in memory, for Kept and
// Retry. Any goroutine may call it.
func (s *Store) Keep(data []byte) (id string, err error) {
	id = copyID(data)
	return id, s.try(s.copyPath(id), func() error {
		err := write(s.copyPath(id), data)
		s.mu.Lock()
		defer s.mu.Unlock()
		if err == nil {
			delete(s.unsavedCopies, id)
		} else {
			s.unsavedCopies[id] = data
		}
		return err
	})
}

// Kept returns what Keep stored, or an error if the copy has changed. Any goroutine may call it.
func (s *Store) Kept(id string) ([]byte, error) {
	s.mu.Lock()
	data, unsaved := s.unsavedCopies[id]
	s.mu.Unlock()
	if unsaved {
		return data, nil
	}
	data, err := os.ReadFile(s.copyPath(id))
	if err == nil && copyID(data) != id {
		return nil, i18n.Errorf("store.damaged-copy", s.copyPath(id))
	}
	return data, err
}

func copyID(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (s *Store) copyPath(id string) string { return filepath.Join(s.dir, "copies", filepath.Base(id)) }

// Tidy removes, in the background, old copies that no saved file names, and what a
// crash left half written. What it cannot read or remove it leaves for the next time.
func (s *Store) Tidy() {
	s.writes.Add("copies", func() {
		var saved []byte
		var copies []string
		err := filepath.WalkDir(s.dir, func(path string, file fs.DirEntry, err error) error {
			switch folder := filepath.Base(filepath.Dir(path)); {
			case err != nil || file.Name() == lockName:
			case file.IsDir() && file.Name() == "library": // thousands of files, and none names a copy
				return fs.SkipDir
			case file.IsDir():
				atomicfile.RemoveAbandoned(path)
			case folder == "copies":
				copies = append(copies, path)
			case folder != "best":
				var data []byte
				data, err = os.ReadFile(path)
				saved = append(saved, data...)
			}
			return err
		})
		for _, path := range copies {
			named := bytes.Contains(saved, []byte(filepath.Base(path)))
			if err == nil && !named && time.Since(modified(path)) > unusedCopyLife {
				_ = os.Remove(path)
			}
		}
	})
}
