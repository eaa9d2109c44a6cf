package dice

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/engine/game"
)

func TestHintsNameTheTricks(t *testing.T) {
	for _, c := range []struct {
		laid, spare, want string
		trick             Trick
	}{
		{"2*3=6", "88=", "2*3=6, 8=8", SameDigits},
		{"348=348", "33", "3348=3348", SameDigits},
		{"9-5=2*2", "77", "79-75=2*2", DifferencePrefix},
		{"5+4=9", "88", "85+4=89", SidesPrefix},
		{"54/6=4+5", "00", "540/60=4+5", QuotientZeros},
		{"13-7=6", "550", "513-507=6", PaddedPrefix},
	} {
		table := Table{rollOf(c.laid+c.spare, Rules{}), []string{c.laid}}
		hint, err := FindHint(t.Context(), table, game.Limits{})
		got := strings.Join(hint.Table.Equations, ", ")
		if err != nil || got != c.want || hint.Trick != c.trick || !hint.Proven || hint.Moves != len(c.spare) {
			t.Errorf("%s with %s: got %+v, %v; want %s by %s", c.laid, c.spare, hint, err, c.want, c.trick)
		}
	}
}

func TestHintMendsAnUnfinishedLine(t *testing.T) {
	hint, err := FindHint(t.Context(), mustTable(t, "001234466679 *+- : 3*7=2", StandardRules()), game.Limits{})
	if err != nil || hint.Moves != 1 || hint.Trick != "" || !slices.Equal(hint.Table.Equations, []string{"3*7=21"}) {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestHintKnowsABestTable(t *testing.T) {
	table := mustTable(t, "000000000000 //* : 0=0, 0=0, 0=0", StandardRules())
	hint, err := FindHint(t.Context(), table, game.Limits{})
	if err != nil || hint.Moves != 0 || !hint.Proven || hint.Unused != 9 {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestHintOutOfWorkStillImprovesButProvesNothing(t *testing.T) {
	hint, err := Improve(t.Context(), mustTable(t, "001234466679 *+- : 30*7=210, 6=6=6+4-4", StandardRules()), 1)
	if err != nil || hint.Unused != 0 || hint.Proven {
		t.Errorf("got %+v, %v", hint, err)
	}
}

// neighbours lists the tables one move away, with room for a new line.
func neighbours(t Table) (all []Table) {
	put := func(lines []string, piece byte) {
		lines = append(slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return l == "" }), "")
		for i, line := range lines {
			for at := range len(line) + 1 {
				for _, face := range faces(piece, t.Roll.rules) {
					next := slices.Clone(lines)
					next[i] = line[:at] + string(face) + line[at:]
					all = append(all, Table{t.Roll, next})
				}
			}
		}
	}
	for _, piece := range []byte(t.Tray()) {
		put(t.Equations, piece)
	}
	for i, line := range t.Equations {
		for at := range len(line) {
			lifted := slices.Clone(t.Equations)
			lifted[i] = line[:at] + line[at+1:]
			all = append(all, Table{t.Roll, lifted})
			put(lifted, line[at])
		}
	}
	return all
}

func TestHintIsAsSmallAsBreadthFirstSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		roll := drawRoll(t, 7, 2, 2)
		start := mustSolve(t, roll, Options{Limits: game.Limits{Work: 1}}).Tables[0]
		for range rapid.IntRange(1, 2).Draw(t, "hints taken") {
			hint, err := FindHint(context.Background(), start, game.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			start = hint.Table
		}
		hint, err := FindHint(context.Background(), start, game.Limits{})
		before := Check(start).Unused
		if err != nil || !hint.Proven || (hint.Moves == 0) != (before == mustSolve(t, roll, Options{}).Unused) {
			t.Fatalf("%v: got %+v, %v", start, hint, err)
		}
		seen, frontier := map[string]bool{}, []Table{start}
		for moves := 1; moves <= min(hint.Moves, 3); moves++ {
			var next []Table
			improved := false
			for _, from := range frontier {
				for _, table := range neighbours(from) {
					if key := table.String(); !seen[key] {
						seen[key], next = true, append(next, table)
						verdict := Check(table)
						improved = improved || verdict.Valid() && verdict.Unused < before
					}
				}
			}
			if improved != (moves == hint.Moves) {
				t.Fatalf("%v: improved in %d moves is %v, but the hint is %+v", start, moves, improved, hint)
			}
			frontier = next
		}
	})
}
