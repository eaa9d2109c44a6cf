package mahjong

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// wantedChanges works out the advice by asking Best about every hand in turn.
func wantedChanges(t *testing.T, p Position, rules Rules) map[Tile]Score {
	extra, want := len(p.Hand)-rules.Size, map[Tile]Score{}
	draws, discards := rules.Kinds(), p.Hand
	if extra > 0 {
		draws = Hand{0}
	} else if extra < 0 {
		discards = Hand{0}
	}
	now := mustBest(t, p.Hand, rules, oneThread(0)).Score
	for _, draw := range draws {
		for _, discard := range discards {
			noneLeft := draw != 0 && rules.CheckSupply(p.Hand, p.Seen, Hand{draw}) != nil
			if noneLeft || discard != 0 && p.Shown.count(discard) == p.Hand.count(discard) {
				continue
			}
			tiles, key := append(slices.Clone(p.Hand), draw), draw
			if draw == 0 {
				tiles, key = slices.Clone(p.Hand), discard
			}
			if i := slices.Index(tiles, discard); i >= 0 {
				tiles = slices.Delete(tiles, i, i+1)
			}
			s := mustBest(t, tiles, rules, oneThread(0)).Score
			if s.Compare(want[key]) >= 0 && (extra != 0 || s.Compare(now) > 0) {
				want[key] = s
			}
		}
	}
	return want
}

func TestAdviceEqualsEveryChangeTried(t *testing.T) {
	random := rand.New(rand.NewPCG(6, uint64(*effort)))
	for i := range 18 * *effort {
		rules := []Rules{{}, {}, {}, {Spare: true}, {Brackets: 4}, {NAlike: true}}[i/3%6]
		rules.Size = 5 + i%2
		p := Position{Hand: randomHand(random, rules.Size-1+i%3, rules), Seen: Hand("777")}
		p.Shown = slices.DeleteFunc(slices.Clone(p.Hand), func(t Tile) bool { return !t.ShownWhenCalled() })
		p.Seen = append(p.Seen, slices.Repeat(Hand{Ten}, 4-p.Hand.count(Ten))...)
		advice, err := Advise(t.Context(), p, rules, Options{}, nil)
		want := wantedChanges(t, p, rules)
		if err != nil || !advice.Proven || len(advice.Changes) != len(want) {
			t.Fatalf("%s: %d changes, want %d; proven %v, %v", p.Hand, len(advice.Changes), len(want), advice.Proven, err)
		}
		for j, c := range advice.Changes {
			key, before, after := c.Draw, append(slices.Clone(p.Hand), c.Draw), append(c.Best.Hand.Tiles(rules), c.Discard)
			if key == 0 {
				key = c.Discard
			}
			isNone := func(t Tile) bool { return t == 0 }
			if !slices.Equal(slices.DeleteFunc(before, isNone).Sorted(), slices.DeleteFunc(after, isNone).Sorted()) ||
				c.Best.Score.Compare(want[key]) != 0 || !c.Best.Proven ||
				j > 0 && c.Best.Score.Compare(advice.Changes[j-1].Best.Score) > 0 {
				t.Errorf("%s: drawing %s and discarding %s gives %s, want the value %s",
					p.Hand, c.Draw, c.Discard, c.Best.Hand, want[key].Value)
			}
		}
	}
}

func TestAdviceGivesOdds(t *testing.T) {
	advice, err := Advise(t.Context(), Position{Hand: Hand("3.14159265358"), Seen: Hand("99n")}, Rules{}, Options{}, nil)
	if err != nil || advice.Unseen != 128 {
		t.Fatal(advice.Unseen, err)
	}
	for i, want := range []Change{{Draw: '9', Unseen: 7, Odds: 7.0 / 128}, {Draw: N, Unseen: 3, Odds: 3.0 / 128}} {
		c := advice.Changes[i]
		if c.Draw != want.Draw || c.Unseen != want.Unseen || c.Odds != want.Odds || c.Best.Score.Class != Beautiful {
			t.Errorf("change %d is %+v", i, c)
		}
	}
}

func TestAdviceOwnsToBeingStopped(t *testing.T) {
	reports := 0
	position := Position{Hand: Hand(hardHand)}
	advice, err := Advise(t.Context(), position, Rules{}, oneThread(500_000), func(Advice) { reports++ })
	if err != nil || advice.Proven || advice.Now.Proven || advice.Now.Hand == nil || reports == 0 {
		t.Errorf("got %+v, %v after %d reports", advice, err, reports)
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for cause, p := range map[Cause]Position{
		TooFewTiles: {Hand: Hand("1")}, TooManyTiles: {Hand: Hand("12345")},
		NotHeld: {Hand: Hand("√12"), Shown: Hand("√√")}, TooManyAtTable: {Hand: Hand("√12"), Seen: Hand("√√√√")},
	} {
		if _, err := Advise(t.Context(), p, Rules{Size: 3}, Options{}, nil); asError(err).Cause != cause {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}
