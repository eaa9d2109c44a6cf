package mahjong

import (
	"strings"
	"testing"
)

func TestSides(t *testing.T) {
	for hand, want := range map[string]string{
		"618*357=220625": "618*357:220626 220625:220625",
		"1+2*3=9":        "(1+2)*3:9 9:9",
		"1+2*3=8":        "1+2*3:7 8:8",
		"(1+2)*3=8=8":    "(1+2)*3:9 8:8 8:8",
		"n*7=30":         "4*7:28 30:30",
		"2^9^2=1":        "(2^9)^2:262144 1:1",
		"1/0=2=3+":       "none 2:2 none",
		"=5":             "none 5:5",
		"1+2":            "",
	} {
		var got []string
		for _, side := range Sides(Hand(hand), mustScore(t, Hand(hand), Rules{}), Rules{}) {
			if side == nil {
				got = append(got, "none")
			} else {
				got = append(got, side.String()+":"+side.Value.String())
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", hand, got, want)
		}
	}
}
