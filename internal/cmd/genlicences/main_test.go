package main

import (
	"slices"
	"strings"
	"testing"

	"kaiseki/internal/app/about"
)

func TestEmbeddedLicencesAreUpToDate(t *testing.T) {
	wanted, err := gather("../../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range wanted {
		if !slices.Contains(about.Parts(), p) {
			t.Errorf("%s is missing or has changed", p.Title())
		}
	}
	if !slices.Equal(about.Parts(), wanted) {
		t.Errorf("%s is out of date. Run: go run ./internal/cmd/genlicences", output)
	}
}

func TestTidyKeepsEveryWord(t *testing.T) {
	text := "\n\tA title\r\n\r\n" + strings.Repeat("some words ", 30) + strings.Repeat("x", 100) + " end\n"
	got := tidy(text)
	if !slices.Equal(strings.Fields(got), strings.Fields(text)) || strings.Count(got, "\n") < 6 {
		t.Errorf("got %q", got)
	}
}
