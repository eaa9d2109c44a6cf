package doves

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"kaiseki/engine/game"
)

func read(t testing.TB, text string) *game.Record {
	t.Helper()
	record, err := ReadRecord(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return record
}

func replay(t testing.TB, record *game.Record) Replayed {
	t.Helper()
	r, err := Replay(record)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func oneLine(record *game.Record) string { return strings.Join(strings.Fields(record.String()), " ") }

func TestNumbersAndMarksAreDropped(t *testing.T) {
	for _, text := range []string{
		"+AE1 +hN2 -A", "1. +AE1 2. +hN2 3. -A", "1.+AE1 1...+hN2 2.-A", "1) +AE1\n2) +hN2\n3) -A", "1: +AE1\n2: +hN2\n3:-A",
		"(1) +AE1 (2) +hN2 (3) -A", "（１）＋ＡＥ１　（２）＋ｈＮ２　（３）ーＡ", "1手目 +AE1\r2手目：+hN2\r第3手 -A", "1 +AE1 2 +hN2 3 -A",
		"1\t+AE1\n2\t+hN2\n3\t-A", "1,+AE1\n2,+hN2\n3,-A", "①+AE1②+hN2③-A", "[1] +AE1 【2】+hN2 No.3 -A",
		"1\n+AE1\n2\n+hN2\n3\n-A",
		"+AE1*2 +hN2※2 -A(*3)", "+AE1² +hN2[1] -A*", "+AE1→+hN2、-A。", "\"+AE1\",\"+hN2\",\"-A\"", "+AE1+hN2-A",
		"赤：+AE1\n緑：+hN2\n赤：-A", "1. 先手 +AE1\n2. 後手 +hN2\n3. 先手 -A", "Red: +AE1\nGreen: +hN2\nRed: -A", "▲+AE1 △+hN2 ▲-A",
		"- +AE1\n- +hN2\n- -A", "> +AE1\n> +hN2\n> -A", "棋譜：+AE1 +hN2 -A", "moves:\n+AE1\u200b +hN2\u00a0-A",
		"+A E1 +h N2 -A",
		"| 1 | +AE1 |\n| 2 | +hN2 |\n| 3 | -A |", "1 - +AE1\n2 - +hN2\n3 - -A", "+A\u200bE1 +hN\u200b2 -\u200bA",
	} {
		if got := oneLine(read(t, text)); got != "+AE1 +hN2 -A" {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestRemarksBecomeComments(t *testing.T) {
	for text, want := range map[string]string{
		"ある日の対局\nAE1 いい手\nhN2（悪手）A": "{ある日の対局} AE1 {いい手} hN2 {悪手} A",
		"+AE1!? +hN2！ -A??":                          "+AE1 {!?} +hN2 {！} -A {??}",
		"+AE1 好手 +hN2 疑問手 -A":                        "+AE1 {好手} +hN2 {疑問手} -A",
		"1. +AE1 a good start 2. +hN2 (bad)":         "+AE1 {a good start} +hN2 {bad}",
		"+AE1: the usual\n+hN2 // why?":              "+AE1 {the usual} +hN2 {why?}",
		"+AE1\nAが強い\n3手目で失敗\n*2:動画より":                "+AE1 {Aが強い 3手目で失敗 動画より}",
		"+AE1 (+TE1 別案 +yN2) {x\ny} +hN2 # 1) z":     "+AE1 {x y} (+TE1 {別案} +yN2) +hN2 {1) z}",
		"+AE1 (2. +TE1 も有力) +hN2 (+tN2 が本手)":         "+AE1 {2. +TE1 も有力} +hN2 {+tN2 が本手}",
		"+hN2 !BS1 XN1 +A HN AE1hN2 AN12":            "start: b.../B.../..../.... g +hN2 !BS1 XN1 +A HN AE1hN2 AN12",
		"Rules： no-remove\nred: 花子\nevent: T1\n+AE1": "rules: no-remove red: 花子 event: T1 +AE1",
		"+AE1\nresult: 赤の勝ち":                         "+AE1 {result: 赤の勝ち}",
		"+AE1\nBS1 が正しい\nhN2 が敗着":                    "+AE1 BS1 {が正しい} hN2 {が敗着}",
		"+AE1 +hN2\nA blunder follows\n-A":           "+AE1 +hN2 {A blunder follows} -A",
	} {
		record := read(t, text)
		if got := oneLine(record); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
		if again := read(t, record.String()); again.String() != record.String() {
			t.Errorf("%q reads back as %q", record, again)
		}
	}
}

func TestPlacesAreThoseOfTheFile(t *testing.T) {
	r := replay(t, read(t, "game: doves\n{a\nb}\n１手目　+AE1 好手 (2) BS1"))
	if f := r.Faults[0]; len(r.Faults) != 1 || f.Action != 2 || f.Line != 4 || f.Column != 17 {
		t.Errorf("got %+v", r.Faults)
	}
	for text, want := range map[string]game.Error{
		"1) +AE1 ) +hN2":  {Cause: game.StrayBracket, Line: 1, Column: 9},
		"1. +AE1\n2. {ab": {Cause: game.OpenComment, Line: 2, Column: 4},
		"+AE1 ここは BS1 か +TE1 の方がよい\n+hN2": {Cause: game.LooseRemark, Line: 1, Column: 6},
		"+AE1 狙いは +hN2\n+tN2":             {Cause: game.LooseRemark, Line: 1, Column: 6},
		"10 +AE1 (+TE1":                   {Cause: game.OpenVariation, Line: 1, Column: 9},
	} {
		_, err := ReadRecord(strings.NewReader(text))
		if e, ok := errors.AsType[*game.Error](err); !ok || *e != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestVariationsAreRefereed(t *testing.T) {
	r := replay(t, read(t, "+AE1 (+TE1 +yN2 (+yS3) -T) +hN2\n(+AW1 +aN2) (+tN2 -A) -A"))
	var got []string
	for _, f := range r.VariationFaults {
		got = append(got, fmt.Sprint(f.Line, " ", f.Action, " ", f.Err.Text, " ", f.Err.Cause))
	}
	const want = "1 2 +yS3 put-apart; 2 2 +AW1 wrong-turn"
	if strings.Join(got, "; ") != want || r.Actions != 3 || r.Faults != nil {
		t.Errorf("got %q after %d actions, and %v", got, r.Actions, r.Faults)
	}
}

func TestTags(t *testing.T) {
	r := replay(t, read(t, "game: Tokyo-Doves\nrules: mover-wins\nstart: y..t/a..b/HMBY/A.hT r\nHN1"))
	if o := r.Position.Outcome(); !o.Over || o.Winner != Red || r.Actions != 1 {
		t.Errorf("got %+v", r)
	}
	for text, cause := range map[string]Cause{
		"game: secondbest": OtherGame, "rules: x": BadRule, "start: b... r": BadPosition,
	} {
		if _, err := Replay(read(t, text)); causeOf(err) != cause {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzRecord(f *testing.F) {
	for _, text := range []string{
		"1) +hN2 好手 (+tN2 {a}) 2) +AE1*2 BS1 # x", "rules: no-remove\n+AE1 +AE1 -A !bE1 XN1",
		"+AE1 (+TE1) hN2 hN2 (-a) -A -h",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		record, err := ReadRecord(strings.NewReader(text))
		if err != nil {
			return
		}
		written := record.String()
		r, err := Replay(record)
		if err != nil || len(r.Faults) == 0 {
			return
		}
		if record.String() != written || MendFirst(record) != (r.Faults[0].Mend != nil) ||
			ForceFirst(read(t, text)) != r.Faults[0].Forceable {
			t.Errorf("%q has the faults %+v, and became %q", text, r.Faults, record)
		}
		if mended := replay(t, record); r.Faults[0].Mend != nil && len(mended.Faults) != len(r.Faults)-1 &&
			len(r.Faults) == 1 {
			t.Errorf("%q became %q, with the faults %+v", text, record, mended.Faults)
		}
	})
}
