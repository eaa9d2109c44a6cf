package main

import (
	"fmt"
	"math"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
)

const bands = 7

// A band is the estimates in one range. Those of one game share its result, so a game
// gives it only its first.
type band struct{ games, predicted, real, squares float64 }

type tally struct {
	wins, draws, losses int
	moves, nodes        int64
	depths              [oq.MaxDepth + 1]int64 // of the moves that were not proven
	proofs, refuted     int
	bands               [bands]band
}

func (t *tally) add(outcome oq.Outcome, side oq.Side, analyses []oq.Analysis) {
	result := 0.0
	switch {
	case outcome.Drawn():
		t.draws++
	case outcome.Winner == side:
		t.wins++
		result = 1
	default:
		t.losses++
		result = -1
	}
	var seen [bands]bool
	for _, a := range analyses {
		if a.Value.Result == game.Win {
			t.proofs++
			if result < 1 {
				t.refuted++
			}
		}
		if a.Value.Result != game.Unknown {
			continue
		}
		t.moves++
		t.nodes += a.Nodes
		t.depths[a.Depth]++
		if i := int((a.Estimate + 1) / 2 * bands); !seen[i] {
			seen[i] = true
			b := &t.bands[i]
			b.games++
			b.predicted += float64(a.Estimate)
			b.real += result
			b.squares += result * result
		}
	}
}

const z95 = 1.96

// wilson is the 95% interval of a share. Draws, as halves, make it a little too wide.
func wilson(share, n float64) (low, high float64) {
	middle, reach := share+z95*z95/(2*n), z95*math.Sqrt(share*(1-share)/n+z95*z95/(4*n*n))
	return (middle - reach) / (1 + z95*z95/n), (middle + reach) / (1 + z95*z95/n)
}

func (t *tally) medianDepth() (depth int) {
	for below := t.depths[0]; 2*below < t.moves; below += t.depths[depth] {
		depth++
	}
	return depth
}

func (t *tally) String() string {
	games := float64(t.wins + t.draws + t.losses)
	score := (float64(t.wins) + float64(t.draws)/2) / games
	low, high := wilson(score, games)
	text := fmt.Sprintf("%d wins, %d draws, %d losses: %.1f%% (%.1f to %.1f)\n",
		t.wins, t.draws, t.losses, 100*score, 100*low, 100*high)
	text += fmt.Sprintf("%d unproven moves, of %d nodes on average and median depth %d\n",
		t.moves, t.nodes/max(t.moves, 1), t.medianDepth())
	text += fmt.Sprintf("%d proven wins, of which %d were not won\ngames  predicted  real\n", t.proofs, t.refuted)
	for _, b := range t.bands {
		if mean := b.real / b.games; b.games > 0 {
			margin := z95 * math.Sqrt((b.squares/b.games-mean*mean)/b.games)
			text += fmt.Sprintf("%5.0f  %+9.2f  %+.2f ± %.2f\n", b.games, b.predicted/b.games, mean, margin)
		}
	}
	return text
}
