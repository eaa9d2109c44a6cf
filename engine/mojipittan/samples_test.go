package mojipittan_test

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
	"kaiseki/resources"
)

type sample struct {
	file string
	moji.Stage
}

func samples(t testing.TB) (all []sample) {
	t.Helper()
	names, err := fs.Glob(resources.Files, "samples/stages/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		text, err := resources.Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, sample{strings.TrimSuffix(path.Base(name), ".txt"), readStage(t, string(text))})
	}
	return all
}

func TestSamplesCanBeCleared(t *testing.T) {
	all := samples(t)
	for _, s := range all {
		got := solve(t, s.Stage, dict.Builtin(), moji.Options{Limits: steps(30_000)})
		if !got.Cleared || got.Score == 0 || s.Name == "" {
			t.Errorf("%s, named %q: cleared %t with %d", s.file, s.Name, got.Cleared, got.Score)
		}
	}
	for _, kind := range goalKinds {
		if !slices.ContainsFunc(all, func(s sample) bool { return s.Goal.Kind == kind }) {
			t.Errorf("no sample has the goal %v", kind)
		}
	}
	if len(all) < 12 || !slices.ContainsFunc(all, func(s sample) bool { return s.Unlimited != "" }) {
		t.Errorf("want a dozen samples, one with unlimited letters; have %d", len(all))
	}
}
