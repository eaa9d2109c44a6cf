package dice

import (
	"reflect"
	"slices"
	"testing"
)

func TestCheck(t *testing.T) {
	const roll = "001223456789 *-/ : "
	for _, c := range []struct {
		laid   string
		rule   Rule
		at     string // the pieces at fault
		unused int
	}{
		{"", "", "", 18},
		{"3/6*4=2", "", "", 11},
		{"9-2*4=1, 0=0", "", "", 8},
		{"2-9=1-8", RulePieces, "-", 18},
		{"8/4*3=6", "", "", 11},
		{"5-0=5", RulePieces, "5", 18},
		{"2=2, 07=9", RuleLeadingZero, "07", 15},
		{"-2=2", RuleSign, "-2", 18},
		{"3*-2=6", RuleSign, "-2", 18},
		{"*2=2", RuleSyntax, "*", 18},
		{"2=2=", RuleSyntax, "=", 18},
		{"2-*3=6", RuleSyntax, "-*", 18},
		{"9-3", RuleSyntax, "9-3", 18},
		{"(5-2)*3=9", RuleSyntax, "(", 18},
		{"8/0=2", RuleZeroOperand, "0", 18},
		{"0/8=0", RuleZeroOperand, "0", 18},
		{"2=2=9/4", RuleUnequal, "9/4", 18},
		{"2=2, 0=0, 3=4, 5=6", RuleUnequal, "4", 12},
	} {
		table := mustTable(t, roll+c.laid, StandardRules())
		got := Check(table)
		var rule Rule
		var at string
		if !got.Valid() {
			f := got.Faults[0]
			rule, at = f.Rule, table.Equations[f.Equation][f.Start:f.End]
		}
		if rule != c.rule || at != c.at || got.Unused != c.unused {
			t.Errorf("%q: got %q at %q leaving %d; want %q at %q leaving %d",
				c.laid, rule, at, got.Unused, c.rule, c.at, c.unused)
		}
	}
}

func TestCheckGivesTheUnequalValues(t *testing.T) {
	got := Check(mustTable(t, "001223456789 *-/ : 1-4=7/2", StandardRules())).Faults
	if want := []Fault{{Rule: RuleUnequal, Start: 4, End: 7, First: "-3", Other: "7/2"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSwitches(t *testing.T) {
	for _, c := range []struct {
		text          string
		whole, turn   bool
		without, with Rule
	}{
		{"001223456789 *-/ : 3/2*4=6", true, false, "", RuleFraction},
		{"001223456789 *-/ : 3*4/2=6", true, false, "", ""},
		{"001223456789 *-/ : 9=9", false, true, RulePieces, ""},
		{"001223456789 *-/ : 6=6=6", false, true, RulePieces, RulePieces},
	} {
		switched := StandardRules()
		switched.WholeDivision, switched.TurnSix = c.whole, c.turn
		for rules, want := range map[Rules]Rule{StandardRules(): c.without, switched: c.with} {
			var got Rule
			if v := Check(mustTable(t, c.text, rules)); !v.Valid() {
				got = v.Faults[0].Rule
			}
			if got != want {
				t.Errorf("%s under %+v: got %q, want %q", c.text, rules, got, want)
			}
		}
	}
}

func TestWinnersShareTheLowestScore(t *testing.T) {
	var tables []Table
	for _, laid := range []string{"2=2", "2*3=6", "12*3=45", "8/4=2"} {
		tables = append(tables, mustTable(t, "001223456789 *-/ : "+laid, StandardRules()))
	}
	if got := Winners(tables); !slices.Equal(got, []int{1, 3}) {
		t.Errorf("got %v, want [1 3]", got)
	}
}
