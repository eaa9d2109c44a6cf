package dice

import (
	"slices"
	"testing"
)

func TestReviewNamesTheMissedTrickAndReachesTheBest(t *testing.T) {
	for text, want := range map[string][]TrickUse{
		"9-5=4, 2*3=6, 1+1=2, 778":  {{DifferencePrefix, "9-5=4", "79-75=4"}},
		"12*3=36, 9-5=4=2+2, 77":    {{DifferencePrefix, "9-5=4=2+2", "79-75=4=2+2"}},
		"2*3=6, 9-5+1=5, 7788, 0":   {{DifferencePrefix, "9-5+1=5", "879-875+1=5"}},
		"30*7=210, 6=6=6+4-4, 9":    nil,
		"000000000000 //* : 0=0":    {{SameDigits, "", "0=0"}, {SameDigits, "", "0=0"}},
		"001234466679 *+- : 3*7=20": nil,
	} {
		table := mustTable(t, text, StandardRules())
		got, err := ReviewTable(t.Context(), table)
		best := mustSolve(t, table.Roll, Options{}).Unused
		if err != nil || !got.Proven || got.Unused != best || Check(got.Best).Unused != best {
			t.Errorf("%s: got %+v, %v; the best leaves %d", text, got, err, best)
		}
		if !slices.Equal(got.Missed, want) {
			t.Errorf("%s: missed %v, want %v", text, got.Missed, want)
		}
	}
}
