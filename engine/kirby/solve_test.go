package kirby

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/internal/base/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

type fataler interface{ Fatalf(string, ...any) }

func shotsOf(t fataler, text string) []Shot {
	table, err := ReadTable(strings.NewReader(text))
	shots, faults := table.Shots(0)
	if err != nil || faults != nil {
		t.Fatalf("%q: %v %v", text, err, faults)
	}
	return shots
}

func solved(t fataler, shots []Shot, options Options) Result {
	result, err := Solve(context.Background(), shots, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return result
}

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}

func formula(t fataler, text string) *Formula {
	f, err := ParseFormula(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

// counted is a shot of the game's, counted exactly both ways.
func counted(power, r, v0 int) Shot {
	shot := Shot{Label: strconv.Itoa(power)}
	for _, d := range directions {
		n, _, _ := Model{}.roll(r, d.sign()*v0, nil)
		shot.Frames[d] = &Span{n, n}
	}
	return shot
}

// drawShots simulates shots, and then leaves out, blurs or spoils some readings.
func drawShots(t *rapid.T, o Options) (shots []Shot) {
	r := rapid.IntRange(1, o.MaxLoss).Draw(t, "r")
	for i := range rapid.IntRange(1, 4).Draw(t, "rows") {
		shot, v0 := Shot{Label: strconv.Itoa(i)}, rapid.IntRange(1, o.MaxSpeed).Draw(t, "v0")
		for _, d := range directions {
			n, far, stops := o.Model.roll(r, d.sign()*v0, nil)
			n += o.Offset.Max + rapid.SampledFrom([]int{0, 0, 0, 0, 0, 1, -3}).Draw(t, "error")
			blur := rapid.SampledFrom([]int{0, 0, 1}).Draw(t, "blur")
			if kind := rapid.IntRange(0, 5).Draw(t, "kind"); stops && kind < 4 {
				shot.Frames[d] = &Span{n - blur, n + blur}
			} else if stops && kind == 4 {
				shot.Distance[d] = &Span{d.sign()*far - 300*blur, d.sign()*far + 300*blur}
			}
		}
		shots = append(shots, shot)
	}
	return shots
}

func simulated(shots []Shot, o Options) (fits []Fit, fewest int) {
	fewest = len(shots)
	for r := 1; r <= o.MaxLoss; r++ {
		for offset := o.Offset.Min; offset <= o.Offset.Max; offset++ {
			fit, bad := Fit{r, offset, make([]Speeds, len(shots))}, 0
			for i, shot := range shots {
				row := &fit.Rows[i]
				for v := 1; v <= o.MaxSpeed; v++ {
					if o.Model.explains(shot, r, v, offset) {
						row.Max, row.Count = v, row.Count+1
						if row.Count == 1 {
							row.Min = v
						}
					}
				}
				bad += boolToInt(row.Count == 0)
			}
			fewest = min(fewest, bad)
			if bad == 0 {
				fits = append(fits, fit)
			}
		}
	}
	return fits, fewest
}

func TestSolveEqualsSimulation(t *testing.T) {
	models := []Model{
		{}, {}, {Kind: Symmetric}, {Kind: HighByte}, {Kind: Multiply, Threshold: 256},
		{Kind: Custom, Formula: formula(t, "v > 0 ? max(0, v - r - v%3*9) : min(0, v + r + 5)")}, // not monotonic
	}
	rapid.Check(t, func(t *rapid.T) {
		o := Options{Model: rapid.SampledFrom(models).Draw(t, "model"), MaxLoss: 7, MaxSpeed: 330}
		o.Offset.Min = rapid.IntRange(-3, 3).Draw(t, "offset")
		o.Offset.Max = o.Offset.Min + rapid.IntRange(0, 1).Draw(t, "offsets")
		shots := drawShots(t, o)
		got := solved(t, shots, o)
		fits, fewest := simulated(shots, o)
		if !reflect.DeepEqual(got.Fits, fits) || (fewest == 0) != (got.Recounts == nil) {
			t.Fatalf("got %v and %v, want %v", got.Fits, got.Recounts, fits)
		}
		for _, recount := range got.Recounts {
			var others []Shot
			for i, shot := range shots {
				if !slices.Contains(recount.Shots, i) {
					others = append(others, shot)
				}
			}
			if len(recount.Shots) != fewest || others != nil && !slices.Equal(solved(t, others, o).Losses(), recount.Losses) {
				t.Fatalf("%+v is not one of the best sets of %d", recount, fewest)
			}
		}
	})
}

func TestTheTruthIsFoundAtEverySpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, v0 := rapid.IntRange(1, 255).Draw(t, "r"), rapid.IntRange(1, MaxSpeed).Draw(t, "v0")
		shot := counted(0, r, v0)
		fits := solved(t, []Shot{shot}, Options{}).Fits
		row := fits[slices.IndexFunc(fits, func(f Fit) bool { return f.R == r })].Rows[0]
		m := (Model{})
		if !row.Holds(v0) || m.explains(shot, r, row.Min-1, 0) || row.Max < MaxSpeed && m.explains(shot, r, row.Max+1, 0) {
			t.Fatalf("got %v", row)
		}
	})
}

