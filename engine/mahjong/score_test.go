package mahjong

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestScores(t *testing.T) {
	for _, c := range []struct {
		hand  string
		rules Rules
		want  string // the class, the value and the formula
	}{
		{"3.141592653590", Rules{}, "beautiful 3.14159265359 3.141592653590"},
		{"(2.7182818284n9)", Rules{}, "beautiful 2.718281828459 2.718281828459"},
		{"3.141", Rules{}, "plain 3.141 3.141"},
		{"9532-9522=√100", Rules{}, "equation 10 (9532-9522)=(√100)"},
		{"0.1+0.2=0.3", Rules{}, "equation 0.3 (0.1+0.2)=0.3"},
		{"√2*√8=4", Rules{}, "equation 4 ((√2)*(√8))=4"},
		{"√2*√0.02", Rules{}, "plain 0.531829589694498861625024285781 (√(2*(√0.02)))"},
		{"(√2)*√0.02", Rules{}, "plain 0.2 ((√2)*(√0.02))"},
		{"n*n=n+6", Rules{}, "equation 15 (5*3)=(9+6)"},
		{"1+2*3", Rules{}, "plain 9 ((1+2)*3)"},
		{"(1)+2*3", Rules{}, "plain 7 (1+(2*3))"},
		{"(2^3^2)", Rules{}, "plain 512 (2^(3^2))"},
		{"2/3", Rules{}, "plain 0.666666666666666666666666666667 (2/3)"},
		{"3^37", Rules{}, "plain 450283905890997363 (3^37)"},
		{"0.1^9999999", Rules{}, "plain 1.00000000000000000000000000000e-9999999 (0.1^9999999)"},
		{"7+0.1^76.5=7", Rules{}, "equation 7 (7+(0.1^76.5))=7"},
		{"n+5=5", Rules{NZero: true}, "equation 5 (0+5)=5"},
		{"n-n", Rules{NAlike: true}, "plain 0 (9-9)"},
		{"0.n", Rules{NLimit: 50}, "plain 0.9 0.9"},
		{"n*n=391", Rules{NLimit: 50}, "equation 391 (23*17)=391"},
		{"+12=12*", Rules{Spare: true}, "equation 12 12=12"},
		{"-2^2", Rules{LeadingMinus: true}, "plain 4 ((-2)^2)"},
		{"(-2^2)", Rules{LeadingMinus: true}, "plain -4 (-(2^2))"},
		{"9^999/9^998", Rules{Cap: CapFinalValue}, "plain 9 ((9^999)/(9^998))"},
		{"(9^99)-9", Rules{Cap: CapClamp}, "plain 999999999999999990 ((9^99)-9)"},
		{"2*(3+4*5+1", Rules{Brackets: 1}, "plain 71 (((2*(3+4))*5)+1)"},
		{"1+2*3", Rules{Brackets: 1}, "plain 7 (1+(2*3))"},
		{"L1000!%4", optional, "plain 2 (((L1000)!)%4)"},
		{"(2-9)%5", optional, "plain 3 ((2-9)%5)"},
	} {
		s := mustScore(t, Hand(c.hand), c.rules)
		if got := s.Class.String() + " " + s.Value.String() + " " + s.Formula.Bracketed(); got != c.want {
			t.Errorf("%s under %+v: got %s, want %s", c.hand, c.rules, got, c.want)
		}
	}
}

