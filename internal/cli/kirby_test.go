package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestKirbyAnswers(t *testing.T) {
	const head = "power,positive,negative\n"
	const fit = "[map[offset:0 r:12 rows:[map[line:2 power:44 v0_count:11 v0_max:4355 v0_min:4345]]]]"
	for _, c := range []struct {
		stdin, args, fields, want string
		code                      int
	}{
		{head + "44,363,335", "fit -", "fits swapped recount", fit + " false []", 0},
		{head + "44,335,363", "fit -", "fits swapped", "[] true", 0},
		{head + "4,68,62\n30,222,205\n44,366,335", "fit -", "fits recount",
			"[] [map[lines:[3] powers:[30] r:[11]] map[lines:[4] powers:[44] r:[12]]]", 0},
		{head + "44,393,365", "fit --offset 30 -", "fits", strings.Replace(fit, "offset:0", "offset:30", 1), 0},
		{head + "44,353,325", "fit --offset -10..-10 -", "fits", strings.Replace(fit, ":0", ":-10", 1), 0},
		{head + "44,363,335\n50,-1,2", "fit -", "fits", fit, 2},
		{head + "1,20,19", "fit -", "at_limit", "map[offset:false r:true v0:false]", 0},
		{head + "1,363,335\n2,68,62", "fit --law rising -", "fits laws", "[] map[linear:[12] rising:[]]", 0},
		{head + "44,363,335", "fit --max-r 20 --formula v>0?max(0,v-r):min(0,v+r+1) -",
			"model fits", "formula " + fit, 0},
		{"", "run 4354 --heading 180", "frames stops drift", "335 true 0", 0},
		{"", "run 0x1102 --surface burning --frames 9", "frames stops", "9 false", 0},
		{"", "shot 4356", "frames landings", "363 []", 0},
		{"", "shot 4438 --fly --top 0 --press Y@500", "ending", "rest", 0},
		{"", "shot 4356 --aim -90 --ramp -y", "ending", "crest", 0},
		{"vx\n0\nEEFE\nEF0B\n", "log -", "base samples", "16 3", 0},
	} {
		o := kaiseki(c.stdin, strings.Fields("kirby --json "+c.args)...)
		if got := o.fields(t, strings.Fields(c.fields)...); got != c.want || o.code != c.code {
			t.Errorf("%s on %q: got %s and exit %d, want %s; %s", c.args, c.stdin, got, o.code, c.want, o.log)
		}
	}
}

func TestKirbySpeaksToPeople(t *testing.T) {
	inFolderWith(t, map[string]string{"a.csv": "44,363,335\n", "bad.csv": "power,positive,negative\n44,36.3,335\n"})
	for args, want := range map[string]string{
		"fit a.csv":                   "V0 = 4,345–4,355",
		"fit --csv a.csv":             "44,363,335,12,0,4345,4355,11",
		"compare --max-r 20 a.csv":    "Symmetric: ruled out",
		"run 4354 --heading 135":      "to the side of its line",
		"fit bad.csv":                 `bad.csv: line 2: "36.3" is not a whole number`,
		"fit --formula v/0 a.csv":     "divides by zero",
		"fit --model formula a.csv":   "no formula",
		"fit --max-r 99999 a.csv":     "r must be a whole number from 1 to 4,096",
		"run 4354 --surface ice":      "μ must be",
		"log bad.csv":                 "bad.csv: line 2",
		"fit --law sideways a.csv":    "[rising linear]",
		"fit --offset sometime a.csv": "the offset must be",
	} {
		o := kaiseki("", strings.Fields("kirby "+args)...)
		if !strings.Contains(o.out+o.log, want) || (o.code == 0) != (o.log == "") {
			t.Errorf("%s: exit %d, %s%s", args, o.code, o.out, o.log)
		}
	}
}

func TestKirbyPlanCanBePlayed(t *testing.T) {
	inFolderWith(t, map[string]string{"a.csv": "4,68,62\n12,115,106\n30,222,205\n合計,405,373\n"})
	for _, args := range []string{"-3,4.5", "-3,4.5 --table a.csv"} {
		var plan struct {
			Shots []struct {
				Power, Aim, Side int
				Miss             float64
			}
		}
		var shot struct{ Path []kirbyShotFrame }
		o := kaiseki("", strings.Fields("kirby plan --json "+args)...)
		if err := json.Unmarshal([]byte(o.out), &plan); len(plan.Shots) == 0 {
			t.Fatal(err, o.log)
		}
		best := plan.Shots[0]
		command := fmt.Sprint("kirby shot --json ", best.Power, " --aim ", best.Aim, " --side ", best.Side)
		replay := kaiseki("", strings.Fields(command)...)
		if err := json.Unmarshal([]byte(replay.out), &shot); err != nil {
			t.Fatal(err)
		}
		end := shot.Path[len(shot.Path)-1]
		miss := math.Hypot(float64(end.X)/32768+3, float64(end.Y)/32768-4.5)
		if miss > 0.1 || math.Abs(miss-best.Miss) > 1e-9 || o.code != 0 {
			t.Errorf("%s: %+v misses by %v, with exit %d", args, best, miss, o.code)
		}
		if strings.Contains(args, "table") != strings.Contains(o.log, "line 4") {
			t.Errorf("%s reports %q", args, o.log)
		}
	}
}
