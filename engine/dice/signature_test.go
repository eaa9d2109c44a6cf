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
	const want = "7f06291a87fbb0d2"
	digest := sha256.New()
	day := time.Date(2024, 2, 29, 0, 0, 0, 0, time.UTC)
	for _, trick := range append(Tricks(), "") {
		for _, level := range []Level{Easy, Normal, Hard} {
			p, err := DailyPuzzle(day, trick, level)
			if err != nil {
				t.Fatal(err)
			}
			digest.Write(fmt.Appendln(nil, p.Table, p.Solution, p.Trick))
			day = day.AddDate(0, 0, 100)
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
