package dice

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"
)

// The step counts of the searches are in internal/search. This is a digest of the puzzles
// that release 1.0.0 gives for every trick and level on some dates.
func TestReleasedPuzzlesSignature(t *testing.T) {
	const want = "a73e218da6884b71"
	digest := sha256.New()
	for years := range 3 {
		day := time.Date(2024, 2, 29, 0, 0, 0, 0, time.UTC).AddDate(years, 5*years, 0)
		for _, trick := range append(Tricks(), "") {
			for _, level := range []Level{Easy, Normal, Hard} {
				p, err := DailyPuzzle(day, trick, level)
				if err != nil {
					t.Fatal(err)
				}
				digest.Write(fmt.Appendln(nil, p.Table, p.Solution, p.Trick))
			}
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
