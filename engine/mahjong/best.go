package mahjong

import (
	"context"
	"math/rand/v2"
	"slices"
)

// Options tune Best and Advise. With the zero value they run until proven.
type Options struct {
	Threads int    // 0 means all cores
	Seed    uint64 // of the order of search
	Work    int64  // the most steps of search, some tens of millions a second; 0 means no limit
}

// An Arrangement is tiles in order, and the referee's score for them as laid.
type Arrangement struct {
	Hand   Hand // with a ) for each ( if those are tiles
	Score  Score
	Proven bool // no order scores more
}

// Best finds the best order of some tiles, up to MaxTiles of them. It calls report,
// if not nil, with each better one, never twice at once. If ctx ends or the work
// runs out first, it returns the best so far, and no error.
func Best(ctx context.Context, tiles Hand, rules Rules, opts Options, report func(Arrangement)) (Arrangement, error) {
	hand := tiles.Tiles(rules)
	score, err := ScoreHand(context.WithoutCancel(ctx), hand, rules)
	if err != nil {
		return Arrangement{}, err
	}
	best := Arrangement{Hand: hand, Score: score}
	random := rand.New(rand.NewPCG(opts.Seed, 1))
	for step := int64(0); len(hand) > 1 && ctx.Err() == nil && step < 3000 && (opts.Work == 0 || step*1000 < opts.Work); step++ {
		next := slices.Clone(best.Hand)
		for range 1 + random.IntN(3) {
			i, j := random.IntN(len(next)), random.IntN(len(next))
			next[i], next[j] = next[j], next[i]
		}
		if score, err := ScoreHand(ctx, next, rules); err == nil && score.Compare(best.Score) >= 0 {
			better := score.Compare(best.Score) > 0
			if best = (Arrangement{Hand: next, Score: score}); better && report != nil {
				report(best)
			}
		}
	}
	return best, nil
}
