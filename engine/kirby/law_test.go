package kirby

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// obeys tries a law on single speeds, at ascending powers.
func obeys(law Law, powers, speeds []int) bool {
	least, most := -1e9, 1e9
	for j := range speeds {
		for i := range j {
			run := float64(powers[j] - powers[i])
			if run == 0 && speeds[i] != speeds[j] || run > 0 && law == Rising && speeds[i] >= speeds[j] {
				return false
			} else if run > 0 {
				least, most = max(least, float64(speeds[j]-speeds[i]-1)/run), min(most, float64(speeds[j]-speeds[i]+1)/run)
			}
		}
	}
	return law == Rising || least < most
}

func TestLawsEqualEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			checkLaw(t)
		}
	})
}

func checkLaw(t *rapid.T) {
	law := rapid.SampledFrom([]Law{Rising, Linear, Linear}).Draw(t, "law")
	powers := rapid.SliceOfN(rapid.IntRange(0, 12), 2, 5).Draw(t, "powers")
	slices.Sort(powers)
	r, rise := Result{Fits: []Fit{{R: 1}}}, rapid.IntRange(-5, 20).Draw(t, "rise")
	for _, power := range powers {
		low := 100 + power*rise/7 - rapid.IntRange(0, 3).Draw(t, "low")
		span := Span{low, low + rapid.IntRange(0, 4).Draw(t, "size")}
		r.Shots = append(r.Shots, Shot{Label: strconv.Itoa(power)})
		r.Fits[0].Rows = append(r.Fits[0].Rows, Speeds{span, span.size()})
	}
	seen := make([][]int, len(powers))
	var try func(speeds []int)
	try = func(speeds []int) {
		if i := len(speeds); i < len(powers) {
			for v := r.Fits[0].Rows[i].Min; v <= r.Fits[0].Rows[i].Max; v++ {
				try(append(speeds, v))
			}
		} else if obeys(law, powers, speeds) {
			for i, v := range speeds {
				seen[i] = append(seen[i], v)
			}
		}
	}
	try(nil)
	got, ok := r.Under(law)
	if !ok || (got.Fits == nil) != (seen[0] == nil) {
		t.Fatalf("got %v, want %v", got.Fits, seen)
	}
	for i := range len(got.Fits) * len(powers) {
		slices.Sort(seen[i])
		if want := slices.Compact(seen[i]); got.Fits[0].Rows[i] != (Speeds{Span{want[0], want[len(want)-1]}, len(want)}) {
			t.Fatalf("row %d: got %v, want %v", i, got.Fits[0].Rows[i], want)
		}
	}
}

// The measurement is taken of a shot whose truth is known, and must do what was promised.
func TestAdviceKeepsItsPromise(t *testing.T) {
	given := map[Measure]bool{}
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.IntRange(3, 30).Draw(t, "r")
		v0 := rapid.SampledFrom([]int{150, 700, 4000, 20000}).Draw(t, "size") + rapid.IntRange(0, 99).Draw(t, "v0")
		shots := []Shot{counted(0, r, v0)}
		if lost := rapid.IntRange(0, 3).Draw(t, "lost"); lost < 2 {
			shots[0].Frames[lost] = nil
		}
		before := solved(t, shots, Options{})
		a, err := before.Advise(t.Context())
		if err != nil {
			t.Fatal(err)
		} else if a == nil {
			if len(before.Fits) > 1 || before.Fits[0].Rows[0].Count > 1 {
				t.Fatalf("no advice for %v", before.Fits)
			}
			return
		}
		given[a.Measure] = true
		_, far, _ := Model{}.roll(r, a.Direction.sign()*v0, nil)
		far = abs(far)
		switch a.Measure {
		case CountFrames:
			shots[0].Frames[a.Direction] = counted(0, r, v0).Frames[a.Direction]
		case CountPixels:
			pixels := (far + rapid.IntRange(0, Pixel-1).Draw(t, "start")) / Pixel
			shots[0].Distance[a.Direction] = &Span{(pixels-1)*Pixel + 1, (pixels+1)*Pixel - 1}
		case ReadUnits:
			shots[0].Distance[a.Direction] = &Span{far, far}
		case NewShot:
			if v := r * rapid.IntRange(a.Frames.Min, a.Frames.Max).Draw(t, "frames"); v <= MaxSpeed {
				shots = append(shots, counted(1, r, v))
			} else {
				return
			}
		}
		after := solved(t, shots, Options{})
		left := len(after.Losses())
		if len(before.Losses()) == 1 {
			left = after.Fits[0].Rows[0].Count
		}
		if left > a.After || a.After >= a.Before {
			t.Fatalf("%+v left %d", a, left)
		}
	})
	if len(given) < 3 {
		t.Errorf("only %v were ever advised", given)
	}
}
