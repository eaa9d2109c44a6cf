package mahjong

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/game"
)

var effort = flag.Int("effort", 1, "multiplies the number of random cases")

func oneThread(work int64) Options { return Options{Limits: game.Limits{Threads: 1, Work: work}} }

func mustBest(t testing.TB, tiles Hand, rules Rules, opts Options) Arrangement {
	t.Helper()
	best, err := Best(t.Context(), tiles, rules, opts, nil)
	if err != nil {
		t.Fatalf("%s under %+v: %v", tiles, rules, err)
	}
	return best
}

// eachOrder visits the distinct orders of hand[from:].
func eachOrder(hand Hand, from int, visit func()) {
	if from == len(hand) {
		visit()
	}
	for i := from; i < len(hand); i++ {
		if !slices.Contains(hand[from:i], hand[i]) {
			hand[from], hand[i] = hand[i], hand[from]
			eachOrder(hand, from+1, visit)
			hand[from], hand[i] = hand[i], hand[from]
		}
	}
}

func TestBestEqualsEveryOrderTried(t *testing.T) {
	random := rand.New(rand.NewPCG(1, uint64(*effort)))
	for _, rules := range switches {
		for i := range 24 * *effort {
			tiles := randomHand(random, 7-i%4+min(*effort-1, 1)*(i%8/7*4), rules)
			if rules.Spare {
				tiles = tiles[:min(len(tiles), 5+min(*effort-1, 1))]
			}
			var want Score
			var order string
			eachOrder(tiles, 0, func() {
				if _, fault := tokenize(tiles, 0, len(tiles), rules); fault != nil && !rules.Spare {
					return
				}
				if s := mustScore(t, tiles, rules); s.Compare(want) > 0 {
					want, order = s, tiles.String()
				}
			})
			got := mustBest(t, tiles.Sorted(), rules, Options{Limits: game.Limits{Threads: 1 + i%2}})
			if got.Score.Compare(want) != 0 || !got.Proven {
				t.Errorf("under %+v: got %s = %s (proven %v), want %s = %s",
					rules, got.Hand, got.Score.Value, got.Proven, order, want.Value)
			}
		}
	}
}

func shuffled(random *rand.Rand, hand Hand) Hand {
	hand = slices.Clone(hand)
	random.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	return hand
}

func TestBestFindsWhatIsHidden(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, text := range []string{
		"618*357=220626", "6^7-52=279884", "3.141592653589", "1.6180339887n0", "2.7n828n82n459",
		"9532-9522=√100", "2*6=3*4=12=5+7", "√2+√8=√0000018",
	} {
		hidden := Hand(text)
		got := mustBest(t, shuffled(random, hidden), Rules{}, oneThread(0))
		if got.Score.Compare(mustScore(t, hidden, Rules{})) < 0 || !got.Proven {
			t.Errorf("%s: got %s, proven %v", text, got.Hand, got.Proven)
		}
	}
}

func TestBeautifulNumbersUnderHouseRules(t *testing.T) {
	for _, c := range []struct {
		tiles string
		rules Rules
		want  string
	}{
		{"3.1415926535nn", Rules{}, "3.141592653589"},
		{"3.1415926535nn", Rules{NZero: true}, "3.141592653590"},
		{"3.141n926n3n89", Rules{NAlike: true}, "3.141592653589"},
		{"3.1415926535n", Rules{NLimit: 99}, "3.141592653590"},
		{"+2.718281828459=", Rules{Spare: true}, "2.718281828459"},
		{"(2.718281828459", Rules{Brackets: 1}, "2.718281828459"},
	} {
		got := mustBest(t, Hand(c.tiles).Sorted(), c.rules, Options{})
		if got.Score.Class != Beautiful || got.Score.Formula.String() != c.want || !got.Proven {
			t.Errorf("%s under %+v: got %s", c.tiles, c.rules, got.Score.Formula)
		}
	}
	if got := mustBest(t, Hand("3.1415926535nn"), Rules{NAlike: true}, Options{}); got.Score.Class != Plain {
		t.Errorf("two n alike make %s", got.Score.Formula)
	}
}

const hardHand = "023456799n..+^"

func TestWorkLimitRepeatsAndReportsRise(t *testing.T) {
	run := func() (hands []string, best Arrangement) {
		var last Score
		opts := Options{Limits: game.Limits{Threads: 1, Seed: 5, Work: 1_000_000}}
		best, err := Best(t.Context(), Hand(hardHand), Rules{}, opts, func(a Arrangement) {
			if a.Score.Compare(last) <= 0 || a.Score.Compare(mustScore(t, a.Hand, Rules{})) != 0 {
				t.Errorf("%s is reported wrongly", a.Hand)
			}
			hands, last = append(hands, a.Hand.String()), a.Score
		})
		if err != nil {
			t.Fatal(err)
		}
		return hands, best
	}
	first, best := run()
	again, _ := run()
	if !slices.Equal(first, again) || len(first) < 2 || first[len(first)-1] != best.Hand.String() || best.Proven {
		t.Errorf("reports %v, then %v; result %s, proven %v", first, again, best.Hand, best.Proven)
	}
}

func TestStoppedSearchStillHasAHand(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got, err := Best(ctx, Hand(hardHand), Rules{}, Options{}, nil)
	if err != nil || got.Proven || got.Score.Class != Plain {
		t.Errorf("got %s, proven %v, %v", got.Hand, got.Proven, err)
	}
}

func TestPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if p := recover(); !strings.HasPrefix(fmt.Sprint(p), "from a report") {
			t.Errorf("recovered %v", p)
		}
	}()
	reports := 0
	_, _ = Best(t.Context(), Hand(hardHand), Rules{}, Options{Limits: game.Limits{Threads: 2}}, func(Arrangement) {
		reports++
		if reports == 2 {
			panic("from a report")
		}
	})
}

func TestDeprecatedOptionsStillLimit(t *testing.T) {
	old := Options{Threads: 1, Seed: 2, Work: 3, Limits: game.Limits{Seed: 4}}
	if got := old.limits(); got != (game.Limits{Threads: 1, Seed: 4, Work: 3}) {
		t.Errorf("got %+v", got)
	}
}
