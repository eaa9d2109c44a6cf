package mahjong

import (
	"fmt"
	"slices"
	"testing"
)

func TestRank(t *testing.T) {
	for _, c := range []struct {
		hands string
		ties  Ties
		want  string
	}{
		{"999;1=1;1/0;2.718281828459", TiesShare, "[{3 2} {2 5} {4 0} {1 10}]"},
		{"1-9;1=2", TiesShare, "[{1 10} {2 5}]"},
		{"5;4;8/2;3", TiesShare, "[{1 10} {2 3.5} {2 3.5} {4 0}]"},
		{"(√2)*√8;4;8/2;3", TiesShare, "[{1 5.67} {1 5.67} {1 5.67} {4 0}]"},
		{"3^37;(3^37)+1;(3^37)+0.5^98765", TiesShare, "[{3 2} {1 10} {2 5}]"},
		{"4;4;3", TiesHigher, "[{1 10} {1 10} {3 2}]"},
		{"4;4;3", TiesLower, "[{1 5} {1 5} {3 2}]"},
	} {
		hands, _ := ParseHands(c.hands)
		var scores []Score
		for _, hand := range hands {
			scores = append(scores, mustScore(t, hand, Rules{}))
		}
		if got, err := Rank(scores, Rules{Ties: c.ties}); err != nil || fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.hands, got, err, c.want)
		}
	}
	if _, err := Rank(make([]Score, 5), Rules{}); asError(err).Cause != PlayerCount {
		t.Errorf("got %v", err)
	}
}

func TestMayDeclare(t *testing.T) {
	for _, c := range []struct {
		hand     string
		discards int
		rules    Rules
		want     Declaration
	}{
		{"1+2", 6, Rules{}, Declaration{true, true, true}},
		{"(9Tn)", 5, Rules{}, Declaration{false, false, true}},
		{"9n", 6, Rules{NSymbol: true}, Declaration{true, true, true}},
		{"0.0", 7, Rules{}, Declaration{true, true, false}},
		{"0.1", 7, Rules{PointNotSymbol: true}, Declaration{true, false, true}},
		{"1=2", 7, Rules{}, Declaration{true, true, false}},
	} {
		got := MayDeclare(Hand(c.hand), mustScore(t, Hand(c.hand), c.rules), c.discards, c.rules)
		if got != c.want || got.Allowed() != (c.want == Declaration{true, true, true}) {
			t.Errorf("%s: got %+v", c.hand, got)
		}
	}
}

func TestDealsComeFromTheSet(t *testing.T) {
	var all Hand
	for seed := range uint64(1440) {
		hand := Deal(Rules{}, seed)
		if (Rules{}).CheckSize(hand) != nil || (Rules{}).CheckSupply(hand) != nil ||
			!slices.Equal(hand, Deal(Rules{}, seed)) {
			t.Fatalf("seed %d deals %s", seed, hand)
		}
		all = append(all, hand...)
	}
	set := 0
	for _, tile := range (Rules{}).Kinds() {
		want := 140 * (Rules{}).Count(tile)
		set += want / 140
		if all.count(tile) < want*85/100 || all.count(tile) > want*115/100 {
			t.Errorf("%s came %d times, not about %d", tile, all.count(tile), want)
		}
	}
	if set != 144 {
		t.Errorf("the set has %d tiles", set)
	}
}
