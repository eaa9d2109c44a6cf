package mojiapp

import (
	"strings"
	"testing"

	"kaiseki/engine/mojipittan"
)

func TestReshapingTakesMovesAndLargeCellsAlong(t *testing.T) {
	const head = "rack: ん\ngoal: fill\nboard:\n"
	read := func() mojipittan.Document {
		d, err := mojipittan.ReadDocument(strings.NewReader(head + "かAA\nあAA\nplay:\n1 2 ん\n"))
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	board := read().Board
	for want, reshaping := range map[string]Reshaping{
		"...\nかAA\nあAA\nplay:\n2 2 ん\n": SpliceRow(board, 0, 1),
		"か..\n...\nあ..\nplay:\n1 2 ん\n": SpliceRow(board, 1, 1),
		"AA\nAA\nplay:\n1 1 ん\n":        SpliceColumn(board, 0, -1),
		"か.\nあ.\n":                      SpliceColumn(board, 1, -1),
		"AA#\nAA#\nplay:\n1 1 ん\n":      Shift(board, 0, -1),
		"かAA.\nあAA.\nplay:\n1 2 ん\n":    Resize(2, 4),
	} {
		d := read()
		reshaping.Apply(&d)
		if got := mojipittan.Format(d.Stage, d.Play); got != head+want {
			t.Errorf("got %q, want %q", got, head+want)
		}
	}
}

func TestPlaceInAPlanSurvivesItsFile(t *testing.T) {
	const text = "// 例会\nrack: まこ\ngoal: fill\nboard:\nね..\nplay:\n1 2 こ\n1 3 ま\n"
	d, _ := mojipittan.ReadDocument(strings.NewReader(text))
	if _, _, found := CutPlace(d); found {
		t.Error("a plain play passes for a plan")
	}
	for _, place := range []Place{{}, {Step: 2, Own: 1}} {
		saved, err := mojipittan.ReadDocument(strings.NewReader(WithPlace(d, place)))
		cut, got, found := CutPlace(saved)
		if err != nil || !found || got != place || cut.String() != text {
			t.Errorf("%+v comes back as %+v, %v, in %q", place, got, err, cut)
		}
	}
}
