package dice

import (
	"context"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/engine/game"
	"kaiseki/internal/base/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func mustTable(t testing.TB, text string, rules Rules) Table {
	t.Helper()
	table, err := ParseTable(text, rules)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func mustSolve(t rapid.TB, roll Roll, opts Options) Solution {
	t.Helper()
	solution, err := Solve(context.Background(), roll, opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range solution.Tables {
		if v := Check(table); !v.Valid() || v.Unused != solution.Unused {
			t.Fatalf("%v: the referee says %+v, the solver %d", table, v, solution.Unused)
		}
	}
	return solution
}

func TestSolveEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		roll := drawRoll(t, 6, 2, 2)
		got, want := mustSolve(t, roll, Options{}), bruteBest(roll)
		if got.Unused != want || !got.Proven {
			t.Fatalf("%v %+v: got %+v, want %d", roll, roll.rules, got, want)
		}
	})
}

// The pieces of any true table must be solved perfectly. This reaches sizes that
// brute force cannot, where a wrong bound would lose solutions.
func TestSolveFindsPlantedEquations(t *testing.T) {
	for _, c := range []struct {
		line  string
		rules Rules
	}{
		{"9876*543=5362668", Rules{}},
		{"1000-999=1", Rules{}},
		{"999+999=1998", Rules{}},
		{"1/97+1/89=186/8633", Rules{}},
		{"1-9999=2-10000", Rules{}},
		{"7=7=1001/11/13", Rules{WholeDivision: true}},
		{"1/3=2/6=33/99=4/12", Rules{}},
		{"96*99=9504", Rules{TurnSix: true}},
		{"10*10*10*10=10000", Rules{}},
		{"12345678=12345678", Rules{}},
	} {
		roll := rollOf(c.line, c.rules)
		if got := mustSolve(t, roll, Options{}); got.Unused != 0 {
			t.Errorf("%s: got %v, leaving %d", c.line, got.Tables[0], got.Unused)
		}
	}
}

func TestSolveFindsRandomPlantedEquations(t *testing.T) {
	g := generator{rng: rand.New(rand.NewPCG(1, 2))}
	for planted := 0; planted < 400; {
		ops, chips := 1+g.rng.IntN(4), 1+g.rng.IntN(2)
		line := g.equation(ops+chips+1+g.rng.IntN(5), ops, chips)
		if line == "" {
			continue
		}
		planted++
		if got := mustSolve(t, rollOf(line, Rules{TurnSix: planted%4 == 0}), Options{}); got.Unused != 0 {
			t.Errorf("%s: got %v, leaving %d", line, got.Tables[0], got.Unused)
		}
	}
}

// rollOf is the roll that holds just the pieces of a line.
func rollOf(line string, rules Rules) Roll {
	var dice []byte
	for _, piece := range []byte(line) {
		switch {
		case piece == '=':
			rules.Chips++
			continue
		case isDigit(piece):
			rules.Digits++
		default:
			rules.Operators++
		}
		dice = append(dice, piece)
	}
	return newRoll(dice, rules)
}

func TestSolveWithoutPerfect(t *testing.T) {
	// Zeros cannot stand beside * or /, so only 0=0 and sums of zeros remain.
	for text, want := range map[string]int{"000000000000 //*": 9, "000000000000 ++/": 5, "000000000000 +--": 3} {
		got := mustSolve(t, mustTable(t, text, StandardRules()).Roll, Options{})
		if got.Unused != want || !got.Proven {
			t.Errorf("%s: got %+v, want %d proven", text, got, want)
		}
	}
}

func TestSolveGivesDifferentTables(t *testing.T) {
	roll := mustTable(t, "001234466679 *+-", StandardRules()).Roll
	got := mustSolve(t, roll, Options{Tables: 20})
	seen := map[string]bool{}
	for _, table := range got.Tables {
		seen[canonicalForm(table.Equations)] = true
	}
	if got.Unused != 0 || len(seen) != 20 {
		t.Errorf("got %d different tables leaving %d, want 20 perfects", len(seen), got.Unused)
	}
	if canonicalForm([]string{"1+2=3", "4=4"}) != canonicalForm([]string{"4=4", "3=2+1"}) {
		t.Error("a reordered table counts as different")
	}
}

func TestStoppedSolveIsHonestAndRepeats(t *testing.T) {
	roll := mustTable(t, "000002255557 *//", StandardRules()).Roll
	full := mustSolve(t, roll, Options{})
	stoppedWithTable := false
	for work := int64(1); ; work *= 2 {
		got := mustSolve(t, roll, Options{Limits: game.Limits{Work: work}})
		if !reflect.DeepEqual(got, mustSolve(t, roll, Options{Work: work})) {
			t.Fatalf("work %d does not repeat", work)
		}
		if got.Proven {
			if got.Unused != full.Unused {
				t.Fatalf("work %d proves %d, but the best is %d", work, got.Unused, full.Unused)
			}
			break
		}
		stoppedWithTable = stoppedWithTable || len(got.Tables[0].Equations) > 0
	}
	if !stoppedWithTable {
		t.Error("no stopped search had a table to show")
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := Solve(ctx, roll, Options{}); err != nil || got.Proven {
		t.Errorf("cancelled: got %+v, %v", got, err)
	}
}

func BenchmarkSolveThrown(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		roll, err := Throw(StandardRules(), seed)
		if err != nil {
			b.Fatal(err)
		}
		mustSolve(b, roll, Options{})
	}
}

// The slowest roll that hill climbing from 8,000 random ones has found.
func BenchmarkSolveSlowest(b *testing.B) {
	roll, err := ParseRoll("113355777999 */-", StandardRules())
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		mustSolve(b, roll, Options{})
	}
}

// BenchmarkSmall has a roll for which the brute force still ends.
func BenchmarkSmall(b *testing.B) {
	roll, err := ParseRoll("23589 *-", Rules{Digits: 5, Operators: 2, Chips: 2})
	if err != nil {
		b.Fatal(err)
	}
	for name, solve := range map[string]func(){
		"solver": func() { mustSolve(b, roll, Options{}) },
		"brute":  func() { bruteBest(roll) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve()
			}
		})
	}
}
