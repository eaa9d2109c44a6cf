package cli

import (
	"strings"
	"testing"
)

func TestNamesAndCommentsDoNotChangeTheGameOfASavedFile(t *testing.T) {
	for want, text := range map[string]string{
		"dice":       "# a3= b2 c1\n001234466679 *+- : 6=6\n",
		"moji":       "// d2=Q a3=O\nname: power, positive, negative\nrack: こ\ngoal: fill\nboard:\nね.\n",
		"secondbest": "game: secondbest\n1 2 {power, positive, negative}\n",
	} {
		if o := kaiseki(text, "inspect", "--json", "-"); o.code != answered || o.fields(t, "game") != want {
			t.Errorf("%q gives %+v", text, o)
		}
	}
}

func TestInspectRefusesWhatNoGameReads(t *testing.T) {
	if o := kaiseki("Nothing to see here.\n", "inspect", "--json", "-"); o.code != badInput || o.out != "" {
		t.Errorf("got %+v", o)
	}
}

func TestInspectWarnsOfFaultsOnStderr(t *testing.T) {
	o := kaiseki("ねこ\nいぬ\ncat\ndog\ncow\n", "inspect", "--json", "-")
	if o.code != answered || !strings.Contains(o.log, "3 of 5") {
		t.Errorf("got %+v", o)
	}
}
