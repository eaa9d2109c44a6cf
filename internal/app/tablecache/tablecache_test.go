package tablecache

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// solves gets a table, checks it, and reports whether it had to be built.
func solves(t *testing.T, folder string, rules secondbest.Rules) (built bool) {
	t.Helper()
	table, err := SecondBest(t.Context(), folder, rules, secondbest.Options{Progress: func(float64) { built = true }})
	check(t, err)
	if start := table.Value(secondbest.Start()); (start.Result == game.Win) != rules.NoCall {
		t.Errorf("%+v: the start is %v", rules, start)
	}
	return built
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	check(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestTableIsBuiltOnceAndAgainIfDamaged(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "yet")
	call, noCall := secondbest.Rules{}, secondbest.Rules{NoCall: true}
	var got []bool
	for _, rules := range []secondbest.Rules{call, noCall, call, noCall} {
		got = append(got, solves(t, folder, rules))
	}
	if !slices.Equal(got, []bool{true, true, false, false}) {
		t.Fatalf("built: %v", got)
	}

	path := filepath.Join(folder, "second-best.table")
	good, err := os.ReadFile(path)
	check(t, err)
	damaged := slices.Clone(good)
	damaged[len(damaged)/2]++
	check(t, errors.Join(
		os.WriteFile(path, damaged, 0o600),
		os.WriteFile(filepath.Join(folder, ".kaiseki-fresh"), nil, 0o600),
		os.WriteFile(filepath.Join(folder, ".kaiseki-old"), nil, 0o600),
		os.Chtimes(filepath.Join(folder, ".kaiseki-old"), time.Time{}, time.Now().Add(-2*time.Hour))))
	if !solves(t, folder, call) {
		t.Error("a damaged table was used")
	}
	if mended, err := os.ReadFile(path); err != nil || !bytes.Equal(mended, good) {
		t.Errorf("the file was not mended: %v", err)
	}
	want := []string{".kaiseki-fresh", "second-best-no-call.table", "second-best.table"}
	if names := namesIn(t, folder); !slices.Equal(names, want) {
		t.Errorf("the folder holds %v", names)
	}
}

// Permissions do not stop root, so other things are put in the way.
func TestUnwritableCacheCostsOnlyTime(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "file")
	check(t, errors.Join(os.WriteFile(file, nil, 0o600), os.Mkdir(filepath.Join(folder, "second-best.table"), 0o700)))
	t.Chdir(folder)
	for _, blocked := range []string{folder, file, ""} {
		solves(t, blocked, secondbest.Rules{})
		if names := namesIn(t, folder); len(names) != 2 {
			t.Errorf("%q: the folder holds %v", blocked, names)
		}
	}
}

func TestStoppedBuildSavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	folder := t.TempDir()
	_, err := SecondBest(ctx, folder, secondbest.Rules{}, secondbest.Options{Progress: func(float64) { cancel() }})
	if names := namesIn(t, folder); !errors.Is(err, context.Canceled) || len(names) > 0 {
		t.Errorf("got %v, and the folder holds %v", err, names)
	}
}

func TestFolderIsEmptyWithoutAHome(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, "")
	}
	if folder := Folder(); folder != "" {
		t.Errorf("got %q", folder)
	}
}
