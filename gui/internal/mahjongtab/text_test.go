package mahjongtab

import (
	"reflect"
	"strings"
	"testing"

	"kaiseki/internal/app/i18n"
)

const savedGame = `game: mahjong
rules: cap=clamp extra_equals=-2 n_zero
hand: 1+2
players: 3
name 2: 南: #1
first dealer: 3

round: 2
discards: 7
laps played: 1
seat: 3
  hand: √4
  calls: 1
  shown: √4
  declared: yes
`

func TestGameReadsBackHoweverItIsTyped(t *testing.T) {
	for _, text := range []string{savedGame, "# a remark\n" + strings.NewReplacer("round: 2", "ＲＯＵＮＤ：２\u200b", "seat: ", "\u3000seat :\u00a0").Replace(savedGame)} {
		if s, err := readGame(text); err != nil || writeGame(&s) != savedGame {
			t.Errorf("%q reads as %q, %v", text, writeGame(&s), err)
		}
	}
}

func TestFaultInAGameNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nround: 5":                  "line 2: round must be a number from 1 to 4",
		"seat: 1":                     `line 1: "seat: 1" has no meaning here`,
		"hand: 1\nhand: 2":            "line 2: hand is given twice",
		"rules: n_zero trumps":        `line 1: "trumps" is not a house rule of this game`,
		"round: 1\nhand: 12":          `line 2: "hand: 12" has no meaning here`,
		"players: 2\nfirst dealer: 3": "first dealer must be a number from 1 to 2",
	} {
		if _, err := readGame(text); i18n.English.Describe(err) != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzReadGame(f *testing.F) {
	f.Add(savedGame)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := readGame(text)
		if err != nil {
			return
		}
		if again, err := readGame(writeGame(&s)); err != nil || !valid(&s) || !reflect.DeepEqual(again, s) {
			t.Errorf("%+v reads back as %+v, %v", s, again, err)
		}
	})
}
