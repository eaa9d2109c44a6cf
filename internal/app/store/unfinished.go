package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// hungAfter is the age at which the mark of a window that is still open counts.
const hungAfter = 10 * time.Second

func markPath(folder, name string) string { return filepath.Join(folder, name+".restoring") }

// MarkRestoring notes that the work of a name is being restored, or that it no longer is. Any
// goroutine may call it.
func (s *Store) MarkRestoring(name string, restoring bool) {
	if restoring {
		_ = os.WriteFile(markPath(s.ownDir, name), nil, 0o600) // Save reports a folder that cannot be written
	} else {
		_ = os.Remove(markPath(s.ownDir, name))
	}
}

// SetAsideUnfinished renames the work of a name if a window ended, or hangs, while it was
// restoring that work. It returns the new path, or "".
func (s *Store) SetAsideUnfinished(name string) (aside string) {
	folders := slices.Concat(s.closedDirs, []string{s.dir})
	marked := false
	for _, folder := range folders {
		mark := markPath(folder, name)
		stillOpen := folder == s.dir && s.ownDir != s.dir
		if !stillOpen || time.Since(modified(mark)) > hungAfter {
			marked = os.Remove(mark) == nil || marked
		}
	}
	if !marked {
		return ""
	}
	// Closed windows' work is restored too, so any of it may be the cause.
	for _, folder := range folders {
		path := filepath.Join(folder, name+".json")
		if renamed := asidePath(path, "unfinished"); os.Rename(path, renamed) == nil {
			aside = renamed
		}
	}
	return aside
}

// LoadFile is Load for a file that was set aside.
func LoadFile(path string, decode func(json.RawMessage) error) error {
	_, err := load(path, decode)
	return err
}
