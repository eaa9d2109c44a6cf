package oq

import (
	"errors"
	"strings"
	"testing"

	"kaiseki/engine/game"
)

const study = "k..a.../w..a.../R..A..G/W..Q... f 0-1 OOOK"

var positionsAsTyped = []string{
	study,
	"  k..a... / w..a... / R..A..G / W..Q...\tF  0 - 1  kooo\r\n",
	"ｋ．．ａ…／ｗ。。ａ。。。／Ｒ・・Ａ・・Ｇ／Ｗ．．Ｑ．．．　ｆ　０ー１　ＯＯＯＫ",
	"k..a...・w..a...・R..A..G・W..Q... f 0−1 OOOK",
	"1. 「" + study + "」 (a study)",
	"局面：\u200b`" + study + "`\u00a0# 先手番",
}

func TestPositionsAsTyped(t *testing.T) {
	for _, text := range positionsAsTyped {
		if got := position(t, Rules{}, text).String(); got != study {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestPositionsRefused(t *testing.T) {
	const rows = "k..a.../w..a.../R..A..G/W..Q..."
	for text, want := range map[string]Error{
		"":                                  {Cause: BadPosition},
		strings.Repeat("a", maxText+1):      {Cause: TooLong, Want: maxText},
		"k....../K...... f 0-0 -":           {Cause: RowCount, Got: 2},
		"k....../......./K/....... f 0-0 -": {Cause: RowLength, Text: "K", Square: Square{0, 1}, Got: 1},
		"k....../......./Kx...../....... f 0-0 -":   {Cause: BadTile, Text: "x", Square: Square{1, 1}},
		"k....../......./Ko...../....... f 0-0 -":   {Cause: OOnBoard, Square: Square{1, 1}},
		"w....../......./W....../....... f 0-0 -":   {Cause: BothOut},
		rows + " b 0-1 OOOK":                        {Cause: BadSide, Text: "b"},
		rows + " f 0-256 OOOK":                      {Cause: BadHands, Text: "0-256 OOOK"},
		rows + " f 0-1":                             {Cause: BadFaces},
		rows + " f 0-1 OAOK":                        {Cause: BadFaces, Text: "OAOK"},
		rows + " f 0-1 OOO K":                       {Cause: ExtraText, Text: "K"},
		rows + " f 0-1 OOKK":                        {Cause: TooManyFaces, Face: K, Got: 3, Want: 2},
		rows + " f 0-1 " + strings.Repeat("O", 260): {Cause: TooManyFaces, Face: O, Got: 260, Want: 10},
		rows + " f 1-1 OOOK":                        {Cause: HiddenCount, Got: 4, Want: 5},
		study + " K.out":                            {Cause: KingsRemain},
	} {
		var got *Error
		if _, err := (Rules{}).ParsePosition(text); !errors.As(err, &got) || *got != want {
			t.Errorf("%.60q: %#v, want %#v", text, got, want)
		}
	}
}

var actionsAsTyped = map[string]string{
	"d2=Q": "d2=Q", "Ｄ２＝ｑ": "d2=Q", "b2=b": "b2=B", "d2=": "d2=", "d2 = O!?": "d2=O", "12. d2=K": "d2=K",
	"a2-a1": "a2-a1", "a2xa3": "a2-a3", "A2A1": "a2-a1", "a2ーa1": "a2-a1", "a2→g4": "a2-g4", "“a2–a1”": "a2-a1",
	"*c3": "*c3", "＊Ｃ３": "*c3", "A*c3": "*c3",
	"": "", "d2": "", "d2=A": "", "d2=QQ": "", "d2=0": "", "a2-a10": "", "h1-g1": "", "*a5": "", "a2-a1 a3-a4": "",
	"Qa2-a3": "",
}

func TestActionsAsTyped(t *testing.T) {
	for text, want := range actionsAsTyped {
		if a, err := ParseAction(text); (err != nil) != (want == "") || err == nil && a.String() != want {
			t.Errorf("%q: %v, %v, want %q", text, a, err, want)
		}
	}
}

func TestRulesAsText(t *testing.T) {
	for _, rules := range everyRules() {
		typed := strings.ToUpper(strings.ReplaceAll(rules.String(), " ", "、"))
		if got, err := ParseRules(typed); got != rules || err != nil {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	if _, err := ParseRules("no-repetition no-call"); causeOf(err) != UnknownRule {
		t.Error(err)
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, text := range positionsAsTyped {
		f.Add(text)
	}
	e := NewEngine(Rules{}, 1)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Rules{}.ParsePosition(text)
		if err != nil {
			return
		}
		a := e.Analyse(background, []Position{p}, Options{Limits: game.Limits{Depth: 1, Threads: 1}, EachChoice: true}, nil)
		if position(t, Rules{}, p.String()) != p || len(a.Choices) != len(p.Choices()) {
			t.Errorf("%q reads as %v, with %d choices searched", text, p, len(a.Choices))
		}
	})
}

func FuzzParseAction(f *testing.F) {
	for text := range actionsAsTyped {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ParseAction(text)
		if err != nil {
			return
		}
		if again, err := ParseAction(a.String()); again != a || err != nil {
			t.Errorf("%q reads as %v, and that as %v, %v", text, a, again, err)
		}
	})
}

func FuzzParseRules(f *testing.F) {
	f.Add("no-ply-limit, rock-ignores-flips")
	f.Fuzz(func(t *testing.T, text string) {
		rules, _ := ParseRules(text)
		if again, err := ParseRules(rules.String()); again != rules || err != nil {
			t.Errorf("%q reads as %v, and that as %v, %v", text, rules, again, err)
		}
	})
}
