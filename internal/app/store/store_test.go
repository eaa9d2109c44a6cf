package store

import (
	"encoding/json"
	"os"
	"path/filepath"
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

func TestTidyRemovesOnlyOldCopiesThatNothingNames(t *testing.T) {
	s := New(t.TempDir(), func(err error) { t.Error(err) })
	keep := func(text string, age time.Duration) string {
		id, err := s.Keep([]byte(text))
		must(t, err)
		must(t, os.Chtimes(s.copyPath(id), time.Time{}, time.Now().Add(-age)))
		return id
	}
	named, fresh, stale := keep("named", 2*unusedCopyLife), keep("fresh", 0), keep("stale", 2*unusedCopyLife)
	s.Save("tab", named)
	s.Tidy()
	s.Flush()
	for id, want := range map[string]string{named: "named", fresh: "fresh", stale: ""} {
		if got, _ := s.Kept(id); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCopyThatHasChangedIsRefused(t *testing.T) {
	s := New(t.TempDir(), func(err error) { t.Error(err) })
	id, err := s.Keep([]byte("ねこ\nいぬ\n"))
	must(t, err)
	must(t, os.Truncate(s.copyPath(id), int64(len("ねこ\n"))))
	if data, err := s.Kept(id); err == nil {
		t.Errorf("got %q", data)
	}
}

func TestCopyThatCouldNotBeWrittenIsHeldAndRetried(t *testing.T) {
	s := New(t.TempDir(), func(err error) { t.Error(err) })
	obstacle := filepath.Join(s.dir, "copies")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	id, err := s.Keep([]byte("ねこ"))
	if held, _ := s.Kept(id); err == nil || string(held) != "ねこ" || s.Retry() == nil {
		t.Fatalf("held %q, with the error %v", held, err)
	}
	must(t, os.Remove(obstacle))
	must(t, s.Retry())
	if got := read(t, s.copyPath(id)); got != "ねこ" {
		t.Errorf("the copy holds %q", got)
	}
}

func TestSecondWindowSetsWorkAsideOnlyIfTheFirstHangs(t *testing.T) {
	first := New(t.TempDir(), func(err error) { t.Error(err) })
	defer first.Close()
	first.SaveWork("n", 7)
	first.Flush()
	first.MarkRestoring("n", true)
	second := New(first.dir, func(err error) { t.Error(err) })
	defer second.Close()
	if aside := second.SetAsideUnfinished("n"); aside != "" {
		t.Fatalf("%s was set aside while the first window was starting", aside)
	}
	must(t, os.Chtimes(markPath(first.dir, "n"), time.Time{}, time.Now().Add(-2*hungAfter)))
	if got := read(t, second.SetAsideUnfinished("n")); got != `{"data":7,"version":1}` {
		t.Errorf("set aside %s", got)
	}
}

func TestRunDoesNotDisplaceASaveOfTheSameName(t *testing.T) {
	dir := t.TempDir()
	s := New(dir, func(err error) { t.Error(err) })
	queued := make(chan struct{})
	s.Run("wait", func() error {
		<-queued
		return nil
	})
	s.Save("n", 7)
	s.Run("n", func() error { return nil })
	close(queued)
	s.Close()
	if got := read(t, filepath.Join(dir, "n.json")); got != `{"data":7,"version":1}` {
		t.Errorf("the file holds %s", got)
	}
}
