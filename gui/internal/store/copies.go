package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"time"
)

// spareFor is how long an unused copy stays, since another window may yet name it.
const spareFor = 7 * 24 * time.Hour

// Keep stores a copy of a large file, so that work which depends on it survives
// the original. It returns the copy's name. Any goroutine may call it.
func (s *Store) Keep(data []byte) (id string, err error) {
	sum := sha256.Sum256(data)
	id = hex.EncodeToString(sum[:16])
	return id, write(s.keptPath(id), data)
}

// Kept returns what Keep stored. Any goroutine may call it.
func (s *Store) Kept(id string) ([]byte, error) { return os.ReadFile(s.keptPath(id)) }

func (s *Store) keptPath(id string) string { return filepath.Join(s.dir, "copies", filepath.Base(id)) }

// Tidy removes, in the background, old copies that no saved file names. What it
// cannot read or remove it leaves for the next time.
func (s *Store) Tidy() {
	s.writes.Add("copies", func() {
		var saved []byte
		files, _ := os.ReadDir(s.dir)
		for _, file := range files {
			data, err := os.ReadFile(filepath.Join(s.dir, file.Name()))
			if err != nil && !file.IsDir() {
				return
			}
			saved = append(saved, data...)
		}
		copies, _ := os.ReadDir(filepath.Join(s.dir, "copies"))
		for _, file := range copies {
			if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > spareFor && !bytes.Contains(saved, []byte(file.Name())) {
				_ = os.Remove(s.keptPath(file.Name()))
			}
		}
	})
}
