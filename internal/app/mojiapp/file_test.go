package mojiapp

import (
	"strings"
	"testing"

	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

func TestEachPartOfAStageIsRecognisedAndRead(t *testing.T) {
	const blank, stage = "rack:\ngoal: none\nboard:\n", "rack: こ\ngoal: fill\nboard:\nね.\nplay:\n1 2 こ\n"
	for text, want := range map[string]string{
		stage: stage,
		"手持ち: こ\n条件: fill\nボード:\nね□\n手順:\n1 2 こ": stage,
		"ね□\n■□":          blank + "ね.\n#.\n",
		"1. 1 2 ー // のばす": blank + "play:\n1 2 ー\n",
	} {
		file := open.File{Data: []byte(textfile.Stamp + text)}
		_, recognised := open.Detect([]open.Format{Format}, file)
		got, err := Format.Inspect(file)
		if !recognised || err != nil || got.Position != want || len(got.Faults)+len(got.Ignored) > 0 {
			t.Errorf("%q: recognised %t, %+v, %v", text, recognised, got, err)
		}
	}
}

func TestInspectReportsTitlesAndFaults(t *testing.T) {
	got, err := Format.Inspect(open.File{Data: []byte("第3面\ngoal: none\nboard:\nね.\n")})
	if err != nil || len(got.Ignored) != 1 || got.Ignored[0].Text != "第3面" ||
		len(got.Faults) != 1 || !strings.Contains(got.Faults[0].Error(), "empty rack") {
		t.Errorf("got %+v, %v", got, err)
	}
}
