package diceapp

import (
	"slices"
	"testing"

	"kaiseki/internal/app/open"
)

func TestInspectGivesTheTableItsFaultsAndWhatWasIgnored(t *testing.T) {
	file := open.File{Data: []byte("# 例会\r\n001234466679 ×＋− ： 6*0=0 ←ここ\r\nrules: turn-six\r\n")}
	if _, found := open.Detect([]open.Format{Format}, file); !found {
		t.Error("the file is not recognised")
	}
	got, err := Format.Inspect(file)
	if err != nil || got.Position != "001234466679 *+- : 6*0=0" {
		t.Fatalf("got %+v, %v", got, err)
	}
	if !slices.Equal(got.Ignored, []open.Ignored{{Line: 3, Text: "rules: turn-six"}}) {
		t.Errorf("ignored %v", got.Ignored)
	}
	if len(got.Faults) != 1 || got.Faults[0].Error() != "6×0=0: You may not multiply or divide with 0" {
		t.Errorf("faults: %v", got.Faults)
	}
}
