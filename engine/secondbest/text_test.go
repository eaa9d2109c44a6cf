package secondbest

import (
	"strings"
	"testing"
)

func TestParseMove(t *testing.T) {
	want := map[string]string{"3": "3", " 8 ! ": "8!", "３！": "3!", "3 - 7": "3-7", "３－７！": "3-7!"}
	for _, dash := range "-‐‑‒–—―−ーｰ﹣─〜～" {
		want["3"+string(dash)+"7"] = "3-7"
	}
	for text, want := range want {
		m, called, err := ParseMove(text)
		if plain, wantCalled := strings.CutSuffix(want, "!"); m.String() != plain || called != wantCalled || err != nil {
			t.Errorf("%q: got %v, %v, %v", text, m, called, err)
		}
	}
	for _, text := range []string{"", "0", "9", "37", "3 7", "3-", "-3", "3-9", "3-7-8", "!", "3!!", "b", "\xff"} {
		if _, _, err := ParseMove(text); causeOf(err) != BadMove {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestPositionsAreReadAsPeopleTypeThem(t *testing.T) {
	const want = "wb/-/b/-/-/-/-/- w 3!"
	for _, text := range []string{
		want, " WB / - / B /-/-/-/-/-\tW  3!\r\n", "ｗｂ／ー／ｂ・−・—／－／－／－　ｗ　３！",
		"> (1) “wb/-/b/-/-/-/-/- w 3!” # 2 wins", "- wb/\u200b-/b/-/-/-/-/- w 3!（白の 2 手目）",
		"start: wb/-/b/-/-/-/-/- w 3! ここが勝負どころ。",
	} {
		if p, err := ParsePosition(text); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestTextOfTheWrongForm(t *testing.T) {
	for text, want := range map[string]Cause{
		"":                         BadPosition,
		"start":                    BadPosition,
		"-/-/- b":                  StackCount,
		"-/-/-/-/-/-/-/-/- b":      StackCount,
		"-/-/x/-/-/-/-/- b":        BadStack,
		"-//-/-/-/-/-/- b":         BadStack,
		"-b/-/-/-/-/-/-/- w":       BadStack,
		"-/-/-/-/-/-/-/-":          BadSide,
		"-/-/-/-/-/-/-/- black":    BadSide,
		"-/-/-/-/-/-/-/- b ただし 3!": BadCall,
		"-/-/-/-/-/-/-/- b 3":      BadCall,
		"-/-/-/-/-/-/-/- b 3! 4!":  BadCall,
	} {
		if _, err := ParseSetup(text); causeOf(err) != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := ParseSetup(strings.Repeat("あ", 10000)); len(err.Error()) > 300 {
		t.Errorf("the message has %d bytes", len(err.Error()))
	}
}

func TestImpossibleSetupsParseButAreRefused(t *testing.T) {
	for text, want := range map[string]Cause{
		"bwbw/-/-/-/-/-/-/- b":         StackTooHigh,
		"bw/bw/bw/bw/bw/bw/bw/bwb w":   TooManyStones,
		"bb/-/-/-/-/-/-/- w":           UnevenStones,
		"w/-/-/-/-/-/-/- b":            UnevenStones,
		"b/w/-/-/-/-/-/- w":            BlackToMove,
		"b/-/-/-/-/-/-/- b":            WhiteToMove,
		"bwb/-/-/-/-/-/-/- w 1!":       BarredIllegal,
		"b/w/-/-/-/-/-/- b 1-2!":       BarredIllegal,
		"wb/wb/bw/bw/wb/wbw/b/bw w":    "",
		"wb/wb/bw/bw/wb/wbw/b/bw b 1!": BarredIllegal,
	} {
		s := must(ParseSetup(text))
		if _, err := s.Position(); causeOf(err) != want || s.String() != text {
			t.Errorf("%q: read as %q, with %v; want %q", text, s, err, want)
		}
	}
	for want, s := range map[Cause]Setup{
		BadSide: {Turn: 2}, BadStack: {Stacks: [Spaces][]Colour{{-1}}}, BarredIllegal: {Barred: &Move{300, 0}},
	} {
		if _, err := s.Position(); causeOf(err) != want {
			t.Errorf("%v: got %v, want %s", s, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("> 1. 「b/-/-/-/-/-/-/- w 3!」（白番）")
	f.Add(moving + " 1-5!")
	f.Add("ｂ／ー/-/-/-/-/-/- W")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParsePosition(text)
		if err != nil && causeOf(err) == "" || err == nil && at(p.String()) != p {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	})
}
