package mahjong

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestHandsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"９５３２ー９５２２＝√１００":               "9532-9522=√100",
		"sqrt [10]0 × ３ ÷ ４ − r1":      "√T0*3/4-√1",
		"\ufeff「1\u00a02\u200b　３」\r\n": "123",
		"東：２．５ｘＮ＾ｔ　# 親":                "2.5*n^T",
		"① LOG【10】！％（１，０００）← best":     "LT!%(1000)",
		"Alice: \"3。14\"。":             "3.14",
		"ルート２➕1":                       "√2+1",
		"":                             "",
	} {
		if got, err := ParseHand(text); err != nil || got.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestDoubtfulTextIsRefused(t *testing.T) {
	for text, column := range map[string]int{
		"6:3": 2, "2²": 2, "1 ⑩": 3, "①②③": 1, "12 e3": 4, "[1]": 1, "1;2": 2, "3・4": 2, "1\xff": 2,
	} {
		if _, err := ParseHand(text); asError(err).Cause != UnknownTile || asError(err).Column != column {
			t.Errorf("%q gives %+v", text, err)
		}
	}
	if _, err := ParseHand(strings.Repeat(" ", maxText+1)); asError(err).Cause != TooLong {
		t.Errorf("got %v", err)
	}
}

func asError(err error) Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return *e
	}
	return Error{}
}

func TestTableErrorsPointAtTheirTile(t *testing.T) {
	for text, want := range map[string]Error{
		"1234;[10]23":        {Cause: TooFewTiles, Hand: 2, Index: 3, Column: 12, Got: 3, Want: 4},
		"(1+2) 3 4;1234":     {Cause: TooManyTiles, Hand: 1, Index: 6, Tile: '4', Column: 9, Got: 5, Want: 4},
		"nnn1;\n\n1234;1nn2": {Cause: TooManyAtTable, Hand: 3, Index: 2, Tile: N, Column: 15, Got: 5, Want: 4},
		"1234;12 3!":         {Cause: NotInSet, Hand: 2, Index: 3, Tile: Factorial, Column: 10, Got: 1},
		"1234;":              {Cause: PlayerCount, Index: -1, Got: 1},
		"1234;1234;":         {},
	} {
		hands, err := ParseHands(text)
		if got := asError(Locate(Rules{Size: 4}.CheckTable(hands...), text)); err != nil || got != want {
			t.Errorf("%q gives %#v, %v", text, got, err)
		}
	}
	_, err := ScoreHand(t.Context(), Hand("nnnnn"), Rules{})
	if asError(err).Cause != TooManyCopies || asError(err).Index != 4 {
		t.Errorf("got %v", err)
	}
}

func TestRulesAndHandsSurviveJSON(t *testing.T) {
	type saved struct {
		Rules Rules
		Hand  Hand
	}
	const text = `{"Rules":{"size":7,"extra_equals":-4,"n_zero":true,"n_alike":true,"n_limit":20,` +
		`"ten_alone":true,"spare":true,` +
		`"leading_minus":true,"whole_powers":true,"cap":"clamp","n_symbol":true,"point_not_symbol":true,"ties":"lower",` +
		`"brackets":1,"factorials":2,"logs":3,"remainders":4},"Hand":"√(Tn)L"}`
	var s saved
	if err := json.Unmarshal([]byte(text), &s); err != nil || s.Rules.Validate() != nil {
		t.Fatal(err, s.Rules.Validate())
	}
	if again, err := json.Marshal(s); err != nil || string(again) != text {
		t.Errorf("got %s, %v", again, err)
	}
	for _, bad := range []Rules{{Size: 19}, {ExtraEquals: -5}, {NLimit: 100}, {Logs: -1}, {Cap: "none"}, {Ties: "dice"}} {
		if bad.Validate() == nil {
			t.Errorf("%+v is valid", bad)
		}
	}
}

func FuzzParseHand(f *testing.F) {
	for _, seed := range []string{"9532-9522=√100", "東：(1+n)^[10] # x", "L0.1^99!%3;-(2", "1-0.5^99999=1", "((1=2)+(3"} {
		f.Add(seed, uint8(13))
	}
	f.Fuzz(func(t *testing.T, text string, house uint8) {
		if hands, err := ParseHands(text); err == nil {
			_ = Locate(Rules{}.CheckTable(hands...), text)
		}
		hand, err := ParseHand(text)
		if again, _ := ParseHand(hand.String()); !slices.Equal(hand, again) {
			t.Fatalf("%q reads back as %q", hand, again)
		}
		score, fault := ScoreHand(t.Context(), hand, switches[int(house)%len(switches)])
		if err == nil && fault == nil && (score.Value.String() == "" || score.Class == None && score.Fault.Cause == "") {
			t.Fatalf("%s has the score %+v", hand, score)
		}
	})
}
