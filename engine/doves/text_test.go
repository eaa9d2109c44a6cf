package doves

import (
	"strings"
	"testing"
)

func TestPositionsAsPeopleTypeThem(t *testing.T) {
	const want = "b.../B.../..../.... r"
	for _, text := range []string{
		"..../..b./..B./.... r", "ｂ．．．／Ｂ．．．／．．．．／．．．．　ｒ", "ｂ。。。・Ｂ。。。・。。。。・。。。。　赤", "b…/B…/…./…. R",
		"“b... / B... / .... / ....\u00a0red”", "b...\r\nB...\r\n....\r\n....\r\nr\r\n", "\ufeffb.\u200b../B.../..../.... r",
	} {
		if p, err := (Rules{}).ParsePosition(text); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
	for text, cause := range map[string]Cause{
		"": BadPosition, "b.../B.../.... r": BadPosition, "b.../B.../..../..../.... r": BadPosition,
		"b../B.../..../.... r": BadRow, "b.../Bx../..../.... r": BadRow,
		"b.../B.../..../....": BadSide, "b.../B.../..../.... b": BadSide, want + " g": BadSide,
		"bAA./B.../..../.... r": DoveTwice, "a.../B.../..../.... r": NoBoss, "b..t/B.../..../.... r": DoveAlone,
		want + strings.Repeat(" ", maxText): TooLong,
	} {
		if _, err := (Rules{}).ParsePosition(text); causeOf(err) != cause {
			t.Errorf("%.30q: got %v, want %s", text, err, cause)
		}
	}
}

const framedGrid = `+---+---+---+---+
|   | b | a |   |
+---+---+---+---+
| T | B |   |   |
+---+---+---+---+
|   |   |   |   |
+---+---+---+---+
|   |   |   |   |
+---+---+---+---+`

func TestPositionsAsTheLibraryPrintsThem(t *testing.T) {
	for text, side := range map[string]string{
		"-ba-;TB--;----;----":           "r",
		"-ba-;TB--;----;---- g":         "g",
		`"-ba-; TB--; ----; ----" 緑の手番`: "g",
		"ーｂａー；ＴＢーー；ーーーー；ーーーー":           "r",
		"-ba;TB":                                  "r",
		"-ba-\nTB--\n----\n----\n":                "r",
		`Board(" ba ;TB  ;    ;    ")`:            "r",
		"ba ;TB  ;    ;":                          "r",
		framedGrid:                                "r",
		framedGrid + "\nNext Player: Green\n":     "g",
		strings.ReplaceAll(framedGrid, "\n", " "): "r",
	} {
		if p, err := (Rules{}).ParsePosition(text); err != nil || p.String() != ".ba./TB../..../.... "+side {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
	for text, cause := range map[string]Cause{
		"-ba--;TB--;----;----": BadRow, "-bx-;TB--;----;----": BadRow, "b---;B---;----;----;A---": BadPosition,
		"ba;T B": BadPosition, framedGrid + "\nNext Player: Blue": BadSide, framedGrid[:100]: BadRow,
	} {
		if _, err := (Rules{}).ParsePosition(text); causeOf(err) != cause {
			t.Errorf("%q: got %v, want %s", text, err, cause)
		}
	}
}

func TestSetupsNeedNotBePossible(t *testing.T) {
	for _, c := range []struct {
		text, written string
		cause         Cause
	}{
		{"", "..../..../..../.... r", NoBoss},
		{"../.b/.B g", "b.../B.../..../.... g", ""},
		{"bBAYM", "bBAYM/...../...../..... r", TooWide},
		{"bBB", "bBB./..../..../.... r", DoveTwice},
		{"b..B r", "b..B/..../..../.... r", DoveAlone},
	} {
		setup, err := ParseSetup(c.text)
		if err != nil || setup.String() != c.written {
			t.Errorf("%q: got %v, %v", c.text, setup, err)
		}
		p, err := Rules{}.Position(setup)
		if causeOf(err) != c.cause || err == nil && p.Setup().String() != c.written {
			t.Errorf("%q: got %v, %v", c.text, p, err)
		}
	}
	if _, err := ParseSetup("bx"); causeOf(err) != BadRow {
		t.Errorf("got %v", err)
	}
}

func TestActionsAsPeopleTypeThem(t *testing.T) {
	p := parse(t, Rules{}, "ba../BT../..../.... r")
	for text, want := range map[string]string{
		"HN1E2": "+HN1E2", "＋ＨＮ１Ｅ２": "+HN1E2", "H e2 n1": "+HN1E2", "TS1": "TS1", "「TN0E3」": "TE3", "+TS1": "+TS1",
		"a": "-a", "ーａ": "-a", "−a": "-a", "！BS1": "!BS1", "!-a": "!-a",
		"": "", "+a": "", "-TS1": "", "XN1": "", "TN1S1": "", "TN12": "", "TN": "", "TN1²": "", "TE①": "",
	} {
		if a, err := p.ParseAction(text); want == "" && causeOf(err) != BadAction ||
			want != "" && (err != nil || a.String() != want) {
			t.Errorf("%q: got %v, %v, want %q", text, a, err, want)
		}
	}
}

func TestRulesText(t *testing.T) {
	for _, rules := range everyRules {
		if got, err := ParseRules(rules.String()); got != rules || err != nil {
			t.Errorf("%q: got %v, %v", rules, got, err)
		}
	}
	if got, err := ParseRules("Both–Draw、ｎｏーｒｅｍｏｖｅ"); got.String() != "no-remove both-draw" || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	for text, cause := range map[string]Cause{"no-call": BadRule, "mover-wins both-draw": RulesClash} {
		if _, err := ParseRules(text); causeOf(err) != cause {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, text := range []string{
		"b.../B.../..../.... r", "y..t/a..b/HMBY/A.hT r", "!+HN1E2", "ーａ", "no-remove both-draw",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := (Rules{}).ParsePosition(text); err == nil {
			if nodes, _ := Perft(t.Context(), p, 1); parse(t, Rules{}, p.String()) != p || int(nodes) != len(p.Moves()) {
				t.Errorf("%q is read as %v", text, p)
			}
		}
		p := parse(t, Rules{}, "ba../BT../..../.... r")
		if a, err := p.ParseAction(text); err == nil {
			next, _ := p.Play(a)
			if again, _ := p.ParseAction(a.String()); again != a || parse(t, Rules{}, next.String()) != next {
				t.Errorf("%q is read as %v, and leads to %v", text, a, next)
			}
		}
		if rules, err := ParseRules(text); err == nil {
			if again, _ := ParseRules(rules.String()); again != rules {
				t.Errorf("%q is read as %v", text, rules)
			}
		}
	})
}
