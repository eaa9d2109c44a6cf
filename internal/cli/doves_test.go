package cli

import (
	"strings"
	"testing"
)

const dovesStart = "b.../B.../..../.... r"

func TestDovesEval(t *testing.T) {
	input := "m.../yba./.BYT/.... g\nb... r\n.M.H/batT/.mA./.B.y r\ntbYh/yAHM/.Tm./.Ba. g\n"
	got := kaiseki(input, "doves", "eval", "--json", "--hash", "1", "-")
	want := "win 7 7; <nil> <nil> <nil>; loss 8 8; loss 0 0"
	if got.fields(t, "result", "distance", "depth") != want || got.code != badInput {
		t.Errorf("got %+v", got)
	}
	got = kaiseki("", "doves", "eval", "--json", "--actions", "--depth", "6", "m.../yba./.BYT/....", "g")
	fields := got.fields(t, "result", "distance", "depth", "line")
	if fields != "unknown <nil> 6 []" || !strings.Contains(got.out, `"action":"+tN3"`) {
		t.Errorf("got %+v", got)
	}
	got = kaiseki("", "doves", "eval", "--time", "20ms", dovesStart)
	if !strings.Contains(got.out, "Red to move: unknown within ") || got.code != answered {
		t.Errorf("got %+v", got)
	}
	got = kaiseki("", "doves", "eval", "--mover-wins", "--actions", "--depth", "1", "y..t/a..b/HMBY/A.hT r")
	if !strings.Contains(got.out, "HN1     win in 1") {
		t.Errorf("got %+v", got)
	}
}

func TestDovesPerft(t *testing.T) {
	for flag, want := range map[string]string{"--both-draw": "27481", "--no-remove": "26766"} {
		if got := kaiseki("", "doves", "perft", "--json", "--depth", "3", flag, dovesStart); got.fields(t, "nodes") != want {
			t.Errorf("%s: got %+v", flag, got)
		}
	}
}

func TestDovesRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"perft -":                         "--depth a number from 0",
		"eval --depth 0 -":                "--depth a number from 1",
		"eval --hash 0 -":                 "--hash",
		"eval --mover-wins --both-draw -": "cannot both apply",
		"eval b..t/B.../..../.... r":      "Green's Totsu (t) touches no other dove",
		"replay --on-fault skip -":        "stop | mend | force",
		"replay -":                        "stdin: there is no move",
	} {
		got := kaiseki("ただの文章", strings.Fields("doves "+args)...)
		if got.code != badInput || !strings.Contains(got.log, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestDovesReplay(t *testing.T) {
	const record = "1. +AE1\n2. +hN2\n3. aS1 いい手\n4. -h\n"
	for args, want := range map[string]string{
		"":                 "2 h.../b.../BA../.... r <nil> <nil>",
		"--on-fault mend":  "4 b.../B.../A.../.... r <nil> 1",
		"--on-fault force": "4 b.../BA../a.../.... r <nil> 2",
	} {
		got := kaiseki(record, strings.Fields("doves replay --json - "+args)...)
		fields := got.fields(t, "actions", "position", "winner", "repairs")
		if !strings.HasPrefix(fields, want) || got.code != ruleBroken || !strings.Contains(got.out, `"action":3`) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	report := kaiseki(record, "doves", "replay", "-").out
	if !strings.Contains(report, "Likeliest mend: read aS1 as AS1 in action 3") {
		t.Errorf("got %s", report)
	}
	mended := kaiseki(record, "doves", "replay", "--on-fault", "mend", "--print", "-").out
	if got := kaiseki(mended, "doves", "replay", "-"); mended != "+AE1 +hN2 AS1 {いい手} -h\n" || got.code != answered {
		t.Errorf("%q: got %+v", mended, got)
	}
	for flag, want := range map[string]string{
		"--no-remove": "green true", "--mover-wins": "red true", "--both-draw": "<nil> true",
	} {
		got := kaiseki("start: y..t/a..b/HMBY/A.hT r\nHN1", "doves", "replay", "--json", flag, "-")
		if got.fields(t, "winner", "over") != want || got.code != answered {
			t.Errorf("%s: got %+v", flag, got)
		}
	}
}

func TestDovesReview(t *testing.T) {
	got := kaiseki("start: m.../yba./.BYT/.... g\n-m", "doves", "review", "-")
	if !strings.Contains(got.out, "Action 1 ?? Green") || got.code != answered {
		t.Errorf("got %+v", got)
	}
	got = kaiseki("start: m.../yba./.BYT/.... g\n+tN3 -Y", "doves", "review", "--json", "-")
	if got.fields(t, "reviewed", "missed", "blunders") != "2 [] []" {
		t.Errorf("got %+v", got)
	}
	got = kaiseki("start: y..t/a..b/HMBY/A.hT r\nHN1", "doves", "review", "--depth", "1", "-")
	if !strings.Contains(got.out, "HN1 leads to a loss in 1") {
		t.Errorf("got %+v", got)
	}
}

func TestDovesRecordMayStartWithABarePosition(t *testing.T) {
	for record, want := range map[string]string{
		"bB../A.../..../.... r # a study\n-A": "bB../..../..../.... g []",
		"赤/緑の対局\n+AS1":                        "b.../B.../A.../.... g []",
		"2026/1/5\n+AS1":                      "b.../B.../A.../.... g []",
	} {
		if got := kaiseki(record, "doves", "replay", "--json", "-"); got.fields(t, "position", "faults") != want {
			t.Errorf("%q gives %+v", record, got)
		}
	}
}

func TestBoardGamesReplayAndReviewAlike(t *testing.T) {
	for name, record := range map[string]string{
		"doves": "game: Tokyo-Doves\n+AS1 (+AN1E1) +aN2", "oq": "d2=O (d3=O) a3=O", "secondbest": "1 (1-2) 2",
	} {
		got := kaiseki(record, name, "replay", "--json", "-")
		if got.fields(t, "actions", "over", "winner") != "2 false <nil>" || got.code != ruleBroken {
			t.Errorf("%s passes an illegal variation: %+v", name, got)
		}
	}
	got := kaiseki("start: k....../......./......./R.....K f 0-0 -\ng1-g2", "oq", "review", "--json", "-")
	if !strings.Contains(got.out, `"mistakes":[{"action":1,"side":"first","move":"g1-g2","better":"a1-a4"`) {
		t.Errorf("got %+v", got)
	}
}

func TestAFileOfSeveralGamesNeedsRecord(t *testing.T) {
	const file = "game: doves\n+HS1\n\ngame: doves\n+AS1 +aN2 なるほど\n"
	if got := kaiseki(file, "doves", "replay", "-"); got.code != badInput || !strings.Contains(got.log, "2 games") {
		t.Errorf("got %+v", got)
	}
	got := kaiseki(file, "doves", "replay", "--json", "--record", "2", "-")
	if got.fields(t, "actions", "ignored") != "2 [map[line:5 text:なるほど]]" || !strings.Contains(got.log, "なるほど") {
		t.Errorf("got %+v", got)
	}
}

func TestExplain(t *testing.T) {
	for _, c := range []struct{ game, input, want string }{
		{"doves", "aB../Yb../.A../.H.. g : -a", "map[distance:2 estimate:<nil> result:loss] [HS1E1] []"},
		{"oq", "k....../......./......./.R....K f 0-0 -：b1-a1", "map[distance:<nil> estimate:"},
		{"oq", "r....../......./......./A.....A f 0-0 OK : a1=K", "map[distance:2 estimate:<nil> result:loss] [a4-a1] []"},
	} {
		got := kaiseki("", c.game, "explain", "--json", "--depth", "2", c.input)
		if fields := got.fields(t, "after", "refutation", "threats"); !strings.HasPrefix(fields, c.want) {
			t.Errorf("%s: got %s from %+v", c.input, fields, got)
		}
	}
	for input, want := range map[string]string{
		dovesStart: "a colon and a move", dovesStart + " : +AN1E1": "is illegal", dovesStart + " : !bE1": "not a legal move",
	} {
		if got := kaiseki("", "doves", "explain", input); got.code != badInput || !strings.Contains(got.log, want) {
			t.Errorf("%s: got %+v", input, got)
		}
	}
}

func TestBoardPuzzlesAreWonByTheirSolutions(t *testing.T) {
	for _, args := range []string{"doves --plies 3 --seed 7", "oq --plies 3 --date 2026-05-05", "doves --level 1"} {
		fields := strings.Fields(args)
		got := kaiseki("", append([]string{fields[0], "puzzle", "--json"}, fields[1:]...)...)
		record := "start: " + got.fields(t, "position") + "\n" + strings.Trim(got.fields(t, "solution"), "[]")
		replayed := kaiseki(record, fields[0], "replay", "--json", "-")
		if replayed.fields(t, "actions", "over") != got.fields(t, "distance")+" true" {
			t.Errorf("%s: %+v replays as %+v", args, got, replayed)
		}
	}
}
