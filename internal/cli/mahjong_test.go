package cli

import (
	"strings"
	"testing"
)

func TestMahjongAnswers(t *testing.T) {
	for _, c := range []struct {
		args   string
		fields string
		want   string
		code   int
	}{
		{"check 9532-9522=√100", "class value expression", "equation 10 (9532-9522)=(√100)", 0},
		{"check --tiles 5 n+T*2", "class value expression", "plain 38 ((9+T)*2)", 0},
		{"check 442895511438/0", "class value expression", "none <nil> <nil>", 1},
		{"check 618*357=220625", "class sides", "none [220626 220625]", 1},
		{"check --tiles 5 1/0=2", "sides", "[<nil> 2]", 1},
		{"check --tiles 5 1+2=3", "sides", "[3 3]", 0},
		{"check -5+88344892233", "class", "none", 1},
		{"check -5+88344892233 --leading-minus", "value", "88344892228", 0},
		{
			"check --tiles=3 --discards 6 1-1", "declare",
			"map[allowed:false discards:true positive:false symbol:true]", 0,
		},
		{"check --tiles 4 --cap clamp 9^99", "value", "999999999999999999", 0},
		{"check --tiles 5 --factorials 1 --brackets 1 (1+2!", "value", "6", 0},
		{"best 0122235666 78*=", "class value proven", "equation 620352 true", 0},
		{"best --tiles 5 --n12", "value proven", "10 true", 0},
		{"best -Tn --tiles 3", "expression", "(T-1)", 0},
		{"best --tiles 3 1=2", "class proven", "none true", 0},
		{"rank --tiles 3 1=1;999;1/0;9*n", "places points", "[1 2 4 3] [10 5 0 2]", 0},
		{"rank --tiles 3 2*2；1+3", "places points", "[1 1] [7.5 7.5]", 0},
		{"rank --tiles 3 --ties higher 2*2;1+3", "points", "[10 10]", 0},
		{"advise --tiles 3 --seen 9999 9^9", "unseen proven", "137 true", 0},
	} {
		got := kaiseki("", append([]string{"mahjong", "--json"}, strings.Fields(c.args)...)...)
		if fields := got.fields(t, strings.Fields(c.fields)...); fields != c.want || got.code != c.code {
			t.Errorf("%s: got %q and code %d, want %q and %d; %s", c.args, fields, got.code, c.want, c.code, got.log)
		}
	}
}

func TestMahjongRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"check 9999998888887":                "too few tiles: 13, where 14 are needed",
		"best 99999999999887":                "there are 11 of the tile 9, but the set holds 10",
		"check 12?":                          `"?" is not a tile`,
		"rank 99999988888877;12345699999123": "hand 2: the table has 11 of the tile 9",
		"rank 99999988888877":                "two to four hands",
		"check --tiles 0 1":                  "tiles must be from 1 to 18",
		"check --cap loose 1":                `no ruling called "loose"`,
		"check --equals 0 --tiles 3 1=1":     "= is not in play",
		"selfplay --players strong":          "two to four hands",
		"selfplay --players weak,weak":       `"weak" is no strength`,
		"check --spares 1":                   "unknown flag",
		"advise --tiles 3 --shown ^ 123":     "fewer of the tile ^",
		"check":                              "wrong number of arguments",
	} {
		got := kaiseki("", append([]string{"mahjong"}, strings.Fields(args)...)...)
		if got.code != badInput || got.out != "" || !strings.Contains(got.log, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestMahjongBatchGoesOn(t *testing.T) {
	got := kaiseki("1+2\r\n12\r\n１／０\r\n", "mahjong", "check", "--tiles", "3", "--json", "-")
	classes := got.fields(t, "class")
	if classes != "plain; <nil>; none" || got.code != badInput || !strings.Contains(got.log, "line 2") {
		t.Errorf("got %q, %+v", classes, got)
	}
}

func TestMahjongForPeople(t *testing.T) {
	for args, want := range map[string]string{
		"check 2^000000000059":            "576,460,752,303,423,488 = 57京6460兆7523億342万3488",
		"check 3.141592953589":            "position 9 must be 6",
		"check --tiles 9 1000000/8":       "125,000 = 12万5000",
		"check --tiles 7 1-50000":         "−49,999 = −4万9999",
		"check --tiles 7 30000.5":         "3万0.5",
		"check --tiles 3 2/3":             "0.666666666666…",
		"check --tiles 6 0.5^99":          "1.5777218104420236108234571305655724593464…×10^−30",
		"best --tiles 3 9T*":              "proven best",
		"advise --tiles 3 --shown √ √9+2": "Discard",
		"advise --tiles 3 1=2":            "Draw or call 2 (9 unseen, 6.4%) and discard 1: 2=2",
		"check --help":                    "--whole-powers",
	} {
		got := kaiseki("", append([]string{"mahjong"}, strings.Fields(args)...)...)
		if !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestMahjongDealCanBeSolved(t *testing.T) {
	dealt := kaiseki("", "mahjong", "deal", "--tiles", "7", "--seed", "3")
	got := kaiseki(dealt.out, "mahjong", "best", "--tiles", "7", "--json", "-")
	if got.fields(t, "proven") != "true" {
		t.Errorf("%+v, then %+v", dealt, got)
	}
}

func TestMahjongSheet(t *testing.T) {
	const head = "game: mahjong\nrules: size=3\nplayers: 3\nname 2: 南\n"
	round := func(number, a, b, c string) string {
		return "round: " + number + "\nseat: 1\nhand: " + a + "\nseat: 2\nhand: " + b + "\nseat: 3\nhand: " + c + "\n"
	}
	played := head + round("1", "999", "1=1", "1/0") + round("2", "2*2", "1+3", "9^9")
	for _, c := range []struct {
		text, want string
		code       int
	}{
		{played, `"totals":[8.5,13.5,12],"winners":[]`, 0},
		{played, `"rounds":[{"places":[2,1,3],"points":[5,10,2]`, 0},
		{played + round("3", "123", "456", "321") + round("4", "111", "333", "222"), `"winners":["南"]`, 0},
		{head + round("1", "999", "", ""), `"rounds":[{"places":null,"points":null,"hands":null}]`, 0},
		{head + round("1", "999", "12", "123"), `"faults":["round 1, seat 2: too few tiles`, ruleBroken},
		{played + "seat: 4\nhand: 777\n", `"ignored":[{"line":20,"text":"hand: 777"}]`, 0},
		{"99999988888877\n9532-9522=√100\n", `"totals":[5,10]`, 0},
		{head + "round: 5", "stdin: line 5: round must be a number from 1 to 4", badInput},
	} {
		got := kaiseki(c.text, "mahjong", "sheet", "--json", "-")
		if !strings.Contains(got.out+got.log, c.want) || got.code != c.code {
			t.Errorf("%q: got %+v, want %s and code %d", c.text, got, c.want, c.code)
		}
	}
}

func TestMahjongSelfPlayGivesASheet(t *testing.T) {
	played := kaiseki("", "mahjong", "selfplay", "--tiles", "6", "--players", "casual,casual,casual", "--seed", "2")
	got := kaiseki(played.out, "mahjong", "sheet", "-")
	if got.code != 0 || !strings.Contains(got.out, "Winner: Casual") || !strings.Contains(played.out, ": size=6\n") {
		t.Errorf("%+v, then %+v", played, got)
	}
}

func TestMahjongPuzzleOfADateNeedsNoFlags(t *testing.T) {
	for _, date := range []string{"2026-03-02", "2026-03-04", "2026-03-07"} {
		set := kaiseki("", "mahjong", "puzzle", "--json", "--date", date)
		best := kaiseki("", "mahjong", "best", "--json", set.fields(t, "tiles"))
		check := kaiseki("", "mahjong", "check", "--json", set.fields(t, "hand"))
		score := set.fields(t, "class", "value")
		if best.fields(t, "class", "value") != score || check.fields(t, "class", "value") != score ||
			best.fields(t, "proven") != "true" || set.fields(t, "class") != "equation" {
			t.Errorf("%s: got %+v, but the best is %+v and the check %+v", date, set, best, check)
		}
	}
	if got := kaiseki("", "mahjong", "puzzle", "--level", "0"); got.code != 2 || !strings.Contains(got.log, "daily") {
		t.Errorf("level 0 gives %+v", got)
	}
}

func TestShortMahjongPuzzleHasTheBestOfItsTiles(t *testing.T) {
	for _, date := range []string{"2026-03-02", "2026-03-04", "2026-03-07"} {
		set := kaiseki("", "mahjong", "puzzle", "--json", "--date", date, "--level", "daily")
		best := kaiseki("", "mahjong", "best", "--json", "--tiles", set.fields(t, "size"), set.fields(t, "tiles"))
		again := kaiseki("", "mahjong", "puzzle", "--json", "--code", set.fields(t, "code"))
		if set.fields(t, "class", "value", "proven") != best.fields(t, "class", "value", "proven") || again != set {
			t.Errorf("%s: got %+v and %+v, but the best is %+v", date, set, again, best)
		}
	}
}
