package dice

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestParseTableTakesWhatPeopleType(t *testing.T) {
	const want = "001234466679 *+- : 30*7=210, 6=6=6+4-4"
	for _, text := range []string{
		want,
		"\ufeff－＋× ９７６６６４４３２１００：３０×７＝２１０、６＝６＝６＋４ー４",
		"0,0,1,2,3,4,4,6,6,6,7,9,x,+,− : 3 0 x 7 = 2 1 0 ; 6=6=6+4–4,",
		"001234466679*+-:30*7=210\u30006 = 6 = 6 + 4 - 4",
		"001234466679 *+- :\r\n30*7=210\r\n6=6=6+4-4\r\n",
		"> 1. 「001234466679 *+━ : 30*7=210, 6=6=6+4﹣4」 // 1 left",
		"第2問：001234466679 *+- : 30*7=210, 6=6=6+4-4（残り1個）",
		"30*7=210, 6=6=6+4-4, 9",
		"9、３０×７＝２１０ 6 = 6 = 6 + 4 - 4",
		"30*7=210 6=6=6+4-4 9",
		"出目: `001234466679 *+-` :\n(1) 30*7=210 ←ここ\n② 6=6=6+4-4 これで完成。",
	} {
		if got := mustTable(t, text, StandardRules()).String(); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestParseErrorsHaveAPlace(t *testing.T) {
	for text, want := range map[string]Error{
		"":                                 {Cause: DigitCount, Column: 1, Want: 12},
		"00123446667 *+-":                  {Cause: DigitCount, Column: 12, Got: 11, Want: 12},
		"00123446667999 *+-":               {Cause: DigitCount, Column: 13, Got: 14, Want: 12},
		"001234466679":                     {Cause: OperatorCount, Column: 13, Want: 3},
		"001234466679 *+-/":                {Cause: OperatorCount, Column: 17, Got: 4, Want: 3},
		"００あ234466679 *+-":                 {Cause: UnknownPiece, Column: 3, Text: "あ"},
		"001234466679 *+- 6=6":             {Cause: EqualsInRoll, Column: 19, Text: "="},
		"001234466679 *+- : 6=b":           {Cause: UnknownPiece, Column: 22, Text: "b"},
		"- 001234466679 *+-":               {Cause: OperatorCount, Column: 18, Got: 4, Want: 3},
		"> 001234466679 //+ : 6=6 および 4=4": {Cause: UnknownPiece, Column: 26, Text: "お"},
		"30*7=210, 6=6=6+4-4":              {Cause: LaidDigitCount, Column: 20, Got: 11, Want: 12},
		"30*7=210, 6=6=6, 449":             {Cause: LaidOperatorCount, Column: 4, Got: 1, Want: 3},
		strings.Repeat("1", 5000):          {Cause: TooLong, Column: maxText + 1, Want: maxText},
	} {
		_, err := ParseTable(text, StandardRules())
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%.30q: got %v, want %v", text, err, &want)
		}
	}
}

func TestSignsAreNotTakenForRemarks(t *testing.T) {
	for _, text := range []string{
		"001234466679 +// : 6//6=1", "001234466679 *+- : 6=(4+2)", "001234466679 *+- : 1.2=1.2",
	} {
		if got := mustTable(t, text, StandardRules()).String(); got != text {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestRulesHaveLimits(t *testing.T) {
	for rules, want := range map[Rules]Cause{
		{Digits: 17, Operators: 3, Chips: 3}: DigitsInRules,
		{Digits: 12, Operators: 6, Chips: 3}: OperatorsInRules,
		{Digits: 12, Operators: 3}:           ChipsInRules,
	} {
		_, err := Throw(rules, 1)
		if got, ok := errors.AsType[*Error](err); !ok || got.Cause != want {
			t.Errorf("%+v: got %v, want %s", rules, err, want)
		}
	}
}

func FuzzParseTable(f *testing.F) {
	f.Add("001234466679 *+- : 30*7=210, 6=6=6+4-4")
	f.Add("> 1. 「001234466679 *+-」:\n(2) 6=6 # a（残り）")
	f.Add("001234466679 *+- : =-, (0 0=+")
	f.Fuzz(func(t *testing.T, text string) {
		table, err := ParseTable(text, StandardRules())
		if err != nil || len(table.String()) > maxText {
			return
		}
		if again := mustTable(t, table.String(), StandardRules()); !reflect.DeepEqual(again, table) {
			t.Errorf("%q comes back as %q", table, again)
		}
		if unused := Check(table).Unused; unused < 0 || unused > 18 {
			t.Errorf("%q leaves %d", table, unused)
		}
	})
}
