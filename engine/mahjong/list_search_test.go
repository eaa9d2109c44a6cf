package mahjong

import (
	"context"
	"math/rand/v2"
	"testing"
)

func TestListSearchEqualsBisection(t *testing.T) {
	random := rand.New(rand.NewPCG(8, uint64(*effort)))
	for _, rules := range switches {
		rules.NLimit, rules.NAlike = 11, false
		for i := 0; i < 8**effort; {
			hand := randomHand(random, 7+i%3, rules)
			for j, tile := range hand {
				if tile.digit() && hand.count(N) < 3+i%2 && random.IntN(4) > 0 {
					hand[j] = N
				}
			}
			sides, fault := tokenize(hand, 0, len(hand), rules)
			if fault != nil || hand.count(N) < 3 {
				continue
			}
			i++
			var got, want reading
			r := newReferee(t.Context(), hand, rules)
			eachChoiceOfTrees(r, sides, nil, func(trees []*tree, c nRanges) {
				r.searchLists(&got, trees, c)
				r.searchN(&want, trees, c)
			})
			if (got.value == nil) != (want.value == nil) || (Value{got.value}).Compare(Value{want.value}) != 0 {
				t.Errorf("%s under %+v: got %v, want %v", hand, rules, Value{got.value}, Value{want.value})
			}
		}
	}
}

func eachChoiceOfTrees(r *referee, sides [][]token, chosen []*tree, visit func([]*tree, nRanges)) {
	if len(chosen) == len(sides) {
		visit(chosen, r.anyN())
		return
	}
	for _, s := range r.trees(sides[len(chosen)]) {
		eachChoiceOfTrees(r, sides, append(chosen, s), visit)
	}
}

func TestFourNUpTo99(t *testing.T) {
	for hand, want := range map[string]string{
		"n*n+n*n=123456":      "equation 123456",
		"n*n+n*n=123457":      "none 0", // a prime
		"(n*n*n)*n=101":       "none 0",
		"((n/97)^n)*n+n=5":    "equation 5",
		"(0.n^n^n)+n=5":       "none 0",     // floats take most of these sums for 5
		"(0.n^(n*√2)^n)+n=5":  "equation 5", // but an irrational needs only 60 digits
		"(1^(n*n*n*n))/3=1/3": "equation 0.333333333333333333333333333333",
	} {
		s := mustScore(t, Hand(hand), Rules{NLimit: 99})
		if got := s.Class.String() + " " + s.Value.String(); got != want {
			t.Errorf("%s: got %s, want %s", hand, got, want)
		}
	}
}

func TestListSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	hand, rules := Hand("n*n+n*n=123457"), Rules{NLimit: 99}
	sides, _ := tokenize(hand, 0, len(hand), rules)
	r := newReferee(ctx, hand, rules)
	r.searchLists(&reading{}, []*tree{r.parse(sides[0]), r.parse(sides[1])}, r.anyN())
	if !r.stopped || r.steps > 1000 {
		t.Errorf("stopped %v after %d steps", r.stopped, r.steps)
	}
}
