package dice

import (
	"slices"
	"strings"
	"testing"
)

// fitsInPlace puts the tray's pieces into the lines in every way, and asks only the referee.
func fitsInPlace(t Table, tray string) bool {
	if tray == "" {
		return Check(t).Unused == 0
	}
	for i, line := range t.Equations {
		for at := range len(line) + 1 {
			if fitsInPlace(Table{t.Roll, withLine(t.Equations, i, line[:at]+tray[:1]+line[at:])}, tray[1:]) {
				return true
			}
		}
	}
	return false
}

func TestRatedLevelsDiffer(t *testing.T) {
	const seeds = 4
	difficulties := map[Level][]int{Level1: {2}, Level2: {3}, Level3: {5}, Level4: {11, 12, 13}, Level5: {18}}
	for _, level := range RatedLevels() {
		different := map[string]bool{}
		for seed := range uint64(seeds) {
			p, err := NewPuzzle(seed, "", level)
			if err != nil || !Check(p.Table).Valid() || !p.SolvedBy(p.Solution) || p.SolvedBy(p.Table) {
				t.Fatalf("level %s: %+v, %v", level, p, err)
			}
			different[p.Table.String()] = true
			if !slices.Contains(difficulties[level], p.Difficulty) {
				t.Errorf("level %s: %v is rated %d", level, p.Table, p.Difficulty)
			}
			if _, hasTrick := smallestTrick(p.Table); level != Level5 && hasTrick != (level == Level1) {
				t.Errorf("level %s: a trick fits %v: %v", level, p.Table, hasTrick)
			}
			if p.Difficulty <= 5 && fitsInPlace(p.Table, p.Table.Tray()) == (level == Level3) {
				t.Errorf("level %s: %v is wrong about needing a shift", level, p.Table)
			}
			for _, line := range slices.Concat(p.Table.Equations, p.Solution.Equations) {
				if sides := strings.Split(line, "="); len(slices.Compact(slices.Sorted(slices.Values(sides)))) < len(sides) {
					t.Errorf("level %s: %s is padding", level, line)
				}
			}
		}
		if len(different) < seeds {
			t.Errorf("level %s: only %d different puzzles", level, len(different))
		}
	}
}

func TestAnyPerfectSolvesAPuzzle(t *testing.T) {
	p, err := NewPuzzle(1, "", Level5)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range mustSolve(t, p.Table.Roll, Options{Tables: 5}).Tables {
		if !p.SolvedBy(table) {
			t.Errorf("%v is refused", table)
		}
	}
	if p.SolvedBy(mustTable(t, "66*6+2-397=1, 4=4, 0=0", StandardRules())) {
		t.Error("a perfect of other dice is accepted")
	}
}

func BenchmarkRatedPuzzle(b *testing.B) {
	for _, level := range RatedLevels() {
		b.Run(string(level), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := NewPuzzle(seed, "", level); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
