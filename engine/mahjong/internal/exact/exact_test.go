package exact

import (
	"strings"
	"testing"
)

// calculate reads postfix notation.
func calculate(t *testing.T, text string) *Number {
	t.Helper()
	stack := []*Number{nil}
	for word := range strings.FieldsSeq(text) {
		if whole, places, _ := strings.Cut(word, "."); word[0] >= '0' && word[0] <= '9' {
			var digits, scale int64 = 0, 1
			for i, c := range whole + places {
				digits = 10*digits + int64(c-'0')
				if i >= len(whole) {
					scale *= 10
				}
			}
			stack = append(stack, Fraction(digits, scale))
			continue
		}
		var y *Number
		if !strings.ContainsAny(word, "rL!~") {
			y, stack = stack[len(stack)-1], stack[:len(stack)-1]
		}
		z, _, fault := Rules{FinalCap: true}.Apply(Op(word[0]), stack[len(stack)-1], y)
		if fault != "" {
			t.Fatalf("%s: %s", text, fault)
		}
		stack[len(stack)-1] = z
	}
	return stack[1]
}

// The long decimals are those of Python's decimal module.
func TestDecimals(t *testing.T) {
	for text, want := range map[string]string{
		"1000000000000000000 0.1 30 ^ 3 / -": "999999999999999999.999999999999",
		"1 8 /":                              "0.125",
		"2 ~ 3 /":                            "-0.666666666666666666666666666667",
		"2 r 0.02 r *":                       "0.2",
		"0.25 1.5 ~ ^":                       "8",
		"2 r":                                "1.41421356237309504880168872421",
		"7 9.3 ^":                            "72345541.5811170513996004108305",
		"0.3 2 r ^":                          "0.182195559029364641536364148164",
		"7 L":                                "0.845098040014256830712216258593",
		"1.00001 999999 ^":                   "22025.1442549487831624435024461",
		"0.7 98765432109 ^":                  "2.99949681967235270449877337285e-15298959013",
		"0.7 9876543.21 ^":                   "1.25570353426059614576199479137e-1529896",
	} {
		if got, _ := calculate(t, text).Decimal(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestComparisons(t *testing.T) {
	for _, c := range []struct {
		x, y  string
		order int
		exact bool
	}{
		{"0.1 0.2 +", "0.3", 0, true},
		{"8 27 / 2 3 / ^", "4 9 /", 0, true},
		{"0.001 L", "3 ~", 0, true},
		{"2 r 8 r *", "4", 0, false},
		{"2 r 2 r * 2 -", "0", 0, false},
		{"3 2 r ^ 2 r ^", "9", 0, false},
		{"2 L 5 L +", "1", 0, false},
		{"2 r 0.1 59 ^ +", "2 r", 1, false},
		{"2 r 0.1 61 ^ +", "2 r", 0, false},
		{"7 0.1 61 ^ +", "7", 1, true},
		{"7 0.5 987654321 ^ -", "7", -1, false},
		{"7 0.5 987654321 ^ + 7 -", "0.5 987654321 ^", 0, false},
		{"1 10 0.1 99999 ^ - 18 ^ /", "0.1 18 ^", 1, false},
		{"0.9 999999999999 ^", "0.9 999999999998 ^", -1, false},
		{"9 99999 ^ 9 99998 ^ /", "9", 0, false},
	} {
		x := calculate(t, c.x)
		if order := x.Compare(calculate(t, c.y)); order != c.order || x.Exact() != c.exact {
			t.Errorf("%s against %s: %d, exact %v", c.x, c.y, order, x.Exact())
		}
	}
}
