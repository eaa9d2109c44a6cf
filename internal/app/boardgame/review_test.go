package boardgame_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
)

func review(t *testing.T, g boardgame.Game, text string, depth int) boardgame.Review {
	line := read(t, g, text).End.Path()
	lookup := boardgame.AnalyseLine(t.Context(), engineOf(t, g), line, game.Limits{Depth: depth, Threads: 1}, func(int) {})
	return boardgame.NewReview(g, line, lookup)
}

func mistakesOf(r boardgame.Review) string {
	var texts []string
	for _, m := range r.Mistakes {
		texts = append(texts, fmt.Sprintf("%d:%s%s>%s", m.Node.Ply, m.Played.Text(), m.Sign(), m.Best.Text()))
	}
	return strings.Join(texts, " ")
}

func TestAnActionCanHoldAMistakeOfEachSide(t *testing.T) {
	r := review(t, secondBest, "1 3 3! 2 7 4 4 5 8 6! 4 1 5 6! 2", 0)
	marked := 0
	for _, n := range r.Line {
		marked += len(r.At(n))
	}
	if len(r.Mistakes) != 7 || marked != 7 || len(r.By(0))+len(r.By(1)) != 7 {
		t.Errorf("%d are marked of %s", marked, mistakesOf(r))
	}
}

func TestBadLuckIsNoMistake(t *testing.T) {
	// The flip takes the king unless it shows the one O, and it does.
	const start = "start: r....../...k.../...A.../.AA...A f 0-0 OKQG\n"
	unlucky := review(t, oq, start+"d2=O", 2)
	if luck := unlucky.SumLuck[0]; len(unlucky.Mistakes) > 0 || luck > -0.5 || math.IsNaN(luck) {
		t.Errorf("the luck is %v, and the mistakes %s", luck, mistakesOf(unlucky))
	}
	if timid := review(t, oq, start+"g1-g2", 2); !strings.HasSuffix(mistakesOf(timid), ">d2=") || len(timid.Luck) > 0 {
		t.Errorf("not flipping gives %s", mistakesOf(timid))
	}
}

func TestADeeperProofOfTheMovePlayedCounts(t *testing.T) {
	// Six actions ahead of the first position nothing is proven, but the move wins in 7.
	r := review(t, doves, "start: m.../yba./.BYT/.... g\n+tN3 -Y", 6)
	if len(r.By(1)) > 0 {
		t.Errorf("a winning move is marked: %s", mistakesOf(r))
	}
	if r := review(t, doves, "start: m.../yba./.BYT/.... g\n-m", 7); mistakesOf(r) != "1:-m??>+tN3" {
		t.Errorf("a missed win gives %s", mistakesOf(r))
	}
}
