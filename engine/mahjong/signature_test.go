package mahjong

import (
	"fmt"
	"testing"

	"kaiseki/engine/game"
)

// A signature is a search's step count and result at one thread, a fixed seed and a work limit.
// It changes only if the search's behaviour does. These were taken on amd64, whose math.Log and
// math.Exp may round otherwise than another processor's.

func TestBestSignature(t *testing.T) {
	for _, c := range []struct {
		tiles string
		rules Rules
		want  string
	}{
		{hardHand, Rules{}, "600515 6+90.4735n^9.2 false"},
		{"012455678+-^", Rules{}, "161624 86+4052-71^5 true"},
		{"012223566678*=", Rules{}, "147578 72*8616=620352 true"},
		{"1234578Tn-/^√=", Rules{}, "600582 1=2^3/4-√nT875 false"},
		{"0134589T.*/-√", Rules{Cap: CapClamp, LeadingMinus: true}, "600499 51T0/4.9-√3*8 false"},
		{"2357nn((+*^", Rules{Brackets: 2, NAlike: true}, "37232 (n7*(2+3n))^5 true"},
		{"24679!L%=", Rules{Spare: true, Factorials: 1, Logs: 1, Remainders: 1}, "6026 76%9!=24L true"},
	} {
		search := &bestSearch{rules: c.rules, hands: []Hand{Hand(c.tiles)}}
		search.scoreFallbacks(t.Context())
		steps := search.run(t.Context(), game.Limits{Threads: 1, Seed: 7, Work: 600_000})
		if got := fmt.Sprint(steps, " ", search.best.Hand, " ", search.best.Proven); got != c.want {
			t.Errorf("%s: got %q, want %q", c.tiles, got, c.want)
		}
	}
}

func TestAdviceSignature(t *testing.T) {
	position := Position{Hand: Hand("1235789T+*="), Seen: Hand("99")}
	opts := Options{Limits: game.Limits{Threads: 1, Seed: 7, Work: 600_000}}
	reports := 0
	advice, err := Advise(t.Context(), position, Rules{Size: 11}, opts, func(Advice) { reports++ })
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(reports, len(advice.Changes), advice.Now.Hand, advice.Changes[0].Best.Hand, advice.Proven)
	if want := "20 16 7*259=3+18T 5*7822=391T true"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefereeSignature(t *testing.T) {
	for _, c := range []struct{ hand, want string }{
		{"n^n-n*2+√n/0.5", "5200 984934012092327728.110041331777"},
		{"n*n+n-3=n^2-17", "149 64"},
	} {
		hand := Hand(c.hand)
		sides, _ := tokenize(hand, 0, len(hand), Rules{})
		r := newReferee(t.Context(), hand, Rules{})
		var best reading
		r.search(&best, sides)
		if got := fmt.Sprint(r.steps, " ", Value{best.value}); got != c.want {
			t.Errorf("%s: got %q, want %q", hand, got, c.want)
		}
	}
}