func TestFaultsPointAtTheirTile(t *testing.T) {
	for _, c := range []struct {
		hand  string
		rules Rules
		cause Cause
		index int
	}{
		{"", Rules{}, EmptyHand, -1}, {"*2", Rules{}, NothingBefore, 0},
		{"2+*2", Rules{}, NothingBefore, 2}, {"=2", Rules{}, NothingBefore, 0},
		{"2+", Rules{}, NothingAfter, 1}, {"2+=2", Rules{}, NothingAfter, 1}, {"2=-2", Rules{}, LeadingSign, 2},
		{"2√4", Rules{}, MissingOperator, 1}, {"(2)3", Rules{}, MissingOperator, 3},
		{"2+.5", Rules{}, BarePoint, 2}, {"1.2.3", Rules{}, SecondPoint, 3},
		{"1T", Rules{TenAlone: true}, TenNotAlone, 1}, {"TTTT12345678901", Rules{}, TooManyDigits, 14},
		{"2*(3", Rules{}, UnclosedBracket, 2}, {"2)", Rules{}, StrayBracket, 1}, {"(2=2)", Rules{}, EqualsInBracket, 2},
		{"2*-3", Rules{LeadingMinus: true, Brackets: 1}, LeadingSign, 2},
		{"2=1+1=3=3", Rules{}, Unbalanced, 5}, {"√2=1.414213562", Rules{}, Unbalanced, 2},
		{"7+0.5^987654=7", Rules{}, Unbalanced, 12},
		{"5=12/0", Rules{}, DivisionByZero, 4}, {"T^18", Rules{}, OverCap, 1},
		{"9^9^9^9", Rules{}, OverCap, 3}, {"√T^36", Rules{}, OverCap, 2},
		{"T^18", Rules{Cap: CapFinalValue}, OverCap, 1}, {"0*(9^9^9^9)", Rules{Cap: CapFinalValue}, TooLarge, 4},
		{"√(1-2)", Rules{}, NegativeRoot, 0}, {"(1-9)^0.5", Rules{}, NegativeBase, 5}, {"0^0", Rules{}, ZeroPower, 1},
		{"4^0.5", Rules{WholePowers: true}, BrokenPower, 1},
		{"2.5!", optional, BadFactorial, 3}, {"20!", optional, OverCap, 2},
		{"L0", optional, BadLog, 0}, {"2.5%2", optional, BadRemainder, 3},
	} {
		if s := mustScore(t, Hand(c.hand), c.rules); s.Class != None || s.Fault.Cause != c.cause || s.Fault.Index != c.index {
			t.Errorf("%s: got %v, %v; want %s at %d", c.hand, s.Class, s.Fault, c.cause, c.index)
		}
	}
}

func TestNumericalEqualityIsOwned(t *testing.T) {
	for hand, want := range map[string]bool{
		"√2*√8=4": true, "√2=√2": true, "8^2/3=4": false, "√0.04=0.2": false, "0*√2=0": false, "1/3=2/6": false,
	} {
		if s := mustScore(t, Hand(hand), Rules{}); s.Class != Equation || s.Numerical != want {
			t.Errorf("%s: %v, numerical %v", hand, s.Class, s.Numerical)
		}
	}
}

func TestScoreEqualsNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(4, uint64(*effort)))
	for _, rules := range switches {
		for i := 0; i < 60**effort && rules.Brackets == 0; i++ {
			hand := randomHand(random, 5+i%8, rules)
			if hand.count(N) > 2 {
				continue
			}
			got, want := mustScore(t, hand, rules), naive(hand, rules)
			if got.Compare(want) != 0 {
				t.Errorf("%s under %+v: got %v %s, want %v %s", hand, rules, got.Class, got.Value, want.Class, want.Value)
			}
			if got.Class != None {
				checkFormula(t, hand, got, rules)
			}
		}
	}
}

// checkFormula reads both texts of a formula back, and follows its tiles to the hand.
func checkFormula(t *testing.T, hand Hand, s Score, rules Rules) {
	t.Helper()
	rules.Spare = false
	for _, text := range []string{s.Formula.Bracketed(), "(" + strings.ReplaceAll(s.Formula.String(), "=", ")=(") + ")"} {
		if again := mustScore(t, Hand(text), rules); again.Formula.Bracketed() != s.Formula.Bracketed() {
			t.Errorf("%s reads back as %s", text, again.Formula.Bracketed())
		}
	}
	var indexes []int
	s.Formula.walk(func(f *Formula) {
		for i, index := range f.Indexes {
			indexes = append(indexes, index)
			if f.Op != 0 && hand[index] != f.Op || f.Op == 0 && hand[index] != f.Digits[i].Tile {
				t.Errorf("%s: %s is not at %d", hand, f, index)
			}
		}
	})
	slices.Sort(indexes)
	if indexes[len(indexes)-1]-indexes[0] != len(indexes)-1 {
		t.Errorf("%s: the formula holds the tiles %v", hand, indexes)
	}
}

func TestReasons(t *testing.T) {
	for hand, want := range map[string][]ReasonKind{
		"3.141592953589": {IsPlain, Misprint},
		"3.1415926535n9": {IsBeautiful, ChosenN},
		"1+T0*3":         {IsPlain, TenWritten, Rebracketed, Step, Step},
		"(1+2)*3":        {IsPlain, AsWritten, Step, Step},
		"√2=√2":          {IsEquation, Step, Step, OnlyNumeric},
		"1/0":            {NoReading},
	} {
		var got []ReasonKind
		for _, r := range mustScore(t, Hand(hand), Rules{}).Reasons {
			got = append(got, r.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", hand, got, want)
		}
	}
}

func TestScoringStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ScoreHand(ctx, Hand("n^n-n^n*7^3+2"), Rules{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
