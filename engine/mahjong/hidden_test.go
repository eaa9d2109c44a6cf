package mahjong

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// hiddenEquations makes true equations of 14 tiles. It scores many random sides and
// joins two or three that have the same value, or one and its value written out.
func hiddenEquations(t testing.TB, random *rand.Rand, count int) (all []Hand) {
	sides := map[string][]Hand{}
	for len(all) < count {
		side := randomSide(random, 3+random.IntN(9))
		score, err := ScoreHand(t.Context(), side, Rules{})
		if err != nil || score.Class != Plain || len(side) > 11 {
			continue
		}
		value := score.Value.String()
		if sides[value] == nil && score.Value.Sign() >= 0 && !score.Value.Rounded() {
			sides[value] = []Hand{Hand(value), Hand(strings.ReplaceAll(value, "10", "T"))}
		}
		sides[value] = append(sides[value], side)
		hand := slices.Clone(side)
		for range 1 + len(all)%4/3 {
			hand = slices.Concat(hand, Hand{Equals}, sides[value][random.IntN(len(sides[value]))])
		}
		if i := random.IntN(3 * len(hand)); i < len(hand) && hand[i].digit() && hand[i] != '0' {
			hand[i] = N
		}
		if len(hand) == 14 && (Rules{}).CheckSupply(hand) == nil && (len(value) > 1 || random.IntN(8) == 0) {
			all = append(all, hand)
		}
	}
	return all
}

func randomSide(random *rand.Rand, size int) (side Hand) {
	for len(side) < size {
		if len(side) > 0 {
			side = append(side, Hand("+-**//^^")[random.IntN(8)])
		}
		if random.IntN(7) == 0 {
			side = append(side, Root)
		}
		for i := range 1 + random.IntN(2)*random.IntN(5) {
			if i == 1 && random.IntN(4) == 0 {
				side = append(side, Point)
			}
			side = append(side, Hand("0123456789123456789T")[random.IntN(20)])
		}
	}
	return side
}

func TestBestFindsFreshHiddenEquations(t *testing.T) {
	random := rand.New(rand.NewPCG(5, uint64(*effort)))
	for _, hidden := range hiddenEquations(t, random, 12**effort) {
		want := mustScore(t, hidden, Rules{})
		got := mustBest(t, shuffled(random, hidden), Rules{}, oneThread(20_000_000))
		if want.Class != Equation || got.Score.Compare(want) < 0 {
			t.Errorf("%s, worth %s: got %s", hidden, want.Value, got.Hand)
		}
	}
}
