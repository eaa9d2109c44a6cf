// Package tablecache keeps solved tables on disk. The cache only saves time: whatever
// is wrong with it costs a rebuild and nothing else.
package tablecache

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"kaiseki/engine/secondbest"
)

// Folder returns the user's folder for the cache, or "" if there is none.
func Folder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "kaiseki")
}

// SecondBest reads the table from folder, or solves the game and saves it there. With
// "" for a folder it only solves. It fails only if ctx ends while it is solving.
func SecondBest(ctx context.Context, folder string, rules secondbest.Rules, o secondbest.Options) (*secondbest.Table, error) {
	if folder == "" {
		return secondbest.Solve(ctx, rules, o)
	}
	path := filepath.Join(folder, "second-best.table")
	if rules.NoCall {
		path = filepath.Join(folder, "second-best-no-call.table")
	}
	if table, err := read(path, rules); err == nil {
		return table, nil
	}
	table, err := secondbest.Solve(ctx, rules, o)
	if err == nil {
		_ = write(path, table) // the next start solves again
	}
	return table, err
}

func read(path string, rules secondbest.Rules) (*secondbest.Table, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, os.ErrNotExist
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return secondbest.ReadTable(file, rules)
}

// write replaces a file whole, so that another process never reads half of it. It does
// not wait for the disk: the checksum catches what a power cut leaves.
func write(path string, table io.WriterTo) error {
	folder, prefix := filepath.Dir(path), filepath.Base(path)+".part-"
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	removeAbandoned(folder, prefix)
	temp, err := os.CreateTemp(folder, prefix)
	if err != nil {
		return err
	}
	_, err = table.WriteTo(temp)
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// removeAbandoned clears away what a killed process left half written.
func removeAbandoned(folder, prefix string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), prefix) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
