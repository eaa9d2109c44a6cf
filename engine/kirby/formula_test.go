package kirby

import (
	"strings"
	"testing"
)

func TestFormulasAreWholeNumbersAsInC(t *testing.T) {
	for text, want := range map[string]int{
		"v / 2": -3, "v >> 1": -4, "v % 4": -3, "1 << r + 1": 16, "8>>1<<2": 16, "(v·(256 − r)) >> 8": -7, "ｖ＝Ｖ＋０ｘ１０": 9,
		"v < 0 && r == 3 ? 1 : 2": 1, "v - sign(v) * r": -4, "min(5, abs(v), r)": 3, "bitand(v, 255)": 249, "v + (v < 0)": -6,
		"r != 3 && 1 / (r - 3)": 0, "v >> 99": -1,
	} {
		if s := (&scope{r: 3}); formula(t, text).at(s, -7) != want || s.fault != nil {
			t.Errorf("%s gives %d and %v, want %d", text, formula(t, text).at(s, -7), s.fault, want)
		}
	}
}

func TestFormulasBindAsInC(t *testing.T) {
	for text, bracketed := range map[string]string{
		"!(v<0)*r": "(!(v<0))*r", "v>0 == 0>1": "(v>0) == (0>1)", "!v+1": "(!v)+1", "-v%4": "(-v)%4",
		"v<0 != r<3": "(v<0) != (r<3)", "v & 3 == 3": "v & (3 == 3)", "1 | v & 2": "1 | (v & 2)",
		"v >> 1 < r": "(v >> 1) < r", "v || r && 0": "v || (r && 0)", "v==0==0": "(v==0)==0", "~v*2": "(-v-1)*2",
		"v>0 ? 1 : v<0 ? 2 : 3":                           "v>0 ? 1 : (v<0 ? 2 : 3)",
		"sign(v)*max(0, abs(v) - !(v<0)*r - (v<0)*(r+1))": "v > 0 ? max(0, v-r) : min(0, v+r+1)",
	} {
		a, b := formula(t, text), formula(t, bracketed)
		for v := -20; v <= 20; v++ {
			if got, want := a.at(&scope{r: 5}, v), b.at(&scope{r: 5}, v); got != want {
				t.Fatalf("%s at %d gives %d, want %d", text, v, got, want)
			}
		}
	}
}

func TestFormulasRefuseAllElse(t *testing.T) {
	deep := strings.Repeat("abs(", 40) + "v" + strings.Repeat(")", 40)
	for text, want := range map[string]Cause{
		" ": NoFormula, "v -": FormulaSyntax, "(v": FormulaSyntax, "v r": FormulaSyntax, "0 < v < 5": FormulaAmbiguous,
		"v * 0.9": FormulaUnknown, "x": FormulaUnknown, "v // 2": FormulaUnknown, "v ^ 2": FormulaUnknown,
		`"a"`: FormulaUnknown, "1..9": FormulaUnknown, "len([1])": FormulaUnknown, "abs(1, 2)": FormulaUnknown,
		"let a = 1; a": FormulaUnknown, "99999999999": FormulaUnknown, "v - 012": FormulaUnknown,
		strings.Repeat("v+", 200) + "v": FormulaTooLong, deep: FormulaTooDeep,
	} {
		if _, err := ParseFormula(text); causeOf(err) != want {
			t.Errorf("%s gives %v, want %s", text, err, want)
		}
	}
}

func FuzzFormula(f *testing.F) {
	f.Add("v > 0 ? max(0, v-r) : (v*(256-r)) >> 8")
	f.Fuzz(func(t *testing.T, text string) {
		if parsed, err := ParseFormula(text); err == nil {
			if again := formula(t, parsed.String()); again.at(&scope{r: 12}, -99) != parsed.at(&scope{r: 12}, -99) {
				t.Errorf("%q reads back differently", parsed)
			}
		}
	})
}
