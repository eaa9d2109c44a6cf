package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"kaiseki/internal/base/atomicfile"
)

// unusedCopyLife is how long an unused copy stays, since another window may yet name it.
const unusedCopyLife = 7 * 24 * time.Hour

// Keep stores a copy of a large file, so that work which depends on it survives
// the original. It returns the copy's name. Any goroutine may call it.
func (s *Store) Keep(data []byte) (id string, err error) {
	sum := sha256.Sum256(data)
	id = hex.EncodeToString(sum[:16])
	return id, write(s.copyPath(id), data)
}

// Kept returns what Keep stored. Any goroutine may call it.
func (s *Store) Kept(id string) ([]byte, error) { return os.ReadFile(s.copyPath(id)) }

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
