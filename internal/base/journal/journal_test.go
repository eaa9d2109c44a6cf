package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

type item struct{ N int }

func add(t *testing.T, j *Journal[item], n int) {
	unlock, err := j.Lock()
	if err != nil {
		t.Error(err)
		return
	}
	defer unlock()
	_, _, err = j.Read()
	if err := errors.Join(err, j.Append(item{n})); err != nil {
		t.Error(err)
	}
}

func all(t *testing.T, path string) []item {
	t.Helper()
	items, _, err := (&Journal[item]{Path: path}).Read()
	if err != nil {
		t.Fatal(err)
	}
	return items
}

func TestAKillAtAnyByteSpoilsOnlyTheValueBeingWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list")
	j := &Journal[item]{Path: path}
	add(t, j, 1)
	first, _ := os.ReadFile(path)
	add(t, j, 22)
	both, _ := os.ReadFile(path)
	for length := range len(both) {
		if err := os.WriteFile(path, both[:length], 0o600); err != nil {
			t.Fatal(err)
		}
		add(t, &Journal[item]{Path: path}, 3)
		var want []item
		if length >= len(first)-1 {
			want = append(want, item{1})
		}
		if length >= len(both)-1 {
			want = append(want, item{22})
		}
		if got := all(t, path); !slices.Equal(got, append(want, item{3})) {
			t.Errorf("after %q it holds %v", both[:length], got)
		}
	}
}

func TestTwoWritersLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list")
	var writers sync.WaitGroup
	for writer := range 2 {
		writers.Go(func() {
			j := &Journal[item]{Path: path}
			for n := range 10 {
				add(t, j, 10*writer+n)
			}
		})
	}
	writers.Wait()
	sum := 0
	for _, value := range all(t, path) {
		sum += value.N + 1
	}
	if sum != 210 {
		t.Errorf("it holds %v", all(t, path))
	}
}

func TestReadGoesOnUntilTheFileIsRewritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list")
	reader, writer := &Journal[item]{Path: path}, &Journal[item]{Path: path}
	expect := func(wantWhole bool, want ...item) {
		t.Helper()
		if got, whole, err := reader.Read(); !slices.Equal(got, want) || whole != wantWhole || err != nil {
			t.Errorf("read %v, whole: %v, %v", got, whole, err)
		}
	}
	add(t, writer, 1)
	expect(true, item{1})
	add(t, writer, 2)
	expect(false, item{2})
	replace := func(path string, data []byte) error { return os.WriteFile(path, data, 0o600) }
	if err := writer.Rewrite([]item{{7}, {8}, {9}}, replace); err != nil {
		t.Fatal(err)
	}
	expect(true, item{7}, item{8}, item{9})

	if err := replace(path, []byte(`{"version":2}`+"\n")); err != nil {
		t.Fatal(err)
	}
	if _, _, err := reader.Read(); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer file gives %v", err)
	}
}