func TestOffsetsAndLimits(t *testing.T) {
	if shot := counted(0, 12, 4354); shot.Frames[0].Min != 363 || shot.Frames[1].Min != 335 {
		t.Errorf("the measured shot rolls for %v and %v", shot.Frames[0], shot.Frames[1])
	}
	late := shotsOf(t, "44,393,365")
	wrong, right := solved(t, late, Options{}), solved(t, late, Options{Offset: Span{30, 30}})
	if !slices.Equal(wrong.Losses(), []int{13}) || !slices.Equal(right.Losses(), []int{12}) {
		t.Errorf("got %v without the offset, and %v with it", wrong.Losses(), right.Losses())
	}
	got := solved(t, shotsOf(t, "0,393,365\n1,98,92\n2,449,416"), Options{})
	if got.Fits != nil || !slices.Contains(got.IfOffset, 30) {
		t.Errorf("got %+v", got)
	}
	if loss, speed, _ := solved(t, shotsOf(t, "1,20,19"), Options{}).Limits(); !loss || speed {
		t.Errorf("a gap of one touches r: %v, and V0: %v", loss, speed)
	}
}

func TestSwapsAreSpotted(t *testing.T) {
	if got := solved(t, shotsOf(t, "1,62,68\n2,335,363\n3,386,419"), Options{}); !got.Swapped || got.IfSwapped != 0 {
		t.Errorf("all swapped: %+v", got)
	}
	if got := solved(t, shotsOf(t, "1,62,68\n2,335,363\n3,386,425"), Options{}); !got.Swapped || got.IfSwapped != 1 {
		t.Errorf("swapped and miscounted: %+v", got)
	}
	got := solved(t, shotsOf(t, "1,68,62\n2,335,363\n3,419,386"), Options{})
	if got.Swapped || !slices.Equal(got.Recounts[0].Shots, []int{1}) || !got.Recounts[0].Doubts[0].Swapped {
		t.Errorf("one row swapped: %+v", got)
	}
}

func TestCompareRulesModelsOut(t *testing.T) {
	options := Options{MaxLoss: 20, Model: Model{Formula: formula(t, "v = v > 0 ? max(0, v − r) : min(0, v + r + 1)")}}
	results, err := Compare(t.Context(), shotsOf(t, "1,68,62\n2,363,335"), options)
	if err != nil || len(results) != 5 || results[0].Fits == nil || !reflect.DeepEqual(results[0].Fits, results[4].Fits) {
		t.Fatalf("got %v, %v", results, err)
	}
	for _, r := range results[1:4] {
		if r.Fits != nil {
			t.Errorf("%s fits", r.Options.Model.Kind)
		}
	}
	got := solved(t, shotsOf(t, "1,68,68\n2,120,120"), Options{Model: Model{Kind: Symmetric}})
	if len(got.Losses()) != 255 {
		t.Errorf("the symmetric model leaves %v", got.Losses())
	}
}

func TestSearchesEnd(t *testing.T) {
	shots := shotsOf(t, "1,68,62")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Solve(stopped, shots, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped search gives %v", err)
	}
	for text, want := range map[string]Cause{
		"v / (r - 2)": FormulaDivision, "v * v * v": FormulaOverflow,
		"v": TooMuchWork, "-v": TooMuchWork, "2 * v": TooMuchWork,
	} {
		_, err := Solve(t.Context(), shots, Options{Model: Model{Kind: Custom, Formula: formula(t, text)}, Work: 200_000})
		if causeOf(err) != want {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
