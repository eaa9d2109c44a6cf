package kirbyapp

import (
	"strings"
	"testing"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

func TestEachLessonStepTakesItsSolutionAndAnswersAWrongTry(t *testing.T) {
	for _, step := range Game.Lesson {
		if verdict := step.Check(i18n.English, step.Puzzle.Solution); verdict.Outcome != puzzle.Solved {
			t.Errorf("%s: its solution gets %+v", step.Task, verdict)
		}
		for _, wrong := range []string{"11", "4356"} {
			if verdict := step.Check(i18n.Japanese, wrong); verdict.Outcome != puzzle.Wrong || verdict.Text == "" {
				t.Errorf("%s: %s gets %+v", step.Task, wrong, verdict)
			}
		}
	}
}

func TestOneBadRowLeavesTheRestTheirAnswer(t *testing.T) {
	// Either of the last two rows could be to blame, but only one choice leaves the game's r.
	doc, _ := Read(fileOf("4,68,62\n30,222,205\n44,366,335\n"), nil)
	a, err := Analyse(t.Context(), doc.Rows().Shots, kirby.Options{}, "")
	if rest := a.Shown(); err != nil || a.Result.Fits != nil || len(rest.Shots) != 2 || rest.Fits[0].R != 12 {
		t.Fatalf("got %+v, %v", rest, err)
	}
	if csv := doc.CSV(a); !strings.Contains(csv, "30,222,205,12,0,2653,2664,12,\n44,366,335,,,,,,recount\n") {
		t.Errorf("exported %s", csv)
	}
	if meter, err := doc.Meter(t.Context()); err != nil || len(meter.Meter) != 2 || meter.Meter[1].Power.Min != 2655 {
		t.Errorf("the meter is %v, %v", meter.Meter, err)
	}
}
