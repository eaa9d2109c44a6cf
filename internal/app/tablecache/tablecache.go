// Package tablecache keeps solved tables on disk. The cache only saves time: whatever
// is wrong with it costs a rebuild and nothing else.
package tablecache

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"kaiseki/engine/secondbest"
	"kaiseki/internal/base/atomicfile"
)

// Folder returns the user's folder for the cache, or "" if there is none.
func Folder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "kaiseki")
}

// busy makes a second caller wait for the first one's file, rather than solve the game again.
var busy = make(chan struct{}, 1)

// SecondBest reads the table from folder, or solves the game and saves it there. With
// "" for a folder it only solves. It fails only if ctx ends first.
func SecondBest(
	ctx context.Context, folder string, rules secondbest.Rules, o secondbest.Options,
) (*secondbest.Table, error) {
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
	select {
	case busy <- struct{}{}:
		defer func() { <-busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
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

func write(path string, table io.WriterTo) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	atomicfile.RemoveAbandoned(filepath.Dir(path))
	return atomicfile.WriteFrom(path, table)
}
