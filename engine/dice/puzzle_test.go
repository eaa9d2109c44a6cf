package dice

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestPuzzlesAreOneTrickFromPerfect(t *testing.T) {
	for _, trick := range Tricks() {
		for _, level := range Levels() {
			different := map[string]bool{}
			for seed := range uint64(5) {
				p, err := NewPuzzle(seed, trick, level)
				if err != nil {
					t.Fatal(err)
				}
				different[p.Table.String()] = true
				before, after := Check(p.Table), Check(p.Solution)
				if !before.Valid() || before.Unused < 2 || !after.Valid() || after.Unused != 0 ||
					p.Table.Roll.Rules() != StandardRules() {
					t.Fatalf("%s %s: %v then %v", trick, level, p.Table, p.Solution)
				}
				changed := slices.DeleteFunc(slices.Clone(p.Solution.Equations), func(line string) bool {
					return slices.Contains(p.Table.Equations, line)
				})
				if len(changed) != 1 {
					t.Errorf("%s %s: %v to %v changes %d equations", trick, level, p.Table, p.Solution, len(changed))
				}
			}
			if len(different) < 5 {
				t.Errorf("%s %s: only %d different puzzles in 5", trick, level, len(different))
			}
		}
	}
}

// Players on different releases and in different places must share a day's puzzle.
func TestDailyPuzzleDependsOnlyOnTheDate(t *testing.T) {
	const want = "222222444468 *// : 8=2*24/6, 4/2=2"
	for _, day := range []time.Time{
		time.Date(2017, 5, 14, 0, 0, 0, 0, time.FixedZone("east", 9*3600)),
		time.Date(2017, 5, 14, 23, 59, 0, 0, time.FixedZone("west", -8*3600)),
	} {
		if p, err := DailyPuzzle(day, "", Normal); err != nil || p.Table.String() != want {
			t.Errorf("%v: got %v, %v; want %s", day, p.Table, err, want)
		}
	}
}

func TestUnknownPuzzle(t *testing.T) {
	for _, c := range [][2]string{{"magic", "easy"}, {"same-digits", "brutal"}} {
		_, err := NewPuzzle(1, Trick(c[0]), Level(c[1]))
		if e, ok := errors.AsType[*Error](err); !ok || e.Cause != UnknownPuzzle {
			t.Errorf("%v: got %v", c, err)
		}
	}
}
