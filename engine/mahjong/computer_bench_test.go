package mahjong

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// randomAction discards at random, never calls or declares, and shows the proven best order.
func randomAction(t testing.TB, rng *rand.Rand, view View) Action {
	switch view.Phase {
	case Calling:
		return Action{Kind: Pass}
	case Showing:
		best := mustBest(t, view.Hand, view.Rules, oneThread(0))
		if !best.Proven {
			t.Fatalf("%s is not proven", best.Hand)
		}
		return Action{Kind: Show, Hand: best.Hand}
	}
	return Action{Kind: Discard, Tile: view.Hand[rng.IntN(len(view.Hand))]}
}

// playAgainstStrong plays a round with Strong at the even seats, and at the odd ones a rival,
// which is random if it is "". It returns the scores by seat.
func playAgainstStrong(t testing.TB, rules Rules, rival Strength, seed uint64, times *stopwatch) (scores []Score) {
	table, err := NewTable(rules, MaxPlayers, int(seed%Rounds), seed)
	rng := rand.New(rand.NewPCG(seed, 99))
	for err == nil && table.phase != Over {
		view, start := table.View(table.actor), time.Now()
		var action Action
		switch {
		case view.Seat%2 == 0:
			action, err = Strong.Choose(t.Context(), view)
			times.add(time.Since(start))
		case rival == "":
			action = randomAction(t, rng, view)
		default:
			action, err = rival.Choose(t.Context(), view)
		}
		if err == nil {
			err = table.Apply(t.Context(), action)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, hand := range table.hands {
		scores = append(scores, mustScore(t, hand, rules))
	}
	return scores
}

// A tally counts the points of the even seats, and their wins in each pairing with an odd one.
type tally struct {
	points, allPoints Points
	wins, pairings    int
}

func (t *tally) add(scores []Score) {
	standings, _ := Rank(scores, Rules{})
	for seat, standing := range standings {
		t.allPoints += standing.Points
		if seat%2 == 1 {
			continue
		}
		t.points += standing.Points
		for _, rival := range []Score{scores[1], scores[3]} {
			t.pairings++
			if scores[seat].Compare(rival) > 0 {
				t.wins++
			}
		}
	}
}

func (t *tally) share() float64 { return 100 * t.points.Float() / t.allPoints.Float() }

// BenchmarkStrong seats two Strong players against two rivals; run it with -benchtime 100x for
// 100 rounds. The most that two seats can take is 15 points of 17, or 88%.
func BenchmarkStrong(b *testing.B) {
	for name, rival := range map[string]Strength{"random": "", "casual": Casual} {
		b.Run(name, func(b *testing.B) {
			var times stopwatch
			var total tally
			for seed := *firstSeed; b.Loop(); seed++ {
				total.add(playAgainstStrong(b, Rules{}, rival, seed, &times))
			}
			b.ReportMetric(total.share(), "%-of-points")
			b.ReportMetric(100*float64(total.wins)/float64(total.pairings), "%-of-pairings")
			b.ReportMetric(slices.Max(times), "worst-ms")
		})
	}
}
