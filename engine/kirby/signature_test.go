package kirby

import (
	"fmt"
	"testing"
)

// A signature changes only if the search does. Its work is the least limit that lets it finish.
func TestSignatures(t *testing.T) {
	gapped := Model{Kind: Custom, Formula: formula(t, "v > 0 ? max(0, v - r - v%3*9) : min(0, v + r + 5)")}
	for _, c := range []struct {
		table   string
		options Options
		work    int64
		want    string
	}{
		{"1,44,40\n2,50,46", Options{}, 1, "[10 11 12 13] 4 54 0 &{new-shot 0 0 {325 512} 4 1} <nil>"},
		{"4,68,62\n30,222,205\n44,366,335", Options{Offset: Span{-2, 2}}, 1, "[] 0 0 2 <nil> <nil>"},
		{"1,40,\n2,,90", Options{Model: gapped, MaxLoss: 6}, 394739, "[1 2 3 4 5 6] 6 126 0 <nil> kirby: too-much-work"},
	} {
		shots := shotsOf(t, c.table)
		c.options.Limits.Work = c.work
		result := solved(t, shots, c.options)
		advice, err := result.Advise(t.Context())
		speeds := 0
		for _, fit := range result.Fits {
			for _, row := range fit.Rows {
				speeds += row.Count
			}
		}
		got := fmt.Sprint(result.Losses(), len(result.Fits), speeds, len(result.Recounts), advice, err)
		if got != c.want {
			t.Errorf("%q gives %s, want %s", c.table, got, c.want)
		}
		c.options.Limits.Work--
		if _, err := Solve(t.Context(), shots, c.options); c.work > 1 && causeOf(err) != TooMuchWork {
			t.Errorf("%q takes less than %d steps", c.table, c.work)
		}
	}
}
