package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// loadThenSave starts a store on a file, saves 7 in its place, and returns what it loaded.
func loadThenSave(t *testing.T, dir, text string) (loaded int, err error) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, "n.json"), []byte(text), 0o600))
	s := New(dir, func(err error) { t.Error(err) })
	err = s.Load("n", func(data json.RawMessage) error { return json.Unmarshal(data, &loaded) })
	s.Save("n", 7)
	s.Close()
	return loaded, err
}

func TestDamagedFileIsSetAside(t *testing.T) {
	for _, text := range []string{"", `{"version":1,"da`, `{"version":1,"data":"x"}`, `{"data":3}`} {
		dir := t.TempDir()
		_, err := loadThenSave(t, dir, text)
		aside, _ := filepath.Glob(filepath.Join(dir, "*.damaged"))
		if err == nil || len(aside) != 1 || read(t, aside[0]) != text {
			t.Fatalf("%q: error %v, set aside %v", text, err, aside)
		}
		if n, err := loadThenSave(t, dir, read(t, filepath.Join(dir, "n.json"))); n != 7 || err != nil {
			t.Errorf("%q: later work loads as %d, %v", text, n, err)
		}
	}
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version":99,"data":3}`
	dir := t.TempDir()
	if n, err := loadThenSave(t, dir, newer); n != 0 || err == nil || read(t, filepath.Join(dir, "n.json")) != newer {
		t.Errorf("loaded %d, %v", n, err)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges there")
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, os.WriteFile(file, []byte("old"), 0o600))
	must(t, os.Symlink(file, link))
	must(t, WriteFile(link, []byte("new")))
	info, err := os.Stat(file)
	must(t, err)
	if read(t, file) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file holds %q with mode %v", read(t, file), info.Mode())
	}
}

func TestFailedWriteNamesTheFileAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, "taken")
	must(t, os.Mkdir(folder, 0o700))
	fault, ok := errors.AsType[*fs.PathError](WriteFile(folder, []byte("x")))
	if left, _ := os.ReadDir(dir); !ok || fault.Path != folder || len(left) != 1 {
		t.Errorf("error %v, files %v", fault, left)
	}
}

func TestTidyRemovesOnlyOldCopiesThatNothingNames(t *testing.T) {
	s := New(t.TempDir(), func(err error) { t.Error(err) })
	keep := func(text string, age time.Duration) string {
		id, err := s.Keep([]byte(text))
		must(t, err)
		must(t, os.Chtimes(s.keptPath(id), time.Time{}, time.Now().Add(-age)))
		return id
	}
	named, fresh, stale := keep("named", 2*spareFor), keep("fresh", 0), keep("stale", 2*spareFor)
	s.Save("tab", named)
	s.Tidy()
	s.Flush()
	for id, want := range map[string]string{named: "named", fresh: "fresh", stale: ""} {
		if got, _ := s.Kept(id); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
